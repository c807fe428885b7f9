import type { Drill, Tile } from "tenpai";
import { linkTo } from "../route";

/** Each drill's number of levels, and the tiles that stand for it. */
export const DRILLS: Record<Drill, { levels: number; emblem: Tile[] }> = {
  waits: { levels: 5, emblem: ["2p", "3p", "4p", "5p"] },
  chombo: { levels: 3, emblem: ["4s", "5s", "7z", "7z"] },
  discard: { levels: 3, emblem: ["1m", "3m", "4m", "4z"] },
  score: { levels: 3, emblem: ["0m", "0p", "0s", "6z"] },
};

export const DRILL_NAMES = Object.keys(DRILLS) as Drill[];

export function isDrill(name: unknown): name is Drill {
  return DRILL_NAMES.includes(name as Drill);
}

export function levelsOf(drill: Drill): number[] {
  return Array.from({ length: DRILLS[drill].levels }, (_, index) => index + 1);
}

/** All that names a question. `played` is the discards so far in the discard drill. */
export type QuestionId = { drill: Drill; level: number; seed: number; played: string };

export function linkToQuestion({ drill, level, seed, played }: QuestionId): string {
  return linkTo(drill, { level, seed, played });
}

export function sameQuestion(a: QuestionId, b: QuestionId): boolean {
  return a.drill === b.drill && a.level === b.level && a.seed === b.seed && a.played === b.played;
}
