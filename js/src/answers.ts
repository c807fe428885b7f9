// The JSON answers, which docs/json.md describes.

import type { Tile } from "./basics.js";
import type { ScoreFields } from "./requests.js";
import type * as Schema from "./schema.js";
import type { Analysis, ScoreSheet, WaitingCheck } from "./schema.js";

export type * from "./basics.js";
export type {
  Advice,
  Analysis,
  Assumption,
  Check,
  Completion,
  DiscardAdvice,
  DiscardOutlook,
  DrawnAnalysis,
  DrawnCheck,
  Note,
  Recommendation,
  RuleComparison,
  ScoreSheet,
  Verdict,
  WaitingAnalysis,
  WaitingCheck,
} from "./schema.js";

export type Wind = NonNullable<Schema.Payment["seat"]>;
export type Goal = Schema.Advice["goal"];
export type WaitShape = Schema.Completion["shape"];
export type Limit = ScoreSheet["limit"];
export type Furiten = WaitingCheck["furiten"];
export type FuReason = Schema.FuItem["reason"];
export type NoteCode = Schema.Note["code"];
export type Outlook = Omit<Schema.DiscardOutlook, "tile" | "gains" | "loses">;
export type Score = Omit<ScoreSheet, "hand" | "win" | "fu_items" | "completion">;
export type Figures<N = number> = Record<keyof Schema.Figures, N>;

export interface Acceptance {
  shanten: number;
  /** The draws that lower shanten. */
  tiles: Tile[];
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
