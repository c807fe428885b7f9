// Reviews many games in turn, with a worker of its own.

import { BotWorker, type Trouble } from "../bot/ask";
import { ladder, ladderFor } from "../bot/ladder";
import { Store } from "../store";
import type { Entry } from "./entry";
import { keepReview, library, readLog } from "./library";

export interface OwnGame {
  entry: Entry;
  seat: number;
}

export const reviewing = new Store<{ done: number; of: number; trouble?: Trouble } | undefined>(undefined);

const worker = new BotWorker();
let runs = 0;

export function stopReviewing(): void {
  runs++;
  worker.stop();
  reviewing.set(undefined);
}

export async function reviewAll(games: OwnGame[]): Promise<void> {
  const run = ++runs;
  for (const [done, { entry, seat }] of games.entries()) {
    reviewing.set({ done, of: games.length });
    const choice = ladderFor(ladder.get(), entry.names.length);
    const log = (await readLog(entry.id)) ?? "";
    const { value, trouble } = await worker.ask("review", log, { player: seat, all: true, ...choice });
    if (value?.games[0].rounds) await keepReview(entry.id, seat, JSON.stringify(choice), value.games[0]);
    if (run !== runs) return;
    if (typeof trouble === "string") return reviewing.set({ done, of: games.length, trouble });
    if (library.get()?.trouble) break;
  }
  reviewing.set(undefined);
}
