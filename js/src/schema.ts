// `./dev types` writes this file from the schemas in src/api.

import type { Failure, Preset, Tile } from "./basics.js";
import type { ScoreFields } from "./requests.js";

export interface Forms {
  regular: number;
  seven_pairs: number | null;
  thirteen_orphans: number | null;
}

export interface Upgrade {
  draw: Tile;
  copies: number;
  discard: Tile;
  left: number;
}

export interface Completion {
  form: "regular" | "seven_pairs" | "thirteen_orphans";
  groups: string[];
  finishes: string;
  shape: "two_sided" | "closed" | "edge" | "pair" | "dual_pair" | "orphan";
}

export interface Recommendation {
  tile: Tile;
  reason: "widest" | "lone_honour" | "regular_form" | "figures";
  far_form: "regular" | "seven_pairs" | "thirteen_orphans" | null;
}

export interface DiscardOutlook {
  tile: Tile;
  shanten: number;
  ready: boolean;
  furiten: boolean;
  accepts: Partial<Record<Tile, number>>;
  left: number;
  upgrades_left: number;
  gains: Tile[];
  loses: Tile[];
}

export interface AnalysisFields {
  hand: string;
  shanten: number;
  forms: Forms;
}

export interface DrawnAnalysis extends AnalysisFields {
  drawn: Tile;
  discards: DiscardOutlook[];
  recommended: Recommendation;
}

export interface WaitingAnalysis extends AnalysisFields {
  drawn?: undefined;
  ready: boolean;
  furiten: boolean;
  accepts: Partial<Record<Tile, number>>;
  left: number;
  upgrades_left: number;
  upgrades: Upgrade[];
  completions: Partial<Record<Tile, Completion[]>>;
}

export type Analysis = DrawnAnalysis | WaitingAnalysis;

export interface Yaku {
  id: string;
  han: number;
}

export interface Payment {
  payer: "discarder" | "dealer" | "non_dealer" | "liable";
  seat: "east" | "south" | "west" | "north" | null;
  points: number;
}

export interface FuItem {
  reason:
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
  tile: Tile | null;
  fu: number;
}

export interface ScoreSheet {
  hand: string;
  win: Tile;
  han: number;
  fu: number;
  yakuman: number;
  limit: "none" | "mangan" | "haneman" | "baiman" | "sanbaiman" | "yakuman";
  yaku: Yaku[];
  points: number;
  total: number;
  payments: Payment[];
  fu_items: FuItem[];
  completion: Completion;
}

export interface PresetScoreFields {
  rules: Preset;
  because: string[];
}

export interface PaidByPreset extends PresetScoreFields {
  han: number;
  fu: number;
  yakuman: number;
  limit: "none" | "mangan" | "haneman" | "baiman" | "sanbaiman" | "yakuman";
  yaku: Yaku[];
  points: number;
  total: number;
  payments: Payment[];
}

export interface RefusedByPreset extends PresetScoreFields {
  error: Failure["error"];
}

export type PresetScore = PaidByPreset | RefusedByPreset;

export interface RuleComparison {
  hand: string;
  win: Tile;
  presets: PresetScore[];
}

export interface VerdictFields {
  verdict: "win" | "furiten" | "no_yaku" | "none_left";
}

export interface NoWin extends VerdictFields {
  verdict: Exclude<VerdictFields["verdict"], "win">;
}

export interface Win extends VerdictFields {
  verdict: "win";
  han: number;
  fu: number;
  yakuman: number;
  limit: "none" | "mangan" | "haneman" | "baiman" | "sanbaiman" | "yakuman";
  yaku: Yaku[];
  points: number;
  total: number;
  payments: Payment[];
}

export type Verdict = NoWin | Win;

export interface WaitCheck {
  tile: Tile;
  left: number;
  ron: Verdict;
  tsumo: Verdict;
}

export interface RiichiOption {
  discard: Tile;
  waits: Tile[];
  left: number;
  furiten: boolean;
}

export interface Note {
  code:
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
  tiles: Tile[];
  text: string;
}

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

export interface CheckFields {
  hand: string;
  shanten: number;
  notes: Note[];
  assumptions: Assumption[];
  cannot_be_in_riichi: "open" | "not_ready" | null;
}

export interface DrawnCheck extends CheckFields {
  drawn: Tile;
  tsumo: Verdict | null;
  ron: Verdict | null;
  riichi: Tile[];
  riichi_options: RiichiOption[];
  kans: Tile[];
  added_kans: Tile[];
}

export interface WaitingCheck extends CheckFields {
  drawn?: undefined;
  ready: boolean;
  furiten: "none" | "discard" | "temporary" | "riichi";
  waits: WaitCheck[];
}

export type Check = DrawnCheck | WaitingCheck;

export interface Figures {
  ready_chance: number;
  win_chance: number;
  expected_points: number;
}

export interface Simulation {
  walls: number;
  ready_chance: number;
  win_chance: number;
  expected_points: number;
  standard_error: Figures;
}

export interface DiscardAdvice {
  tile: Tile | null;
  shanten: number;
  left: number;
  furiten: boolean;
  ready_chance: number | null;
  win_chance: number | null;
  expected_points: number | null;
  simulated?: Simulation;
  by_draw: Figures[];
}

export interface Advice {
  hand: string;
  drawn?: Tile;
  goal: "points" | "win" | "ready";
  draws: number;
  detours: number;
  over_budget: boolean;
  searched: boolean;
  positions: number;
  advantage: "none" | "speed" | "wait" | "value";
  ready_chance: number | null;
  win_chance: number | null;
  expected_points: number | null;
  discards: DiscardAdvice[];
  recommended?: Recommendation;
}

export interface NearMiss {
  tile: Tile;
  groups: string[];
  rest: Tile[];
}

export interface DealSummary {
  turns: number;
  right: number;
}

export interface Grade {
  correct: boolean;
  finished: boolean;
  analysis?: Analysis;
  missed?: Tile[];
  wrong?: Tile[];
  near_misses?: NearMiss[];
  right?: Tile[];
  keeps_red?: Tile;
  summary?: DealSummary;
  cause?:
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
  culprits?: Tile[];
  check?: WaitingCheck;
  han_right?: boolean;
  fu_right?: boolean;
  fu_needed?: boolean;
  points_right?: boolean;
  score?: ScoreSheet;
}

export interface Question {
  drill: "waits" | "chombo" | "discard" | "score";
  level: number;
  seed: number;
  hand: string;
  drawn?: Tile;
  shown: Tile[];
  melds: string[];
  seat: "east" | "south" | "west" | "north";
  round: "east" | "south" | "west" | "north";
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

export interface YakuArticle {
  japanese: string;
  english: string;
  class: "yaku" | "yakuman" | "bonus";
  han: number;
  open_han: number | null;
  condition: string;
  example: { hand: string } & ScoreFields;
}

export interface TsumoPay {
  non_dealer: number;
  dealer: number | null;
  total: number;
}

export interface Pay {
  ron: number | null;
  tsumo: TsumoPay | null;
}

export interface PointsRow {
  han: number;
  fu: number | null;
  limit: "none" | "mangan" | "haneman" | "baiman" | "sanbaiman" | "yakuman";
  non_dealer: Pay;
  dealer: Pay;
}

export interface PointsTable {
  rows: PointsRow[];
}
