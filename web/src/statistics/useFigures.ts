import { useEffect, useState } from "react";
import type { Stats } from "tenpai/table";
import { ask, type Outcome } from "../bot/ask";
import { dateOf } from "../library/entry";
import type { OwnGame } from "../library/reviewing";

const MOST_PERIODS = 8;
/** Fewer would make a chart of nothing but noise. */
export const GAMES_A_PERIOD = { all: 5, reviewed: 2 };

/** Some games in a row. */
export interface Period {
  from: number;
  to: number;
  stats: Stats;
}

export interface Figures {
  all: Stats;
  /** The earliest first. There are none until there can be two. */
  periods: Period[];
  /** The same, of the games that have a review. */
  reviewed: Period[];
}

const statsOf = (games: OwnGame[]): Promise<Outcome<Stats>> =>
  ask("stats", [], {
    tallies: games.map(({ entry, seat }) => entry.digests[seat]?.tally ?? entry.tallies[seat]),
  });

async function periodsOf(games: OwnGame[], fewest: number): Promise<Period[]> {
  const count = Math.min(MOST_PERIODS, Math.floor(games.length / fewest));
  const periods: Period[] = [];
  for (let index = 0; count > 1 && index < count; index++) {
    const [first, end] = [index, index + 1].map((each) => Math.floor((each * games.length) / count));
    const { value: stats } = await statsOf(games.slice(first, end));
    if (stats) periods.push({ from: dateOf(games[first].entry), to: dateOf(games[end - 1].entry), stats });
  }
  return periods;
}

async function figuresOf(latestFirst: OwnGame[]): Promise<Outcome<Figures>> {
  const games = latestFirst.toReversed();
  const { value: all, trouble } = await statsOf(games);
  if (trouble) return { trouble };
  const reviewed = games.filter(({ entry, seat }) => entry.digests[seat]);
  return {
    value: {
      all,
      periods: await periodsOf(games, GAMES_A_PERIOD.all),
      reviewed: await periodsOf(reviewed, GAMES_A_PERIOD.reviewed),
    },
  };
}

/** The last figures stay while newer ones are counted. */
export function useFigures(games: OwnGame[] | undefined): { outcome?: Outcome<Figures>; retry: () => void } {
  const [outcome, setOutcome] = useState<Outcome<Figures>>();
  useEffect(() => {
    let wanted = true;
    if (games) figuresOf(games).then((counted) => wanted && setOutcome(counted));
    return () => {
      wanted = false;
    };
  }, [games]);
  return { outcome, retry: () => games && figuresOf(games).then(setOutcome) };
}
