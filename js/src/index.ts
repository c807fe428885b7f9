import type * as Answer from "./answers.js";
import { answerOf, failed, TenpaiError } from "./json_calls.js";
import { unpackAcceptance, unpackDiscard, unpackKinds, unpackShanten } from "./light.js";
import { packScore, Unpacker } from "./packed_score.js";
import type * as Ask from "./requests.js";
import { readScoreSheet } from "./score_reader.js";
import { type EngineExports, instantiate, textAt } from "./wasm.js";

export type * from "./answers.js";
export type * from "./requests.js";
export { type Engine, failed, TenpaiError };

/** Loads the engine. `wasmUrl` says where engine.wasm is, if it is not beside this module. */
export async function load({ wasmUrl }: { wasmUrl?: string | URL } = {}): Promise<Engine> {
  return new Engine(await instantiate<EngineExports>("engine", wasmUrl));
}

const INPUT_BYTES = 64 * 1024 + 4;
const encoder = new TextEncoder();

/** Every method answers at once, and all but `request` throw `TenpaiError`. */
class Engine {
  readonly #wasm: EngineExports;
  readonly #packed: Unpacker;
  #input = new Uint8Array(0) as Uint8Array;

  /** @internal */
  constructor(wasm: EngineExports) {
    this.#wasm = wasm;
    this.#packed = new Unpacker(wasm);
  }

  /** -1 when complete, 0 when ready. */
  shanten(hand: Ask.Tiles, players: 3 | 4 = 4): number {
    return unpackShanten(this.#askLightly(this.#wasm.tenpai_acceptance, hand, players));
  }

  /** Shanten, and the draws that lower it. At shanten 0 they are the waits. */
  acceptance(hand: Ask.Tiles, players: 3 | 4 = 4): Answer.Acceptance {
    return unpackAcceptance(this.#askLightly(this.#wasm.tenpai_acceptance, hand, players));
  }

  /** The tiles that complete a hand of 3n+1. Empty unless it is ready. */
  waits(hand: Ask.Tiles, players: 3 | 4 = 4): Answer.Tile[] {
    return unpackKinds(this.#askLightly(this.#wasm.tenpai_waits, hand, players));
  }

  /** The acceptance after each discard from a hand of 3n+2. */
  discards(hand: Ask.Tiles, players: 3 | 4 = 4): Partial<Record<Answer.Tile, Answer.Acceptance>> {
    const length = this.#askLightly(this.#wasm.tenpai_discards, hand, players);
    const rows = new DataView(this.#wasm.memory.buffer, this.#wasm.tenpai_output());
    return Object.fromEntries(
      Array.from({ length }, (_, row) => unpackDiscard(rows.getFloat64(8 * row, true))),
    );
  }

  analyze(hand: Ask.Tiles, fields: Ask.TableFields = {}): Answer.Analysis {
    return this.#ask({ op: "analyze", hand, ...fields });
  }

  score(hand: Ask.Tiles, fields: Ask.ScoreFields & { compare_rules: true }): Answer.RuleComparison;
  score(hand: Ask.Tiles, fields?: Ask.ScoreFields): Answer.ScoreSheet;
  score(hand: Ask.Tiles, fields: Ask.ScoreFields = {}): Answer.ScoreSheet | Answer.RuleComparison {
    const length = packScore(this.#inputBytes(), hand, fields);
    const answer = length && this.#wasm.tenpai_score(length);
    return answer ? readScoreSheet(this.#packed.at(answer)) : this.#ask({ op: "score", hand, ...fields });
  }

  check(hand: Ask.Tiles, fields: Ask.CheckFields = {}): Answer.Check {
    return this.#ask({ op: "check", hand, ...fields });
  }

  /** A player has said ron or tsumo on the tile `win`. Was that a win, and who pays? */
  claim(hand: Ask.Tiles, fields: Ask.ClaimFields): Answer.Claim {
    return this.#ask({ op: "claim", hand, ...fields });
  }

  /** May take a second or more, so a page should call it in a worker. */
  advise(hand: Ask.Tiles, fields: Ask.AdviseFields = {}): Answer.Advice {
    return this.#ask({ op: "advise", hand, ...fields });
  }

  /** A practice question, with its grade if there is a `reply`. */
  drill(fields: Ask.DrillFields): Answer.Question {
    return this.#ask({ op: "drill", ...fields });
  }

  /** Every yaku with its value, condition and an example, or those that `name` finds. */
  yaku(name = ""): Answer.YakuReference {
    return this.#ask({ op: "yaku", name });
  }

  /** What so many han and fu pay. With no fields, the whole table. */
  points(fields: Ask.PointsFields = {}): Answer.PointsTable {
    return this.#ask({ op: "points", ...fields });
  }

  /** Answers a request as `tenpai batch` does, with a failure as an answer and not an exception. */
  request<R extends Ask.Request>(request: R): Ask.AnswerTo<R> | Answer.Failure {
    return answerOf(request, (line) => {
      const length = this.#wasm.tenpai_answer(this.#write(line));
      return textAt(this.#wasm, this.#wasm.tenpai_output(), length);
    });
  }

  /** @internal */
  suitTables(): Uint8Array {
    const start = this.#wasm.tenpai_suit_tables();
    return new Uint8Array(this.#wasm.memory.buffer, start, this.#wasm.tenpai_suit_tables_size());
  }

  #ask<A>(request: Ask.Request): A {
    const answer = this.request(request);
    if (failed(answer)) throw new TenpaiError(answer.error);
    return answer as A;
  }

  #askLightly(ask: (length: number, players: number) => number, hand: Ask.Tiles, players: 3 | 4): number {
    const text =
      Array.isArray(hand) && hand.every((item) => typeof item === "string") ? hand.join("\n") : hand;
    const plain = typeof text === "string" && (players === 3 || players === 4);
    const packed = plain ? ask(this.#write(text), players) : -1;
    if (packed >= 0) return packed;
    // The long way round says what is wrong.
    const { drawn } = this.analyze(hand, { rule: { players } });
    if (!plain) throw new TypeError("the hand must be a string or a list of them, and players 3 or 4");
    throw new TenpaiError({
      code: "wrong_tile_count",
      message: drawn
        ? "a hand that has just drawn has no waits; discards() gives those of each discard"
        : "the hand must draw before it discards",
    });
  }

  /** Returns the length in bytes. */
  #write(text: string): number {
    return encoder.encodeInto(text, this.#inputBytes()).written;
  }

  #inputBytes(): Uint8Array {
    // A view is emptied whenever the module's memory grows.
    if (this.#input.length === 0) {
      const start = this.#wasm.tenpai_input();
      this.#input = new Uint8Array(this.#wasm.memory.buffer, start, INPUT_BYTES);
    }
    return this.#input;
  }
}
