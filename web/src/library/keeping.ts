// Whether the browser will keep what is stored. Safari erases it after a week without a visit, unless the app is
// installed, and others may when the disk is short of room.

import { Store } from "../store";
import { read, write } from "./database";

const WEEK = 7 * 24 * 60 * 60 * 1000;

/** Whether storage may be erased, and no backup of the last week is known. */
export const wantsBackup = new Store(false);

export async function checkKeeping(): Promise<void> {
  const { value: last } = await read((open) => open.get("notes", "backup"));
  const isKept = await navigator.storage?.persisted();
  wantsBackup.set(!isKept && !(Date.now() - Number(last) < WEEK));
}

let hasAsked = false;

/** Firefox asks the player, so this waits until there is something to keep. */
export async function askToKeepStorage(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  await navigator.storage?.persist();
  await checkKeeping();
}

export async function noteBackup(): Promise<void> {
  await write((writing) => writing.objectStore("notes").put(Date.now(), "backup"));
  wantsBackup.set(false);
}
