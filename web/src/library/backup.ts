// One zip with the progress, the library and the saved games. docs/players/library.md describes it.

import { strFromU8, strToU8, ZipDeflate, ZipPassThrough, Zip as ZipWriter } from "fflate";
import { download } from "../download";
import { moveInSavedGame, savedTexts } from "../play/savedGames";
import { isEmpty, parseProgress } from "../progress/format";
import { exportText, progress, replace } from "../progress/saved";
import { read, type StorageTrouble } from "./database";
import { type Entry, isEntry, reviewKey } from "./entry";
import { isZip, Zip } from "./files";
import { askToKeepStorage, noteBackup } from "./keeping";
import { changeLibrary, changeNames, library, loadLibrary, namesIn, putGame, readLog } from "./library";

const INDEX = "tenpai-backup.json";
const VERSION = 1;

const pathsOf = (id: string): Record<"entry" | "log", string> => ({
  entry: `games/${id}.json`,
  log: `logs/${id}.txt`,
});
const pathOfReview = (id: string, seat: string): string => `reviews/${reviewKey(id, seat)}.json.gz`;

export async function saveBackup(): Promise<void> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const zip = new ZipWriter((_error, part) => parts.push(part));
  function add(path: string, content: string | Uint8Array): void {
    const file = typeof content === "string" ? new ZipDeflate(path) : new ZipPassThrough(path);
    zip.add(file);
    file.push(typeof content === "string" ? strToU8(content) : content, true);
  }
  await loadLibrary();
  const { entries = new Map<string, Entry>(), names } = library.get() ?? {};
  add(INDEX, JSON.stringify({ version: VERSION, names, saved: await savedTexts() }));
  add("progress.json", exportText());
  for (const [id, entry] of entries) {
    add(pathsOf(id).entry, JSON.stringify(entry));
    add(pathsOf(id).log, (await readLog(id)) ?? "");
    for (const seat of Object.keys(entry.digests)) {
      const { value } = await read((open) => open.get("reviews", reviewKey(id, seat)));
      if (value instanceof Uint8Array) add(pathOfReview(id, seat), value);
    }
  }
  zip.end();
  download(
    `tenpai-backup-${new Date().toLocaleDateString("sv")}.zip`,
    new Blob(parts, { type: "application/zip" }),
  );
  await noteBackup();
}

export interface Restored {
  /** Why nothing was done, or not all. */
  refusal?: "damaged" | "newerBackup" | StorageTrouble;
  games: number;
  saved: number;
  progress: boolean;
  damaged: number;
}

const NOTHING: Restored = { games: 0, saved: 0, progress: false, damaged: 0 };

export const isBackup = (zip: Zip): boolean => zip.sizes.has(INDEX);

function jsonIn(bytes: Uint8Array | undefined): unknown {
  try {
    return JSON.parse(strFromU8(bytes as Uint8Array));
  } catch {
    return undefined;
  }
}

async function restoreGames(zip: Zip, restored: Restored): Promise<void> {
  const stored = [...zip.files([...zip.sizes.keys()].filter((path) => /^games\/./.test(path)))];
  const entries = stored.map(([, bytes]) => jsonIn(bytes)).filter(isEntry);
  restored.damaged += stored.length - entries.length;
  const pathsBeside = ({ id, digests }: Entry): string[] => [
    pathsOf(id).log,
    ...Object.keys(digests).map((seat) => pathOfReview(id, seat)),
  ];
  const files = zip.files(entries.flatMap(pathsBeside));
  for (const entry of entries) {
    const [log, ...reviews] = pathsBeside(entry).map(() => files.next().value[1]);
    if (!log?.length) {
      restored.damaged++;
      continue;
    }
    const { trouble } = await changeLibrary(async (writing) => {
      await putGame(writing, entry, strFromU8(log));
      for (const [index, seat] of Object.keys(entry.digests).entries()) {
        const [store, key] = [writing.objectStore("reviews"), reviewKey(entry.id, seat)];
        if (reviews[index] && !(await store.getKey(key))) await store.put(reviews[index], key);
      }
    });
    restored.refusal = trouble;
    if (trouble) return;
    restored.games++;
  }
}

/** Its games join those that are here. Its progress replaces any that is here only if the player agrees. */
export async function restore(zip: Zip, replacesProgress: () => boolean): Promise<Restored> {
  const restored = { ...NOTHING };
  const [[, indexBytes], [, progressBytes]] = zip.files([INDEX, "progress.json"]);
  const index = jsonIn(indexBytes) as { version?: number; names?: unknown; saved?: object } | undefined;
  if (index?.version !== VERSION)
    return { ...restored, refusal: Number(index?.version) > VERSION ? "newerBackup" : "damaged" };

  const parsed = parseProgress(strFromU8(progressBytes ?? new Uint8Array()));
  const here = progress.get();
  if (typeof parsed === "string") restored.damaged++;
  else if (!isEmpty(parsed.data) && ((isEmpty(here.data) && !here.trouble) || replacesProgress())) {
    replace(parsed.data);
    restored.progress = true;
  }
  await changeNames((names) => [...names, ...namesIn(index.names)]);
  for (const [id, text] of Object.entries(index.saved ?? {})) {
    const { trouble } = await moveInSavedGame(id, String(text));
    if (trouble) return { ...restored, refusal: trouble };
    restored.saved++;
  }
  await restoreGames(zip, restored);
  await loadLibrary();
  askToKeepStorage();
  return restored;
}

/** Nothing, if the file is no zip. */
export async function restoreFile(
  file: File,
  replacesProgress: () => boolean,
): Promise<Restored | undefined> {
  if (!(await isZip(file))) return undefined;
  const zip = await Zip.open(file);
  return typeof zip === "string" ? { ...NOTHING, refusal: "damaged" } : restore(zip, replacesProgress);
}
