// Reads a module from its file. For bundlers, package.json puts wasm_inline.js in this file's place.

import { download } from "./download.js";

const FILES = {
  engine: () => new URL("./engine.wasm", import.meta.url),
  play: () => new URL("./play.wasm", import.meta.url),
};

export async function readWasm(
  name: keyof typeof FILES,
  url: string | URL | undefined,
): Promise<BufferSource> {
  const place = String(url || FILES[name]());
  if (!globalThis.process?.versions?.node) return download(place);
  const { readFile } = await import("node:fs/promises");
  return readFile(place.startsWith("file:") ? new URL(place) : place);
}
