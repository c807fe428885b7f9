// The games on this device, as every page and every tab sees them.

import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import type { Report } from "tenpai/table";
import { Store } from "../store";
import { read, type StorageTrouble, type Stored, type Writing, write } from "./database";
import { digestOf, type Entry, isEntry, reviewKey } from "./entry";

export interface Library {
  entries: Map<string, Entry>;
  /** The ids of the entries that cannot be read. */
  damaged: string[];
  /** Those that the player goes by. */
  names: string[];
  /** Why it could not be read, or why its last change was refused. */
  trouble?: StorageTrouble;
}

/** Nothing until it is first read. */
export const library = new Store<Library | undefined>(undefined);

/** Games that storage refused. They can be reviewed while this tab lasts. */
const held = new Map<string, { entry: Entry; log: string }>();
export const isOnlyInTab = (id: string): boolean => held.has(id);

export const namesIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((name) => typeof name === "string") : [];

export async function loadLibrary(): Promise<void> {
  const { value: [ids, values, names] = [[], [], []], trouble } = await read((open) => {
    const reading = open.transaction(["games", "notes"]);
    const games = reading.objectStore("games");
    return Promise.all([games.getAllKeys(), games.getAll(), reading.objectStore("notes").get("names")]);
  });
  const stored = values.filter((value, index) => isEntry(value) && value.id === ids[index]) as Entry[];
  const all = [...[...held.values()].map(({ entry }) => entry), ...stored];
  const entries = new Map(all.map((entry) => [entry.id, entry]));
  library.set({
    entries,
    damaged: ids.filter((id) => !entries.has(id)),
    names: namesIn(names),
    trouble: trouble ?? (held.size > 0 ? library.get()?.trouble : undefined),
  });
}

const REST_MILLISECONDS = 300;
const otherTabs = new BroadcastChannel("tenpai.library");
let reloading: ReturnType<typeof setTimeout> | undefined;
otherTabs.onmessage = (): void => {
  clearTimeout(reloading);
  reloading = setTimeout(loadLibrary, REST_MILLISECONDS);
};

function show(change: Partial<Library>): void {
  library.set({ entries: new Map(), damaged: [], names: [], ...library.get(), ...change });
}

const showEntry = (entry: Entry): void =>
  show({ entries: new Map(library.get()?.entries).set(entry.id, entry) });

export async function changeLibrary<Value>(
  work: (writing: Writing) => Promise<Value>,
): Promise<Stored<Value>> {
  const stored = await write(work);
  if (stored.trouble) show({ trouble: stored.trouble });
  else otherTabs.postMessage(null);
  return stored;
}

/** Whether the game is new. One that is not keeps all that it had, and gains only what it lacked. */
export async function putGame(writing: Writing, entry: Entry, log: string): Promise<boolean> {
  const [games, logs] = [writing.objectStore("games"), writing.objectStore("logs")];
  const [old, oldLog] = await Promise.all([games.get(entry.id), logs.getKey(entry.id)]);
  const isNew = !isEntry(old) || oldLog === undefined;
  const merged = isNew
    ? entry
    : {
        ...entry,
        ...old,
        played: old.played ?? entry.played,
        tallies: entry.tallies,
        digests: { ...entry.digests, ...old.digests },
      };
  await Promise.all([games.put(merged, entry.id), isNew && logs.put(log, entry.id)]);
  return isNew;
}

/** The list shows it after the next `loadLibrary`. */
export async function keepGame(entry: Entry, log: string): Promise<Stored<boolean>> {
  const stored = await changeLibrary((writing) => putGame(writing, entry, log));
  if (stored.trouble) held.set(entry.id, { entry, log });
  else held.delete(entry.id);
  return stored;
}

/** `edit` gets the entry as it is stored, which another tab may have changed. */
async function changeEntry(
  id: string,
  edit: (entry: Entry) => Partial<Entry>,
  beside?: (writing: Writing) => Promise<unknown>,
): Promise<void> {
  const inTab = held.get(id);
  if (inTab) {
    inTab.entry = { ...inTab.entry, ...edit(inTab.entry) };
    return showEntry(inTab.entry);
  }
  const { value } = await changeLibrary(async (writing) => {
    const old = await writing.objectStore("games").get(id);
    if (!isEntry(old)) return undefined;
    const entry = { ...old, ...edit(old) };
    await Promise.all([writing.objectStore("games").put(entry, id), beside?.(writing)]);
    return entry;
  });
  if (value) showEntry(value);
}

export const leaveAt = (id: string, seat: number, at: string): Promise<void> =>
  changeEntry(id, () => ({ left: { seat, at } }));

/** Many players have these, so they tell no game's seat. */
const NOBODYS_NAME = /^(|NoName|[A-D]さん|You|Bot \d)$/;

export async function changeNames(edit: (names: string[]) => string[]): Promise<void> {
  const { value: names } = await changeLibrary(async (writing) => {
    const notes = writing.objectStore("notes");
    const edited = [...new Set(edit(namesIn(await notes.get("names"))))];
    await notes.put(edited, "names");
    return edited;
  });
  if (names) show({ names });
}

/** Also takes the seat's name for the player's in every other game. */
export function claimSeat({ id, names }: Entry, seat: number): void {
  const tellsTheSeat =
    !NOBODYS_NAME.test(names[seat]) && names.filter((name) => name === names[seat]).length === 1;
  if (tellsTheSeat) changeNames((own) => [...own, names[seat]]);
  changeEntry(id, () => ({ own: seat }));
}

export async function forgetName(name: string): Promise<void> {
  for (const { id, own, names } of library.get()?.entries.values() ?? []) {
    if (own !== undefined && names[own] === name) await changeEntry(id, () => ({ own: undefined }));
  }
  await changeNames((names) => names.filter((each) => each !== name));
}

export async function forgetGames(ids: string[]): Promise<void> {
  for (const id of ids) held.delete(id);
  const { trouble } = await changeLibrary((writing) =>
    Promise.all(
      ids.flatMap((id) => [
        writing.objectStore("games").delete(id),
        writing.objectStore("logs").delete(id),
        writing.objectStore("reviews").delete(IDBKeyRange.bound(reviewKey(id, 0), reviewKey(id, 9))),
      ]),
    ),
  );
  // There may now be room for them.
  for (const { entry, log } of trouble ? [] : [...held.values()]) await keepGame(entry, log);
  await loadLibrary();
}

export async function readLog(id: string): Promise<string | undefined> {
  const log = held.get(id)?.log ?? (await read((open) => open.get("logs", id))).value;
  return typeof log === "string" ? log : undefined;
}

export function keepReview(id: string, seat: number, ladder: string, report: Report): Promise<void> {
  const packed = gzipSync(strToU8(JSON.stringify({ ladder, report })));
  return changeEntry(
    id,
    ({ digests }) => ({ digests: { ...digests, [seat]: digestOf(report, ladder) } }),
    (writing) => writing.objectStore("reviews").put(packed, reviewKey(id, seat)),
  );
}

/** Nothing if it was made for another ladder, or is damaged. It is then made again. */
export async function readReview(id: string, seat: number, ladder: string): Promise<Report | undefined> {
  const { value: packed } = await read((open) => open.get("reviews", reviewKey(id, seat)));
  try {
    const kept = JSON.parse(strFromU8(gunzipSync(packed as Uint8Array)));
    return kept.ladder === ladder && Array.isArray(kept.report.decisions) ? kept.report : undefined;
  } catch {
    return undefined;
  }
}
