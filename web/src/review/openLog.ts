// The log under review. It lasts as long as the tab, so that a reload or Back keeps the place.

import { readStored, Store, writeStored } from "../store";

const KEY = "tenpai.log";
/** As the engine's own limit. */
const LARGEST_BYTES = 16 * 1024 * 1024;

export const openLog = new Store(readStored(KEY, "sessionStorage") ?? "");

export function setLog(text: string): void {
  // An older log must not come back in place of one that is too large to keep.
  if (!writeStored(KEY, text, "sessionStorage")) writeStored(KEY, "", "sessionStorage");
  openLog.set(text);
}

export type FileFault = "tooLarge" | "zip" | "unreadable";

/** Tenhou's .mjlog files are gzip, under any name. */
export async function readLogFile(file: File): Promise<{ text: string } | FileFault> {
  if (file.size > LARGEST_BYTES) return "tooLarge";
  try {
    const mark = new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();
    if (mark === "80,75") return "zip";
    if (mark !== "31,139") return { text: await file.text() };
    let size = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        size += chunk.length;
        if (size > LARGEST_BYTES) stream.terminate();
        else stream.enqueue(chunk);
      },
    });
    const text = await new Response(
      file.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit),
    ).text();
    return size > LARGEST_BYTES ? "tooLarge" : { text };
  } catch {
    return "unreadable";
  }
}
