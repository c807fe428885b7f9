import { readStored, Store, writeStored } from "../store";
import { EMPTY, type Progress, parseProgress, type Refusal } from "./format";

const KEY = "tenpai.progress";

interface Saved {
  data: Progress;
  /** Why `data` lives only in this tab. What is stored is then left alone. */
  trouble?: Refusal | "unwritable";
}

function read(): Saved {
  const text = readStored(KEY);
  const data = text === null ? EMPTY : parseProgress(text);
  return typeof data === "string" ? { data: EMPTY, trouble: data } : { data };
}

export const progress = new Store(read());
addEventListener("storage", (event) => event.key === KEY && progress.set(read()));

/** Overwrites whatever is stored. */
export function replace(data: Progress): void {
  progress.set({ data, trouble: writeStored(KEY, JSON.stringify(data)) ? undefined : "unwritable" });
}

export function update(change: (data: Progress) => Progress): void {
  // Another tab may have written since this one last looked.
  const { data, trouble } = progress.get().trouble ? progress.get() : read();
  if (trouble) progress.set({ data: change(data), trouble });
  else replace(change(data));
}

/** What an export holds. Stored text that cannot be read is handed over as it is. */
export function exportText(): string {
  const { data, trouble } = progress.get();
  return trouble === "damaged" || trouble === "newer"
    ? (readStored(KEY) ?? "")
    : JSON.stringify(data, null, 1);
}
