// The second WebAssembly module, which has the table, the bot and the log readers.

import { type Engine, failed, load, TenpaiError } from "./index.js";
import { instantiate, keepNumbers, type PlayExports, textAt } from "./wasm.js";

let wasm: PlayExports | undefined;

/**
 * Must finish before the first `Table`. It borrows from an engine, and loads one unless given one. `wasmUrl`
 * says where play.wasm is, if it is not beside this module.
 */
export async function loadTable({
  engine,
  wasmUrl,
}: {
  engine?: Engine;
  wasmUrl?: string | URL;
} = {}): Promise<void> {
  if (wasm) return;
  const [lender, loaded] = await Promise.all([engine ?? load(), instantiate<PlayExports>("play", wasmUrl)]);
  new Uint8Array(loaded.memory.buffer).set(lender.suitTables(), loaded.tenpai_suit_tables());
  wasm ??= loaded;
}

const encoder = new TextEncoder();

export function call<Value>(op: string, fields: object): Value {
  if (!wasm) throw new Error("await loadTable() first");
  const request = encoder.encode(JSON.stringify({ ...fields, op }, keepNumbers));
  // Each call may grow the memory, which replaces its buffer.
  const input = wasm.tenpai_input(request.length);
  new Uint8Array(wasm.memory.buffer).set(request, input);
  const length = wasm.tenpai_call();
  const answer: { value: Value } = JSON.parse(textAt(wasm, wasm.tenpai_output(), length));
  if (failed(answer)) throw new TenpaiError(answer.error);
  return answer.value;
}
