// `./dev types` writes this file from the schemas in src/api.

import type { MjaiAction, Tile, Tiles } from "./basics.js";

export type Preset = "tenhou" | "majsoul" | "wrc-2025" | "ema-2025" | "m-league" | "tenhou-3p" | "majsoul-3p";

export interface RuleOverrides {
  /** Three players use no 2m-8m and no chi. */
  players?: number;
  /** Each suit has one red five, worth a han. */
  red_fives?: boolean;
  /** Tanyao counts in an open hand. */
  open_tanyao?: boolean;
  /** 4 han 30 fu and 3 han 60 fu pay as mangan. */
  round_up_mangan?: boolean;
  /** 13 han pay as yakuman, not sanbaiman. */
  counted_yakuman?: boolean;
  /** Kokushi 13, suuankou tanki, junsei chuuren and daisuushii count twice. */
  double_yakuman?: boolean;
  /** Different yakuman add up. */
  yakuman_add_up?: boolean;
  /** Fu for a pair of the seat and round wind. */
  double_wind_fu?: number;
  /** Ron before the first draw is a mangan. */
  renhou?: boolean;
  /** Kokushi may rob a concealed kan. */
  kokushi_robs_ankan?: boolean;
  /** Feeding daisangen or daisuushii makes a player liable. */
  liability?: boolean;
  /** Feeding suukantsu makes a player liable. */
  suukantsu_liability?: boolean;
  /** Liability covers every yakuman of the hand. */
  whole_hand_liability?: boolean;
  /** Ready even if one's own hand and melds hold all of the wait. */
  ready_on_used_up_wait?: boolean;
  /** What one counter is worth. */
  honba_points?: number;
  /** A three-player self-draw loses the missing share. */
  tsumo_loss?: boolean;
  /** On a ron, the liable player pays the counters. */
  liable_pays_counters?: boolean;
  /** How many 5m are red. */
  red_man?: number;
  /** How many 5p are red. */
  red_pin?: number;
  /** How many 5s are red. */
  red_sou?: number;
  /** Ippatsu is a yaku. */
  ippatsu?: boolean;
  /** A winner in riichi counts ura dora. */
  ura_dora?: boolean;
  /** A kan in riichi must keep the readings as well as the waits. */
  riichi_kan_keeps_reading?: boolean;
  /** Yaku worth fewer han than this count as no yaku. */
  least_han?: number;
  /** With three players, a north may be set aside. */
  kita?: boolean;
  /** A caller may discard the kind called, or the other end of its run. */
  kuikae?: boolean;
  /** A kan turns another indicator. */
  kan_dora?: boolean;
  /** A kan adds an ura indicator too. */
  kan_ura?: boolean;
  /** An open kan's indicator turns at once, not at the discard. */
  kan_dora_at_once?: boolean;
  /** Riichi needs 1,000 points. */
  riichi_needs_points?: boolean;
  /** Riichi needs a draw to come, not just one tile in the wall. */
  riichi_needs_draw?: boolean;
  /** Several players may win on one tile. */
  multiple_ron?: boolean;
  /** Each of several winners is paid the counters. */
  counters_to_each_winner?: boolean;
  /** Each of several winners takes their own stick back. */
  winners_keep_sticks?: boolean;
  /** Three wins on one tile abort the round. */
  abort_triple_ron?: boolean;
  /** Nine kinds of orphans on the first turn may abort the round. */
  abort_nine_terminals?: boolean;
  /** Four first discards of one wind abort the round. */
  abort_four_winds?: boolean;
  /** Four riichi abort the round. */
  abort_four_riichi?: boolean;
  /** Four kans by two or more players abort the round. */
  abort_four_kans?: boolean;
  /** Discarding only orphans, none called, pays a mangan. */
  nagashi_mangan?: boolean;
  /** What a lone ready player gets from each other at a draw. */
  noten_points?: number;
  /** A dealer who is ready at a draw repeats. */
  ready_dealer_repeats?: boolean;
  /** 1 for an east game, 2 for a half game. */
  winds?: number;
  /** What each player starts with. */
  starting_points?: number;
  /** What the leader needs to end the game. */
  target_points?: number;
  /** Results count from here; the rest goes to first place. */
  return_points?: number;
  /** The bonus for first place. */
  uma_first?: number;
  /** The bonus for second place. */
  uma_second?: number;
  /** The bonus for third place. */
  uma_third?: number;
  /** The bonus for fourth place. */
  uma_fourth?: number;
  /** Equal scores share their places. */
  ties_share_places?: boolean;
  /** A score below zero ends the game. */
  ends_below_zero?: boolean;
  /** One more wind is played until someone has the target. */
  sudden_death?: boolean;
  /** A last dealer in first place with the target ends the game. */
  leading_dealer_stops?: boolean;
  /** That dealer ends it when ready at a draw, not only by a win. */
  ready_dealer_stops?: boolean;
  /** Sticks left at the end go to first place. */
  sticks_to_first?: boolean;
  /** What a chombo costs at the end; with 0, a mangan at once. */
  chombo_points?: number;
}

export interface AnalyzeRequest {
  /** The hand, such as 123m406p1122z pon:777z. */
  hand: Tiles;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** Your seat; east is the dealer (south). */
  seat?: "east" | "south" | "west" | "north";
  /** The round wind (east). */
  round?: "east" | "south" | "west" | "north";
  /** The dora indicators. */
  dora?: Tiles;
  /** Your own discards. */
  discards?: Tiles;
  /** Norths you have set aside, with three players. */
  kita?: number;
  /** Other tiles in sight. */
  seen?: Tiles | readonly number[];
}

