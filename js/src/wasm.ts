// The two WebAssembly modules. They need next to nothing from their host, so no generated loader comes with them.

import { readWasm } from "./wasm_file.js";

export type ModuleName = "engine" | "play";

/** What exports.cpp and play_exports.cpp share. */
interface Shared {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  tenpai_output(): number;
  tenpai_suit_tables(): number;
}

export interface EngineExports extends Shared {
  tenpai_input(): number;
  tenpai_suit_tables_size(): number;
  tenpai_answer(length: number): number;
  tenpai_score(length: number): number;
  tenpai_acceptance(length: number, players: number): number;
  tenpai_waits(length: number, players: number): number;
  tenpai_discards(length: number, players: number): number;
}

export interface PlayExports extends Shared {
  tenpai_input(length: number): number;
  tenpai_call(): number;
}

/** The C++ library calls the system only on its way to an abort. */
function abort(): never {
  throw new WebAssembly.RuntimeError("tenpai aborted");
}

const PAGE_BYTES = 2 ** 16;

/** A module grows by just what it needs, and each growth sets off the garbage collector. So it gets a quarter more. */
function growAhead(memory: WebAssembly.Memory): void {
  try {
    memory.grow(Math.floor(memory.buffer.byteLength / PAGE_BYTES / 4));
  } catch {
    // It has what it needs for now.
  }
}

export async function instantiate<Exports extends Shared>(
  name: ModuleName,
  url: string | URL | undefined,
  tenpai: WebAssembly.ModuleImports = {},
): Promise<Exports> {
  const { instance } = await WebAssembly.instantiate(await readWasm(name, url), {
    env: { emscripten_notify_memory_growth: (): void => growAhead(exports.memory) },
    wasi_snapshot_preview1: new Proxy({}, { get: () => abort }),
    tenpai,
  });
  const exports: Exports = instance.exports as unknown as Exports;
  exports._initialize();
  return exports;
}

const decoder = new TextDecoder();

export function textAt({ memory }: Shared, start: number, length: number): string {
  return decoder.decode(new Uint8Array(memory.buffer, start, length));
}
