// The JSON answers, which docs/json.md describes.

import type { ScoreFields } from "./requests.js";

/** Such as "6m", or "0p" for a red five. */
export type Tile = `${0 | HonourRank | 8 | 9}${"m" | "p" | "s"}` | `${HonourRank}z`;
type HonourRank = 1 | 2 | 3 | 4 | 5 | 6 | 7;
export type Wind = "east" | "south" | "west" | "north";
export type Preset = "tenhou" | "majsoul" | "wrc-2025" | "ema-2025" | "m-league" | "tenhou-3p" | "majsoul-3p";
export type Goal = "points" | "win" | "ready";
export type WaitShape = "two_sided" | "closed" | "edge" | "pair" | "dual_pair" | "orphan";
export type Limit = "none" | "mangan" | "haneman" | "baiman" | "sanbaiman" | "yakuman";
export type Furiten = "none" | "discard" | "temporary" | "riichi";

export type ErrorCode =
  | "bad_request"
  | "bad_notation"
  | "bad_meld"
  | "wrong_tile_count"
  | "impossible_tiles"
  | "impossible_situation"
  | "not_complete"
  | "no_yaku"
  | "bad_log"
  | "illegal_action"
  | "too_large";

export interface Failure {
  error: { code: ErrorCode; message: string; field?: string; position?: number };
}

export interface Completion {
  form: "regular" | "seven_pairs" | "thirteen_orphans";
  groups: string[];
  finishes: string;
  shape: WaitShape;
}

export interface Acceptance {
  shanten: number;
  /** The draws that lower shanten. */
  tiles: Tile[];
}

export interface Outlook {
  shanten: number;
  ready: boolean;
  furiten: boolean;
  /** Each accepted tile with its copies left. */
  accepts: Partial<Record<Tile, number>>;
  left: number;
  upgrades_left: number;
}

interface Shape {
  hand: string;
  shanten: number;
  forms: { regular: number; seven_pairs: number | null; thirteen_orphans: number | null };
}

export interface WaitingAnalysis extends Shape, Outlook {
  drawn?: undefined;
  upgrades: { draw: Tile; copies: number; discard: Tile; left: number }[];
  completions: Partial<Record<Tile, Completion[]>>;
}

export interface DiscardOutlook extends Outlook {
  tile: Tile;
  gains: Tile[];
  loses: Tile[];
}

/** The discard that a player would make. */
export interface Recommendation {
  tile: Tile;
  /** Only `advise` gives "figures". */
  reason: "widest" | "lone_honour" | "regular_form" | "figures";
  /** The form that was ignored: as near as any by the count, but too far off to aim for. */
  far_form: "seven_pairs" | "thirteen_orphans" | null;
}

export interface DrawnAnalysis extends Shape {
  drawn: Tile;
  /** Widest first. */
  discards: DiscardOutlook[];
  recommended: Recommendation;
}

/** `drawn` tells the two apart. */
export type Analysis = WaitingAnalysis | DrawnAnalysis;

export interface Score {
  han: number;
  fu: number;
  yakuman: number;
  limit: Limit;
  yaku: { id: string; han: number }[];
  points: number;
  total: number;
  payments: { payer: "discarder" | "dealer" | "non_dealer" | "liable"; seat: Wind | null; points: number }[];
}

export type FuReason =
  | "base"
  | "seven_pairs"
  | "closed_ron"
  | "tsumo"
  | "open_triplet"
  | "concealed_triplet"
  | "open_kan"
  | "concealed_kan"
  | "value_pair"
  | "wait"
  | "open_minimum"
  | "rounding";

export interface ScoreSheet extends Score {
  hand: string;
  win: Tile;
  fu_items: { reason: FuReason; tile: Tile | null; fu: number }[];
  completion: Completion;
}

export interface RuleComparison {
  hand: string;
  win: Tile;
  presets: ({ rules: Preset; because: string[] } & (Score | Failure))[];
}

export type Verdict = ({ verdict: "win" } & Score) | { verdict: "furiten" | "no_yaku" | "none_left" };

export type NoteCode =
  | "not_ready"
  | "fifth_copy"
  | "wait_used_up"
  | "discard_furiten"
  | "temporary_furiten"
  | "riichi_furiten"
  | "no_yaku"
  | "other_wait_has_yaku"
  | "dora_are_not_yaku"
  | "open_tanyao_is_off"
  | "tsumo_is_a_yaku"
  | "riichi_is_a_yaku"
  | "open_hand_needs_yaku"
  | "riichi_needs_closed_hand"
  | "already_in_riichi"
  | "furiten_riichi"
  | "kan_needs_the_draw"
  | "kan_changes_waits"
  | "not_a_run"
  | "pairs_must_differ";

export interface Note {
  code: NoteCode;
  tiles: Tile[];
  text: string;
}

