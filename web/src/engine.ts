import { type Engine, failed, load, type SeatSpelling, type Spelling, type YakuReference } from "tenpai";

/** Set before the first page is drawn. */
export let engine: Engine;
export let yakuReference: YakuReference = {};

export async function loadEngine(): Promise<void> {
  engine = await load();
  yakuReference = engine.yaku();
}

/** The tiles of a text, or none if it cannot be read. */
export function read(text: string): Spelling {
  const spelling = engine.request({ op: "read", hand: text });
  return failed(spelling) ? { tiles: [], melds: [] } : spelling;
}

/** One seat's discards and melds. A text that cannot be read has no tiles, and stays as it is. */
export function readSeat(text: string): SeatSpelling {
  const seat = engine.request({ op: "read_seat", discards: text });
  return failed(seat) ? { words: [], riichi: false, riichi_toggled: text } : seat;
}

export const isReadable = (text: string): boolean => !failed(engine.request({ op: "read", hand: text }));
