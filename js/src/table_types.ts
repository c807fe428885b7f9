// What a table takes and gives. docs/bots.md describes the fields.

import type { Furiten, Score, Tile, Wind } from "./answers.js";
import type { TableFields, Tiles } from "./requests.js";

interface Seeded extends Pick<TableFields, "rules" | "rule"> {
  /** From 0 to 2**64 - 1. By default a random one. */
  seed?: number | bigint;
}

export interface TableOptions extends Seeded {
  length?: "east" | "half";
  wall?: Tiles;
  /** 0 is East 1, and 4 is South 1. */
  round?: number;
  honba?: number;
  sticks?: number;
  scores?: readonly number[];
}

/** Each counts from 0, and is by default the last. */
export interface LogOptions extends Seeded {
  game?: number;
  round?: number;
  /** How many of the round's events to play. */
  events?: number;
}

export interface MjaiAction {
  type: string;
  [field: string]: unknown;
}

export interface SeatState {
  wind: Wind;
  score: number;
  /** Null if it is hidden. */
  hand: { tiles: Tile[]; drawn: Tile | null; shanten: number; waits: Tile[]; furiten: Furiten } | null;
  melds: { type: "chi" | "pon" | "kan" | "ankan"; tiles: Tile[]; from: number; added: boolean }[];
  discards: { tile: Tile; order: number; tsumogiri: boolean; riichi: boolean; called: boolean }[];
  passed: Tile[];
  riichi: boolean;
  double_riichi: boolean;
  ippatsu: boolean;
  kita: number;
}

export interface RoundState {
  round: number;
  wind: Wind;
  dealer: number;
  honba: number;
  sticks: number;
  tiles_left: number;
  indicators: Tile[];
  turn: number;
  declaring: boolean;
  offered: Tile | null;
  players: SeatState[];
}

export interface View extends RoundState {
  seat: number;
  /** 34 counts. */
  unseen: number[];
  legal: string[];
}

export interface RoundResult {
  ending:
    | "win"
    | "exhaustive"
    | "nine_terminals"
    | "four_winds"
    | "four_riichi"
    | "four_kans"
    | "triple_ron"
    | "chombo";
  winners: {
    seat: number;
    from: number;
    tile: Tile;
    liable: number | null;
    score: Score;
    changes: number[];
  }[];
  /** Of a chombo, with what it takes from the placement points. */
  offender: number | null;
  penalty: number;
  ura: Tile[];
  ready: boolean[];
  nagashi: boolean[];
  changes: number[];
  scores: number[];
  sticks: number;
  dealer_repeats: boolean;
}

export interface Standings {
  scores: number[];
  ranks: number[];
  points: number[];
}

/** Why an action is the best, or is not. docs/bot.md says where the codes are listed. */
export interface Reason {
  code: string;
  in_favour: boolean;
  figure: number;
  other: number;
  wind: Wind | null;
  in_riichi: boolean;
  yaku: string | null;
  /** In English. */
  text: string;
}

export type Grade = "best" | "sound" | "slip" | "mistake" | "blunder";

export interface Option {
  action: string;
  /** The same, but a riichi has its tile: "riichi 5m". */
  move: string;
  /** Those that it takes from the hand. */
  tiles: Tile[];
  /** Whether it leaves an open hand with no yaku in sight. */
  no_yaku: boolean;
  /** A smaller cost is within the bot's own error. */
  margin: number;
  grade: Grade;
  /** The best one to follow a chi, a pon or a riichi. */
  discard: Tile | null;
  cost: number;
  win_chance: number;
  deal_in_chance: number;
  reason: Reason;
}
