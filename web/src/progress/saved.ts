import { askToKeepStorage } from "../library/keeping";
import { readStored, Store, writeStored } from "../store";
import { EMPTY, type Parsed, type Progress, parseProgress, type Refusal } from "./format";

const KEY = "tenpai.progress";

interface Saved extends Parsed {
  /** Why `data` lives only in this tab. What is stored is then left alone. */
  trouble?: Refusal | "unwritable";
}

export const progress = new Store<Saved>({ data: EMPTY, skipped: 0 });

/** The stored text as this tab last read or wrote it. */
let known: string | null | undefined = null;

/** Takes up what is stored, if it has changed. Needs the engine. */
export function loadProgress(): void {
  const text = readStored(KEY);
  if (text === known) return;
  known = text;
  if (text === undefined) {
    progress.set({ ...progress.get(), trouble: "unwritable" });
    return;
  }
  const parsed = text === null ? { data: EMPTY, skipped: 0 } : parseProgress(text);
  progress.set(typeof parsed === "string" ? { data: EMPTY, skipped: 0, trouble: parsed } : parsed);
}

/** Overwrites whatever is stored. */
export function replace(data: Progress): void {
  const text = JSON.stringify(data);
  const written = writeStored(KEY, text);
  if (written) known = text;
  progress.set({ data, skipped: 0, trouble: written ? undefined : "unwritable" });
}

export function update(change: (data: Progress) => Progress): void {
  // Another tab may have written since this one last looked.
  loadProgress();
  const saved = progress.get();
  if (saved.trouble === "damaged" || saved.trouble === "newer")
    progress.set({ ...saved, data: change(saved.data) });
  else replace(change(saved.data));
  // A missed question rests for up to three weeks.
  if (progress.get().data.missed.length > 0) askToKeepStorage();
}

/** What an export holds. Stored text that cannot be read is handed over as it is. */
export function exportText(): string {
  const { data, trouble } = progress.get();
  return trouble === "damaged" || trouble === "newer"
    ? (readStored(KEY) ?? "")
    : JSON.stringify(data, null, 1);
}
