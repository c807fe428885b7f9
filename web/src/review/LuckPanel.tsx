import type { ReactNode } from "react";
import type { Luck, Place, Stroke } from "tenpai/table";
import { useMessages } from "../i18n";
import { signed } from "../table/signed";
import { Sentence } from "../tiles/Tiles";

type Part = keyof Luck["parts"];

interface Props {
  luck: Luck;
  placeOf: (place: Place, hasTurn: boolean) => string | undefined;
  onJump: (place: Place) => void;
}

/** A bar from the middle, to the right for a gain. */
export function Bar({ points, most }: { points: number; most: number }): ReactNode {
  const width = (50 * Math.abs(points)) / Math.max(most, 1);
  return (
    <svg
      className={`bar ${points < 0 ? "bad" : "good"}`}
      viewBox="0 0 100 10"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <rect x={points < 0 ? 50 - width : 50} width={width} height={10} />
      <path className="grid" d="M50 0v10" />
    </svg>
  );
}

export function LuckPanel({ luck, placeOf, onJump }: Props): ReactNode {
  const t = useMessages();
  const parts = Object.entries(luck.parts) as [Part, number][];
  const most = Math.max(...parts.map(([, points]) => Math.abs(points)));
  const hasTurn = ({ tile, cause }: Stroke): boolean =>
    tile !== null || cause === "their_riichi" || cause === "their_turns";
  return (
    <div className="panel luck">
      <h2>{t.luck.title}</h2>
      <p>
        {t.luck.total(signed(luck.total))} {t.luck.rarity(luck.one_in, luck.total > 0)}
      </p>
      <table className="figures parts">
        <tbody>
          {parts.map(([part, points]) => (
            <tr key={part}>
              <th scope="row">{t.luck.parts[part]}</th>
              <td>
                <Bar points={points} most={most} />
              </td>
              <td>{signed(points)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              {t.luck.result}
            </th>
            <td>{signed(luck.result)}</td>
          </tr>
        </tfoot>
      </table>
      <ul className="jumps">
        {(["luckiest", "unluckiest"] as const).map((which) => {
          const stroke = luck[which];
          return (
            stroke && (
              <li key={which}>
                <button type="button" onClick={() => onJump(stroke)}>
                  <small>{placeOf(stroke, hasTurn(stroke))}</small>
                  <b>{signed(stroke.points)}</b>
                  <span>
                    {t.luck[which]}{" "}
                    <Sentence
                      text={
                        stroke.cause === "their_win" && stroke.points > 0
                          ? t.luck.cheapWin
                          : t.luck.causes[stroke.cause]
                      }
                      tiles={stroke.tile ? [stroke.tile] : []}
                    />
                  </span>
                </button>
              </li>
            )
          );
        })}
      </ul>
      <small>{t.luck.method}</small>
    </div>
  );
}