export interface ScoreRequest {
  /** The hand, such as 123m406p1122z pon:777z. */
  hand: Tiles;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** Your seat; east is the dealer (south). */
  seat?: "east" | "south" | "west" | "north";
  /** The round wind (east). */
  round?: "east" | "south" | "west" | "north";
  /** The dora indicators. */
  dora?: Tiles;
  /** Your own discards. */
  discards?: Tiles;
  /** Norths you have set aside, with three players. */
  kita?: number;
  /** Other tiles in sight. */
  seen?: Tiles | readonly number[];
  /** You are in riichi. */
  riichi?: boolean;
  /** You declared it on your first turn. */
  double_riichi?: boolean;
  /** Counters on the table. */
  honba?: number;
  /** Riichi sticks on the table. */
  sticks?: number;
  /** The winning tile (the last one typed). */
  win?: string;
  /** A self-draw, not a ron. */
  tsumo?: boolean;
  /** Within a turn of riichi. */
  ippatsu?: boolean;
  /** On the replacement for a kan or kita. */
  rinshan?: boolean;
  /** On a tile added to a pon. */
  chankan?: boolean;
  /** On a concealed kan (kokushi only). */
  rob_ankan?: boolean;
  /** Haitei or houtei. */
  last_tile?: boolean;
  /** Tenhou, chiihou or renhou. */
  first_turn?: boolean;
  /** The ura indicators. */
  ura?: Tiles;
  /** The seat whose discard is claimed. */
  discarder?: "east" | "south" | "west" | "north";
  /** The seat that is liable (pao). */
  liable?: "east" | "south" | "west" | "north";
  /** Score the win under every preset. */
  compare_rules?: boolean;
}

export interface CheckRequest {
  /** The hand, such as 123m406p1122z pon:777z. */
  hand: Tiles;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** Your seat; east is the dealer (south). */
  seat?: "east" | "south" | "west" | "north";
  /** The round wind (east). */
  round?: "east" | "south" | "west" | "north";
  /** The dora indicators. */
  dora?: Tiles;
  /** Your own discards. */
  discards?: Tiles;
  /** Norths you have set aside, with three players. */
  kita?: number;
  /** Other tiles in sight. */
  seen?: Tiles | readonly number[];
  /** You are in riichi. */
  riichi?: boolean;
  /** You declared it on your first turn. */
  double_riichi?: boolean;
  /** Counters on the table. */
  honba?: number;
  /** Riichi sticks on the table. */
  sticks?: number;
  /** The winning tile (the last one typed). */
  win?: string;
  /** Tiles let pass since your last discard, or since riichi. */
  passed?: Tiles;
  /** The ura indicators, which count in riichi. */
  ura?: Tiles;
}

export interface AdviseRequest {
  /** The hand, such as 123m406p1122z pon:777z. */
  hand: Tiles;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** Your seat; east is the dealer (south). */
  seat?: "east" | "south" | "west" | "north";
  /** The round wind (east). */
  round?: "east" | "south" | "west" | "north";
  /** The dora indicators. */
  dora?: Tiles;
  /** Your own discards. */
  discards?: Tiles;
  /** Norths you have set aside, with three players. */
  kita?: number;
  /** Other tiles in sight. */
  seen?: Tiles | readonly number[];
  /** Your draws left (12). */
  draws?: number;
  /** What to play for: points, win or ready (points). */
  goal?: "points" | "win" | "ready";
  /** 1 allows one change that does not lower shanten, 0 none (1). */
  detours?: number;
  /** Stay out of riichi. */
  dama?: boolean;
  /** The most positions to search (1000000). */
  budget?: number;
  /** Cores to use (all). */
  threads?: number;
  /** Also play the advice on this many shuffled walls. */
  simulate?: number;
  /** For shuffling those walls (0). */
  seed?: number;
}

export interface PositionRequest {
  /** The hand, such as 123m406p1122z pon:777z. */
  hand: Tiles;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** Your seat; east is the dealer (south). */
  seat?: "east" | "south" | "west" | "north";
  /** The round wind (east). */
  round?: "east" | "south" | "west" | "north";
  /** The dora indicators. */
  dora?: Tiles;
  /** Your own discards. */
  discards?: Tiles;
  /** Norths you have set aside, with three players. */
  kita?: number;
  /** Counters on the table. */
  honba?: number;
  /** Riichi sticks on the table. */
  sticks?: number;
  /** The seat whose last discard is on offer. */
  discarder?: "east" | "south" | "west" | "north";
  /** One opponent's discards, melds and riichi; may be repeated. */
  opponent?: Partial<Record<"east" | "south" | "west" | "north", string>> | readonly string[];
  /** Each seat's points now, from east on (as at the start). */
  scores?: readonly number[] | string;
  /** Which deal of the round wind it is: 4 in South 4 (1). */
  deal?: number;
  /** Tiles left to draw (as the discards say). */
  tiles_left?: number;
  /** Other tiles in sight. */
  seen?: Tiles;
  /** Tiles let pass since your last discard, or since riichi. */
  passed?: Tiles;
  /** What each place pays, such as 90,45,0,-135, or a ladder, such as majsoul-jade-master2. */
  places?: readonly number[] | string;
  /** What 1,000 points pay beside the places (0). */
  per_thousand?: number;
}

export interface RankRequest {
  /** The hand, such as 123m406p1122z pon:777z. */
  hand: Tiles;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** Your seat; east is the dealer (south). */
  seat?: "east" | "south" | "west" | "north";
  /** The round wind (east). */
  round?: "east" | "south" | "west" | "north";
  /** The dora indicators. */
  dora?: Tiles;
  /** Your own discards. */
  discards?: Tiles;
  /** Norths you have set aside, with three players. */
  kita?: number;
  /** Counters on the table. */
  honba?: number;
  /** Riichi sticks on the table. */
  sticks?: number;
  /** The seat whose last discard is on offer. */
  discarder?: "east" | "south" | "west" | "north";
  /** One opponent's discards, melds and riichi; may be repeated. */
  opponent?: Partial<Record<"east" | "south" | "west" | "north", string>> | readonly string[];
  /** Each seat's points now, from east on (as at the start). */
  scores?: readonly number[] | string;
  /** Which deal of the round wind it is: 4 in South 4 (1). */
  deal?: number;
  /** Tiles left to draw (as the discards say). */
  tiles_left?: number;
  /** Other tiles in sight. */
  seen?: Tiles;
  /** Tiles let pass since your last discard, or since riichi. */
  passed?: Tiles;
  /** What each place pays, such as 90,45,0,-135, or a ladder, such as majsoul-jade-master2. */
  places?: readonly number[] | string;
  /** What 1,000 points pay beside the places (0). */
  per_thousand?: number;
  /** Judge this move as a review would: 5m, riichi 5m, pon or pass. */
  move?: string;
  /** Take the costs from playing each option on, with their errors. */
  play_out?: boolean;
  /** Deals the worlds of a play-out (0). */
  seed?: number | string;
  /** Cores for a play-out (all). */
  threads?: number;
}

