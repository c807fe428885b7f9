import type { Failure, Note, Recommendation, Tile, Wind } from "tenpai";
import { yakuReference } from "../../engine";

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
export const winds = { east: "East", south: "South", west: "West", north: "North" };
export const tiles = (count: number): string => `${count} ${count === 1 ? "tile" : "tiles"}`;
export const number = (value: number): string => value.toLocaleString("en");
export const counted = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const common = {
  loading: "Loading…",
  loadFailed: "The engine could not be loaded. Check your connection and reload.",
  pageFailed: "This page could not be loaded. Check your connection and reload.",
  credit: "Your progress stays in this browser. Tile art by FluffyStuff (CC0).",
  comma: ", ",
  nav: {
    practice: "Practice",
    play: "Play",
    review: "Review",
    analyze: "Analyze",
    progress: "Progress",
    reference: "Yaku",
  },
  link: { copy: "Copy link", copied: "Link copied.", byHand: "Copy this link" },
  lookUp: "Look up yaku and points",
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
  verdicts: {
    furiten: "not allowed: furiten",
    no_yaku: "not allowed: no yaku",
    none_left: "impossible: all four are in sight",
  },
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
  split: (payments: number[]): string =>
    payments.length === 1 ? `${number(payments[0])} all` : payments.map(number).join("/"),
  shanten: (value: number): string =>
    value < 0 ? "Complete" : value === 0 ? "Ready" : `${value} from ready`,
  yaku: (id: string): string => id.replaceAll("_", " "),
  yakuGloss: (id: string): string => yakuReference[id].english,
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
    noYaku: "no yaku",
    givesUpDora: "gives up a dora",
    farForm: "wide only for a far-off form",
    widest: "widest",
    gains: "Gains",
    loses: "Loses",
    fewer: (count: number): string => `${count} fewer`,
  },
  recommended: ({ reason, far_form: form }: Recommendation): string =>
    `${
      reason === "lone_honour"
        ? "A player would discard {} here: a lone honour makes no run, so it does least for four melds and a pair."
        : "A player would discard {} here: that keeps the most useful draws for four melds and a pair."
    } The counts include ${form?.replace("_", " ")}, which is too far off to aim for.`,
  errors: {
    bad_request: "That setting is not valid:",
    bad_notation: "That cannot be read:",
    bad_meld: "That is no meld:",
    wrong_tile_count: "Wrong number of tiles:",
    impossible_tiles: "Those tiles cannot exist:",
    impossible_situation: "That cannot happen:",
    not_complete: "Not complete:",
    no_yaku: "No yaku:",
    bad_log: "That log is damaged:",
    illegal_action: "That is not allowed:",
    cancelled: "Stopped:",
    too_large: "Too long:",
  },
  errorDetail: ({ message, seat }: Failure["error"]): string =>
    seat && !message.includes(seat) ? `in ${seat}'s tiles, ${message}.` : `${message}.`,
};
