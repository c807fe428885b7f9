import type { Wind } from "tenpai";
import type { Option, Reason, SafetyClue } from "tenpai/table";
import { percent, typeOf } from "../../bot/moves";
import { yakuReference } from "../../engine";
import type { bot as english } from "../en/bot";
import { points, winds } from "./common";

const round = (wind: Wind, deal: number): string => `${winds[wind]}${deal}局`;

const threatOf = ({ wind, in_riichi, is_open }: Pick<Reason, "wind" | "in_riichi" | "is_open">): string =>
  `${winds[wind ?? "east"]}家${in_riichi ? "のリーチ" : is_open ? "の仕掛け" : ""}`;

/** For each code, the words in favour of a move and those against it. */
function wordsFor(option: Option): Record<Reason["code"], [string, string]> {
  const { figure, other, in_favour, yaku } = option.reason;
  const type = typeOf(option);
  const threat = threatOf(option.reason);
  const aim = yaku ? yakuReference[yaku].japanese : "";
  const apart = Math.abs(figure - other);
  const both = (words: string): [string, string] => [words, words];
  const risks = `全員への放銃率は${percent(other)}ではなく${percent(figure)}`;
  const steps = `${other}シャンテンではなく${figure}シャンテン`;
  const cheapest = `ロンの安目は${points(other)}ではなく${points(figure)}`;
  const set = Math.max(figure, other) >= 3 ? `役になる${aim}の刻子` : `${aim}の対子`;
  const winsMore = (in_favour ? figure - other : other - figure) >= 0.01;
  return {
    forced: both("ほかに手がない"),
    as_good: ["次善手とほぼ互角", "最善手とほぼ互角"],
    judgement: both(
      `単純に数えられる理由はないが、AIは${winsMore ? "アガリ率" : "この手"}を${in_favour ? "高く" : "低く"}見る`,
    ),
    wins: [`${points(figure)}のアガリ`, `${points(other)}のアガリを見逃す`],
    place: [
      figure > 0 ? `${figure}着で終われる` : `いまアガっても確実なのは${other}着まで`,
      figure > 0 ? `このアガリで確実なのは${figure}着まで` : `${other}着で終われるアガリを見逃す`,
    ],
    riichi_next: [
      `次巡リーチすれば、${cheapest}`,
      `${points(figure)}のアガリだが、リーチすればロンの安目は${points(other)}`,
    ],
    aborts: both(
      type === "nine_terminals"
        ? `配り直す。続けた場合のアガリ率は${percent(other)}`
        : `配り直さずに続ける。アガリ率は${percent(figure)}`,
    ),
    danger: [
      type === "pass"
        ? `鳴くと${threat}に危険牌を切ることになる`
        : figure === 0
          ? `${threat}に安全`
          : `${threat}に対して比較的安全。${risks}`,
      `${threat}に対して比較的危険。${risks}`,
    ],
    as_safe: ["次の牌とほぼ同じ安全度", "最も安全な牌とほぼ同じ安全度"],
    yakuman: [`${threat}の${aim}を確定させる牌を止める`, `${threat}の${aim}を確定させうる牌を切る`],
    safe_tiles: both(`${threat}への安全牌が${other}枚ではなく${figure}枚、手に残る`),
    no_yaku: ["役の見込みが残る", figure === 0 ? "テンパイだがロンの役がない" : "最短でアガる形に役がない"],
    furiten: ["フリテンを避ける", "フリテンになる"],
    dead_wait: [
      figure === 0 ? "テンパイだが、アガリ牌は残っていない" : "アガリ牌が残っていない待ちを避ける",
      figure === 0 ? "テンパイだが、アガリ牌が残っていない" : "テンパイしない",
    ],
    shanten: [figure === 0 ? "テンパイする" : steps, other === 0 ? "テンパイしない" : steps],
    ready_at_draw: [
      figure === 0 ? "流局に間に合うテンパイで、テンパイ料を狙う" : `流局時のテンパイに近づく。${steps}`,
      other === 0 ? "流局が近いのにノーテン" : `流局時のテンパイから遠い。${steps}`,
    ],
    tiles: [`受け入れが${apart}枚多い`, `受け入れが${apart}枚少ない`],
    upgrades: both(`受け入れは同じで、手が広がるツモは${other}枚ではなく${figure}枚`),
    dora: both(`ドラは${other}枚ではなく${figure}枚`),
    value_tiles: [`${set}がある`, `${set}を${type === "pass" ? "見送る" : "崩す"}`],
    outside_yaku: both(
      figure === 0 ? `すべての牌が${aim}に使える` : `${aim}に使えない牌が${other}枚ではなく${figure}枚残る`,
    ),
    points: [
      other === 0 ? "残っているどの待ちにもロンの役がある" : cheapest,
      figure === 0 ? "ロンの役がない待ちがある" : cheapest,
    ],
    riichi: [
      other === 0 ? "リーチでどの待ちにも役がつく" : `リーチすると、${cheapest}`,
      figure === 0 ? "リーチしないとロンの役がない待ちがある" : `ダマでは、${cheapest}`,
    ],
    riichi_in_furiten: [
      "どちらもフリテンでロンできないが、リーチでツモが1翻増える",
      "どちらもフリテンでロンできないが、リーチすればツモが1翻増える",
    ],
    dama: [
      figure === 0 ? "あとで手変わりもオリも選べる" : `ダマでも${points(figure)}以上あり、あとでオリも選べる`,
      other === 0 ? "手変わりもオリもできなくなる" : `ダマでも${points(other)}以上あるのに、オリられなくなる`,
    ],
    win_place: both(`偶然役なしでは、最高のアガリで${other}着ではなく${figure}着`),
    ends_game: [
      `${threat}に差し込みやすい。${points(figure)}までの放銃なら、着順を落とさず終局`,
      `${threat}に差し込みにくい。${points(other)}までの放銃なら、着順を落とさず終局`,
    ],
    closed: [
      "門前を保ち、リーチを残す",
      figure < other
        ? `${figure === 0 ? "テンパイする" : "一歩進む"}が、門前を崩してリーチを失う`
        : "門前を崩してリーチを失い、手も進まない",
    ],
    extra_draw: [type === "kita" ? "1翻とツモ1回が増える" : "ツモが1回増える", "ツモ1回を逃す"],
    new_dora: [`${threat}に新ドラを与えない`, `${threat}にも新ドラが増える`],
  };
}

