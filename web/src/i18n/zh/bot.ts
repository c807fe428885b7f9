import type { Wind } from "tenpai";
import type { Option, Reason, SafetyClue } from "tenpai/table";
import { percent, typeOf } from "../../bot/moves";
import type { bot as english } from "../en/bot";
import { number, points, winds, YAKU } from "./common";

const round = (wind: Wind, deal: number): string => `${winds[wind]}${deal}局`;

const threatOf = ({ wind, in_riichi, is_open }: Pick<Reason, "wind" | "in_riichi" | "is_open">): string =>
  `${winds[wind ?? "east"]}家${in_riichi ? "的立直" : is_open ? "的副露手" : ""}`;

/** For each code, the words in favour of a move and those against it. */
function wordsFor(option: Option): Record<Reason["code"], [string, string]> {
  const { figure, other, in_favour, yaku } = option.reason;
  const type = typeOf(option);
  const threat = threatOf(option.reason);
  const aim = yaku ? YAKU[yaku] : "";
  const apart = Math.abs(figure - other);
  const both = (words: string): [string, string] => [words, words];
  const risks = `总放铳率为${percent(figure)}，而非${percent(other)}`;
  const steps = `是${figure}向听，而非${other}向听`;
  const cheapest = `荣和最低${points(figure)}，而非${points(other)}`;
  const set = Math.max(figure, other) >= 3 ? `${aim}的刻子，这是一个役` : `${aim}的对子，再来一张就有役`;
  const winsMore = (in_favour ? figure - other : other - figure) >= 0.01;
  return {
    forced: both("别无选择"),
    as_good: ["与次优的选择差不多", "与最佳的选择差不多"],
    judgement: both(
      `简单的计数看不出原因，但 AI ${winsMore ? "预计和牌率" : "对它的评价"}${in_favour ? "更高" : "更低"}`,
    ),
    wins: [`和牌得${points(figure)}`, `放弃了${points(other)}的和牌`],
    place: [
      figure > 0 ? `这足以拿到第${figure}名` : `现在和牌只能确保第${other}名`,
      figure > 0 ? `这次和牌只能确保第${figure}名` : `放弃了足以拿到第${other}名的和牌`,
    ],
    riichi_next: [`下一巡立直的话，${cheapest}`, `只和${points(figure)}，而立直后荣和最低${points(other)}`],
    aborts: both(
      type === "nine_terminals"
        ? `流局重开，而继续打的和牌率为${percent(other)}`
        : `不流局而继续打，和牌率为${percent(figure)}`,
    ),
    danger: [
      figure > 0
        ? `对${threat}更安全，${risks}`
        : type === "pass"
          ? `鸣牌就要对${threat}冒险打一张牌`
          : `对${threat}安全`,
      `对${threat}更危险，${risks}`,
    ],
    as_safe: ["与第二安全的牌差不多安全", "与最安全的牌差不多安全"],
    yakuman: [`扣住了${threat}做${aim}所差的最后一种牌`, `打出了${threat}做${aim}所差的最后一种牌`],
    safe_tiles: both(`对${threat}留有${figure}张安全牌备用，而非${other}张`),
    no_yaku: [
      figure === 0 && type !== "pass" ? "保住了役" : "保留了做出役的可能",
      figure === 0 ? "听牌，但荣和无役" : "最快的和牌路线都无役",
    ],
    furiten: ["避免振听", "会振听"],
    dead_wait: [
      figure === 0 ? "能听牌，不过所听的牌已经没有了" : "避开了已经没有牌的听口",
      figure === 0 ? "虽然听牌，但所听的牌已经没有了" : "没有听牌",
    ],
    shanten: [
      figure === 0 ? "能听牌" : `离听牌更近，${steps}`,
      other === 0 ? "没有听牌" : `离听牌更远，${steps}`,
    ],
    ready_at_draw: [
      figure === 0 ? "赶在流局前听牌，争取听牌罚符" : `离流局听牌更近，${steps}`,
      other === 0 ? "快到流局结算罚符了，却没有听牌" : `离流局听牌更远，${steps}`,
    ],
    tiles: [`进张多${apart}张`, `进张少${apart}张`],
    upgrades: both(`进张一样多，改良牌有${figure}张，而非${other}张`),
    dora: both(`有${figure}张宝牌，而非${other}张`),
    value_tiles: [`有${set}`, `${type === "pass" ? "错过" : "放弃"}了${set}`],
    outside_yaku: both(
      figure === 0 ? `每张牌都能用于${aim}` : `留有${figure}张${aim}用不上的牌，而非${other}张`,
    ),
    points: [
      other === 0 ? "所听的牌只要还有剩余，荣和都有役" : cheapest,
      figure === 0 ? "所听的牌中有的荣和无役" : cheapest,
    ],
    riichi: [
      other === 0 ? "立直让所听的每张牌都有役" : `立直后，${cheapest}`,
      figure === 0 ? "不立直的话，所听的牌中有的荣和无役" : `不立直的话，${cheapest}`,
    ],
    riichi_in_furiten: ["都是振听，不能荣和，而立直让自摸多1番", "都是振听，不能荣和，立直的话自摸能多1番"],
    dama: [
      figure === 0 ? "之后还能改牌或弃和" : `默听也至少有${points(figure)}，之后还能弃和`,
      other === 0 ? "立直后不能改牌，也不能弃和" : `默听也至少有${points(other)}，立直后却不能弃和`,
    ],
    win_place: both(`不靠运气的话，最好的和牌能以第${figure}名终局，而非第${other}名`),
    ends_game: [
      `更容易给${threat}送和，放铳不超过${points(figure)}就能终局，且名次不降`,
      `不易给${threat}送和，而放铳不超过${points(other)}就能终局，且名次不降`,
    ],
    closed: [
      "保持门清，还能立直",
      figure < other
        ? `${figure === 0 ? "能听牌" : "前进了一步"}，但破了门清，不能再立直`
        : "破了门清，不能再立直，也没有更接近听牌",
    ],
    extra_draw: [type === "kita" ? "多1番，还能多摸一张" : "能多摸一张", "放弃了多摸一张的机会"],
    new_dora: [`不给${threat}翻新宝牌`, `会给${threat}翻新宝牌`],
  };
}

