import type { ReactNode } from "react";
import { type Advice, failed, type Goal, type Tile } from "tenpai";
import { Recommended } from "../explain/Discards";
import { useMessages } from "../i18n";
import { Problem } from "../Problem";
import { numberOf } from "../route";
import { Select } from "../Select";
import { TileFace } from "../tiles/Tiles";
import { CHARTED, Chart } from "./Chart";
import { type Position, show, tableOf } from "./position";
import { useAdvice } from "./useAdvice";

const DRAWS = Object.fromEntries(Array.from({ length: 18 }, (_, index) => [index + 1, String(index + 1)]));
const SHOWN = 6;

export function AdvicePanel({ position, seen }: { position: Position; seen: Tile[] }): ReactNode {
  const t = useMessages();
  const { outcome: advice, retry } = useAdvice({
    op: "advise",
    ...tableOf(position),
    seen,
    draws: numberOf(position.draws),
    goal: position.goal as Goal,
  });
  return (
    <section className="panel advice" aria-busy={advice === undefined}>
      <h2>{t.advice.title}</h2>
      <div className="fields">
        <Select
          label={t.advice.draws}
          value={position.draws}
          options={DRAWS}
          onChange={(draws) => show({ ...position, draws })}
        />
        <Select
          label={t.advice.goal}
          value={position.goal}
          options={t.advice.goals}
          onChange={(goal) => show({ ...position, goal })}
        />
      </div>
      {advice === undefined && <p className="thinking">{t.advice.thinking}</p>}
      {typeof advice === "string" && (
        <div className="problem choices" role="alert">
          {t.advice[advice]}
          <button type="button" onClick={retry}>
            {t.advice.again}
          </button>
        </div>
      )}
      {typeof advice === "object" &&
        (failed(advice) ? <Problem error={advice.error} /> : <Figures advice={advice} />)}
      <small>{t.advice.limits}</small>
    </section>
  );
}

function Figures({ advice }: { advice: Advice }): ReactNode {
  const t = useMessages();
  const rows = advice.discards.filter((row) => row.win_chance !== null).slice(0, SHOWN);
  const percent = (chance: number | null): string => `${(100 * (chance ?? 0)).toFixed(1)}%`;
  if (!advice.searched) return <p>{t.advice.tooFar}</p>;
  return (
    <>
      <Recommended discard={advice.recommended} />
      {rows.length > 1 && !advice.recommended?.far_form && <p>{t.advice.advantages[advice.advantage]}</p>}
      <table className="figures">
        <thead>
          <tr>
            {t.advice.columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, rank) => (
            <tr key={row.tile}>
              <th scope="row">
                {row.tile ? <TileFace tile={row.tile} /> : "–"}
                {rank < CHARTED && (
                  <svg className="swatch" viewBox="0 0 28 6" aria-hidden="true">
                    <path className={`series series-${rank}`} d="M0 3h28" />
                  </svg>
                )}
              </th>
              <td>{percent(row.ready_chance)}</td>
              <td>{percent(row.win_chance)}</td>
              <td>{Math.round(row.expected_points ?? 0).toLocaleString("en")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Chart rows={rows} draws={advice.draws} />
      {advice.over_budget && <p>{t.advice.noDetour}</p>}
    </>
  );
}
