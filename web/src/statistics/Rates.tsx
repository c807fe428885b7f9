import { type ReactNode, useState } from "react";
import type { Figure, Stats } from "tenpai/table";
import { useMessages } from "../i18n";
import { Select } from "../Select";
import { TrendChart } from "./TrendChart";
import { GAMES_A_PERIOD, type Period } from "./useFigures";

type Name = Figure["name"];

const isShare = (name: Name): boolean => name !== "rank" && !name.endsWith("points");

function digitsOf(name: Name, value: number): string {
  if (isShare(name)) return (100 * value).toFixed(1);
  return name === "rank" ? value.toFixed(2) : Math.round(value).toLocaleString("en");
}

function Estimate({ name, value, error }: Pick<Figure, "name" | "value" | "error">): ReactNode {
  return (
    <td>
      {digitsOf(name, value)}
      {isShare(name) && "%"}
      {Boolean(error) && <small> ±&nbsp;{digitsOf(name, error ?? 0)}</small>}
    </td>
  );
}

/** Each figure beside the reference's, and the trend of one. */
export function Rates({ all, periods }: { all: Stats; periods: Period[] }): ReactNode {
  const t = useMessages();
  const [chosen, setChosen] = useState<Name>("rank");
  const charted = all.figures.find(({ name }) => name === chosen) ?? all.figures[0];
  const reference = all.players === 3 ? t.statistics.bot : t.statistics.lobby;
  return (
    <div className="panel">
      <h2>{t.statistics.rates}</h2>
      <table className="figures rates">
        <thead>
          <tr>
            <td />
            <th>{t.statistics.you}</th>
            <th>{reference}</th>
          </tr>
        </thead>
        <tbody>
          {all.figures.map((figure) => (
            <tr key={figure.name}>
              <th scope="row">
                {t.statistics.figures[figure.name]}
                {figure.clear && (
                  <span className="badge">
                    {t.statistics.clearly(figure.name === "rank", figure.value > figure.reference)}
                  </span>
                )}
              </th>
              <Estimate {...figure} />
              <Estimate name={figure.name} value={figure.reference} error={figure.reference_error} />
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {all.figures.some(({ clear }) => clear) ? t.statistics.someClear : t.statistics.noneClear}{" "}
        {all.players === 3 ? t.statistics.botSource : t.statistics.lobbySource}
      </small>
      <h2>{t.statistics.trend}</h2>
      {periods.length === 0 ? (
        <p>{t.statistics.needsGames(2 * GAMES_A_PERIOD.all)}</p>
      ) : (
        <>
          <Select
            label={t.statistics.figure}
            value={charted.name}
            options={Object.fromEntries(all.figures.map(({ name }) => [name, t.statistics.figures[name]]))}
            onChange={(name) => setChosen(name as Name)}
          />
          <TrendChart
            title={t.statistics.figures[charted.name]}
            periods={periods}
            pointOf={({ stats }) => stats.figures.find(({ name }) => name === charted.name)}
            spell={(value) =>
              digitsOf(charted.name, value).replace(/\.0$/, "") + (isShare(charted.name) ? "%" : "")
            }
            reference={{ name: reference, value: charted.reference }}
            isInverted={charted.name === "rank"}
          />
        </>
      )}
    </div>
  );
}
