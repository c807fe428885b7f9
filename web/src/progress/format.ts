// Progress as it is stored and exported. docs/practice.md describes the format.

import { DRILLS, isDrill, type QuestionId } from "../drills/catalog";

export const VERSION = 1;

export interface Tally {
  drill: QuestionId["drill"];
  level: number;
  asked: number;
  right: number;
  milliseconds: number;
}

export interface Missed extends QuestionId {
  /** How often it has been answered rightly since it was last missed. */
  streak: number;
  /** Milliseconds since 1970. */
  due: number;
}

export interface Progress {
  format: "tenpai-progress";
  version: typeof VERSION;
  tallies: Tally[];
  missed: Missed[];
}

export const EMPTY: Progress = { format: "tenpai-progress", version: VERSION, tallies: [], missed: [] };

export type Refusal = "damaged" | "newer";

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

function isLevel(row: Partial<Tally | Missed> | null): boolean {
  return isDrill(row?.drill) && isCount(row.level) && row.level >= 1 && row.level <= DRILLS[row.drill].levels;
}

function isTally(row: Tally): boolean {
  return (
    isLevel(row) &&
    [row.asked, row.right, row.milliseconds].every(isCount) &&
    row.asked > 0 &&
    row.right <= row.asked
  );
}

function isMissedRow(row: Missed): boolean {
  const named =
    isLevel(row) &&
    row.seed === (row.seed | 0) &&
    typeof row.played === "string" &&
    /^(\d+[mpsz])*$/.test(row.played);
  return named && isCount(row.streak) && isCount(row.due);
}

export function parseProgress(text: string): Progress | Refusal {
  let data: Progress | null;
  try {
    data = JSON.parse(text);
  } catch {
    return "damaged";
  }
  if (data?.format !== EMPTY.format || !isCount(data.version)) return "damaged";
  if (data.version > VERSION) return "newer";
  const whole =
    Array.isArray(data.tallies) &&
    data.tallies.every(isTally) &&
    Array.isArray(data.missed) &&
    data.missed.every(isMissedRow);
  return data.version === VERSION && whole ? data : "damaged";
}
