// Scoring with no JSON on either side. packed_score.cpp is the other end.

import type { ScoreSheet, Wind } from "./answers.js";
import { KINDS, unpackTile } from "./light.js";
import { type EngineExports, textAt } from "./wasm.js";

/** Nothing if a value is not plain, such as a list. */
export function packScore(hand: unknown, given: object | null): { text: string; fields: number } | undefined {
  if (typeof hand !== "string" || given === null) return undefined;
  const packed = { text: hand, fields: 0 };
  for (const name of Object.keys(given)) {
    const value: unknown = given[name as keyof object];
    if (value === undefined) continue;
    if (typeof value === "string") packed.text += `\0${name}\0s${value}`;
    else if (typeof value === "boolean") packed.text += `\0${name}\0b${value}`;
    else if (typeof value === "number") packed.text += `\0${name}\0n${value}`;
    else return undefined;
    packed.fields++;
  }
  return packed;
}

export class ScoreReader {
  readonly #wasm: EngineExports;
  /** The engine's constant texts, by their address. */
  readonly #names = new Map<number, string>();
  #numbers = new Int32Array(0) as Int32Array;
  #at = 0;

  constructor(wasm: EngineExports) {
    this.#wasm = wasm;
  }

  read(address: number): ScoreSheet {
    // A view is emptied whenever the module's memory grows.
    if (this.#numbers.length === 0) this.#numbers = new Int32Array(this.#wasm.memory.buffer);
    this.#at = address >>> 2;
    const spellings = textAt(this.#wasm, this.#next(), this.#next()).split(",");
    return {
      hand: spellings[0],
      win: unpackTile(this.#next()),
      han: this.#next(),
      fu: this.#next(),
      yakuman: this.#next(),
      limit: this.#name(),
      yaku: this.#list(() => ({ id: this.#name(), han: this.#next() })),
      points: this.#next(),
      total: this.#next(),
      payments: this.#list(() => ({
        payer: this.#name(),
        seat: this.#name<Wind>() || null,
        points: this.#next(),
      })),
      fu_items: this.#list(() => ({
        reason: this.#name(),
        tile: KINDS[this.#next()] ?? null,
        fu: this.#next(),
      })),
      completion: {
        form: this.#name(),
        groups: spellings.slice(2),
        finishes: spellings[1],
        shape: this.#name(),
      },
    };
  }

  #next(): number {
    return this.#numbers[this.#at++];
  }

  #name<Name extends string>(): Name {
    const address = this.#next();
    const length = this.#next();
    let name = this.#names.get(address);
    if (name === undefined) {
      name = textAt(this.#wasm, address, length);
      this.#names.set(address, name);
    }
    return name as Name;
  }

  #list<Item>(readItem: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.#next(); left > 0; left--) items.push(readItem());
    return items;
  }
}
