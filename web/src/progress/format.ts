// Progress as it is stored and exported. docs/players/practice.md describes the format.

import { failed } from "tenpai";
import type { Position } from "tenpai/table";
import { DRILLS, isBotDrill, isDrill, linkToQuestion, type QuestionId } from "../drills/catalog";
import { engine } from "../engine";
import { spell } from "../tiles/spelling";

/** Formats 2 and 3 only add drills, so the earlier ones read as they are. */
const VERSION = 3;
const LONGEST_POSITION = 5000;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** How long a missed question rests, by its streak. One more right answer after the last retires it. */
export const INTERVALS = [3 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY];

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
  version: number;
  tallies: Tally[];
  missed: Missed[];
}

export const EMPTY: Progress = { format: "tenpai-progress", version: VERSION, tallies: [], missed: [] };

export const isEmpty = ({ tallies, missed }: Progress): boolean => tallies.length + missed.length === 0;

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

/** The engine judges its fields when the question is asked. */
export function readPosition(text: unknown): Position | undefined {
  try {
    const position = typeof text === "string" && text.length <= LONGEST_POSITION && JSON.parse(text);
    return typeof position.hand === "string" ? position : undefined;
  } catch {
    return undefined;
  }
}

/** The row with its discards as the engine spells them, or nothing if it names no question. */
function readMissed(row: Missed): Missed[] {
  const named = isLevel(row) && row.seed === (row.seed | 0) && typeof row.played === "string";
  if (!named || !isCount(row.streak) || row.streak >= INTERVALS.length || !isCount(row.due)) return [];
  const { drill, level, seed, played } = row;
  if (isBotDrill(drill)) return played === "" && readPosition(row.position) ? [row] : [];
  if (row.position !== undefined) return [];
  if (played === "") return [row];
  if (drill === "needs") return [];
  const question = engine.request({ op: "drill", drill, level, seed, played });
  return failed(question) ? [] : [{ ...row, played: spell(question.discards) }];
}

/** Of rows with the same key, the last. */
function distinct<Row>(rows: Row[], keyOf: (row: Row) => string): Row[] {
  return [...new Map(rows.map((row) => [keyOf(row), row])).values()];
}

export interface Parsed {
  data: Progress;
  /** How many rows were damaged, and are left out of `data`. */
  skipped: number;
}

export function parseProgress(text: string): Parsed | Refusal {
  let given: Progress | null;
  try {
    given = JSON.parse(text);
  } catch {
    return "damaged";
  }
  if (given?.format !== EMPTY.format || !isCount(given.version)) return "damaged";
  if (given.version > VERSION) return "newer";
  if (given.version < 1 || !Array.isArray(given.tallies) || !Array.isArray(given.missed)) return "damaged";

  const tallies = distinct(given.tallies.filter(isTally), ({ drill, level }) => drill + level);
  const missed = given.missed.flatMap(readMissed);
  return {
    // One question that was stored in two spellings is no damage.
    data: { ...EMPTY, tallies, missed: distinct(missed, linkToQuestion) },
    skipped: given.tallies.length - tallies.length + given.missed.length - missed.length,
  };
}
