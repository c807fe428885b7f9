import type { ErrorCode, NoteCode } from "tenpai";
import type { common as english } from "../en/common";

const SUITS: Record<string, string> = { m: "万", p: "筒", s: "索" };
const HONOURS = ["东风", "南风", "西风", "北风", "白板", "发财", "红中"];
export const winds = { east: "东", south: "南", west: "西", north: "北" };
export const limits = {
  none: "",
  mangan: "满贯",
  haneman: "跳满",
  baiman: "倍满",
  sanbaiman: "三倍满",
  yakuman: "役满",
};
export const number = (value: number): string => value.toLocaleString("zh-Hans");
export const points = (value: number): string => `${number(value)}点`;

export const YAKU: Record<string, string> = {
  riichi: "立直",
  double_riichi: "两立直",
  ippatsu: "一发",
  menzen_tsumo: "门前清自摸和",
  pinfu: "平和",
  tanyao: "断幺九",
  iipeikou: "一杯口",
  seat_wind: "自风牌",
  round_wind: "场风牌",
  haku: "役牌白",
  hatsu: "役牌发",
  chun: "役牌中",
  chankan: "抢杠",
  rinshan: "岭上开花",
  haitei: "海底摸月",
  houtei: "河底捞鱼",
  chiitoitsu: "七对子",
  chanta: "混全带幺九",
  ittsu: "一气通贯",
  sanshoku: "三色同顺",
  sanshoku_doukou: "三色同刻",
  sankantsu: "三杠子",
  toitoi: "对对和",
  sanankou: "三暗刻",
  shousangen: "小三元",
  honroutou: "混老头",
  ryanpeikou: "二杯口",
  junchan: "纯全带幺九",
  honitsu: "混一色",
  chinitsu: "清一色",
  renhou: "人和",
  tenhou: "天和",
  chiihou: "地和",
  daisangen: "大三元",
  suuankou: "四暗刻",
  suuankou_tanki: "四暗刻单骑",
  tsuuiisou: "字一色",
  ryuuiisou: "绿一色",
  chinroutou: "清老头",
  chuuren: "九莲宝灯",
  junsei_chuuren: "纯正九莲宝灯",
  kokushi: "国士无双",
  kokushi_13: "国士无双十三面",
  shousuushii: "小四喜",
  daisuushii: "大四喜",
  suukantsu: "四杠子",
  dora: "宝牌",
  ura: "里宝牌",
  aka: "红宝牌",
  kita: "拔北宝牌",
};

const NOTES: Record<NoteCode, string> = {
  not_ready: "这手牌没有听牌，既不能和牌，也不能立直。",
  fifth_copy: "这手牌只是看似听牌：它需要第5张{}，而4张都在你手里。",
  wait_used_up: "{}已全部在你的手牌和副露里，本规则下这不算听牌。",
  discard_furiten: "振听：你打出过所听的{}。在改变听牌之前，所听的牌都不能荣和。自摸不受限制。",
  temporary_furiten: "振听：你放过了{}。在你下次打牌之前，所听的牌都不能荣和。自摸不受限制。",
  riichi_furiten: "振听：你在立直后放过了{}。直到本局结束，所听的牌都不能荣和。自摸不受限制。",
  no_yaku: "这手牌和{}时无役，而和牌必须有役。",
  other_wait_has_yaku: "和{}则有役。但放过所听的无役牌也会振听，直到你下次打牌。",
  dora_are_not_yaku: "宝牌、红宝牌和拔北宝牌能加番，但不是役。",
  open_tanyao_is_off: "本规则没有食断，鸣牌后断幺九不成立。",
  tsumo_is_a_yaku: "门清时自摸本身就是役，所以所听的牌都能自摸和牌。",
  riichi_is_a_yaku: "立直之后，所听的每张牌都有役。",
  open_hand_needs_yaku:
    "鸣牌后无法靠立直或自摸得到役。要做无论和哪张都成立的役，比如断幺九，或三元牌、自风的刻子。",
  riichi_needs_closed_hand: "立直必须门清，而这手牌已经鸣牌。",
  already_in_riichi: "立直后必须打出刚摸到的牌，除非用它和牌或按规则开杠。",
  furiten_riichi: "打{}会振听。可以立直，但只能自摸和牌。",
  kan_needs_the_draw: "不能杠{}：立直后只能用刚摸到的牌开杠。",
  kan_changes_waits: "不能杠{}：立直后开杠不得改变所听的牌，有些规则下也不得改变手牌的拆法。",
  not_a_run: "{}不是顺子：9和1不相连，字牌也不能组成顺子。",
  pairs_must_differ: "七对子的对子必须各不相同，所以4张{}只算一对。",
};

const ERRORS: Record<ErrorCode, string> = {
  bad_request: "有不可选的值，或超出范围的数。",
  bad_notation:
    "请在数字后加 m（万子）、p（筒子）、s（索子）或 z（字牌，1～7），如 123m。红五写作0，副露写作 pon:777z。",
  bad_meld: "吃是同花色相连的3张，碰是相同的3张，杠是相同的4张。三人麻将不能吃。",
  wrong_tile_count: "手牌为13张，摸牌后为14张，每组副露按3张算。杠写作 kan:1111p 或 ankan:1111p。",
  impossible_tiles:
    "同一种牌最多4张，红五不能超过规则所定的张数。不能打出手里没有的牌，三人麻将不用二万到八万。",
  impossible_situation: "这些条件不合规则，或互相矛盾。",
  not_complete: "既不是四组面子加一对雀头，也不是七对子或国士无双。",
  no_yaku: "和牌至少要有一个役。宝牌不是役。",
  bad_log: "请确认牌谱是否保存完整。",
  illegal_action: "按规则，现在不能这样做。",
  cancelled: "计算已停止。",
  too_large: "请缩短输入的内容。",
};

