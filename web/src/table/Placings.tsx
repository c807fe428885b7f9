import type { ReactNode } from "react";
import type { Placing } from "tenpai/table";
import { useMessages } from "../i18n";
import { signed } from "./signed";

/** A game's end, with each result in its parts. */
export function Placings({ names, placings }: { names: string[]; placings: Placing[] }): ReactNode {
  const t = useMessages();
  return (
    <>
      <table className="figures placings">
        <thead>
          <tr>
            {t.play.columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...placings.entries()]
            .sort((a, b) => a[1].rank - b[1].rank)
            .map(([seat, { rank, score, points, balance, bonus, penalty }]) => (
              <tr key={seat}>
                <th scope="row">
                  {rank}. <bdi>{names[seat]}</bdi>
                </th>
                <td>{score.toLocaleString("en")}</td>
                <td>
                  <b>{signed(points / 1000)}</b>
                  <small>
                    {[balance, bonus, ...(penalty ? [penalty] : [])]
                      .map((part) => signed(part / 1000))
                      .join(" ")}
                  </small>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      <small>
        {t.keeper.result(
          placings[0].score - placings[0].balance,
          placings.some(({ penalty }) => penalty),
        )}{" "}
        {placings.some(({ sticks }) => sticks) && t.keeper.leftSticks}
      </small>
    </>
  );
}
