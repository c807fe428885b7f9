// Games of the Play page, in the browser's database. docs/players/play.md describes the format.

import type { RoundState, Sitting, SittingSetup } from "tenpai/table";
import { read, type Stored, write } from "../library/database";
import { readStored, removeStored, storedKeys } from "../store";

const VERSION = 2;
/** Where earlier releases kept them, in `localStorage`. */
const OLD_PREFIX = "tenpai.game.";

/** The engine's `saved`, with what the list of games shows. */
export interface SavedGame extends SittingSetup {
  version: number;
  played: number;
  over: boolean;
  round: Pick<RoundState, "wind" | "dealer" | "honba">;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** If another game has its id, it gets a new one. One that is here already is not stored twice. */
export function moveInSavedGame(id: string, text: string): Promise<Stored<unknown>> {
  return write(async (writing) => {
    const saved = writing.objectStore("saved");
    const here = await saved.get(id);
    if (here && (await saved.getAll()).some((each) => each?.text === text)) return;
    await saved.put({ text }, here ? newId() : id);
  });
}

/** Moves in what an earlier release stored. Gives what there is no room for, which stays where it is. */
async function moveInOldGames(): Promise<Record<string, string>> {
  const left: [string, string][] = [];
  for (const key of storedKeys().filter((each) => each.startsWith(OLD_PREFIX))) {
    const [id, text] = [key.slice(OLD_PREFIX.length), readStored(key)];
    if (!text) continue;
    if ((await moveInSavedGame(id, text)).trouble) left.push([id, text]);
    else removeStored(key);
  }
  return Object.fromEntries(left);
}

async function records(): Promise<[string, { text: string; listed?: boolean }][]> {
  const left = Object.entries(await moveInOldGames());
  const { value: [ids, values] = [[], []] } = await read((open) => {
    const { store } = open.transaction("saved");
    return Promise.all([store.getAllKeys(), store.getAll()]);
  });
  const stored = ids.map((id, index) => [id, { ...values[index] }] as const);
  return [...new Map([...left.map(([id, text]) => [id, { text }] as const), ...stored])];
}

export const savedTexts = async (): Promise<Record<string, string>> =>
  Object.fromEntries((await records()).map(([id, { text }]) => [id, text]));

export const readGame = async (id: string): Promise<string | undefined> =>
  new Map(await records()).get(id)?.text;

export async function forgetGame(id: string): Promise<void> {
  removeStored(OLD_PREFIX + id);
  await write((writing) => writing.objectStore("saved").delete(id));
}

/**
 * `known` is the text that this tab last read or wrote. If another tab has played on since, the game is stored
 * under a new id. Gives nothing if storage refused it.
 */
export async function writeGame(
  id: string,
  known: string | undefined,
  { saved, waiting, state }: Sitting,
): Promise<{ id: string; text: string } | undefined> {
  const { wind, dealer, honba } = state;
  const notes = { played: Date.now(), over: waiting === "nobody", round: { wind, dealer, honba } };
  const text = JSON.stringify({ ...JSON.parse(saved), ...notes });
  const { value } = await write(async (writing) => {
    const store = writing.objectStore("saved");
    return {
      id: await store.put({ text }, ((await store.get(id))?.text ?? known) === known ? id : newId()),
      text,
    };
  });
  return value;
}

export function parseGame(text: string | undefined): SavedGame | "newer" | "damaged" {
  try {
    const game: SavedGame = JSON.parse(text ?? "");
    if (game.version > VERSION) return "newer";
    const texts = [game.rules, game.length, game.bots, game.round.wind];
    const numbers = [game.played, game.round.dealer, game.round.honba];
    return texts.every((each) => typeof each === "string") && numbers.every(Number.isFinite)
      ? game
      : "damaged";
  } catch {
    return "damaged";
  }
}

export interface Saved {
  id: string;
  text: string;
  listed?: boolean;
  game: SavedGame;
}

/** Those in play first, and the latest of them first. */
export async function savedGames(): Promise<Saved[]> {
  return (await records())
    .flatMap(([id, record]) => {
      const game = parseGame(record.text);
      return typeof game === "object" ? [{ id, ...record, game }] : [];
    })
    .sort((a, b) => Number(a.game.over) - Number(b.game.over) || b.game.played - a.game.played);
}

/** So that a game which is deleted from the library does not come back. */
export function markListed(id: string): Promise<Stored<unknown>> {
  return write(async (writing) => {
    const record = await writing.objectStore("saved").get(id);
    if (record) await writing.objectStore("saved").put({ ...record, listed: true }, id);
  });
}
