import { useEffect, useState } from "react";
import type { GameState, Settlement, SettleRequest } from "tenpai/table";
import { ask, type Trouble } from "../bot/ask";
import type { Entry, Kept } from "./kept";

/** What the engine makes of a game's entries. */
export interface Ledger {
  /** One for each entry, up to the game's end or to one that is refused. */
  settled: Settlement[];
  /** The round in play, with its sticks down. Nothing once the game is over. */
  now?: GameState;
  /** What the draft would come to. */
  preview?: Settlement;
  /** Why the draft is refused, or else the next entry or a riichi. */
  trouble?: Trouble;
}

export const isWhole = ({ ending, from, winners = [] }: Entry): boolean =>
  ending === "win" ? from !== undefined && winners.length > 0 : ending !== "chombo" || from !== undefined;

async function ledgerOf({ rules, rule, length, entries, riichi, draft }: Kept): Promise<Ledger> {
  const settled: Settlement[] = [];
  function settle(entry: SettleRequest): ReturnType<typeof ask<"settle">> {
    const { round, honba, sticks, scores, chombos } = settled.at(-1)?.next ?? {};
    return ask("settle", { rules, rule, length, round, honba, sticks, scores, chombos, ...entry });
  }
  for (const entry of entries) {
    const { value, trouble } = await settle(entry);
    if (trouble) return { settled, trouble };
    settled.push(value);
    if (!value.next) return { settled };
  }
  const standing = await settle({ riichi });
  if (standing.trouble) return { settled, now: (await settle({})).value?.now, trouble: standing.trouble };
  const { tiles: _, ...entry } = draft ?? {};
  const preview = draft && isWhole(entry) ? await settle({ ...entry, riichi }) : undefined;
  return { settled, now: standing.value.now, preview: preview?.value, trouble: preview?.trouble };
}

/** The last one stays while the next is worked out, and `isStale` says so. */
export function useLedger(game: Kept): (Ledger & { isStale: boolean }) | undefined {
  const [done, setDone] = useState<{ game: Kept; ledger: Ledger }>();
  useEffect(() => {
    let wanted = true;
    ledgerOf(game).then((ledger) => wanted && setDone({ game, ledger }));
    return () => {
      wanted = false;
    };
  }, [game]);
  return done && { ...done.ledger, isStale: done.game !== game };
}