function raceOf({ place, rival, gap }: NonNullable<Reason["race"]>): string {
  const between =
    gap === 0 ? `与第${rival}名同分` : `${rival < place ? "落后" : "领先"}第${rival}名${points(gap)}`;
  return `；最后一局你排第${place}名，${between}`;
}

function reasonOf(option: Option): string {
  const { code, in_favour, stance, race } = option.reason;
  const lead = stance ? { push: "进攻：", fold: "弃和：" }[stance] : "";
  return lead + wordsFor(option)[code][in_favour ? 0 : 1] + (race ? raceOf(race) : "");
}

function clueOf({ code, in_sight }: SafetyClue): string {
  const clue = {
    genbutsu: "现物",
    honour: "字牌",
    suji: "筋",
    wall: "壁",
    one_chance: "薄壁",
    early: "早巡舍牌的外侧",
    half_suji: "半筋",
    none: "无筋",
  }[code];
  const counts = code === "honour" || (code !== "genbutsu" && in_sight >= 2);
  return counts ? `${clue}（另有${in_sight}张可见）` : clue;
}

export const bot: typeof english = {
  bot: {
    thinking: "思考中…",
    troubles: {
      unloaded: "AI 加载失败。请检查网络。",
      crashed: "AI 运行失败。设备可能内存不足。",
      cancelled: "已停止。",
    },
    cancel: "取消",
    playOut: "模拟验证",
    onlyForecast: "这些损失是 AI 的预测，± 是它通常的误差。",
    onlyChosen: (worlds) => `你的选择已按未见牌的${number(worlds)}种分布模拟过。其余损失是预测值。`,
    playingOut: (rounds) => `正在模拟每种选择：已打${number(rounds)}局…`,
    playedOut: (worlds) =>
      `已按未见牌的最多${number(worlds)}种分布模拟。± 是标准误。绿色的选择可能与最佳的一样好。各项概率仍是预测值。`,
    moves: {
      discard: "打",
      riichi: "立直",
      chi: "吃",
      pon: "碰",
      kan: "杠",
      kita: "拔北",
      tsumo: "自摸",
      ron: "荣和",
      nine_terminals: "九种九牌",
      pass: "跳过",
    },
    thenDiscard: "再打",
    thenBest: "AI 会打",
    yours: "实战",
    grades: { best: "最佳", sound: "合理", slip: "小失误", mistake: "恶手", blunder: "大恶手" },
    equal: "一样好",
    suspected: "可疑，尚未模拟验证",
    chances: (win, dealIn) => `和牌 ${win} · 放铳 ${dealIn}`,
    places: (chances) => `终局 ${chances.map((chance, place) => `第${place + 1}名 ${chance}%`).join(" · ")}`,
    danger: "放铳率",
    more: (count) => `其余${count}种`,
  },
  ladder: {
    title: "评判标准",
    usual: "平均顺位",
    own: "自定义",
    rooms: {
      "tenhou-general": "天凤 一般桌",
      "tenhou-upper": "天凤 上级桌",
      "tenhou-tokujou": "天凤 特上桌",
      "tenhou-houou": "天凤 凤凰桌",
      "majsoul-gold": "雀魂 金之间",
      "majsoul-jade": "雀魂 玉之间",
      "majsoul-throne": "雀魂 王座之间",
    },
    rank: "你的段位",
    nameOfRank: (rank) =>
      Number(rank)
        ? `${"初二三四五六七八九十"[Number(rank) - 1]}段`
        : rank.replace("expert", "雀杰").replace("master", "雀豪").replace("saint", "雀圣"),
    places: (length) => `从第1名到末位${length ? `（${length === "east" ? "东风战" : "半庄战"}）` : ""}`,
    placesHint: "请填整数，如 90, 45, 0, -135",
    perThousand: "每1,000点",
    keep: "使用这些值",
    otherTable: (players) => `你设的值不适用于${players}人麻将，因此 AI 按平均顺位评判。`,
  },
  reason: reasonOf,
  board: {
    round,
    fullRound: ({ wind, dealer, honba }) => `${round(wind, dealer + 1)}${honba > 0 ? `${honba}本场` : ""}`,
    counters: (count) => `${count}本场`,
    sticks: (count) => `供托${count}根`,
    onTop: (counters, sticks, total) =>
      `加上${[counters > 0 && `本场${points(counters)}`, sticks > 0 && `供托${points(sticks)}`].filter(Boolean).join("和")}，共${points(total)}。`,
    drawPays: (ready, players) =>
      ready % players === 0
        ? "流局时若全员听牌或无人听牌，则无人支付。"
        : "流局时，未听牌者向听牌者支付点数。",
    offers: (name) => `${name}亮出{}`,
    tsumo: (name) => `自摸：${name}`,
    ron: (name, from) => `荣和：${name}（放铳：${from}）`,
    wasReady: (name) => `听牌：${name}`,
    payments: "收支与点数",
    nagashi: "流局满贯",
    endings: {
      exhaustive: "荒牌流局",
      nine_terminals: "途中流局：九种九牌",
      four_winds: "途中流局：四风连打",
      four_riichi: "途中流局：四家立直",
      four_kans: "途中流局：四杠散了",
      triple_ron: "途中流局：三家和了",
      chombo: "诈和",
    },
  },
  botDrills: {
    prompts: {
      push: "进攻还是弃和？",
      safe: "哪张牌最安全？",
      call: "鸣牌还是跳过？",
      mistake: "你怎么打？",
    },
    offers: (wind) => `${winds[wind]}家打出`,
    stances: { push: "进攻：", fold: "弃和：" },
    threat: threatOf,
    clue: clueOf,
    safetyHint:
      "现物对那一家是安全的。筋是与其舍牌相差3的牌，半筋是只有一侧成筋。壁是邻近的某种牌已见4张，薄壁（one chance）是已见3张。筋和壁只针对两面听，所以仍可能放铳给单骑、双碰或嵌张。",
    safest: "最安全的是{}。",
    yours: (reason) => `你的选择：${reason}。`,
    noMistakes: "还没有。复盘一场对局，就能把找出的问题手一键加到这里。",
    resting: (count) => `现在没有要复习的题。有${count}题稍后会再出现。`,
    toReview: "去复盘",
    early: "提前练下一题",
    remove: "从我的练习中移除",
    ladder: (places) => `各顺位得分：${places}`,
  },
  opponents: {
    title: "输入对手的牌",
    of: (wind) => `${winds[wind]}家的舍牌和副露`,
    short: (wind) => `${winds[wind]}家的牌`,
    riichiOf: (wind) => `${winds[wind]}家立直`,
    hint: "按顺序输入舍牌，在立直宣言牌前加上 riichi: 。副露写作 pon:777z 或 chi:345m。",
    danger: "面对这些对手",
    underTiles: "每张牌下方是它的放铳率。",
    belief: (wind, chance, worth) => `${winds[wind]}家 ${chance}（约${worth}）`,
    beliefs: (each) => `听牌率：${each.join(" · ")}`,
    discarder: "要应对谁刚打出的牌？",
    deal: "第几局",
    scores: "点数（从东家起）",
    evenScores: "与开局时相同",
    needsDora: "添加宝牌指示牌后，AI 会评估每张牌的危险度。",
    needsDraw: "添加你摸到的牌即可查看每张牌的危险度，或选择要应对谁打出的牌。",
    nothingToCall: "那张牌你既不能鸣，也不能和。",
  },
};
