// What bundlers get for wasm_file.js. Not all of them carry a file along, so here the modules are JavaScript.

import { download } from "./download.js";

const TEXTS = {
  engine: () => import("./engine_text.js"),
  play: () => import("./play_text.js"),
};

export async function readWasm(
  name: keyof typeof TEXTS,
  url: string | URL | undefined,
): Promise<BufferSource> {
  if (url) return download(url);
  const text = atob((await TEXTS[name]()).default);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
