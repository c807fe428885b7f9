// In a text, {} is where tiles are drawn.

import type { Note, Score, Tile, Wind } from "tenpai";
import { yakuNames } from "../engine";

const SUITS: Record<string, string> = { m: "characters", p: "dots", s: "bamboo" };
const HONOURS = [
  "east wind",
  "south wind",
  "west wind",
  "north wind",
  "white dragon",
  "green dragon",
  "red dragon",
];
const winds = { east: "East", south: "South", west: "West", north: "North" };
const tiles = (count: number): string => `${count} ${count === 1 ? "tile" : "tiles"}`;
const number = (value: number): string => value.toLocaleString("en");

export const en = {
  loading: "Loading…",
  loadFailed: "The engine could not be loaded. Check your connection and reload.",
  credit: "Your progress stays in this browser. Tile art by FluffyStuff (CC0).",
  comma: ", ",
  nav: { practice: "Practice", analyze: "Analyze", progress: "Progress" },
  settings: {
    language: "Language",
    theme: "Theme",
    themes: { system: "System", light: "Light", dark: "Dark" },
    corners: "Numbers on tiles",
  },

  hand: "Hand",
  winds,
  melds: { chi: "Chi", pon: "Pon", kan: "Open kan", ankan: "Concealed kan" },
  actions: { ron: "Ron", tsumo: "Tsumo" },
  verdicts: { furiten: "not allowed: furiten", no_yaku: "not allowed: no yaku", none_left: "none left" },
  shapes: {
    two_sided: "two-sided",
    closed: "closed wait",
    edge: "edge wait",
    pair: "pair wait",
    dual_pair: "dual pair",
    orphan: "missing orphan",
  },
  tile: ([digit, suit]: Tile): string =>
    suit === "z" ? HONOURS[Number(digit) - 1] : `${digit === "0" ? "red 5" : digit} of ${SUITS[suit]}`,
  tiles,
  left: (count: number): string => `${count} left`,
  points: (value: number): string => number(value),
  shanten: (value: number): string =>
    value < 0 ? "Complete" : value === 0 ? "Ready" : `${value} from ready`,
  yaku: (id: string): string => id.replaceAll("_", " "),
  yakuGloss: (id: string): string => yakuNames[id].english,
  note: ({ text, tiles: named }: Note): string =>
    named.length > 0 ? text.replace(named.join(", "), "{}") : text,
  situation: {
    seat: "Seat",
    round: "Round",
    riichi: "In riichi",
    dora: "Dora indicator",
    ura: "Ura indicator",
    discards: "Your discards",
    seen: "Other tiles in sight",
    passed: "Let pass since your last discard",
    passedInRiichi: "Let pass since riichi",
    seatIs: (wind: Wind): string => `${winds[wind]} seat${wind === "east" ? " (dealer)" : ""}`,
    roundIs: (wind: Wind): string => `${winds[wind]} round`,
  },
  table: {
    discard: "Discard",
    leaves: "Leaves",
    accepts: "Useful draws",
    yours: "yours",
    best: "best",
    stepBack: "a step back",
    furiten: "furiten",
    gains: "Gains",
    loses: "Loses",
    fewer: (count: number): string => `${count} fewer`,
  },
  errors: {
    bad_request: "That setting is not valid:",
    bad_notation: "That cannot be read:",
    bad_meld: "That is no meld:",
    wrong_tile_count: "Wrong number of tiles:",
    impossible_tiles: "Those tiles cannot exist:",
    impossible_situation: "That cannot happen:",
    not_complete: "Not complete:",
    no_yaku: "No yaku:",
    too_large: "Too long:",
  },

  home: {
    title: "Get stronger at riichi mahjong",
    lead: "Four short drills. Every answer is explained, and the ones you miss come back.",
    due: (count: number): string => `${count} to retry`,
  },
  drills: {
    waits: {
      name: "Waits",
      about: "Name every tile that completes a one-suit hand.",
      levels: [
        "7 tiles, with simple waits.",
        "7 tiles that can be read in several ways.",
        "10 tiles.",
        "A full hand of 13 tiles.",
        "13 tiles with many waits, unsorted.",
      ],
    },
    chombo: {
      name: "May I win?",
      about: "Spot furiten and missing yaku before they cost you a chombo penalty.",
      levels: [
        "Ron: watch for furiten and for hands with no yaku.",
        "Also self-draws, passed tiles and waits that lack a yaku.",
        "Also riichi, and hands that only look ready.",
      ],
    },
    discard: {
      name: "Discards",
      about: "Play a hand from the deal, and keep the most useful draws each turn.",
      levels: ["The deal is 2 from ready.", "The deal is 3 from ready.", "The deal is 4 from ready."],
    },
    score: {
      name: "Scoring",
      about: "Count the han, the fu and the points of a win.",
      levels: ["Closed hands below mangan.", "Any hand below yakuman.", "Hands of 50 fu or more."],
    },
  },
  drill: {
    level: "Level",
    submit: "Answer",
    right: "Right",
    wrong: "Not quite",
    next: "Next question",
    drawNext: "Draw",
    again: "You missed this before",
    analyze: "Open this hand in Analyze",
  },
  waits: {
    prompt: "Which tiles complete it?",
    none: "Not ready",
    keys: "Keys: 1–9, Enter; 0 for not ready",
    notReady: "This hand is not ready, so no tile completes it.",
    wrong: "These do not complete it",
    missed: "missed",
    found: "found",
  },
  chombo: {
    prompts: {
      ron: "Someone discards {}\nMay you call ron?",
      tsumo: "You draw {}\nMay you call tsumo?",
      riichi: "May you discard {} and declare riichi?",
    },
    yes: "Yes",
    no: "No",
    keys: "Keys: Y, N",
    causes: {
      allowed: "Yes, that is legal.",
      not_a_wait: "No: {} does not complete the hand.",
      discard_furiten: "No: you are furiten, because you discarded {}",
      passed_tile: "No: you are furiten, because you let {} pass.",
      cheap_side: "No: {} is the wait that gives no yaku.",
      dora_only: "No: the hand has dora, but no yaku.",
      no_yaku: "No: the hand has no yaku.",
      open_hand: "No: riichi needs a closed hand, and this one has called a meld.",
      fifth_copy: "No: the hand would wait only on a fifth {} and you hold all four.",
      not_ready: "No: that discard does not leave the hand ready.",
    },
  },
  discard: {
    prompt: (turn: number): string => `Turn ${turn}: which tile do you discard?`,
    ready: "Your hand is ready.",
    outOfTiles: "The wall has run out.",
    all: "Every discard",
  },
  score: {
    han: "Han",
    fu: "Fu",
    points: "Points",
    prompt: (tsumo: boolean): string => `You win by ${tsumo ? "tsumo" : "ron"} on {}\nWhat is it worth?`,
    itIs: (value: number): string => `It is ${number(value)}`,
    hint: "Points are what you receive in all. From 5 han, leave fu empty.",
    total: ({ han, fu, limit, points }: Score): string =>
      `${han} han ${fu} fu${limit === "none" ? "" : `, ${limit}`}: ${number(points)} points.`,
    payment: ({ payer, seat, points }: Score["payments"][number]): string =>
      `${number(points)} from ${payer === "dealer" ? "the dealer" : (seat ?? "the discarder")}`,
  },
  fuReasons: {
    base: "Any win",
    seven_pairs: "Seven pairs",
    closed_ron: "Ron with a closed hand",
    tsumo: "Self-draw",
    open_triplet: "Open triplet",
    concealed_triplet: "Concealed triplet",
    open_kan: "Open kan",
    concealed_kan: "Concealed kan",
    value_pair: "Pair of a value tile",
    wait: "Closed, edge or pair wait",
    open_minimum: "An open hand has at least 30",
    rounding: "Rounded up",
  },

  analyze: {
    type: "Type or paste a hand",
    clear: "Clear",
    tap: "Tap tiles",
    addTo: "Add tiles to",
    rules: "Rules",
    piles: { dora: "Dora indicator", discards: "Discards", passed: "Let pass", seen: "In sight" },
    tapHint: "Tap a tile above to take it away.",
    chiHint: "Tap the lowest tile of the run.",
    empty: "Enter a hand, or",
    example: "try an example.",
    soFar: (count: number): string => `${tiles(count)} so far. A hand has 13, or 14 after a draw.`,
    short: "This hand is short, so its other melds count as complete.",
    accepts: (count: number, ready: boolean): string =>
      `${tiles(count)} would ${ready ? "complete it" : "bring it nearer"}.`,
    upgrades: "Draws that would widen it",
    riichiWith: "Riichi with",
    addedKan: "Added kan",
    kita: "Kita",
    backward: "Discards that step back",
  },
  advice: {
    title: "Looking ahead",
    draws: "Draws left",
    goal: "Play for",
    goals: { points: "Points", win: "A win", ready: "Getting ready" },
    thinking: "Thinking…",
    crashed: "The search failed. The device may be short of memory.",
    columns: ["Discard", "Ready", "Win", "Points"],
    chart: "Chance to have won, by draw",
    advantages: {
      none: "The first two are as good as each other.",
      speed: "The first is best for speed: it gets ready more often.",
      wait: "The first is best for its wait: once ready, it wins more often.",
      value: "The first is best for value: its wins pay more.",
    },
    tooFar: "This hand is too far from ready to search. Go by the useful draws.",
    noDetour: "This hand is far from ready, so only its most direct lines were searched.",
    limits:
      "Self-draws only: no calls, no ron and no opponents. Points are the average over wins and misses.",
  },
  progress: {
    lead: "A missed question comes back after 3 minutes, and then after 1, 3, 7 and 21 days.",
    empty: "Nothing yet. Answer a few questions and your results appear here.",
    columns: ["Drill", "Right", "Time", "Missed"],
    seconds: (value: string): string => `${value} s`,
    export: "Export",
    import: "Import",
    reset: "Start over",
    confirmImport: "Replace the progress in this browser with the file's?",
    confirmReset: "Erase all progress in this browser?",
    stored: {
      damaged:
        "The stored progress is damaged. It is left as it is, and new answers are not saved. Export it to keep a copy, then import a good file or start over.",
      newer:
        "The stored progress is from a newer version of tenpai. It is left as it is, and new answers are not saved. Close every tenpai tab and open it again to update.",
      unwritable: "This browser will not save progress. Export it before you leave.",
    },
    file: {
      imported: "Progress imported.",
      damaged: "That file is damaged, or is not tenpai progress. Nothing was changed.",
      newer: "That file is from a newer version of tenpai. Nothing was changed.",
    },
  },
};

export type Messages = typeof en;
