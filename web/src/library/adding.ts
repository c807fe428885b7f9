// Adds logs to the library, with a worker of its own, so that a review which is open goes on.

import type { Report } from "tenpai/table";
import { BotWorker, type Trouble } from "../bot/ask";
import { Store } from "../store";
import { isBackup, type Restored, restore } from "./backup";
import { entryOf } from "./entry";
import { type FileFault, isZip, type LogFile, logIn, logsInZip, Zip } from "./files";
import { askToKeepStorage } from "./keeping";
import { keepGame, loadLibrary } from "./library";

export interface Fault {
  name: string;
  /** A report is that of a damaged game. */
  cause: FileFault | Trouble | Report;
}

export interface Adding {
  /** The id of each game that was read, whether it was new or not. */
  ids: string[];
  added: number;
  known: number;
  faults: Fault[];
  restored?: Restored;
  /** Storage refused a game, so the rest were not read. */
  isRefused?: boolean;
  isDone: boolean;
}

/** The last or the present addition. */
export const adding = new Store<Adding | undefined>(undefined);

const worker = new BotWorker();
let queue = Promise.resolve();
let waiting = 0;
let cancels = 0;

export function cancelAdding(): void {
  cancels++;
  worker.stop();
}

async function addLog(file: LogFile, sum: Adding): Promise<void> {
  const { name } = file;
  if (file.fault) return void sum.faults.push({ name, cause: file.fault });
  const { value: games = [], trouble } = await worker.ask("games", file.text, name);
  if (trouble && trouble !== "cancelled") sum.faults.push({ name, cause: trouble });
  for (const game of games) {
    if (game.report.error || game.report.rounds === 0) sum.faults.push({ name, cause: game.report });
    if (game.report.rounds === 0) continue;
    const { value: isNew, trouble: refusal } = await keepGame(entryOf(game), game.log ?? file.text);
    sum.ids.push(game.fingerprint);
    sum.isRefused = refusal !== undefined;
    if (refusal) return;
    sum[isNew ? "added" : "known"]++;
  }
}

async function* logsIn(
  sources: (File | LogFile)[],
  sum: Adding,
  replacesProgress: () => boolean,
): AsyncGenerator<LogFile> {
  for (const source of sources) {
    const zip = source instanceof File && (await isZip(source)) && (await Zip.open(source));
    if (!zip) yield source instanceof File ? logIn(source) : source;
    else if (typeof zip === "string") yield { name: source.name, fault: zip };
    else if (isBackup(zip)) sum.restored = await restore(zip, replacesProgress);
    else if (zip.sizes.size === 0) yield { name: source.name, fault: "empty" };
    else yield* logsInZip(zip);
  }
}

/** What comes while others are being added joins them. `replacesProgress` is asked if one is a backup. */
export async function addLogs(sources: (File | LogFile)[], replacesProgress: () => boolean): Promise<Adding> {
  if (waiting++ === 0) adding.set({ ids: [], added: 0, known: 0, faults: [], isDone: false });
  const began = cancels;
  queue = queue.then(async () => {
    const sum = { ...(adding.get() as Adding) };
    for await (const file of logsIn(sources, sum, replacesProgress)) {
      if (cancels !== began || sum.isRefused) break;
      await addLog(file, sum);
      adding.set({ ...sum });
    }
    await loadLibrary();
    if (sum.added > 0) askToKeepStorage();
    adding.set({ ...sum, isDone: --waiting === 0 });
  });
  await queue;
  return adding.get() as Adding;
}
