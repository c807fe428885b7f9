import type { ReactNode } from "react";
import type { Count, Habit, Summary, Topic } from "tenpai/table";
import { withError } from "../bot/moves";
import { useMessages } from "../i18n";
import { Bar } from "../review/LuckPanel";
import { signed } from "../table/signed";
import { type Point, TrendChart } from "./TrendChart";
import type { Period } from "./useFigures";

type Cost = Pick<Count, "cost" | "spread" | "findings">;

const perRound = ({ cost, spread }: Cost, rounds: number): Point => ({
  value: cost / rounds,
  error: spread / rounds,
});

function inWords(count: Cost, rounds: number): string {
  const { value, error } = perRound(count, rounds);
  return count.findings === 0 ? "0" : withError({ cost: Math.round(value), error: Math.round(error ?? 0) });
}

interface Props {
  summary: Summary | undefined;
  periods: Period[];
  linkTo: (habit: Habit) => string;
  children: ReactNode;
}

/** The points lost in the games that have a review. */
export function Losses({ summary, periods, linkTo, children }: Props): ReactNode {
  const t = useMessages();
  const table = (heading: string, rows: [string, ReactNode, Cost][]): ReactNode =>
    rows.length > 0 && (
      <table className="figures">
        <thead>
          <tr>
            {[heading, ...t.statistics.lossColumns].map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([key, name, count]) => (
            <tr key={key}>
              <th scope="row">{name}</th>
              <td>{count.findings}</td>
              <td>{inWords(count, summary?.rounds ?? 1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    );
  return (
    <div className="panel losses">
      <h2>{t.statistics.losses}</h2>
      <p>
        {summary
          ? t.statistics.lost(inWords(summary, summary.rounds), summary.games)
          : t.statistics.unreviewed}{" "}
        {summary?.trend && t.statistics.change(summary.trend)}
      </p>
      {children}
      {periods.length > 0 && (
        <TrendChart
          title={t.statistics.lostARound}
          periods={periods}
          pointOf={({ stats }) => stats.summary && perRound(stats.summary, stats.summary.rounds)}
          spell={(value) => Math.round(value).toLocaleString("en")}
        />
      )}
      {table(
        t.statistics.habit,
        (summary?.habits ?? []).map((count) => [
          count.habit,
          <a className="habit" key={count.habit} href={linkTo(count.habit)}>
            {t.review.habits[count.habit]}
          </a>,
          count,
        ]),
      )}
      {table(
        t.review.filters.topic,
        Object.entries(summary?.topics ?? {})
          .filter(([, count]) => count.decisions > 0)
          .map(([topic, count]) => [topic, t.review.topics[topic as Topic], count]),
      )}
    </div>
  );
}

export function MeanLuck({ luck, all_luck }: Pick<Summary, "luck" | "all_luck">): ReactNode {
  const t = useMessages();
  const parts = Object.entries(luck ?? {});
  if (parts.length === 0 || parts[0][1].games < 2) return null;
  const most = Math.max(...parts.map(([, { mean }]) => Math.abs(mean)));
  return (
    <div className="panel luck">
      <h2>{t.luck.title}</h2>
      <p>{t.luck.means(parts[0][1].games)}</p>
      <table className="figures parts">
        <tbody>
          {parts.map(([part, { mean, error }]) => (
            <tr key={part}>
              <th scope="row">{t.luck.parts[part as keyof typeof t.luck.parts]}</th>
              <td>
                <Bar points={mean} most={most} />
              </td>
              <td>
                {signed(mean)}
                <small> ±&nbsp;{error?.toLocaleString("en")}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <b>
        {t.luck.allLuck}: {signed(all_luck?.mean ?? 0)} ± {all_luck?.error?.toLocaleString("en")}
      </b>
    </div>
  );
}
