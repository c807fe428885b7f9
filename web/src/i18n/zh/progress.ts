import type { progress as english } from "../en/progress";

export const progress: typeof english = {
  progress: {
    lead: "答错的题会在3分钟后再出现，之后依次间隔1天、3天、7天和21天。",
    empty: "还没有记录。做几道题，成绩就会显示在这里。",
    columns: ["练习", "正确率", "用时", "待复习"],
    seconds: (value) => `${value}秒`,
    due: (count) => `${count}题已到期`,
    export: "只导出进度",
    about: "备份包含你的进度、对局及其复盘。两种文件都可以导入。",
    import: "导入",
    reset: "重新开始",
    confirmImport: "用文件中的进度替换此浏览器中的进度吗？",
    confirmReset: "清除此浏览器中的全部进度吗？",
    skipped: (count) => `已略去${count}行损坏的记录，其余完好。`,
    notSaved: "你的作答没有被保存。",
    why: "查看原因",
    stored: {
      damaged: "保存的进度已损坏。它会原样保留，新的作答不会保存。请先导出留底，再导入完好的文件或重新开始。",
      newer:
        "保存的进度来自更新版本的 tenpai。它会原样保留，新的作答不会保存。关闭所有 tenpai 标签页后重新打开即可更新。",
      unwritable: "此浏览器无法保存进度：存储空间已满或被禁用。离开前请先导出。",
    },
    file: {
      imported: "进度已导入。",
      damaged: "该文件已损坏，或不是 tenpai 的进度或备份。未做任何更改。",
      newer: "该文件来自更新版本的 tenpai。未做任何更改。",
    },
  },
};
