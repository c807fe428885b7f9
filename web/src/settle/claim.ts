// A win as a player claims it. It holds only text, so that an address or a saved game can keep it.

import { type Claim, type Failure, failed, type Preset, type Tile, type Wind } from "tenpai";
import { engine, read } from "../engine";
import { PRESETS } from "../presets";

export const PILES = ["dora", "ura", "discards", "passed"] as const;
export const FLAGS = [
  "tsumo",
  "riichi",
  "ippatsu",
  "double_riichi",
  "last_tile",
  "rinshan",
  "chankan",
  "rob_ankan",
  "first_turn",
] as const;
export type Flag = (typeof FLAGS)[number];

export const BLANK = {
  /** In the order tapped, and then the melds. */
  hand: "",
  win: "",
  dora: "",
  ura: "",
  discards: "",
  passed: "",
  /** Those that are on, with spaces between. */
  flags: "",
  seat: "south",
  round: "east",
  honba: "0",
  sticks: "0",
  kita: "0",
  discarder: "",
  liable: "",
  rules: "tenhou",
  /** House rules, with spaces between. */
  rule: "",
};
export type Entered = typeof BLANK;

const words = (text: string): string[] => text.split(" ").filter((word) => word !== "");
export const flagsOf = ({ flags }: Entered): Flag[] => FLAGS.filter((flag) => words(flags).includes(flag));
export const playersOf = ({ rules }: Pick<Entered, "rules">): number => (rules.endsWith("-3p") ? 3 : 4);

/** How many more tiles the hand needs. A meld counts as three. */
export function tilesLacking({ hand }: Entered): number {
  const { tiles, melds } = read(hand);
  return 14 - tiles.length - 3 * melds.length;
}

/** Nothing until the hand is whole and its winning tile is marked. */
export function judge(entered: Entered): Claim | Failure | undefined {
  if (tilesLacking(entered) > 0 || entered.win === "") return undefined;
  const { flags: _, honba, sticks, kita, rule, ...texts } = entered;
  const flags = flagsOf(entered);
  return engine.request({
    op: "claim",
    ...(texts as { hand: string; rules: Preset }),
    ...Object.fromEntries(flags.map((flag) => [flag, true])),
    discarder: flags.includes("tsumo") ? undefined : (entered.discarder as Wind) || undefined,
    liable: (entered.liable as Wind) || undefined,
    honba: Number(honba),
    sticks: Number(sticks),
    kita: Number(kita),
    rule: words(rule),
  });
}

/** Whether the set has these tiles besides those that are entered. */
export function areSpare(entered: Entered, tiles: Tile[]): boolean {
  const { hand, dora, ura, discards, rules, rule } = entered;
  const taken = [hand.replace(/[a-z]+:/g, ""), dora, ura, discards].flatMap((text) => read(text).tiles);
  const [first, ...seen] = [...tiles, ...taken];
  const preset = (rules in PRESETS ? rules : undefined) as Preset | undefined;
  return !failed(engine.request({ op: "analyze", hand: first, seen, rules: preset, rule: words(rule) }));
}
