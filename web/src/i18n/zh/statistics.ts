import type { statistics as english } from "../en/statistics";
import { number, points } from "./common";

export const statistics: typeof english = {
  statistics: {
    empty: "还没有可统计的对局。请添加牌谱，或在“对局”页打完一场。",
    noSeat: "请打开一场对局并选出你的座位，这样才知道要统计谁。",
    counting: "统计中…",
    which: "统计范围",
    kind: (players, isPlayedHere) =>
      `${isPlayedHere ? "本站对局" : "你的牌谱"}，${players === 3 ? "三" : "四"}人`,
    basis: ({ games, rounds, players }) =>
      `${players === 3 ? "三" : "四"}人麻将${number(games)}场，共${number(rounds)}局。`,
    without: (games) => `已略去没有你名字的${number(games)}场。`,
    uncounted: (games) => `未计入没有结果的${number(games)}场。`,
    rates: "你的数据",
    you: "你",
    lobby: "凤凰桌",
    bot: "AI",
    figures: {
      rank: "平均顺位",
      first: "一位率",
      second: "二位率",
      third: "三位率",
      fourth: "四位率",
      win: "和牌率",
      deal_in: "放铳率",
      call: "副露率",
      riichi: "立直率",
      ready: "流局听牌率",
      win_points: "平均打点",
      deal_in_points: "平均铳点",
    },
    clearly: (isRank, isMore) => `明显${isRank ? (isMore ? "更差" : "更好") : isMore ? "更高" : "更低"}`,
    someClear: "± 是标准误。只有标着“明显”的差距超过了标准误的3倍，单凭运气很少会这样。",
    noneClear: "± 是标准误。还没有差距超过标准误的3倍，所以每一项都可能只是运气。",
    lobbySource: "凤凰桌的数据来自 janpo 项目的111场天凤公开对局。",
    botSource: "AI 的数据来自它的自我对局。",
    trend: "走势",
    figure: "指标",
    needsGames: (games) => `满${games}场后会显示图表。`,
    tooFewCases: "这一项的样本太少，无法作图。",
    dots: (title, fewest, most, isInverted = false) =>
      `${title}。${isInverted ? "位置越高越好。" : ""}每个点代表连续${fewest === most ? number(most) : `${number(fewest)}或${number(most)}`}场，竖线是标准误。`,
    dashed: (name) => `虚线：${name}。`,
    losses: "失误造成的损失",
    unreviewed: "这些对局都还没有复盘。",
    lost: (lost, games) => `在已复盘的${number(games)}场中，平均每局 ${lost} 点。`,
    change: ({ earlier, later, clear }) =>
      `前一半对局为${points(earlier)}，后一半为${points(later)}，${clear ? (later < earlier ? "确有进步" : "确有退步") : "差别在偶然范围内"}。`,
    lostARound: "每局损失的点数，越低越好",
    habit: "习惯",
    lossColumns: ["问题手", "每局点数"],
    back: "全部统计",
    drill: (name) => `练习：${name}`,
    findings: (count) =>
      `问题手${number(count)}个，按损失从大到小排列。点开即进入该场对局，可在那里把它加入“你的错题”。`,
    where: (day, { round_index, turn }) => `${day}：该场第${round_index + 1}局，第${turn}巡`,
  },
  luck: {
    title: "运气",
    total: (total) => `运气合计 ${total} 点。`,
    rarity: (oneIn, isLucky) =>
      oneIn <= 3
        ? "这是一场普通的对局。"
        : `大约每${number(oneIn)}场才有1场运气这么${isLucky ? "好或更好" : "差或更差"}。`,
    parts: {
      deal: "配牌",
      draws: "自己的摸牌",
      danger: "危险牌通过或放铳",
      others: "别家的摸牌和打牌",
      ura: "里宝牌",
      decisions: "自己的选择：问题手",
      rest: "其他",
    },
    allLuck: "运气合计",
    cheapWin: "别家和牌，但损失很小",
    result: "点数收支",
    luckiest: "最走运：",
    unluckiest: "最倒霉：",
    causes: {
      deal: "配牌",
      draw: "摸到{}",
      passed: "{}通过了",
      dealt_in: "打{}放铳",
      winning_tile: "别家送来可和的{}",
      their_riichi: "别家立直",
      their_win: "别家和牌",
      no_win: "本局无人和牌",
      their_turns: "别家的行动",
      ura: "里宝牌",
    },
    method:
      "前五行是运气，即每个事件让 AI 对点数的预测变动了多少。“其他”是庄家的优势、供托，以及未被证实更差的选择。",
    means: (games) => `已复盘的${number(games)}场中平均每场的点数。前五行是运气，长期来看会互相抵消。`,
  },
};