export interface OptionsRequest {
  /** The number that the table got when it was made. */
  table: number;
  /** From 0 (the first that must act). */
  seat?: number;
  /** What each place pays, such as 90,45,0,-135, or a ladder, such as majsoul-jade-master2. */
  places?: readonly number[] | string;
  /** What 1,000 points pay beside the places (0). */
  per_thousand?: number;
  /** Take the costs from playing each option on, with their errors. */
  play_out?: boolean;
  /** Deals the worlds of a play-out (0). */
  seed?: number | string;
  /** Cores for a play-out (all). */
  threads?: number;
}

export interface WorldsRequest {
  /** The number that the table got when it was made. */
  table: number;
  /** From 0 (the first that must act). */
  seat?: number;
  /** How many worlds, up to 10,000 (1). */
  count?: number;
  /** Deals them. */
  seed?: number | string;
}

export interface DrillRequest {
  /** waits, chombo, discard or score. */
  drill: "waits" | "chombo" | "discard" | "score";
  /** From 1. */
  level?: number;
  /** Picks the question (0). */
  seed?: number;
  /** The discards made so far in the discard drill. */
  played?: Tiles;
  /** An answer to grade, as a person would type it. */
  reply?: string;
}

export interface ReadRequest {
  /** The hand, such as 123m406p1122z pon:777z. */
  hand: Tiles;
}

export interface ReadSeatRequest {
  /** One seat's discards and melds, as rank takes them. */
  discards: string;
}

export interface YakuRequest {
  /** A yaku, in Japanese or English (all of them). */
  name?: string;
}

export interface PointsRequest {
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** Counters on the table. */
  honba?: number;
  /** The han (1 to 4, and then each limit at its least han). */
  han?: number;
  /** The fu (each from 20 to 110). */
  fu?: number;
}

export interface NewTableRequest {
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** The length of a game (half). */
  length?: "east" | "half";
  /** Makes the walls. */
  seed?: number | string;
  /** Every tile in the order that they are taken (from the seed). */
  wall?: Tiles;
  /** 0 is East 1, and 4 is South 1. */
  round?: number;
  /** Counters on the table. */
  honba?: number;
  /** Riichi sticks on the table. */
  sticks?: number;
  /** Each seat's points (as at the start). */
  scores?: readonly number[] | string;
}

export interface ResumeRequest {
  /** The text of a log, in any format. */
  log: string;
  /** Which of the log's games, counted from 0. */
  game?: number;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** Which of the game's rounds, counted from 0 (the last). */
  round?: number;
  /** How many of the round's events to play (all). */
  events?: number;
  /** Deals what the log has not shown. */
  seed?: number | string;
}

export interface RestoreRequest {
  /** The text of what save gave. */
  saved: string;
}

export interface TableRequest {
  /** The number that the table got when it was made. */
  table: number;
}

export interface SeatRequest {
  /** The number that the table got when it was made. */
  table: number;
  /** From 0 (the first that must act). */
  seat?: number;
}

export interface ChooseRequest {
  /** The number that the table got when it was made. */
  table: number;
  /** From 0 (the first that must act). */
  seat?: number;
  /** A built-in bot (strong). */
  bot?: string;
  /** What each place pays, such as 90,45,0,-135, or a ladder, such as majsoul-jade-master2. */
  places?: readonly number[] | string;
  /** What 1,000 points pay beside the places (0). */
  per_thousand?: number;
}

export interface ActionRequest {
  /** The number that the table got when it was made. */
  table: number;
  /** From 0 (the first that must act). */
  seat?: number;
  /** A name, a number or an mjai answer. */
  action: string | number | MjaiAction;
  /** Of two like tiles, keep the one just drawn. */
  from_hand?: boolean;
}

export interface NextRoundRequest {
  /** The number that the table got when it was made. */
  table: number;
  /** Every tile in the order that they are taken (from the seed). */
  wall?: Tiles;
}

export interface ReviewRequest {
  /** The text of a log, in any format. */
  log: string;
  /** Which of the log's games, counted from 0. */
  game?: number;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** Whom to review: a name, or a seat of 0-3. */
  player?: number | string;
  /** Every finding in words, and every decision's options in JSON. */
  all?: boolean;
  /** Play nothing out, so that the findings are only suspected. */
  quick?: boolean;
  /** Play out only so many suspects a game, the costliest first (all). */
  play_outs?: number;
  /** Also give the review as a page of HTML. */
  html?: boolean;
  /** Cores to use (all). */
  threads?: number;
  /** What each place pays, such as 90,45,0,-135, or a ladder, such as majsoul-jade-master2. */
  places?: readonly number[] | string;
  /** What 1,000 points pay beside the places (0). */
  per_thousand?: number;
}

export interface StatsRequest {
  /** The text of each log, in any format. */
  logs: readonly string[] | string;
  /** Games that were counted before, each by its tally. */
  tallies?: readonly string[] | string;
  /** Whose games to count: a name, a seat of 0-3, or a wind. */
  player?: number | string;
  /** Count the games of 3 players, or of 4 (the commoner kind). */
  players?: number;
  /** Also review each game, and add up the points lost. */
  judge?: boolean;
  /** Cores for judging (all). */
  threads?: number;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** What each place pays, such as 90,45,0,-135, or a ladder, such as majsoul-jade-master2. */
  places?: readonly number[] | string;
  /** What 1,000 points pay beside the places (0). */
  per_thousand?: number;
}

export interface ReplayRequest {
  /** The text of a log, in any format. */
  log: string;
  /** Which of the log's games, counted from 0. */
  game?: number;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** Which of the game's rounds, counted from 0. */
  round: number;
}

