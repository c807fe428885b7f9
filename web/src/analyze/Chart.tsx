import type { ReactNode } from "react";
import type { DiscardAdvice } from "tenpai";
import { useMessages } from "../i18n";

export const CHARTED = 3;

const [LEFT, RIGHT, TOP, BOTTOM] = [40, 330, 10, 150];
/** Percentages between grid lines. */
const STEPS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 25];

/** The chance of having won by each draw, for the best few discards. */
export function Chart({ rows, draws }: { rows: DiscardAdvice[]; draws: number }): ReactNode {
  const t = useMessages();
  const charted = rows.slice(0, CHARTED);
  const highest = 100 * Math.max(...charted.map((row) => row.win_chance ?? 0));
  if (highest === 0) return null;

  const step = STEPS.find((each) => 4 * each >= highest) ?? 25;
  const lines = Math.ceil(highest / step);
  const x = (draw: number): number => LEFT + ((RIGHT - LEFT) * draw) / draws;
  const y = (percent: number): number => BOTTOM - ((BOTTOM - TOP) * percent) / (lines * step);
  const percents = Array.from({ length: lines + 1 }, (_, line) => Number((line * step).toFixed(1)));
  const ticks = Array.from({ length: draws + 1 }, (_, draw) => draw).filter(
    (draw) => draws <= 8 || draw % 2 === draws % 2,
  );
  return (
    <figure className="chart">
      <figcaption>{t.advice.chart}</figcaption>
      <svg viewBox="0 0 340 172" role="img" aria-label={t.advice.chart}>
        {percents.map((percent) => (
          <g key={percent}>
            <path className="grid" d={`M${LEFT} ${y(percent)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y(percent) + 4} textAnchor="end">
              {percent}%
            </text>
          </g>
        ))}
        {ticks.map((draw) => (
          <text key={draw} x={x(draw)} y={BOTTOM + 16} textAnchor="middle">
            {draw}
          </text>
        ))}
        {charted.map((row, rank) => (
          <path
            key={row.tile}
            className={`series series-${rank}`}
            d={`M${x(0)} ${y(0)}${row.by_draw.map((within, index) => `L${x(index + 1)} ${y(100 * within.win_chance)}`).join("")}`}
          />
        ))}
      </svg>
    </figure>
  );
}
