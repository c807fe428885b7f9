// What the bot can do for a player.

import type * as Type from "./game_types.js";
import { call } from "./play_module.js";
import type { RankFields, Tiles } from "./requests.js";
import type * as Schema from "./schema.js";

/** The bot's options in a typed position, as `Table.rank` gives them. */
export function rank(hand: Tiles, { progress, ...fields }: RankFields & Type.Watched = {}): Type.Option[] {
  return call("rank", { ...fields, hand }, progress).options;
}

/** What the bot believes of the other hands there, as `Table.opponents` gives it. */
export function opponents(hand: Tiles, fields: RankFields = {}): Type.Opponent[] {
  return call("rank", { ...fields, hand }).opponents;
}

/** What each place pays on a ladder, under some rules and length. */
export function ladder(choice: Schema.LadderRequest): Type.Ladder {
  return call("ladder", choice);
}

/**
 * Judges a player's every decision, as `tenpai review` does, or without one verifies the log. A damaged game
 * throws nothing: its report has an `error`, and the rounds before it count.
 */
export function review(log: string, { progress, ...options }: Type.ReviewOptions = {}): Type.Review {
  return call("review", { ...options, log }, progress);
}

/** A player's rates over one log or many, as `tenpai stats` gives them. */
export function stats(
  logs: string | readonly string[],
  { progress, ...options }: Type.StatsOptions,
): Type.Stats {
  return call("stats", { ...options, logs }, progress);
}

/** What a library needs to list each game of a log. A `file` name with a game's id in it gives a date. */
export function games(log: string, file = ""): Type.ListedGame[] {
  return call("games", { log, file }).games;
}

/** What a seat must win to reach each place, as `tenpai needs` gives it. */
export function needs(
  scores: readonly number[] | string,
  options: Omit<Schema.NeedsRequest, "scores"> = {},
): Type.Needs {
  return call("needs", { ...options, scores });
}

/** A question of the drill on what to win in a last round, with its answers. */
export function needsQuestion(source: Schema.NeedsDrillRequest = {}): Type.NeedsQuestion {
  return call("needs_question", source);
}

/** Settles one round of a game at a real table. Without an `ending`, it says only how the game stands. */
export function settle(round: Schema.SettleRequest): Type.Settlement {
  return call("settle", round);
}

/** One round of a log, counted from 0, as the table stood after each event. */
export function replay(log: string, round: number, options: Type.ReplayOptions = {}): Type.Replay {
  return call("replay", { ...options, log, round });
}

/** A question of the bot's drills, with its answers: from a seed's self-play, or in a given position. */
export function question(drill: Type.BotDrill, source: Type.QuestionSource): Type.BotQuestion {
  return call("question", { ...source, drill });
}

/** A person's game against bots: a new one, or the `saved` of an earlier answer, after one command. */
export function sit(game: Type.SittingSetup | string, command: Type.SittingCommand = {}): Type.Sitting {
  const source = typeof game === "string" ? { saved: game } : { ...game, seed: String(game.seed) };
  return call("sit", { ...command, ...source });
}
