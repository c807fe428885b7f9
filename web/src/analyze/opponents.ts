// Each opponent's discards and melds, as `tenpai rank` reads them.

import type { Tile, Wind } from "tenpai";
import { read } from "../engine";
import { tilesOf } from "../tiles/spelling";

export const WINDS: Wind[] = ["east", "south", "west", "north"];

const RIICHI = /riichi:? */i;

/** A discard that went into a meld is counted there. */
const withoutMarks = (text: string): string =>
  text.replace(/(riichi:? *)?called:? *(riichi:? *)?\d[mpsz]|riichi:?|kita|\*/gi, " ");

export function tilesShown(text: string): Tile[] {
  const { tiles, melds } = read(withoutMarks(text));
  return [...tiles, ...melds.flatMap(tilesOf), ...(text.match(/kita/gi) ?? []).map((): Tile => "4z")];
}

export const hasRiichi = (text: string): boolean => RIICHI.test(text);

/** With riichi declared on the last discard, or taken away. */
export function withRiichi(text: string, declared: boolean): string {
  if (!declared) return text.replace(RIICHI, "");
  const { tiles, melds } = read(text);
  if (tiles.length === 0) return text.replace(/\d[mpsz]\*? *$/, "riichi:$&");
  return [...melds, ...tiles.slice(0, -1), `riichi:${tiles.at(-1)}`].join(" ");
}
