import type { library as english } from "../en/library";
import { number } from "./common";

export const library: typeof english = {
  library: {
    titles: { review: "你的对局", statistics: "统计" },
    all: "你的对局",
    count: (games) => `${number(games)}场`,
    more: (left) => `显示更多（还有${number(left)}项）`,
    places: ["第1名", "第2名", "第3名", "第4名"],
    addedOn: (day) => `${day}添加`,
    kind: (players, winds, isOver) =>
      `${players === 3 ? "三人" : ""}${winds === 1 ? "东风战" : "半庄战"}${isOver ? "" : "（未打完）"}`,
    playedHere: "在这里与 AI 的对局",
    noSeat: "打开它，选出哪一家是你",
    unreviewed: "尚未复盘",
    lost: (findings, points) =>
      findings === 0 ? "没有问题手" : `问题手${number(findings)}个，损失 ${points} 点`,
    onlyInTab: "未保存",
    forgetOf: (day) => `删除${day}的对局`,
    confirmForget: "连同复盘一起从此设备删除吗？",
    missing: "此设备上没有那场对局。链接里装不下对局，请在这里添加它的牌谱。",
    whoAreYou: "打开任意一场并选出你的座位，之后就能按你的名字在其他对局中找到你。",
    claim: "我选的这家就是我",
    you: "你",
    youAre: "你的名字：",
    notMe: "这不是我",
    adding: (games) => `添加中…已有${number(games)}场。`,
    added: (added, known) =>
      (added > 0 ? `已添加${number(added)}场。` : "") + (known > 0 ? `有${number(known)}场之前已添加。` : ""),
    moreFaults: (count) => `另有${number(count)}个未能完整读取。`,
    restNotAdded: "其余文件没有添加。",
    damaged: (count) =>
      `有${number(count)}场已保存的对局无法读取。重新添加同一份牌谱即可修复。其他对局完好。`,
    troubles: {
      full: "此设备的存储空间已满，未能保存。请删除一些对局以腾出空间。在此之前，标有“未保存”的对局会在此标签页关闭时丢失。",
      blocked: "此浏览器禁用了存储，你的对局会在此标签页关闭时丢失。",
      newer: "你的对局由更新版本的 tenpai 保存，会原样保留。关闭所有 tenpai 标签页后重新打开即可更新。",
    },
    reviewAll: (games) => `复盘剩下的${number(games)}场`,
    reviewTime: "每场需要几秒。",
    reviewing: (next, of) => `正在复盘第${number(next)}场，共${number(of)}场…`,
    stop: "停止",
  },
  backup: {
    save: "保存备份",
    saving: "保存中…",
    notKept:
      "此浏览器可能会清除你的对局和进度，Safari 在一周未访问后就会清除。请保存备份，或把 tenpai 添加到主屏幕。在“进度”页点“导入”即可恢复备份。",
    restored: ({ games, saved, progress }) =>
      `已从备份恢复：${number(games)}场对局${saved > 0 ? `，“对局”页的${number(saved)}场` : ""}${progress ? "，以及你的进度" : ""}。`,
    leftOut: (count) => `其中${number(count)}处已损坏，只能略去。`,
    cutShort: "存储空间已满或被禁用，其余内容未能保存。",
    refusals: {
      damaged: "该 zip 已损坏，或不是 tenpai 的备份。未做任何更改。",
      newerBackup: "该备份来自更新版本的 tenpai。未做任何更改。",
    },
  },
};
