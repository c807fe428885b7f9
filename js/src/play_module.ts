// The second WebAssembly module, which has the table, the bot and the log readers.

import { type Engine, failed, load, TenpaiError } from "./index.js";
import instantiate, { type Exports } from "./play.js";

let wasm: Exports | undefined;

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
  const [lender, loaded] = await Promise.all([
    engine ?? load(),
    instantiate(wasmUrl ? { locateFile: () => String(wasmUrl) } : {}),
  ]);
  loaded.HEAPU8.set(lender.suitTables(), loaded._tenpai_suit_tables());
  wasm ??= loaded;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** JSON turns NaN into null, which would mean the default. As text, the table refuses it. */
function keepNumbers(_: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

export function call<Value>(op: string, fields: object): Value {
  if (!wasm) throw new Error("await loadTable() first");
  const request = encoder.encode(JSON.stringify({ ...fields, op }, keepNumbers));
  // Each call may grow the memory, which replaces HEAPU8.
  const input = wasm._tenpai_input(request.length);
  wasm.HEAPU8.set(request, input);
  const length = wasm._tenpai_call();
  const output = wasm._tenpai_output();
  const answer: { value: Value } = JSON.parse(decoder.decode(wasm.HEAPU8.subarray(output, output + length)));
  if (failed(answer)) throw new TenpaiError(answer.error);
  return answer.value;
}
