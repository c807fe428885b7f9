// The browser's database. docs/players/library.md describes what it holds.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";

const VERSION = 1;

interface Schema extends DBSchema {
  /** Entries, which are checked when they are read. */
  games: { key: string; value: unknown };
  logs: { key: string; value: string };
  /** Each is JSON in gzip. */
  reviews: { key: string; value: Uint8Array<ArrayBuffer> };
  /** Games of the Play page. One that is `listed` has been put in the library. */
  saved: { key: string; value: { text: string; listed?: boolean } };
  notes: { key: "names" | "backup"; value: unknown };
}
const STORES = ["games", "logs", "reviews", "saved", "notes"] as const;

export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, StoreNames<Schema>[], "readwrite">;
export type StorageTrouble = "full" | "blocked" | "newer";

let opened: Promise<Database> | undefined;

function database(): Promise<Database> {
  opened ??= openDB<Schema>("tenpai", VERSION, {
    upgrade(made) {
      for (const store of STORES) made.createObjectStore(store);
    },
    // A newer version in another tab must not wait for this one.
    blocking: close,
    terminated: close,
  });
  return opened;
}

function close(): void {
  opened?.then((open) => open.close()).catch(() => {});
  opened = undefined;
}

export type Stored<Value> =
  { value: Value; trouble?: undefined } | { value?: undefined; trouble: StorageTrouble };

export async function read<Value>(work: (open: Database) => Promise<Value>): Promise<Stored<Value>> {
  try {
    return { value: await work(await database()) };
  } catch (error) {
    const { name } = error as Error;
    if (name === "QuotaExceededError") return { trouble: "full" };
    close();
    return { trouble: name === "VersionError" ? "newer" : "blocked" };
  }
}

/** All of the work is stored, or none. It may wait for nothing but the database. */
export function write<Value>(work: (writing: Writing) => Promise<Value>): Promise<Stored<Value>> {
  return read(async (open) => {
    const writing = open.transaction([...STORES], "readwrite");
    try {
      return (await Promise.all([work(writing), writing.done]))[0];
    } catch (error) {
      throw writing.error ?? error;
    }
  });
}
