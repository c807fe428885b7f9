import type { ErrorCode, NoteCode } from "tenpai";
import { yakuReference } from "../../engine";
import type { common as english } from "../en/common";

const SUITS: Record<string, string> = { m: "萬", p: "筒", s: "索" };
export const winds = { east: "東", south: "南", west: "西", north: "北" };
export const limits = {
  none: "",
  mangan: " 満貫",
  haneman: " 跳満",
  baiman: " 倍満",
  sanbaiman: " 三倍満",
  yakuman: " 役満",
};
export const points = (value: number): string => `${value.toLocaleString("ja")}点`;

const NOTES: Record<NoteCode, string> = {
  not_ready: "テンパイしていないので、アガリもリーチもできません。",
  fifth_copy: "5枚目の{}を待つ形はテンパイになりません。",
  wait_used_up: "{}を手牌と副露で使い切っているため、このルールではテンパイになりません。",
  discard_furiten:
    "待ちの{}を自分で捨てているのでフリテンです。待ちが変わるまで、どの待ちでもロンできません。ツモは制限されません。",
  temporary_furiten:
    "{}を見逃したのでフリテンです。次に自分が捨てるまでロンできません。ツモは制限されません。",
  riichi_furiten:
    "リーチ後に{}を見逃したのでフリテンです。この局はもうロンできません。ツモは制限されません。",
  no_yaku: "{}では役がありません。アガリには役が必要です。",
  other_wait_has_yaku: "{}なら役があります。ただし役のない待ちを見逃すと、次に自分が捨てるまでフリテンです。",
  dora_are_not_yaku: "ドラ・赤ドラ・抜きドラは翻を増やしますが、役ではありません。",
  open_tanyao_is_off: "このルールには喰いタンがありません。",
  tsumo_is_a_yaku: "門前ならツモが役になるので、どの待ちでもツモアガリできます。",
  riichi_is_a_yaku: "リーチすれば、どの待ちにも役がつきます。",
  open_hand_needs_yaku:
    "鳴いた手はリーチもツモも役になりません。タンヤオや役牌など、どの待ちでもつく役を作りましょう。",
  riichi_needs_closed_hand: "鳴いているのでリーチできません。",
  already_in_riichi: "リーチ中は、アガリか可能なカンでなければツモ切りします。",
  furiten_riichi: "{}を捨てるとフリテンです。リーチはできますが、ツモでしかアガれません。",
  kan_needs_the_draw: "{}はカンできません。リーチ中はツモった牌でしかカンできません。",
  kan_changes_waits: "{}はカンできません。リーチ中は待ちの変わるカンができません。",
  not_a_run: "{}は順子になりません。9と1はつながらず、字牌は順子を作れません。",
  pairs_must_differ: "七対子の対子はすべて別の牌でなければならず、{}の4枚は対子1つと数えます。",
};

const ERRORS: Record<ErrorCode, string> = {
  bad_request: "リンクに、選べない値か範囲外の数が含まれています。",
  bad_notation:
    "123m のように、数字のあとに m（萬子）・p（筒子）・s（索子）・z（字牌、1〜7）をつけます。赤五は0、副露は pon:777z と書きます。",
  bad_meld: "チーは同じ色の連続する3枚、ポンは同じ牌3枚、カンは同じ牌4枚です。三人麻雀にチーはありません。",
  wrong_tile_count:
    "手牌は13枚、ツモ後は14枚で、副露は3枚と数えます。カンは kan:1111p か ankan:1111p と書きます。",
  impossible_tiles:
    "同じ牌は4枚まで、赤五は各色1枚までです。手にない牌は捨てられず、三人麻雀では二萬〜八萬を使いません。",
  impossible_situation:
    "ドラ表示牌は1枚とカンの数までです。鳴いた手はリーチできません。北家は四人麻雀だけ、抜きドラは三人麻雀だけにあります。",
  not_complete: "4面子1雀頭、七対子、国士無双のどれにもなっていません。",
  no_yaku: "アガリには役が1つ以上必要です。ドラは役ではありません。",
  bad_log: "牌譜を最後まで保存できているか確認してください。",
  illegal_action: "ルール上、いまその行動はできません。",
  cancelled: "計算を中止しました。",
  too_large: "入力を短くしてください。",
};

const FIELDS: Record<string, string> = {
  dora: "ドラ表示牌",
  ura: "裏ドラ表示牌",
  discards: "捨て牌",
  played: "捨て牌",
  passed: "見逃した牌",
  seen: "見えている牌",
  seat: "自風",
  round: "場風",
  kita: "抜きドラ",
  draws: "残りツモ",
  goal: "目標",
  level: "レベル",
  seed: "問題番号",
  opponent: "他家の捨て牌",
};

