import { type QuestionId, sameQuestion } from "../drills/catalog";
import { INTERVALS, type Missed, type Progress } from "./format";

/** A longer pause is a break, not thinking. */
const LONGEST_THOUGHT = 3 * 60_000;

export function isMissed(progress: Progress, id: QuestionId): boolean {
  return progress.missed.some((missed) => sameQuestion(missed, id));
}

/** Longest overdue first. */
export function dueNow(progress: Progress, now: number): Missed[] {
  return progress.missed.filter(({ due }) => due <= now).sort((a, b) => a.due - b.due);
}

function reschedule(before: Missed | undefined, id: QuestionId, right: boolean, now: number): Missed[] {
  if (!right) return [{ ...id, streak: 0, due: now + INTERVALS[0] }];
  if (!before) return [];
  // Answering again at once shows nothing.
  if (before.due > now) return [before];
  const streak = before.streak + 1;
  return streak < INTERVALS.length ? [{ ...id, streak, due: now + INTERVALS[streak] }] : [];
}

export function without(progress: Progress, id: QuestionId): Progress {
  return { ...progress, missed: progress.missed.filter((each) => !sameQuestion(each, id)) };
}

/** As if it had just been answered wrongly, but with no answer counted. */
export function withMissed(progress: Progress, id: QuestionId, now: number): Progress {
  return { ...progress, missed: [...without(progress, id).missed, ...reschedule(undefined, id, false, now)] };
}

export function withAnswer(
  progress: Progress,
  id: QuestionId,
  right: boolean,
  milliseconds: number,
  now: number,
): Progress {
  const { drill, level } = id;
  const before = progress.tallies.find((tally) => tally.drill === drill && tally.level === level);
  const tally = {
    drill,
    level,
    asked: (before?.asked ?? 0) + 1,
    right: (before?.right ?? 0) + Number(right),
    milliseconds: (before?.milliseconds ?? 0) + Math.max(0, Math.min(milliseconds, LONGEST_THOUGHT)),
  };
  const missedBefore = progress.missed.find((missed) => sameQuestion(missed, id));
  return {
    ...progress,
    tallies: [...progress.tallies.filter((each) => each !== before), tally],
    missed: [
      ...progress.missed.filter((each) => each !== missedBefore),
      ...reschedule(missedBefore, id, right, now),
    ],
  };
}
