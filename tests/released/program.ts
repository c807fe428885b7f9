// Written against commit 5e673ea. It must go on compiling and passing as it is.

import type * as T from "tenpai";
import { failed, load, TenpaiError } from "tenpai";

/** Every type that the release exported. */
export type Exported = [
  [T.Tile, T.Wind, T.Preset, T.Goal, T.WaitShape, T.Limit, T.Furiten, T.ErrorCode, T.Failure, T.Completion],
  [T.Outlook, T.WaitingAnalysis, T.DiscardOutlook, T.DrawnAnalysis, T.Analysis, T.Score, T.FuReason],
  [T.ScoreSheet, T.RuleComparison, T.Verdict, T.NoteCode, T.Note, T.WaitingCheck, T.DrawnCheck, T.Check],
  [T.Figures, T.Figures<null>, T.DiscardAdvice, T.Advice, T.Drill, T.Cause, T.Grade, T.Question, T.Spelling],
  [T.YakuNames, T.Tiles, T.RuleOverrides, T.TableFields, T.CheckFields, T.ScoreFields, T.AdviseFields],
  [T.DrillFields, T.Request, T.AnswerTo<{ op: "yaku" }>, T.Engine],
];

function expect<Value>(got: Value, wanted: Value): void {
  if (JSON.stringify(got) !== JSON.stringify(wanted)) throw new Error(`${got} is not ${wanted}`);
}

const tenpai: T.Engine = await load();
expect(tenpai.shanten("123m1239p457s1122z"), 1);
expect(tenpai.acceptance("45p11z", 3), { shanten: 0, tiles: ["3p", "6p"] });

const left = (outlook: T.Outlook) => outlook.left;
const widest = (analysis: T.Analysis) => left(analysis.drawn ? analysis.discards[0] : analysis);
expect([widest(tenpai.analyze("556m11z")), widest(tenpai.analyze("45m11z", { seen: ["3m"] }))], [8, 7]);

const hand = "234m406p2367888s";
const win: T.Score = tenpai.score(hand, { win: "4s", riichi: true, rules: "m-league" });
expect<[number, T.Limit]>([win.points, win.limit], [8000, "mangan"]);
const [row] = tenpai.score(hand, { win: "4s", riichi: true, compare_rules: true }).presets;
expect<[T.Preset, number]>([row.rules, "error" in row ? 0 : row.points], ["tenhou", 7700]);

const paid = (verdict: T.Verdict) => (verdict.verdict === "win" ? verdict.points : 0);
const check = tenpai.check(hand, { discards: "1s" });
expect(check.drawn ? [] : [paid(check.waits[0].ron), paid(check.waits[0].tsumo)], [0, 2700]);

const figures: T.Figures<number | null> = tenpai.advise("44678m1134678s67z", { draws: 10, goal: "win" });
expect((figures.win_chance ?? 0) > 0.1, true);
expect(tenpai.drill({ drill: "chombo", level: 1, seed: 1, reply: "yes" }).grade?.finished, true);

const names = tenpai.request({ op: "yaku" });
expect(failed(names) ? "" : names.riichi.japanese, "立直");
try {
  expect<unknown>(tenpai.analyze("123m45x"), "an exception");
} catch (error) {
  expect(error instanceof TenpaiError && [error.code, error.position], ["bad_notation", 6]);
}
console.log("passed");
