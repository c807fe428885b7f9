// The types that the generated schema.ts builds on.

/** Such as "6m", or "0p" for a red five. */
export type Tile = `${0 | HonourRank | 8 | 9}${"m" | "p" | "s"}` | `${HonourRank}z`;
type HonourRank = 1 | 2 | 3 | 4 | 5 | 6 | 7;

export type Preset = "tenhou" | "majsoul" | "wrc-2025" | "ema-2025" | "m-league" | "tenhou-3p" | "majsoul-3p";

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
