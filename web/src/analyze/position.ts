// The position as the address holds it: each field as the text that was typed.

import { failed, type Goal, type Preset, type Spelling, type TableFields, type Wind } from "tenpai";
import { engine } from "../engine";
import { linkTo, navigate } from "../route";

export const PILES = ["dora", "discards", "passed", "seen"] as const;
export type PileName = (typeof PILES)[number];

const DEFAULTS = {
  hand: "",
  dora: "",
  discards: "",
  passed: "",
  seen: "",
  rules: "tenhou",
  seat: "south",
  round: "east",
  riichi: "",
  kita: "0",
  draws: "12",
  goal: "points",
};
export type Position = typeof DEFAULTS;

export function positionFrom(params: URLSearchParams): Position {
  return Object.fromEntries(
    Object.entries(DEFAULTS).map(([name, usual]) => [name, params.get(name) ?? usual]),
  ) as Position;
}

export const inRiichi = ({ riichi }: Position): boolean => !["", "0", "false"].includes(riichi);

let typedAt = 0;

/** Each change is a step that Back undoes. A burst of typing is one step. */
export function show(position: Position, { typing = false } = {}): void {
  const changed = Object.entries(position).filter(
    ([name, value]) => value !== DEFAULTS[name as keyof Position],
  );
  navigate(linkTo("analyze", Object.fromEntries(changed)), {
    replace: typing && Date.now() - typedAt < 2000,
  });
  typedAt = typing ? Date.now() : 0;
}

/** The tiles of a field, or none if it cannot be read. */
export function read(text: string): Spelling {
  const spelling = engine.request({ op: "read", hand: text });
  return failed(spelling) ? { tiles: [], melds: [] } : spelling;
}

// The engine checks these values, so they need no checking here.

export function tableOf({
  hand,
  rules,
  seat,
  round,
  dora,
  discards,
  seen,
  kita,
}: Position): TableFields & { hand: string } {
  return {
    hand,
    rules: rules as Preset,
    seat: seat as Wind,
    round: round as Wind,
    dora,
    discards,
    seen,
    kita: Number(kita),
  };
}

export function adviceOf(
  position: Position,
): TableFields & { op: "advise"; hand: string; draws: number; goal: Goal } {
  return { op: "advise", ...tableOf(position), draws: Number(position.draws), goal: position.goal as Goal };
}