export interface QuestionRequest {
  /** push, safe, call or mistake. */
  drill: "push" | "safe" | "call" | "mistake";
  /** From 1. */
  level?: number;
  /** Picks the question (0). */
  seed?: number;
  /** The fields of rank, in place of a level and a seed. */
  position?: PositionRequest;
}

export interface SitRequest {
  /** A new game's preset (tenhou). */
  rules?: Preset;
  /** The length of a game (half). */
  length?: "east" | "half";
  /** A level of the bot (strong). */
  bots?: string;
  /** Makes the walls, and picks the person's seat. */
  seed?: number | string;
  /** 1 has the walls of games saved in that format (2). */
  version?: number;
  /** That of an earlier answer, in place of a new game. */
  saved?: string;
  /** Plays a bot's turn, or deals the next round. */
  go_on?: boolean;
  /** An option's move, or one of the declarations. */
  move?: string;
  /** Of two like tiles, keep the one just drawn. */
  from_hand?: boolean;
  /** Allows a riichi with a hand that is not ready. */
  real_table?: boolean;
  /** The han, fu and points of the person's own win, to be marked. */
  count?: string;
  /** Also give the game as mjai. */
  log?: boolean;
  /** What each place pays, such as 90,45,0,-135, or a ladder, such as majsoul-jade-master2. */
  places?: readonly number[] | string;
  /** What 1,000 points pay beside the places (0). */
  per_thousand?: number;
}

export interface LadderRequest {
  /** What each place pays, such as 90,45,0,-135, or a ladder, such as majsoul-jade-master2. */
  places?: readonly number[] | string;
  /** What 1,000 points pay beside the places (0). */
  per_thousand?: number;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** The length of a game (half). */
  length?: "east" | "half";
}

export interface GamesRequest {
  /** The text of a log, in any format. */
  log: string;
  /** The name of its file, which may hold a game's id. */
  file?: string;
}

export interface ClaimRequest {
  /** The hand, such as 123m406p1122z pon:777z. */
  hand: Tiles;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** Your seat; east is the dealer (south). */
  seat?: "east" | "south" | "west" | "north";
  /** The round wind (east). */
  round?: "east" | "south" | "west" | "north";
  /** The dora indicators. */
  dora?: Tiles;
  /** Your own discards. */
  discards?: Tiles;
  /** Norths you have set aside, with three players. */
  kita?: number;
  /** Other tiles in sight. */
  seen?: Tiles | readonly number[];
  /** You are in riichi. */
  riichi?: boolean;
  /** You declared it on your first turn. */
  double_riichi?: boolean;
  /** Counters on the table. */
  honba?: number;
  /** Riichi sticks on the table. */
  sticks?: number;
  /** The winning tile (the last one typed). */
  win?: string;
  /** A self-draw, not a ron. */
  tsumo?: boolean;
  /** Within a turn of riichi. */
  ippatsu?: boolean;
  /** On the replacement for a kan or kita. */
  rinshan?: boolean;
  /** On a tile added to a pon. */
  chankan?: boolean;
  /** On a concealed kan (kokushi only). */
  rob_ankan?: boolean;
  /** Haitei or houtei. */
  last_tile?: boolean;
  /** Tenhou, chiihou or renhou. */
  first_turn?: boolean;
  /** The ura indicators. */
  ura?: Tiles;
  /** The seat whose discard is claimed. */
  discarder?: "east" | "south" | "west" | "north";
  /** The seat that is liable (pao). */
  liable?: "east" | "south" | "west" | "north";
  /** Tiles let pass since your last discard, or since riichi. */
  passed?: Tiles;
}

export interface StudyRequest {
  /** The hand, such as 123m406p1122z pon:777z. */
  hand: Tiles;
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** Your seat; east is the dealer (south). */
  seat?: "east" | "south" | "west" | "north";
  /** The round wind (east). */
  round?: "east" | "south" | "west" | "north";
  /** The dora indicators. */
  dora?: Tiles;
  /** Your own discards. */
  discards?: Tiles;
  /** Norths you have set aside, with three players. */
  kita?: number;
  /** Other tiles in sight. */
  seen?: Tiles | readonly number[];
  /** You are in riichi. */
  riichi?: boolean;
  /** Tiles let pass since your last discard, or since riichi. */
  passed?: Tiles;
  /** The ura indicators, which count in riichi. */
  ura?: Tiles;
  /** The seat whose last discard is on offer. */
  discarder?: "east" | "south" | "west" | "north";
  /** One opponent's discards, melds and riichi; may be repeated. */
  opponent?: Partial<Record<"east" | "south" | "west" | "north", string>> | readonly string[];
}

export interface NeedsDrillRequest {
  /** From 1. */
  level?: number;
  /** Picks the question (0). */
  seed?: number;
}

export interface NeedsRequest {
  /** Each seat's points now, from east on. */
  scores: readonly number[] | string;
  /** Your seat; east is the dealer (south). */
  seat?: "east" | "south" | "west" | "north";
  /** The round wind (that of the last round). */
  round?: "east" | "south" | "west" | "north";
  /** Which deal of the round wind it is: 4 in South 4 (the last). */
  deal?: number;
  /** Counters on the table. */
  honba?: number;
  /** Riichi sticks on the table, this round's included. */
  sticks?: number;
  /** The length of the game (half). */
  length?: "east" | "half";
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
}

