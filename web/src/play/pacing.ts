// What happens without a tap, and when.

import { useEffect, useSyncExternalStore } from "react";
import type { Sitting, SittingCommand } from "tenpai/table";
import type { Settings } from "../settings";
import type { Session } from "./Session";

/** For each half of a bot's turn: before its discard, and after it. */
const BEAT = { slow: 800, normal: 380, fast: 140, instant: 0 };
const WINDOW = { short: 1500, long: 3500, open: undefined };

/** The tile stays this much longer than its countdown shows, so that a late ron still finds it. */
export const GRACE = 800;

export interface Automatic {
  command: SittingCommand;
  milliseconds: number;
}

/** At a real table each tile lies for the same time, whether or not it can be claimed. */
export function automatic(
  { waiting, moves }: Sitting,
  { mode, pace, window }: Settings,
): Automatic | undefined {
  if (waiting === "bots") return { command: { go_on: true }, milliseconds: BEAT[pace] };
  if (mode === "guided") {
    const milliseconds = BEAT[pace] * (waiting === "turn" ? 2 : 1);
    return moves.length === 1 ? { command: { move: moves[0].move }, milliseconds } : undefined;
  }
  const milliseconds = waiting === "claim" ? WINDOW[window] : undefined;
  return milliseconds === undefined
    ? undefined
    : { command: { move: "pass" }, milliseconds: milliseconds + GRACE };
}

function onVisibility(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** The game waits while its tab is out of sight. */
export function useAutomatic(session: Session, sitting: Sitting, next: Automatic | undefined): void {
  const hidden = useSyncExternalStore(onVisibility, () => document.hidden);
  const job = next && !hidden && JSON.stringify(next);
  useEffect(() => {
    if (!job) return;
    const { command, milliseconds }: Automatic = JSON.parse(job);
    const timer = setTimeout(
      () => session.shown.get().sitting === sitting && session.send(command),
      milliseconds,
    );
    return () => clearTimeout(timer);
  }, [session, sitting, job]);
}
