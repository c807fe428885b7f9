import type { QuestionId } from "../drills/catalog";
import type { Missed, Progress } from "./format";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** How long a missed question rests, by its streak. One more right answer after the last retires it. */
const INTERVALS = [3 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY];
/** A longer pause is a break, not thinking. */
const LONGEST_THOUGHT = 3 * MINUTE;

function same(a: QuestionId, b: QuestionId): boolean {
  return a.drill === b.drill && a.level === b.level && a.seed === b.seed && a.played === b.played;
}

export function isMissed(progress: Progress, id: QuestionId): boolean {
  return progress.missed.some((missed) => same(missed, id));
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
  const missedBefore = progress.missed.find((missed) => same(missed, id));
  return {
    ...progress,
    tallies: [...progress.tallies.filter((each) => each !== before), tally],
    missed: [
      ...progress.missed.filter((each) => each !== missedBefore),
      ...reschedule(missedBefore, id, right, now),
    ],
  };
}