/** These have too many causes for one sentence, so the engine's English follows it. */
const QUOTED: ErrorCode[] = ["bad_request", "impossible_situation", "bad_log", "illegal_action"];

const FIELDS: Record<string, string> = {
  dora: "宝牌指示牌",
  ura: "里宝牌指示牌",
  discards: "舍牌",
  played: "舍牌",
  passed: "放过的牌",
  seen: "可见的牌",
  seat: "自风",
  round: "场风",
  kita: "拔北",
  draws: "剩余摸牌",
  goal: "目标",
  level: "难度",
  seed: "题号",
  opponent: "对手的舍牌",
};

export const common: typeof english = {
  loading: "加载中…",
  loadFailed: "引擎加载失败。请检查网络后刷新。",
  pageFailed: "页面加载失败。请检查网络后刷新。",
  credit:
    "你的进度只保存在此浏览器中。牌面图案：FluffyStuff（CC0）。中文文本由 AI 模型撰写，未经母语者校对。",
  comma: "，",
  nav: {
    practice: "练习",
    play: "对局",
    review: "复盘",
    analyze: "分析",
    progress: "进度",
    reference: "役种",
  },
  link: { copy: "复制链接", copied: "链接已复制。", byHand: "请复制此链接" },
  lookUp: "查役种和点数",
  settings: {
    language: "语言",
    theme: "主题",
    themes: { system: "跟随系统", light: "浅色", dark: "深色" },
    corners: "牌上显示数字",
  },

  hand: "手牌",
  winds,
  melds: { chi: "吃", pon: "碰", kan: "明杠", ankan: "暗杠" },
  actions: { ron: "荣和", tsumo: "自摸" },
  verdicts: { furiten: "不可：振听", no_yaku: "不可：无役", none_left: "不可能：4张均已可见" },
  shapes: {
    two_sided: "两面",
    closed: "嵌张",
    edge: "边张",
    pair: "单骑",
    dual_pair: "双碰",
    orphan: "国士所缺的牌",
  },
  tile: ([digit, suit]) =>
    suit === "z"
      ? HONOURS[Number(digit) - 1]
      : `${digit === "0" ? "红五" : "一二三四五六七八九"[Number(digit) - 1]}${SUITS[suit]}`,
  tiles: (count) => `${count}张`,
  left: (count) => `剩${count}张`,
  points,
  split: (payments) => (payments.length === 1 ? `${payments[0]} all` : payments.join("/")),
  shanten: (value) => (value < 0 ? "和牌形" : value === 0 ? "听牌" : `${value}向听`),
  yaku: (id) => YAKU[id],
  yakuGloss: () => "",
  note: ({ code }) => NOTES[code],
  situation: {
    seat: "自风",
    round: "场风",
    riichi: "已立直",
    dora: "宝牌指示牌",
    ura: "里宝牌指示牌",
    discards: "你的舍牌",
    seen: "其他可见的牌",
    passed: "上次打牌后放过的牌",
    passedInRiichi: "立直后放过的牌",
    seatIs: (wind) => `${winds[wind]}家${wind === "east" ? "（庄家）" : ""}`,
    roundIs: (wind) => `${winds[wind]}场`,
  },
  table: {
    discard: "打牌",
    leaves: "打后",
    accepts: "进张",
    yours: "你选的",
    best: "最佳",
    stepBack: "退向听",
    furiten: "振听",
    noYaku: "无役",
    givesUpDora: "损失宝牌",
    farForm: "进张多，但靠的牌型太远",
    widest: "进张最多",
    gains: "多出",
    loses: "失去",
    fewer: (count) => `少${count}张`,
  },
  recommended: ({ reason, far_form: form }) =>
    `${
      reason === "lone_honour"
        ? "实战中会打{}：孤张字牌不能组成顺子，对做四组面子加一对雀头最没用。"
        : "实战中会打{}：这样做四组面子加一对雀头的进张最多。"
    }张数里算上了${form === "seven_pairs" ? "七对子" : "国士无双"}，但它太远，不值得做。`,
  errors: {
    bad_request: "设置无效：",
    bad_notation: "无法识别：",
    bad_meld: "不成面子：",
    wrong_tile_count: "张数不对：",
    impossible_tiles: "不可能有这些牌：",
    impossible_situation: "不可能出现这种情况：",
    not_complete: "不是和牌形：",
    no_yaku: "无役：",
    bad_log: "牌谱已损坏：",
    illegal_action: "不允许：",
    cancelled: "已停止：",
    too_large: "太长：",
  },
  errorDetail: ({ code, message, field = "", seat }) => {
    const where = seat ? `${winds[seat]}家的牌` : FIELDS[field];
    return `${ERRORS[code]}${where ? `请检查${where}。` : ""}${QUOTED.includes(code) ? `（${message}）` : ""}`;
  },
};