export interface SettleRequest {
  /** The rule preset (tenhou, unless a log or a host states its rules). */
  rules?: Preset;
  /** Changes one rule; may be repeated. */
  rule?: RuleOverrides | readonly string[];
  /** The length of the game (half). */
  length?: "east" | "half";
  /** 0-3 for east, 4-7 for south, and so on (0). */
  round?: number;
  /** Counters on the table. */
  honba?: number;
  /** Riichi sticks left from earlier rounds. */
  sticks?: number;
  /** Each seat's points as the round began (as at the start). */
  scores?: readonly number[] | string;
  /** How many each seat has made. */
  chombos?: readonly number[] | string;
  /** The seats whose stick is down. */
  riichi?: readonly number[] | string;
  /** win, exhaustive, chombo, or an abortive draw (none yet). */
  ending?: string;
  /** The discarder, the winner of a self-draw, or the offender. */
  from?: number;
  /** The seats that claimed a win. */
  winners?: readonly number[] | string;
  /** For each winner. */
  han?: readonly number[] | string;
  /** For each winner. */
  fu?: readonly number[] | string;
  /** For each winner (0). */
  yakuman?: readonly number[] | string;
  /** For each winner, the liable seat or -1 (-1). */
  liable?: readonly number[] | string;
  /** The liable seat fed daisuushii, not daisangen. */
  fed_winds?: boolean;
  /** The seats that are ready at an exhaustive draw. */
  ready?: readonly number[] | string;
  /** The seats that make nagashi mangan. */
  nagashi?: readonly number[] | string;
}

export interface Position {
  hand: string;
  rules?: Preset;
  rule?: string[];
  seat?: "east" | "south" | "west" | "north";
  round?: "east" | "south" | "west" | "north";
  dora?: string;
  discards?: string;
  kita?: number;
  honba?: number;
  sticks?: number;
  discarder?: "east" | "south" | "west" | "north";
  opponent?: string[];
  scores?: string;
  deal?: number;
  tiles_left?: number;
  seen?: string;
  passed?: string;
  places?: string;
  per_thousand?: number;
}

export interface CheckPosition {
  hand: string;
  rules?: Preset;
  rule?: string[];
  seat?: "east" | "south" | "west" | "north";
  round?: "east" | "south" | "west" | "north";
  dora?: string;
  discards?: string;
  kita?: number;
  seen?: string;
  riichi?: boolean;
  double_riichi?: boolean;
  honba?: number;
  sticks?: number;
  win?: string;
  passed?: string;
  ura?: string;
}

export interface ScorePosition {
  hand: string;
  rules?: Preset;
  rule?: string[];
  seat?: "east" | "south" | "west" | "north";
  round?: "east" | "south" | "west" | "north";
  dora?: string;
  discards?: string;
  kita?: number;
  seen?: string;
  riichi?: boolean;
  double_riichi?: boolean;
  honba?: number;
  sticks?: number;
  win?: string;
  tsumo?: boolean;
  ippatsu?: boolean;
  rinshan?: boolean;
  chankan?: boolean;
  rob_ankan?: boolean;
  last_tile?: boolean;
  first_turn?: boolean;
  ura?: string;
  discarder?: "east" | "south" | "west" | "north";
  liable?: "east" | "south" | "west" | "north";
  compare_rules?: boolean;
}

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
  error: Fault;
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

export interface SeatWord {
  text: string;
  tiles: Tile[];
  riichi: boolean;
}

export interface SeatSpelling {
  words: SeatWord[];
  riichi: boolean;
  riichi_toggled: string;
}

