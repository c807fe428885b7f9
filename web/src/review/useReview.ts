import { useEffect, useState } from "react";
import type { LadderChoice, Replay, Report } from "tenpai/table";
import { ask, type Outcome, type Trouble } from "../bot/ask";
import { keepReview, readLog, readReview } from "../library/library";

type Checked = Outcome<{ log: string; report: Report }>;

/** A game's log, and what the rules make of it. Nothing while it is being read. */
export function useLog(id: string, attempt: number): Checked | undefined {
  const [done, setDone] = useState<{ attempt: number; outcome: Checked }>();
  useEffect(() => {
    readLog(id).then(async (log = "") => {
      const { value, trouble } = await ask("review", log);
      setDone({ attempt, outcome: trouble ? { trouble } : { value: { log, report: value.games[0] } } });
    });
  }, [id, attempt]);
  return done?.attempt === attempt ? done.outcome : undefined;
}

export interface Reviewed {
  report?: Report;
  /** Those that have come so far. A round with illegal play cannot be drawn, and is null. */
  rounds: (Replay | null)[];
  /** How many of the suspected moves have been played out. */
  played: number;
  suspects: number;
  isDone?: boolean;
  trouble?: Trouble;
}

const BEGUN: Reviewed = { rounds: [], played: 0, suspects: 0 };

/** Gives the review after each piece of work: round by round, and then as each suspected move is played out. */
async function* grow(id: string, log: string, seat: number, ladder: string): AsyncGenerator<Reviewed> {
  async function reviewWith(play_outs?: number): Promise<Pick<Reviewed, "report" | "trouble">> {
    const { value, trouble } = await ask("review", log, {
      player: seat,
      all: true,
      play_outs,
      ...JSON.parse(ladder),
    });
    return trouble ? { trouble } : { report: value.games[0] };
  }
  const kept = await readReview(id, seat, ladder);
  const now = { ...BEGUN, ...(kept ? { report: kept } : await reviewWith(0)) };
  now.suspects = now.report?.summary?.suspected ?? 0;
  while (!now.trouble && now.rounds.length < (now.report?.rounds ?? 0)) {
    yield now;
    const { value = null, trouble } = await ask("replay", log, now.rounds.length);
    if (typeof trouble === "string") now.trouble = trouble;
    else now.rounds = [...now.rounds, value];
  }
  // The worker remembers its play-outs, so each of these plays one more.
  while (!now.trouble && now.played < now.suspects) {
    yield now;
    Object.assign(now, await reviewWith(now.played + 1));
    if (!now.trouble) now.played++;
  }
  yield now;
  if (!kept && !now.trouble) Object.assign(now, await reviewWith());
  if (!kept && !now.trouble && now.report?.rounds) await keepReview(id, seat, ladder, now.report);
  yield { ...now, isDone: !now.trouble };
}

/** One seat's review as it grows. The library keeps it once it is done. */
export function useReview(id: string, log: string, seat: number, choice: LadderChoice): Reviewed {
  const [reviewed, setReviewed] = useState(BEGUN);
  const ladder = JSON.stringify(choice);
  useEffect(() => {
    let wanted = true;
    async function follow(): Promise<void> {
      for await (const now of grow(id, log, seat, ladder)) {
        if (!wanted) return;
        setReviewed({ ...now });
      }
    }
    follow();
    return () => {
      wanted = false;
    };
  }, [id, log, seat, ladder]);
  return reviewed;
}
