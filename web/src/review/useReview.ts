import { useEffect, useState } from "react";
import type { Replay, Report } from "tenpai/table";
import { ask, type Outcome, type Trouble } from "../bot/ask";

/** The games of a log, with their players. Nothing while it is being read. */
export function useGames(log: string, attempt: number): Outcome<Report[]> | undefined {
  const [done, setDone] = useState<{ log: string; attempt: number; outcome: Outcome<Report[]> }>();
  useEffect(() => {
    if (log === "") return;
    ask("review", log).then(({ value, trouble }) =>
      setDone({ log, attempt, outcome: trouble ? { trouble } : { value: value.games } }),
    );
  }, [log, attempt]);
  return done?.log === log && done.attempt === attempt ? done.outcome : undefined;
}

export interface Reviewed {
  report?: Report;
  /** Those that have come so far. A round with illegal play cannot be drawn, and is null. */
  rounds: (Replay | null)[];
  trouble?: Trouble;
}

/** One seat's review, as it grows round by round. */
export function useReview(log: string, game: number, seat: number): Reviewed {
  const [reviewed, setReviewed] = useState<Reviewed>({ rounds: [] });
  useEffect(() => {
    let wanted = true;
    async function work(): Promise<void> {
      const { value, trouble } = await ask("review", log, { game, player: seat, all: true });
      const report = value?.games[0];
      const rounds: Reviewed["rounds"] = [];
      if (wanted) setReviewed({ report, rounds: [], trouble });
      while (wanted && rounds.length < (report?.rounds ?? 0)) {
        const round = await ask("replay", log, rounds.length, { game });
        if (typeof round.trouble === "string") return setReviewed({ report, rounds, trouble: round.trouble });
        rounds.push(round.value ?? null);
        if (wanted) setReviewed({ report, rounds: [...rounds] });
      }
    }
    work();
    return () => {
      wanted = false;
    };
  }, [log, game, seat]);
  return reviewed;
}
