// The JSON answers, which docs/developers/json.md describes.

import type { Tile } from "./basics.js";
import type * as Schema from "./schema.js";
import type { ScoreSheet, WaitingCheck } from "./schema.js";

export type { Tile } from "./basics.js";
export type {
  Advice,
  Analysis,
  Assumption,
  Check,
  Claim,
  Completion,
  DiscardAdvice,
  DiscardOutlook,
  DrawnAnalysis,
  DrawnCheck,
  Failure,
  Grade,
  NearMiss,
  Note,
  Pay,
  PointsRow,
  PointsTable,
  Preset,
  Question,
  Recommendation,
  RuleComparison,
  ScoreSheet,
  SeatSpelling,
  Spelling,
  Study,
  Verdict,
  WaitingAnalysis,
  WaitingCheck,
  YakuArticle,
} from "./schema.js";

export type ErrorCode = Schema.Fault["code"];
export type Wind = NonNullable<Schema.Payment["seat"]>;
export type Goal = Schema.Advice["goal"];
export type WaitShape = Schema.Completion["shape"];
export type Limit = ScoreSheet["limit"];
export type Furiten = WaitingCheck["furiten"];
export type FuReason = Schema.FuItem["reason"];
export type NoteCode = Schema.Note["code"];
export type Drill = Schema.Question["drill"];
export type Cause = NonNullable<Schema.Grade["cause"]>;
export type Outlook = Omit<Schema.DiscardOutlook, "tile" | "gains" | "loses">;
export type Score = Omit<ScoreSheet, "hand" | "win" | "fu_items" | "completion">;
export type Figures<N = number> = Record<keyof Schema.Figures, N>;

export interface Acceptance {
  shanten: number;
  /** The draws that lower shanten. */
  tiles: Tile[];
}

/** By id, from the cheapest to the yakuman, and then the bonuses. */
export type YakuReference = Record<string, Schema.YakuArticle>;
