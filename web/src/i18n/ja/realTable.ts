import type { realTable as english } from "../en/realTable";
import { points, winds } from "./common";

const LIMITS = { 5: "満貫", 6: "跳満", 8: "倍満", 11: "三倍満", 13: "数え役満" };

export const realTable: typeof english = {
  settle: {
    title: "それはアガリ？",
    about: "実際の卓で。手牌を入力すると、アガリかどうかと支払いがわかります。",
    verdict: "判定",
    begin: "アガリ牌を含む14枚を、好きな順にタップしてください。副露は先に種類を選びます。",
    lacking: (count) => `あと${count}枚。手牌をタップすると外せます。`,
    markWin: "下の手牌から、アガリ牌をタップしてください。",
    takeBack: "戻す",
    targets: {
      hand: "手牌",
      chi: "チー",
      redChi: "赤チー",
      pon: "ポン",
      kan: "明カン",
      ankan: "暗カン",
      dora: "ドラ",
      ura: "裏",
      discards: "捨て牌",
      passed: "見逃し",
    },
    hints: {
      chi: "順子のいちばん小さい牌をタップ。",
      redChi: "赤5を含む順子の、いちばん小さい牌をタップ。",
      pon: "ポンした牌をタップ（赤入りなら赤5）。",
      kan: "明カンした牌をタップ（赤入りなら赤5）。",
      ankan: "暗カンした牌をタップ（赤入りなら赤5）。",
      dora: "ドラそのものではなく、表示牌をタップ。",
      ura: "裏ドラ表示牌をタップ。",
      discards: "アガった人の捨て牌をタップ。待ち牌だけで十分です。",
      passed: "直前の打牌（リーチ中はリーチ）以降に見逃した牌をタップ。",
    },
    way: "ロンかツモか",
    how: "アガリ方",
    flags: {
      tsumo: "ツモ",
      riichi: "リーチ",
      ippatsu: "一発",
      double_riichi: "ダブルリーチ",
      last_tile: "海底・河底",
      rinshan: "嶺上",
      chankan: "槍槓",
      rob_ankan: "暗カンの槍槓",
      first_turn: "第1巡",
    },
    seat: "自風",
    honba: "本場",
    sticks: "供託",
    discarder: "放銃者",
    liable: "責任払い",
    more: "そのほか",
    yes: (total) => `アガリ: 合計${points(total)}`,
    seatName: (wind) => `${winds[wind]}家`,
    theDiscarder: "放銃者",
    pays: (name, paid) => `${name}が${points(paid)}支払い`,
    gets: (name, paid) => `${name}に${points(paid)}`,
    onTop: (counters, sticks) =>
      `${[counters > 0 && `${counters}本場`, sticks > 0 && `供託${sticks}本`].filter(Boolean).join("と")}を加えます。`,
    no: {
      not_complete: "不可: 手が完成していません",
      furiten: "不可: フリテンです",
      no_yaku: "不可: 役がありません",
    },
    checkTiles: "牌は合っていますか？ 2回タップすると外せます。",
    waitedOn: "待ちは{}でした",
    notReady: (shanten) =>
      shanten > 0 ? `その牌を除くと${shanten}シャンテンでした。` : "アガれる牌が存在しません。",
    penalty: (payments) => `チョンボ: ${payments}を支払います。`,
    penaltyPoints: (lost) => `チョンボ: 最終ポイントから${points(lost)}を引きます。`,
    assumes: (list) => `前提: ${list.join("、")}。`,
    assumed: {
      furiten: "{}を捨てても見逃してもいない",
      dora: "表ドラなし",
      ura: "裏ドラなし",
      ordinary: "リーチや海底など、選んでいないものはない",
    },
  },
  keeper: {
    title: "点数を記録する",
    about: "卓の中央に置いて使います。親、本場、供託は自動で進みます。",
    lead: "実際の牌で打つときに。各局の結果を入れると、あとは自動で計算します。",
    seats: ["起家", "その下家", "対面", "上家"],
    houseRules: (changes) => `ルールの変更（英語）${changes > 0 ? ` ${changes}件` : ""}`,
    start: "開始",
    enter: { win: "アガリ", exhaustive: "流局", chombo: "チョンボ" },
    asks: {
      winners: "アガった人",
      from: "誰から",
      riichi: "リーチした人",
      ready: "テンパイの人",
      nagashi: "流し満貫",
      offender: "チョンボした人",
    },
    riichiTile: "リーチ宣言牌での放銃なら、そのリーチは不成立です。チェックを外してください。",
    otherDraws: "そのほかの流局",
    han: (count) => `${count}翻${count in LIMITS ? ` ${LIMITS[count as keyof typeof LIMITS]}` : ""}`,
    fedWinds: "大四喜の責任払い",
    byTiles: "手牌から数える",
    useWin: "このアガリを使う",
    useChombo: "チョンボとして入力",
    backToEntry: "使わずに戻る",
    confirm: "確定",
    undo: "取り消す",
    change: "直す",
    confirmUndo: "この局を取り消しますか？ あとの局は計算し直します。",
    confirmNew: "記録中の点数を消しますか？",
    uncounted: "計算外（終局後か、ルールに合いません）",
    declared: (names) => `リーチ（各1,000点）: ${names}`,
    gain: (name, from, gain) =>
      `${name}が${from === undefined ? "ツモ" : `${from}からロン`}、${points(gain.points)}${gain.counters > 0 ? `、本場${points(gain.counters)}` : ""}${gain.sticks > 0 ? `、供託${points(gain.sticks)}` : ""}。`,
    onlyNearest: "このルールは頭ハネです。",
    withSticks: "下の収支は、リーチ棒の分も引いてあります。",
    chombo: (name, pays) =>
      `${name}のチョンボ（${pays ? "満貫払い" : "最終ポイントから減点"}）。この局のリーチ棒は戻ります。`,
    nagashi: "流し満貫は、満貫のツモと同じ支払いです。",
    next: (round, stays) => `次は${round}。${stays ? "親は続きます。" : ""}`,
    extended: (target) => `${points(target)}に届いた人がいないので、延長します。`,
    ends: {
      last_round: "オーラスが終わりました。",
      below_zero: "トビで終局です。",
      dealer_leads: "ラス親がトップのため終局です。",
    },
    result: (from, hasPenalty) =>
      `結果は千点単位で、${points(from)}返しに順位点を加え${hasPenalty ? "、チョンボの分を引い" : ""}たものです。`,
    leftSticks: "残った供託はトップが受け取りました。",
    troubles: {
      damaged: "保存された点数が壊れています。新しい対局を始めるまで、そのまま残します。",
      newer: "保存された点数は新しい版のものです。tenpaiのタブをすべて閉じて開き直すと更新されます。",
      unsaved: "保存領域がいっぱいか禁止されているため、保存されていません。このタブを閉じないでください。",
    },
  },
  needs: {
    own: "着順の条件",
    of: (name) => `${name}の条件`,
    toBe: (place, isFirst) => `${place}${isFirst ? "を守る" : "になる"}には`,
    from: (name) => `${name}からロン`,
    size: ({ han, fu, yakuman }) =>
      yakuman > 1
        ? `${yakuman}倍役満`
        : yakuman === 1
          ? "役満"
          : fu === null
            ? `${han}翻`
            : `${fu}符${han}翻`,
    any: "アガればよい",
    none: "どのアガリでも届きません",
    usually: (win) => `普通の符なら ${win}`,
    goesOn: (target) =>
      `ただし${target === null ? "連荘" : `誰も${points(target)}に届かないの`}で対局は続きます`,
    ask: (from, place) => `${place}になれる、いちばん安い${from ? `${winds[from]}家からのロン` : "ツモ"}は？`,
    onTop: "1本場につき300点と供託が加わります。",
    working: (gap, rival, way) =>
      `${rival}家との差は${points(gap)}です。${
        {
          direct: "直撃なら、打点の2倍だけ差が縮まります。",
          tsumo: "ツモなら、打点に相手の支払い分を足しただけ差が縮まります。",
          other: "脇からのロンでは、打点の分だけ差が縮まります。",
        }[way]
      }`,
    after: "アガリ",
    stakes: "点数は手の分だけです。本場と供託は計算に入れてあります。",
  },
};
