import type { Drill, Tile } from "tenpai";
import type { BotDrill } from "tenpai/table";
import { linkTo } from "../route";

export type DrillName = Drill | BotDrill | "needs";

/** Each drill's number of levels, and the tiles that stand for it. */
export const DRILLS: Record<DrillName, { levels: number; emblem: Tile[] }> = {
  waits: { levels: 5, emblem: ["2p", "3p", "4p", "5p"] },
  chombo: { levels: 3, emblem: ["4s", "5s", "7z", "7z"] },
  discard: { levels: 3, emblem: ["1m", "3m", "4m", "4z"] },
  score: { levels: 3, emblem: ["0m", "0p", "0s", "6z"] },
  push: { levels: 3, emblem: ["3m", "4m", "0p", "1z"] },
  safe: { levels: 3, emblem: ["1s", "4s", "7s", "3z"] },
  call: { levels: 3, emblem: ["6p", "7p", "5z", "5z"] },
  needs: { levels: 3, emblem: ["1z", "2z", "3z", "4z"] },
  mistake: { levels: 1, emblem: ["9m", "9p", "1s", "2z"] },
};

export const DRILL_NAMES = Object.keys(DRILLS) as DrillName[];

export function isDrill(name: unknown): name is DrillName {
  return DRILL_NAMES.includes(name as DrillName);
}

export function isBotDrill(drill: DrillName): drill is BotDrill {
  return ["push", "safe", "call", "mistake"].includes(drill);
}

export function levelsOf(drill: DrillName): number[] {
  return Array.from({ length: DRILLS[drill].levels }, (_, index) => index + 1);
}

/** All that names a question. */
export interface QuestionId {
  drill: DrillName;
  level: number;
  seed: number;
  /** The discards so far in the discard drill. */
  played: string;
  /** As JSON, in the bot's drills. It takes the place of the seed, which a later bot may deal otherwise. */
  position?: string;
}

export function linkToQuestion({ drill, level, seed, played, position }: QuestionId): string {
  return linkTo(drill, position ? { level, position } : { level, seed, played });
}

export function sameQuestion(a: QuestionId, b: QuestionId): boolean {
  const sameSource = a.position === b.position && (a.position !== undefined || a.seed === b.seed);
  return a.drill === b.drill && a.level === b.level && sameSource && a.played === b.played;
}