/** Something that, were it otherwise, would change a verdict. */
export interface Assumption {
  code:
    | "seat"
    | "round"
    | "open_tanyao"
    | "used_up_wait"
    | "last_tile"
    | "no_riichi"
    | "no_wait_discarded"
    | "no_wait_passed"
    | "ordinary_win"
    | "riichi_affordable"
    | "kan_possible";
  tiles: Tile[];
  text: string;
}

interface Checked {
  hand: string;
  shanten: number;
  notes: Note[];
  assumptions: Assumption[];
  /** Why the hand cannot have declared riichi before now. Ask without `riichi`, which an open hand fails on. */
  cannot_be_in_riichi: "open" | "not_ready" | null;
}

export interface WaitingCheck extends Checked {
  drawn?: undefined;
  ready: boolean;
  furiten: Furiten;
  waits: { tile: Tile; left: number; ron: Verdict; tsumo: Verdict }[];
}

export interface DrawnCheck extends Checked {
  drawn: Tile;
  tsumo: Verdict | null;
  /** Had the last tile been another player's discard. */
  ron: Verdict | null;
  riichi: Tile[];
  riichi_options: { discard: Tile; waits: Tile[]; left: number; furiten: boolean }[];
  kans: Tile[];
  added_kans: Tile[];
}

/** `drawn` tells the two apart. */
export type Check = WaitingCheck | DrawnCheck;

export interface Figures<N = number> {
  ready_chance: N;
  win_chance: N;
  expected_points: N;
}

export interface DiscardAdvice extends Figures<number | null> {
  tile: Tile | null;
  shanten: number;
  left: number;
  furiten: boolean;
  by_draw: Figures[];
  simulated?: Figures & { walls: number; standard_error: Figures };
}

export interface Advice extends Figures<number | null> {
  hand: string;
  drawn?: Tile;
  goal: Goal;
  draws: number;
  detours: number;
  over_budget: boolean;
  searched: boolean;
  positions: number;
  advantage: "none" | "speed" | "wait" | "value";
  /** Best first. */
  discards: DiscardAdvice[];
  /** For a hand that has just drawn. */
  recommended?: Recommendation;
}

export type Drill = "waits" | "chombo" | "discard" | "score";
export type Cause =
  | "allowed"
  | "not_a_wait"
  | "discard_furiten"
  | "passed_tile"
  | "cheap_side"
  | "dora_only"
  | "no_yaku"
  | "open_hand"
  | "fifth_copy"
  | "not_ready";

/** The best that a hand makes of a tile that does not complete it. Both lists are empty for a fifth copy. */
export interface NearMiss {
  tile: Tile;
  groups: string[];
  rest: Tile[];
}

export interface Grade {
  correct: boolean;
  finished: boolean;
  /** Every drill but score. */
  analysis?: Analysis;
  /** Waits. */
  missed?: Tile[];
  wrong?: Tile[];
  near_misses?: NearMiss[];
  /** Discard. The one to recommend comes first. */
  right?: Tile[];
  keeps_red?: Tile;
  summary?: { turns: number; right: number };
  /** Chombo. */
  cause?: Cause;
  culprits?: Tile[];
  check?: WaitingCheck;
  /** Score. */
  han_right?: boolean;
  fu_right?: boolean;
  fu_needed?: boolean;
  points_right?: boolean;
  score?: ScoreSheet;
}

export interface Question {
  drill: Drill;
  level: number;
  seed: number;
  hand: string;
  drawn?: Tile;
  shown: Tile[];
  melds: string[];
  seat: Wind;
  round: Wind;
  riichi: boolean;
  dora: Tile[];
  ura: Tile[];
  discards: Tile[];
  passed: Tile[];
  action?: "ron" | "tsumo" | "riichi";
  tile?: Tile;
  grade?: Grade;
}

export interface Spelling {
  tiles: Tile[];
  melds: string[];
}

export type YakuNames = Record<string, { japanese: string; english: string }>;

export interface YakuArticle {
  japanese: string;
  english: string;
  /** A bonus adds han to a win, but is no yaku. */
  class: "yaku" | "yakuman" | "bonus";
  /** In a closed hand. 13 for a yakuman, and for a bonus what each tile adds. */
  han: number;
  /** `null` if it needs a closed hand. */
  open_han: number | null;
  /** In English. */
  condition: string;
  /** A win that earns it: `score(example.hand, example)`. */
  example: { hand: string } & ScoreFields;
}

/** By id, from the cheapest to the yakuman, and then the bonuses. */
export type YakuReference = Record<string, YakuArticle>;

/** Counters included. `null` where the fu rule that win out. */
export interface Pay {
  ron: number | null;
  /** What each non-dealer pays, what the dealer pays unless the dealer wins, and the sum. */
  tsumo: { non_dealer: number; dealer: number | null; total: number } | null;
}

export interface PointsRow {
  han: number;
  /** `null` from 5 han on. */
  fu: number | null;
  limit: Limit;
  /** By who wins. */
  non_dealer: Pay;
  dealer: Pay;
}

export interface PointsTable {
  rows: PointsRow[];
}
