// What tables and the coach take and give. The fields are described in
// docs/bot-authors/writing-a-bot.md, docs/players/review.md, docs/players/stats.md and docs/players/play.md.

import type { Progress } from "./play_module.js";
import type * as Schema from "./schema.js";

export type { MjaiAction } from "./basics.js";
export type {
  BotQuestion,
  Choice,
  Count,
  DealIn,
  Decision,
  EnoughWin,
  Figure,
  Gain,
  GameCalls,
  GameState,
  Ladder,
  ListedGame,
  Luck,
  Need,
  Needs,
  NeedsQuestion,
  Opponent,
  Option,
  Placing,
  Position,
  Reason,
  Refusal,
  Replay,
  Report,
  Review,
  RoundResult,
  RoundState,
  SafetyClue,
  SeatState,
  Settlement,
  SettleRequest,
  Sitting,
  Standings,
  Stats,
  Stroke,
  Summary,
  View,
  WaitNote,
} from "./schema.js";

type Seeded<Request> = Omit<Request, "seed"> & {
  /** From 0 to 2**64 - 1. */
  seed?: number | bigint | string;
};

export interface Watched {
  progress?: Progress;
}

export type TableOptions = Seeded<Schema.NewTableRequest>;
export type LogOptions = Seeded<Omit<Schema.ResumeRequest, "log">>;
export type LadderChoice = Pick<Schema.LadderRequest, "places" | "per_thousand">;
export type PlayOutOptions = Omit<Schema.OptionsRequest, "table" | "seat"> & Watched;
export type ReviewOptions = Omit<Schema.ReviewRequest, "log"> & Watched;
export type StatsOptions = Omit<Schema.StatsRequest, "logs"> &
  (Required<Pick<Schema.StatsRequest, "player">> | Required<Pick<Schema.StatsRequest, "tallies">>) &
  Watched;
export type ReplayOptions = Omit<Schema.ReplayRequest, "log" | "round">;
export type QuestionSource = Omit<Schema.QuestionRequest, "drill">;
export type SittingSetup = Required<Seeded<Pick<Schema.SitRequest, "rules" | "length" | "bots">>> &
  Pick<Schema.SitRequest, "version">;
export type SittingCommand = Omit<Schema.SitRequest, keyof SittingSetup | "saved">;

export type Grade = Schema.Option["grade"];
export type Topic = Schema.Decision["topic"];
export type Habit = Schema.HabitCount["habit"];
export type BotDrill = Schema.BotQuestion["drill"];
export type Place = Pick<Schema.Decision, "round" | "round_index" | "events" | "turn">;
export type Waits = Required<Pick<Schema.Sitting, "waits" | "furiten">>;