export const common: typeof english = {
  loading: "読み込み中…",
  loadFailed: "エンジンを読み込めませんでした。接続を確認して再読み込みしてください。",
  pageFailed: "このページを読み込めませんでした。接続を確認して再読み込みしてください。",
  credit: "成績はこのブラウザーにだけ保存されます。牌画像: FluffyStuff (CC0)",
  comma: "、",
  nav: {
    practice: "練習",
    play: "対局",
    review: "検討",
    analyze: "解析",
    progress: "成績",
    reference: "役・点数",
  },
  link: { copy: "リンクをコピー", copied: "コピーしました。", byHand: "このリンクをコピーしてください" },
  lookUp: "役と点数を調べる",
  settings: {
    language: "言語",
    theme: "テーマ",
    themes: { system: "自動", light: "ライト", dark: "ダーク" },
    corners: "牌に数字を表示",
  },

  hand: "手牌",
  winds,
  melds: { chi: "チー", pon: "ポン", kan: "明槓", ankan: "暗槓" },
  actions: { ron: "ロン", tsumo: "ツモ" },
  verdicts: { furiten: "不可: フリテン", no_yaku: "不可: 役なし", none_left: "不可: 4枚とも見えています" },
  shapes: {
    two_sided: "両面",
    closed: "嵌張",
    edge: "辺張",
    pair: "単騎",
    dual_pair: "シャンポン",
    orphan: "国士の単騎",
  },
  tile: ([digit, suit]) =>
    suit === "z"
      ? "東南西北白發中"[Number(digit) - 1]
      : `${digit === "0" ? "赤五" : "一二三四五六七八九"[Number(digit) - 1]}${SUITS[suit]}`,
  tiles: (count) => `${count}枚`,
  left: (count) => `残り${count}枚`,
  points,
  split: (payments) => (payments.length === 1 ? `${payments[0]}オール` : payments.join("/")),
  shanten: (value) => (value < 0 ? "アガリ形" : value === 0 ? "テンパイ" : `${value}シャンテン`),
  yaku: (id) => yakuReference[id].japanese,
  yakuGloss: () => "",
  note: ({ code }) => NOTES[code],
  situation: {
    seat: "自風",
    round: "場風",
    riichi: "リーチ中",
    dora: "ドラ表示牌",
    ura: "裏ドラ表示牌",
    discards: "自分の捨て牌",
    seen: "ほかに見えている牌",
    passed: "直前の打牌のあとに見逃した牌",
    passedInRiichi: "リーチ後に見逃した牌",
    seatIs: (wind) => `${winds[wind]}家${wind === "east" ? "（親）" : ""}`,
    roundIs: (wind) => `${winds[wind]}場`,
  },
  table: {
    discard: "打牌",
    leaves: "受け入れ",
    accepts: "有効牌",
    yours: "あなた",
    best: "最善",
    stepBack: "シャンテン戻し",
    furiten: "フリテン",
    noYaku: "役なし",
    givesUpDora: "ドラを失う",
    farForm: "遠い手役頼みの枚数",
    widest: "最多",
    gains: "増える牌",
    loses: "減る牌",
    fewer: (count) => `${count}枚少ない`,
  },
  recommended: ({ reason, far_form: form }) =>
    `${
      reason === "lone_honour"
        ? "実戦なら{}切りです。孤立した字牌は順子にならず、4面子1雀頭には最も役立ちません。"
        : "実戦なら{}切りです。4面子1雀頭への受け入れが最も広くなります。"
    }枚数には${form === "seven_pairs" ? "七対子" : "国士無双"}も含みますが、狙うには遠すぎます。`,
  errors: {
    bad_request: "設定が正しくありません:",
    bad_notation: "読み取れない表記です:",
    bad_meld: "面子になっていません:",
    wrong_tile_count: "枚数が合いません:",
    impossible_tiles: "ありえない牌です:",
    impossible_situation: "ありえない状況です:",
    not_complete: "アガリ形ではありません:",
    no_yaku: "役がありません:",
    bad_log: "牌譜が壊れています:",
    illegal_action: "できません:",
    cancelled: "中止しました:",
    too_large: "長すぎます:",
  },
  errorDetail: ({ code, field = "", seat }) =>
    `${ERRORS[code]}${seat ? `（${winds[seat]}家の牌）` : field in FIELDS ? `（${FIELDS[field]}）` : ""}`,
};
