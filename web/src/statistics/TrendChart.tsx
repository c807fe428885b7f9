import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { dayOf } from "../library/GameList";
import type { Period } from "./useFigures";

const [LEFT, RIGHT, TOP, BOTTOM] = [46, 334, 10, 130];

export interface Point {
  value: number;
  error: number | null;
}

interface Props {
  title: string;
  periods: Period[];
  pointOf: (period: Period) => Point | undefined;
  spell: (value: number) => string;
  reference?: { name: string; value: number };
  /** Whether the smaller figure is drawn higher, as a rank is. */
  isInverted?: boolean;
}

/** Round numbers from the lowest to the highest, or just beyond. */
function ticksFor(low: number, high: number): number[] {
  const rough = (high - low || Math.abs(high) || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.max(2, Math.ceil(high / step) - first + 1) },
    (_, index) => (first + index) * step,
  );
}

/** A figure in each period, with its standard error. */
export function TrendChart({ title, periods, pointOf, spell, reference, isInverted }: Props): ReactNode {
  const t = useMessages();
  const x = (index: number): number => LEFT + ((RIGHT - LEFT) * (index + 0.5)) / periods.length;
  const points = periods.flatMap((period, index) => {
    const point = pointOf(period);
    const reach = point?.error ?? 0;
    return point
      ? [
          {
            x: x(index),
            value: point.value,
            low: Math.max(0, point.value - reach),
            high: point.value + reach,
          },
        ]
      : [];
  });
  if (points.length < 2) return <small>{t.statistics.tooFewCases}</small>;
  const values = [...points.flatMap(({ low, high }) => [low, high]), reference?.value ?? 0];
  const ticks = ticksFor(Math.min(...values), Math.max(...values));
  const share = (value: number): number => (value - ticks[0]) / (ticks[ticks.length - 1] - ticks[0]);
  const y = (value: number): number => TOP + (BOTTOM - TOP) * (isInverted ? share(value) : 1 - share(value));
  const sizes = periods.map(({ stats }) => stats.games);
  return (
    <figure className="chart trend">
      <svg
        viewBox="0 0 340 152"
        role="img"
        aria-label={`${title}: ${points.map(({ value }) => spell(value)).join(t.comma)}`}
      >
        {ticks.map((tick) => (
          <g key={tick}>
            <path className="grid" d={`M${LEFT} ${y(tick)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y(tick) + 4} textAnchor="end">
              {spell(tick)}
            </text>
          </g>
        ))}
        {reference && <path className="series series-1" d={`M${LEFT} ${y(reference.value)}H${RIGHT}`} />}
        <path
          className="series series-0"
          d={`M${points.map((point) => `${point.x} ${y(point.value)}`).join("L")}`}
        />
        {points.map((point) => (
          <g className="point" key={point.x}>
            <path d={`M${point.x} ${y(point.low)}V${y(point.high)}`} />
            <circle cx={point.x} cy={y(point.value)} r={3.5} />
          </g>
        ))}
        <text x={LEFT} y={BOTTOM + 18}>
          {dayOf(periods[0].from)}
        </text>
        <text x={RIGHT} y={BOTTOM + 18} textAnchor="end">
          {dayOf(periods[periods.length - 1].to)}
        </text>
      </svg>
      <figcaption>
        {t.statistics.dots(title, Math.min(...sizes), Math.max(...sizes), isInverted)}{" "}
        {reference && t.statistics.dashed(reference.name)}
      </figcaption>
    </figure>
  );
}
