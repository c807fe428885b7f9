// Whole games. This entry has a WebAssembly module of its own, so that a page without a table never loads it.

import { TenpaiError } from "./index.js";
import { call } from "./play_module.js";
import type { Tiles } from "./requests.js";
import type * as Type from "./table_types.js";

export { loadTable } from "./play_module.js";
export * from "./table_coach.js";
export type * from "./table_coach_types.js";
export type * from "./table_types.js";

/** The options with their seed as text, which holds all 64 bits. */
function seeded(options: Type.TableOptions | Type.LogOptions, names: string[]): object {
  const known = ["rules", "rule", "seed", ...names];
  const unknown =
    Object(options) === options
      ? Object.keys(options).find((name) => !known.includes(name))
      : String(options);
  if (unknown !== undefined) {
    throw new TenpaiError({
      code: "bad_request",
      message: `"${unknown}" is no option; they are ${known.join(", ")}`,
    });
  }
  return { ...options, seed: String(options.seed ?? Math.floor(Math.random() * 2 ** 32)) };
}

function spelling(tiles: Tiles | undefined): unknown {
  return Array.isArray(tiles) ? tiles.join(" ") : tiles;
}

/** A table that the module has made already. */
class Made {
  constructor(readonly id: number) {}
}

const forgotten = new FinalizationRegistry((table: number) => call("free", { table }));

/**
 * A game in play. It stops at the end of each round. A seat that is left out is the first that must act. Every
 * method throws `TenpaiError`, having changed nothing.
 */
export class Table {
  readonly #id: number;

  constructor(options?: Type.TableOptions);
  /** @internal */
  constructor(made: Made);
  constructor(options: Type.TableOptions | Made = {}) {
    if (options instanceof Made) {
      this.#id = options.id;
    } else {
      const fields = seeded(options, ["length", "wall", "round", "honba", "sticks", "scores"]);
      this.#id = call("new", { ...fields, wall: spelling(options.wall) });
    }
    forgotten.register(this, this.#id, this);
  }

  /** Goes on from a log's text, by default from its last move. The seed deals what it has not shown. */
  static fromLog(log: string, options: Type.LogOptions = {}): Table {
    return new Table(new Made(call("from_log", { ...seeded(options, ["game", "round", "events"]), log })));
  }

  /** From what `toJSON` gave, or its text. */
  static fromJSON(saved: object | string): Table {
    const text = typeof saved === "string" ? saved : JSON.stringify(saved);
    return new Table(new Made(call("restore", { saved: text })));
  }

  get seed(): bigint {
    return BigInt(this.#call<string>("seed"));
  }

  /** The first seat that must act, or null once the round is over. */
  get seat(): number | null {
    return this.seats[0] ?? null;
  }

  /** Every seat that must act. Several may have a claim on one tile. */
  get seats(): number[] {
    return this.#call("seats");
  }

  /** Null until the round is over. */
  get result(): Type.RoundResult | null {
    return this.#call("result");
  }

  /** Whether the game is over. */
  get over(): boolean {
    return this.#call("over");
  }

  /** As the game would end now. */
  get standings(): Type.Standings {
    return this.#call("standings");
  }

  /** The actions' names, such as "discard 5m" or "pon". */
  legal(seat?: number): string[] {
    return this.#call("legal", { seat });
  }

  /** Takes a name, a number or an mjai answer. Of two like tiles the drawn one goes, unless `fromHand`. */
  apply(action: string | number | Type.MjaiAction, seat?: number, { fromHand = false } = {}): void {
    this.#call("apply", { action, seat, from_hand: Boolean(fromHand) });
  }

  /** What a built-in bot would do. */
  choose(bot?: string, seat?: number): string {
    return this.#call("choose", { bot, seat });
  }

  /** The bot's options, the best first. */
  rank(seat?: number): Type.Option[] {
    return this.#call("rank", { seat });
  }

  nextRound(wall?: Tiles): void {
    this.#call("next_round", { wall: spelling(wall) });
  }

  /** All that one seat can see. */
  view(seat?: number): Type.View {
    return this.#call("view", { seat });
  }

  /** As a view, with every hand. */
  state(): Type.RoundState {
    return this.#call("state");
  }

  /** The game so far as mjai. With a seat, only what that seat saw. */
  log(seat?: number): string {
    return this.#call("log", { seat });
  }

  /** A legal action as an mjai bot would answer it. */
  toMjai(action: string | number, seat?: number): Type.MjaiAction {
    return this.#call("to_mjai", { action, seat });
  }

  copy(): Table {
    return new Table(new Made(this.#call("copy")));
  }

  /** Gives its memory back now. Otherwise that waits for the garbage collector, and for the event loop. */
  free(): void {
    if (forgotten.unregister(this)) this.#call("free");
  }

  /** The whole game with its walls, for `fromJSON`. */
  toJSON(): object {
    return this.#call("save");
  }

  toString(): string {
    return this.#call("describe");
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }

  #call<Value>(op: string, fields: object = {}): Value {
    return call(op, { ...fields, table: this.#id });
  }
}
