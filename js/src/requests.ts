// What each method takes after its hand. These are the command line's flags, and
// docs/developers/json.md describes them.

import type * as Schema from "./schema.js";

export type { Tiles } from "./basics.js";
export type { DrillRequest as DrillFields, PointsRequest as PointsFields, RuleOverrides } from "./schema.js";

export type TableFields = Omit<Schema.AnalyzeRequest, "hand">;
export type ClaimFields = Omit<Schema.ClaimRequest, "hand">;
export type CheckFields = Omit<Schema.CheckRequest, "hand">;
export type ScoreFields = Omit<Schema.ScoreRequest, "hand" | "compare_rules">;
export type AdviseFields = Omit<Schema.AdviseRequest, "hand">;
export type RankFields = Omit<Schema.RankRequest, "hand">;

type Calls = Schema.HandCalls;

export type Request = { id?: unknown } & (
  | ({ op?: undefined } & Schema.AnalyzeRequest)
  | { [Op in keyof Calls]: { op: Op } & Calls[Op]["request"] }[keyof Calls]
);

export type AnswerTo<R extends Request> = R extends { compare_rules: true }
  ? Schema.RuleComparison
  : R extends { op: keyof Calls }
    ? Exclude<Calls[R["op"]]["answer"], Schema.RuleComparison>
    : Schema.Analysis;
