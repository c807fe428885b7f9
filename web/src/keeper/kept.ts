// The game whose score is being kept. docs/players/real-table.md describes the format.

import type { Preset } from "tenpai";
import type { SettleRequest } from "tenpai/table";
import type { Entered } from "../settle/claim";
import { readStored, removeStored, Store, writeStored } from "../store";

const KEY = "tenpai.keeper";
const FORMAT = "tenpai-keeper";
const VERSION = 1;

/** How one round ended. */
export type Entry = Pick<SettleRequest, "ending" | "from" | "fed_winds"> &
  Partial<Record<"riichi" | "winners" | "han" | "fu" | "yakuman" | "liable" | "ready" | "nagashi", number[]>>;

/** An entry that is still being made. */
export interface Draft extends Entry {
  /** The winner whose tiles were last tapped in, and those tiles. */
  tiles?: { seat: number; entered: Entered };
}

export interface Kept {
  rules: Preset;
  rule: string[];
  length: "east" | "half";
  /** From the first dealer on. */
  names: string[];
  entries: Entry[];
  /** Of the round in play. */
  riichi: number[];
  draft?: Draft;
  /** While the draft is a change to an earlier round, the game is wound back to that. This is the whole. */
  whole?: Pick<Kept, "entries" | "riichi">;
}

interface State {
  game?: Kept;
  trouble?: "damaged" | "newer" | "unsaved";
}

function parse(text: string | null | undefined): State {
  if (!text) return {};
  try {
    const { format, version, ...game } = JSON.parse(text);
    if (version > VERSION) return { trouble: "newer" };
    const isWhole =
      format === FORMAT &&
      [game.rules, game.length, ...game.rule, ...game.names].every((each) => typeof each === "string") &&
      [game.rule, game.names, game.riichi].every(Array.isArray) &&
      game.entries.every((entry: Entry) => typeof entry.ending === "string");
    return isWhole ? { game } : { trouble: "damaged" };
  } catch {
    return { trouble: "damaged" };
  }
}

export const kept = new Store(parse(readStored(KEY)));
addEventListener("storage", ({ key }) => key === KEY && kept.set(parse(readStored(KEY))));

export function keep(game: Kept | undefined): void {
  if (!game) removeStored(KEY);
  const isSaved = !game || writeStored(KEY, JSON.stringify({ format: FORMAT, version: VERSION, ...game }));
  kept.set({ game, trouble: isSaved ? undefined : "unsaved" });
}
