// The position as the address holds it: each field as the text that was typed.

import type { Failure, Preset, TableFields, Tile, Wind } from "tenpai";
import { readSeat } from "../engine";
import { linkTo, navigate } from "../route";
import { spell } from "../tiles/spelling";
import { WINDS } from "../winds";

export const PILES = ["dora", "ura", "discards", "passed", "seen"] as const;
export type PileName = (typeof PILES)[number];

const DEFAULTS = {
  hand: "",
  dora: "",
  ura: "",
  discards: "",
  passed: "",
  seen: "",
  east: "",
  south: "",
  west: "",
  north: "",
  discarder: "",
  rules: "tenhou",
  seat: "south",
  round: "east",
  deal: "1",
  scores: "",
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

export const threePlayers = ({ rules }: Position): boolean => rules.endsWith("3p");

export const opponentsOf = (position: Position): Wind[] =>
  WINDS.slice(0, threePlayers(position) ? 3 : 4).filter((wind) => wind !== position.seat);

export const listedOpponents = (position: Position): Wind[] =>
  opponentsOf(position).filter((wind) => position[wind].trim() !== "");

export const opponentsTiles = (position: Position): Tile[] =>
  opponentsOf(position).flatMap((wind) => readSeat(position[wind]).words.flatMap(({ tiles }) => tiles));

/** The position under other rules, less what those rules lack. */
export function withRules(position: Position, rules: string): Position {
  const changed = { ...position, rules };
  if (!threePlayers(changed)) return { ...changed, kita: DEFAULTS.kita };
  const wind = (name: "seat" | "round"): string =>
    position[name] === "north" ? DEFAULTS[name] : position[name];
  return {
    ...changed,
    seat: wind("seat"),
    round: wind("round"),
    deal: position.deal === "4" ? "3" : position.deal,
  };
}

export function withHand(position: Position, concealed: Tile[], melds: string[]): Position {
  return { ...position, hand: [spell(concealed), ...melds].join(" ").trim() };
}

/** With no tiles, at the same table. */
export function cleared({ rules, seat, round, draws, goal }: Position): Position {
  return { ...DEFAULTS, rules, seat, round, draws, goal };
}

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

// The engine checks these values, so they need no checking here.

export function tableOf(position: Position): TableFields & { hand: string } {
  const { hand, rules, seat, round, dora, discards, kita } = position;
  return {
    hand,
    rules: rules as Preset,
    seat: seat as Wind,
    round: round as Wind,
    dora,
    discards,
    kita: Number(kita),
  };
}

/** The text that the engine was given, for an error to point into. */
export function textAtFault(position: Position, { field, seat }: Failure["error"]): string | undefined {
  return seat ? `${seat}: ${position[seat]}` : position[field as keyof Position];
}