function raceOf({ place, rival, gap }: NonNullable<Reason["race"]>): string {
  const between = gap === 0 ? "と同点" : rival < place ? `まで${points(gap)}` : `に${points(gap)}のリード`;
  return `。オーラスで現在${place}着、${rival}着${between}`;
}

function reasonOf(option: Option): string {
  const { code, in_favour, stance, race } = option.reason;
  const lead = stance ? { push: "押し: ", fold: "オリ: " }[stance] : "";
  return lead + wordsFor(option)[code][in_favour ? 0 : 1] + (race ? raceOf(race) : "");
}

function clueOf({ code, in_sight }: SafetyClue): string {
  const clue = {
    genbutsu: "現物",
    honour: "字牌",
    suji: "スジ",
    wall: "カベ",
    one_chance: "ワンチャンス",
    early: "早い捨て牌の外側",
    half_suji: "片スジ",
    none: "無スジ",
  }[code];
  const counts = code === "honour" || (code !== "genbutsu" && in_sight >= 2);
  return counts ? `${clue}（ほかに${in_sight}枚見え）` : clue;
}

export const bot: typeof english = {
  bot: {
    thinking: "考え中…",
    troubles: {
      unloaded: "AIを読み込めませんでした。接続を確認してください。",
      crashed: "AIが止まりました。端末のメモリー不足かもしれません。",
      cancelled: "中止しました。",
    },
    cancel: "やめる",
    playOut: "打って確かめる",
    onlyForecast: "この損失はAIの予測で、±はその通常の誤差です。",
    onlyChosen: (worlds) =>
      `実戦の手は、見えない牌を${worlds}通り配って打ち進めました。ほかの損失は予測です。`,
    playingOut: (rounds) => `それぞれの手を打ち進めています: ${rounds}局…`,
    playedOut: (worlds) =>
      `見えない牌を最大${worlds}通り配って打ち進めました。±は標準誤差です。緑の手は最善手と互角かもしれません。各確率は予測のままです。`,
    moves: {
      discard: "打",
      riichi: "リーチ",
      chi: "チー",
      pon: "ポン",
      kan: "カン",
      kita: "北抜き",
      tsumo: "ツモ",
      ron: "ロン",
      nine_terminals: "九種九牌",
      pass: "スルー",
    },
    thenDiscard: "打",
    thenBest: "AIなら打",
    yours: "実戦",
    grades: { best: "最善", sound: "妥当", slip: "疑問手", mistake: "悪手", blunder: "大悪手" },
    equal: "同等",
    suspected: "疑いあり（未検証）",
    chances: (win, dealIn) => `アガリ ${win}・放銃 ${dealIn}`,
    places: (chances) => `最終 ${chances.map((chance, place) => `${place + 1}着 ${chance}%`).join("・")}`,
    danger: "放銃率",
    more: (count) => `ほか${count}手`,
  },
  ladder: {
    title: "順位点",
    usual: "平均順位",
    own: "自分で設定",
    rooms: {
      "tenhou-general": "天鳳 一般卓",
      "tenhou-upper": "天鳳 上級卓",
      "tenhou-tokujou": "天鳳 特上卓",
      "tenhou-houou": "天鳳 鳳凰卓",
      "majsoul-gold": "雀魂 金の間",
      "majsoul-jade": "雀魂 玉の間",
      "majsoul-throne": "雀魂 王座の間",
    },
    rank: "段位",
    nameOfRank: (rank) =>
      Number(rank)
        ? `${"初二三四五六七八九十"[Number(rank) - 1]}段`
        : rank.replace("expert", "雀傑").replace("master", "雀豪").replace("saint", "雀聖"),
    places: (length) => `1着から順に${length ? `（${length === "east" ? "東風戦" : "半荘戦"}）` : ""}`,
    placesHint: "整数で入力してください（例: 90, 45, 0, -135）",
    perThousand: "1,000点あたり",
    keep: "この値を使う",
    otherTable: (players) => `設定した値は${players}人用ではないため、平均順位で判断します。`,
  },
  reason: reasonOf,
  board: {
    round,
    fullRound: ({ wind, dealer, honba }) => `${round(wind, dealer + 1)}${honba > 0 ? `${honba}本場` : ""}`,
    counters: (count) => `${count}本場`,
    sticks: (count) => `供託${count}本`,
    onTop: (counters, sticks, total) =>
      `${[counters > 0 && `本場${points(counters)}`, sticks > 0 && `供託${points(sticks)}`].filter(Boolean).join("と")}を加えて、合計${points(total)}。`,
    drawPays: (ready, players) =>
      ready % players === 0
        ? "全員テンパイか全員ノーテンなら、支払いはありません。"
        : "流局では、ノーテンの人がテンパイの人に支払います。",
    offers: (name) => `${name}が出した牌 {}`,
    tsumo: (name) => `${name}のツモ`,
    ron: (name, from) => `${name}のロン（放銃: ${from}）`,
    wasReady: (name) => `テンパイ: ${name}`,
    payments: "点棒の移動",
    nagashi: "流し満貫",
    endings: {
      exhaustive: "流局",
      nine_terminals: "九種九牌",
      four_winds: "四風連打",
      four_riichi: "四家立直",
      four_kans: "四槓散了",
      triple_ron: "三家和",
      chombo: "チョンボ",
    },
  },
  botDrills: {
    prompts: {
      push: "押す？ オリる？",
      safe: "いちばん安全な牌は？",
      call: "鳴く？ スルー？",
      mistake: "どうしますか？",
    },
    offers: (wind) => `${winds[wind]}家の打牌`,
    stances: { push: "押す:", fold: "オリる:" },
    threat: threatOf,
    clue: clueOf,
    safetyHint:
      "現物はその相手には当たりません。スジとカベ（近くの牌が4枚見え）は両面待ちにだけ安全です。片スジは片側だけのスジ、ワンチャンスは3枚見えのカベです。",
    safest: "最も安全なのは{}。",
    yours: (reason) => `選んだ牌: ${reason}。`,
    noMistakes: "まだありません。対局を検討すると、指摘された局面をワンタップで追加できます。",
    resting: (count) => `いま復習する問題はありません。${count}問があとで再出題されます。`,
    toReview: "対局を検討する",
    early: "次の問題を先に解く",
    remove: "ドリルから削除",
    ladder: (places) => `順位点: ${places}`,
  },
  opponents: {
    title: "他家の牌を文字で入力",
    of: (wind) => `${winds[wind]}家の捨て牌と副露`,
    short: (wind) => `${winds[wind]}家の牌`,
    riichiOf: (wind) => `${winds[wind]}家のリーチ`,
    hint: "捨て牌を順に入力し、宣言牌の前に riichi: をつけます。副露は pon:777z や chi:345m と書きます。",
    danger: "他家を考えた選択",
    underTiles: "牌の下の数字は放銃率です。",
    belief: (wind, chance, worth) => `${winds[wind]}家 ${chance}（約${worth}）`,
    beliefs: (each) => `テンパイ率: ${each.join("・")}`,
    discarder: "誰の打牌を鳴きますか？",
    deal: "局",
    scores: "持ち点（東家から）",
    evenScores: "開始時のまま",
    needsDora: "ドラ表示牌を入れると、各牌の危険度を表示します。",
    needsDraw: "危険度を見るにはツモ牌を足すか、誰の打牌かを選んでください。",
    nothingToCall: "その牌は鳴けず、アガリにもなりません。",
  },
};