export interface YakuArticle {
  japanese: string;
  english: string;
  class: "yaku" | "yakuman" | "bonus";
  han: number;
  open_han: number | null;
  condition: string;
  example: ScorePosition;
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

export interface Claim {
  ruling: "win" | "not_complete" | "furiten" | "no_yaku";
  sheet: ScoreSheet | null;
  shanten: number;
  waits: Tile[];
  notes: Note[];
  penalty: Payment[];
  penalty_points: number;
}

export interface Study {
  analysis: Analysis;
  seen: Tile[];
  elsewhere: Tile[];
  gives_up_dora: Tile[];
  check?: Check;
  tsumo?: ScoreSheet;
  ron?: ScoreSheet;
  no_yaku: Tile[];
  position?: Position;
}

export interface Fault {
  code:
    | "bad_request"
    | "bad_notation"
    | "bad_meld"
    | "wrong_tile_count"
    | "impossible_tiles"
    | "impossible_situation"
    | "not_complete"
    | "no_yaku"
    | "bad_log"
    | "too_large"
    | "cancelled"
    | "illegal_action";
  message: string;
  field?: string;
  seat?: "east" | "south" | "west" | "north";
  position?: number;
}

export interface Failure {
  error: Fault;
}

export interface OwnHand {
  tiles: Tile[];
  drawn: Tile | null;
  shanten: number;
  waits: Tile[];
  furiten: "none" | "discard" | "temporary" | "riichi";
}

export interface LaidMeld {
  type: "chi" | "pon" | "kan" | "ankan";
  tiles: Tile[];
  from: number;
  added: boolean;
}

export interface Discard {
  tile: Tile;
  order: number;
  tsumogiri: boolean;
  riichi: boolean;
  called: boolean;
}

export interface SeatState {
  wind: "east" | "south" | "west" | "north";
  score: number;
  hand: OwnHand | null;
  melds: LaidMeld[];
  discards: Discard[];
  passed: Tile[];
  riichi: boolean;
  double_riichi: boolean;
  ippatsu: boolean;
  kita: number;
}

export interface RoundState {
  round: number;
  wind: "east" | "south" | "west" | "north";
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

export interface TableState {
  seat: number | null;
  round: number;
  wind: "east" | "south" | "west" | "north";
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

export interface View {
  seat: number;
  round: number;
  wind: "east" | "south" | "west" | "north";
  dealer: number;
  honba: number;
  sticks: number;
  tiles_left: number;
  indicators: Tile[];
  turn: number;
  declaring: boolean;
  offered: Tile | null;
  players: SeatState[];
  unseen: number[];
  legal: string[];
}

export interface Score {
  han: number;
  fu: number;
  yakuman: number;
  limit: "none" | "mangan" | "haneman" | "baiman" | "sanbaiman" | "yakuman";
  yaku: Yaku[];
  points: number;
  total: number;
  payments: Payment[];
}

export interface Winner {
  seat: number;
  from: number;
  tile: Tile;
  liable: number | null;
  score: Score;
  points: number;
  counters: number;
  sticks: number;
  changes: number[];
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
  winners: Winner[];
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

export interface TableStatus {
  table: number;
  seed: string;
  seats: number[];
  over: boolean;
}

export interface ActionParts {
  number: number;
  name: string;
  type:
    | "discard"
    | "riichi"
    | "chi"
    | "pon"
    | "open_kan"
    | "kita"
    | "tsumo"
    | "ron"
    | "nine_terminals"
    | "pass"
    | "kan";
  tile: Tile | null;
}

export interface Race {
  place: number;
  rival: number;
  gap: number;
}

export interface Reason {
  code:
    | "forced"
    | "as_good"
    | "judgement"
    | "wins"
    | "place"
    | "riichi_next"
    | "aborts"
    | "danger"
    | "as_safe"
    | "yakuman"
    | "safe_tiles"
    | "no_yaku"
    | "furiten"
    | "dead_wait"
    | "shanten"
    | "ready_at_draw"
    | "tiles"
    | "upgrades"
    | "dora"
    | "value_tiles"
    | "outside_yaku"
    | "points"
    | "riichi"
    | "riichi_in_furiten"
    | "dama"
    | "win_place"
    | "ends_game"
    | "closed"
    | "extra_draw"
    | "new_dora";
  in_favour: boolean;
  against: number | null;
  figure: number;
  other: number;
  wind: "east" | "south" | "west" | "north" | null;
  in_riichi: boolean;
  is_open: boolean;
  yaku: string | null;
  stance: "push" | "fold" | null;
  race: Race | null;
  text: string;
}

export interface Option {
  move: string;
  action: string;
  tiles: Tile[];
  discard: Tile | null;
  no_yaku: boolean;
  margin: number;
  error: number;
  worlds?: number;
  grade: "best" | "sound" | "slip" | "mistake" | "blunder";
  suspected: boolean;
  cost: number;
  win_chance: number;
  deal_in_chance: number;
  places: number[];
  reason: Reason;
}

export interface Opponent {
  wind: "east" | "south" | "west" | "north";
  ready_chance: number;
  points: number;
}

export interface Ranking {
  tiles_left: number;
  opponents: Opponent[];
  options: Option[];
  choice?: number;
}

export interface Ladder {
  places: number[];
  per_thousand: number;
}

export interface Placing {
  rank: number;
  score: number;
  sticks: number;
  balance: number;
  bonus: number;
  penalty: number;
  points: number;
}

export interface Decision {
  round: string;
  round_index: number;
  events: number;
  turn: number;
  topic: "discard" | "defence" | "riichi" | "call" | "kan" | "win";
  chosen: string;
  best: string;
  cost: number;
  error: number;
  grade: "best" | "sound" | "slip" | "mistake" | "blunder";
  suspected: boolean;
  reason: Reason;
  habit?:
    | "slow"
    | "cheap"
    | "pushes_too_far"
    | "folds_too_soon"
    | "folds_unsafely"
    | "needless_riichi"
    | "missed_riichi"
    | "needless_call"
    | "missed_call"
    | "needless_kan"
    | "missed_kan"
    | "ending";
  options?: Option[];
  choice?: number;
  opponents?: Opponent[];
  position?: Position;
}

export interface DealIn {
  round: string;
  round_index: number;
  events: number;
  turn: number;
  tile: Tile;
  winners: ("east" | "south" | "west" | "north")[];
  points: number | null;
  chance: number;
  verdict: "forced" | "unlucky" | "right" | "wrong" | "misplayed";
  suspected: boolean;
  safe: Tile[];
}

export interface WaitNote {
  round: string;
  round_index: number;
  events: number;
  turn: number;
  code: "furiten" | "no_yaku" | "passed_no_yaku" | "false_riichi" | "chombo";
  foul: boolean;
  tiles: Tile[];
  text: string;
  check: CheckPosition;
}

export interface Count {
  decisions: number;
  agreed: number;
  findings: number;
  cost: number;
  error: number;
  spread: number;
}

export interface HabitCount {
  habit:
    | "slow"
    | "cheap"
    | "pushes_too_far"
    | "folds_too_soon"
    | "folds_unsafely"
    | "needless_riichi"
    | "missed_riichi"
    | "needless_call"
    | "missed_call"
    | "needless_kan"
    | "missed_kan"
    | "ending";
  findings: number;
  cost: number;
  error: number;
  spread: number;
}

export interface Trend {
  earlier: number;
  later: number;
  error: number;
  clear: boolean;
}

export interface Stroke {
  round: string;
  round_index: number;
  events: number;
  turn: number;
  cause:
    | "deal"
    | "draw"
    | "passed"
    | "dealt_in"
    | "winning_tile"
    | "their_riichi"
    | "their_win"
    | "no_win"
    | "their_turns"
    | "ura";
  tile: Tile | null;
  points: number;
}

export interface Luck {
  rounds: number;
  result: number;
  parts: Record<"deal" | "draws" | "danger" | "others" | "ura" | "decisions" | "rest", number>;
  total: number;
  one_in: number;
  luckiest: Stroke | null;
  unluckiest: Stroke | null;
}

export interface MeanLuck {
  games: number;
  mean: number;
  error: number | null;
}

export interface Summary {
  games: number;
  rounds: number;
  decisions: number;
  agreed: number;
  findings: number;
  cost: number;
  error: number;
  spread: number;
  suspected: number;
  topics: Record<"discard" | "defence" | "riichi" | "call" | "kan" | "win", Count>;
  habits: HabitCount[];
  luck?: Record<"deal" | "draws" | "danger" | "others" | "ura" | "decisions" | "rest", MeanLuck>;
  all_luck?: MeanLuck;
  trend?: Trend;
}

export interface Damage {
  code:
    | "bad_request"
    | "bad_notation"
    | "bad_meld"
    | "wrong_tile_count"
    | "impossible_tiles"
    | "impossible_situation"
    | "not_complete"
    | "no_yaku"
    | "bad_log"
    | "too_large"
    | "cancelled"
    | "illegal_action";
  round: string;
  message: string;
}

export interface Disagreement {
  round: string;
  message: string;
  turn?: number;
  seat?: number;
  rule?:
    | "none"
    | "out_of_turn"
    | "nothing_to_claim"
    | "not_held"
    | "needs_a_draw"
    | "kuikae"
    | "only_kuikae_left"
    | "hand_is_fixed"
    | "must_discard"
    | "already_in_riichi"
    | "riichi_needs_closed_hand"
    | "riichi_needs_points"
    | "riichi_needs_tiles"
    | "not_ready"
    | "no_chi"
    | "chi_from_the_left"
    | "not_a_meld"
    | "only_ron"
    | "fifth_meld"
    | "fifth_kan"
    | "no_replacement"
    | "kan_changes_hand"
    | "no_kita"
    | "not_complete"
    | "no_yaku"
    | "too_few_han"
    | "discard_furiten"
    | "temporary_furiten"
    | "riichi_furiten"
    | "ankan_is_safe"
    | "no_nine_terminals"
    | "not_first_turn"
    | "too_few_orphans"
    | "round_is_over"
    | "tile_not_shown"
    | "no_such_tile"
    | "not_on_offer"
    | "not_the_draw"
    | "no_indicator_due"
    | "indicator_missing"
    | "no_stick_due"
    | "no_such_ending"
    | "too_many_winners";
}

export interface Report {
  names: string[];
  players: number;
  winds: number;
  rounds: number;
  error?: Damage;
  unfollowed: string[];
  disagreements: Disagreement[];
  wins?: number;
  draws?: number;
  seat?: number | null;
  decisions?: Decision[];
  deal_ins?: DealIn[];
  notes?: WaitNote[];
  summary?: Summary;
  luck?: Luck;
  tally?: string;
}

export interface Review {
  games: Report[];
  summary?: Summary;
  html?: string;
}

export interface ListedGame {
  fingerprint: string;
  started: number | null;
  report: Report;
  ranks: number[];
  tallies: string[];
  log?: string;
}

export interface GameList {
  games: ListedGame[];
}

export interface Replay {
  states: RoundState[];
  end: RoundState;
  result: RoundResult | null;
  scores: number[] | null;
  final_scores?: number[];
}

export interface SafetyClue {
  wind: "east" | "south" | "west" | "north";
  in_riichi: boolean;
  is_open: boolean;
  code: "genbutsu" | "honour" | "suji" | "wall" | "one_chance" | "early" | "half_suji" | "none";
  in_sight: number;
  text: string;
}

export interface Choice {
  name: string;
  right: boolean;
  safety: "genbutsu" | "suji" | "neither" | null;
  clues: SafetyClue[];
  move: string;
  action: string;
  tiles: Tile[];
  discard: Tile | null;
  no_yaku: boolean;
  margin: number;
  error: number;
  worlds?: number;
  grade: "best" | "sound" | "slip" | "mistake" | "blunder";
  suspected: boolean;
  cost: number;
  win_chance: number;
  deal_in_chance: number;
  places: number[];
  reason: Reason;
}

export interface BotQuestion {
  drill: "push" | "safe" | "call" | "mistake";
  position: Position;
  seat: number;
  state: RoundState;
  choices: Choice[];
}

export interface OwnWait {
  tile: Tile;
  left: number;
  no_yaku: boolean;
}

export interface CoachedMove {
  move: string;
  action: string;
  tiles: Tile[];
  discard: Tile | null;
  no_yaku: boolean;
  margin: number;
  error: number;
  worlds?: number;
  grade: "best" | "sound" | "slip" | "mistake" | "blunder";
  suspected: boolean;
  cost: number;
  win_chance: number;
  deal_in_chance: number;
  places: number[];
  reason: Reason;
  waits?: OwnWait[];
  furiten?: "none" | "discard" | "temporary" | "riichi";
}

export interface LastChoice {
  options: Option[];
  choice: number;
  position: Position;
  state: RoundState;
}

export interface MissedWin {
  turn: number;
  tile: Tile;
  tsumo: boolean;
  points: number;
}

export interface Refusal {
  code:
    | "none"
    | "out_of_turn"
    | "nothing_to_claim"
    | "not_held"
    | "needs_a_draw"
    | "kuikae"
    | "only_kuikae_left"
    | "hand_is_fixed"
    | "must_discard"
    | "already_in_riichi"
    | "riichi_needs_closed_hand"
    | "riichi_needs_points"
    | "riichi_needs_tiles"
    | "not_ready"
    | "no_chi"
    | "chi_from_the_left"
    | "not_a_meld"
    | "only_ron"
    | "fifth_meld"
    | "fifth_kan"
    | "no_replacement"
    | "kan_changes_hand"
    | "no_kita"
    | "not_complete"
    | "no_yaku"
    | "too_few_han"
    | "discard_furiten"
    | "temporary_furiten"
    | "riichi_furiten"
    | "ankan_is_safe"
    | "no_nine_terminals"
    | "not_first_turn"
    | "too_few_orphans"
    | "round_is_over"
    | "tile_not_shown"
    | "no_such_tile"
    | "not_on_offer"
    | "not_the_draw"
    | "no_indicator_due"
    | "indicator_missing"
    | "no_stick_due"
    | "no_such_ending"
    | "too_many_winners";
  text: string;
}

export interface MarkedCount {
  score: Score;
  fu_items: FuItem[];
  correct: boolean;
  han_right: boolean;
  fu_needed: boolean;
  fu_right: boolean;
  points_right: boolean;
}

export interface Sitting {
  saved: string;
  seat: number;
  winds: number;
  waiting: "bots" | "turn" | "claim" | "next_round" | "nobody";
  state: RoundState;
  declarations: (
    | "discard"
    | "riichi"
    | "chi"
    | "pon"
    | "open_kan"
    | "kita"
    | "tsumo"
    | "ron"
    | "nine_terminals"
    | "pass"
    | "kan"
  )[];
  moves: CoachedMove[];
  position?: Position;
  opponents?: Opponent[];
  waits?: OwnWait[];
  furiten?: "none" | "discard" | "temporary" | "riichi";
  last?: LastChoice;
  refused?: Refusal;
  count?: MarkedCount;
  log?: string;
  result?: RoundResult;
  missed_wins?: MissedWin[];
  false_riichi?: boolean;
  foul?: Refusal;
  standings?: Standings;
  end?: "last_round" | "below_zero" | "dealer_leads";
  placings?: Placing[];
  target_missed?: number;
}

export interface Figure {
  name:
    | "rank"
    | "first"
    | "second"
    | "third"
    | "fourth"
    | "win"
    | "deal_in"
    | "call"
    | "riichi"
    | "ready"
    | "win_points"
    | "deal_in_points";
  count: number;
  value: number;
  error: number | null;
  reference: number;
  reference_error: number;
  clear: boolean;
}

export interface LeftOut {
  without_player: number;
  shared_name: number;
  other_players: number;
  without_results: number;
  unfinished: number;
  damaged: number;
  illegal_rounds: number;
}

export interface Stats {
  players: number;
  games: number;
  rounds: number;
  rank: number | null;
  rank_error: number | null;
  places: number[];
  win: number;
  deal_in: number;
  call: number;
  riichi: number;
  figures: Figure[];
  summary?: Summary;
  left_out: LeftOut;
}

export interface EnoughWin {
  han: number;
  fu: number | null;
  yakuman: number;
  points: number;
  payments: Payment[];
  ends_game: boolean;
}

export interface Need {
  rank: number;
  from_seat: "east" | "south" | "west" | "north";
  least: EnoughWin | null;
  usual: EnoughWin | null;
  any_win: boolean;
}

export interface Needs {
  seat: "east" | "south" | "west" | "north";
  rank: number;
  last_round: boolean;
  target: number | null;
  ways: Need[];
}

export interface GameState {
  round: number;
  wind: "east" | "south" | "west" | "north";
  dealer: number;
  honba: number;
  sticks: number;
  scores: number[];
  chombos: number[];
}

export interface Gain {
  seat: number;
  points: number;
  counters: number;
  sticks: number;
  changes: number[];
}

export interface RuleSetting {
  name: string;
  meaning: string;
  value: string;
}

export interface Settlement {
  now: GameState;
  rules?: RuleSetting[];
  ending?:
    | "win"
    | "exhaustive"
    | "nine_terminals"
    | "four_winds"
    | "four_riichi"
    | "four_kans"
    | "triple_ron"
    | "chombo";
  gains?: Gain[];
  changes?: number[];
  net?: number[];
  next?: GameState;
  target_missed?: number;
  end?: "last_round" | "below_zero" | "dealer_leads";
  placings?: Placing[];
}

export interface NeedsChoice {
  win: EnoughWin;
  scores: number[];
  rank: number;
  right: boolean;
}

export interface NeedsQuestion {
  scores: number[];
  honba: number;
  sticks: number;
  seat: "east" | "south" | "west" | "north";
  from_seat: "east" | "south" | "west" | "north";
  rank: number;
  choices: NeedsChoice[];
}

export interface BotRecord {
  name: string;
  rank: number;
  rank_error: number | null;
  places: number[];
  score: number;
  points: number;
  pay?: number;
  pay_error?: number;
  win: number;
  deal_in: number;
  call: number;
  riichi: number;
}

export interface MatchFault {
  bot: number;
  game: number;
  seed: number;
  seat: number;
  cause: string;
  sent: string;
  position: string[];
  legal: string[];
}

export interface GameRow {
  game: number;
  seed: number;
  seats: number[];
  ranks: number[];
  scores: number[];
}

export interface MatchReport {
  games: number;
  rounds: number;
  stopped: boolean;
  clear: boolean;
  bots: BotRecord[];
  rows?: GameRow[];
  fault: MatchFault | null;
  error?: Fault;
}

export interface HandCalls {
  analyze: { request: AnalyzeRequest; answer: Analysis };
  score: { request: ScoreRequest; answer: ScoreSheet | RuleComparison };
  check: { request: CheckRequest; answer: Check };
  claim: { request: ClaimRequest; answer: Claim };
  study: { request: StudyRequest; answer: Study };
  advise: { request: AdviseRequest; answer: Advice };
  drill: { request: DrillRequest; answer: Question };
  read: { request: ReadRequest; answer: Spelling };
  read_seat: { request: ReadSeatRequest; answer: SeatSpelling };
  yaku: { request: YakuRequest; answer: Record<string, YakuArticle> };
  points: { request: PointsRequest; answer: PointsTable };
}

export interface GameCalls {
  rank: { request: RankRequest; answer: Ranking };
  review: { request: ReviewRequest; answer: Review };
  stats: { request: StatsRequest; answer: Stats };
  games: { request: GamesRequest; answer: GameList };
  replay: { request: ReplayRequest; answer: Replay };
  question: { request: QuestionRequest; answer: BotQuestion };
  needs: { request: NeedsRequest; answer: Needs };
  needs_question: { request: NeedsDrillRequest; answer: NeedsQuestion };
  settle: { request: SettleRequest; answer: Settlement };
  ladder: { request: LadderRequest; answer: Ladder };
  sit: { request: SitRequest; answer: Sitting };
  new_table: { request: NewTableRequest; answer: TableStatus };
  table_from_log: { request: ResumeRequest; answer: TableStatus };
  restore: { request: RestoreRequest; answer: TableStatus };
  copy: { request: TableRequest; answer: TableStatus };
  worlds: { request: WorldsRequest; answer: { value: number[] } };
  apply: { request: ActionRequest; answer: TableStatus };
  next_round: { request: NextRoundRequest; answer: TableStatus };
  free: { request: TableRequest; answer: object };
  status: { request: TableRequest; answer: TableStatus };
  legal: { request: SeatRequest; answer: { value: string[] } };
  view: { request: SeatRequest; answer: View };
  state: { request: TableRequest; answer: TableState };
  result: { request: TableRequest; answer: { value: RoundResult | null } };
  standings: { request: TableRequest; answer: Standings };
  choose: { request: ChooseRequest; answer: { value: string } };
  options: { request: OptionsRequest; answer: Ranking };
  log: { request: SeatRequest; answer: { value: string } };
  to_mjai: { request: ActionRequest; answer: { value: Record<string, unknown> } };
  describe: { request: TableRequest; answer: { value: string } };
  save: { request: TableRequest; answer: { value: Record<string, unknown> } };
}
