import type { ReactNode } from "react";
import type { Settlement } from "tenpai/table";
import { useMessages } from "../i18n";
import { signed } from "../table/RoundEnd";
import { type Entry, type Kept, keep } from "./kept";

/** What one entry pays, and why. */
export function Changes({
  names,
  entry,
  settled,
}: {
  names: string[];
  entry: Entry;
  settled: Settlement;
}): ReactNode {
  const t = useMessages();
  const { ending = "win", gains = [], changes = [], next, now } = settled;
  const source = (seat: number): string | undefined =>
    entry.from === seat ? undefined : names[entry.from ?? 0];
  return (
    <div className="changes">
      {gains.map((gain) => (
        <p key={gain.seat}>{t.keeper.gain(names[gain.seat], source(gain.seat), gain)}</p>
      ))}
      {gains.length > 0 && gains.length < (entry.winners?.length ?? 0) && <p>{t.keeper.onlyNearest}</p>}
      {ending === "chombo" && <p>{t.keeper.chombo(names[entry.from ?? 0], changes[entry.from ?? 0] < 0)}</p>}
      {ending === "exhaustive" && (
        <p>{entry.nagashi?.length ? t.keeper.nagashi : t.keeper.draw(changes.some(Boolean))}</p>
      )}
      {ending !== "win" && ending !== "chombo" && ending !== "exhaustive" && <p>{t.board.endings[ending]}</p>}
      <ul>
        {[...changes.entries()].map(([seat, change]) => (
          <li key={seat}>
            <bdi>{names[seat]}</bdi>{" "}
            <b className={change > 0 ? "good" : change < 0 ? "bad" : undefined}>{signed(change)}</b>
          </li>
        ))}
      </ul>
      <small>
        {next
          ? t.keeper.next(t.board.fullRound(next), next.round === now.round)
          : t.keeper.ends[settled.end ?? "last_round"]}
      </small>
    </div>
  );
}

/** The latest first. Taking one out settles all the later ones again. */
export function History({ game, settled }: { game: Kept; settled: Settlement[] }): ReactNode {
  const t = useMessages();
  function undo(index: number): void {
    const isLast = index === game.entries.length - 1;
    if (!isLast && !confirm(t.keeper.confirmUndo)) return;
    const riichi = isLast ? (game.entries[index].riichi ?? []) : game.riichi;
    keep({ ...game, entries: game.entries.toSpliced(index, 1), riichi });
  }
  return (
    <ol className="history" reversed>
      {[...game.entries.entries()].reverse().map(([index, entry]) => (
        <li className="panel" key={index}>
          <div className="title-row">
            <h2>{settled[index] ? t.board.fullRound(settled[index].now) : t.keeper.uncounted}</h2>
            <button type="button" onClick={() => undo(index)}>
              {t.keeper.undo}
            </button>
          </div>
          {Boolean(entry.riichi?.length) && (
            <small>
              {t.keeper.declared((entry.riichi ?? []).map((seat) => game.names[seat]).join(t.comma))}
            </small>
          )}
          {settled[index] && <Changes names={game.names} entry={entry} settled={settled[index]} />}
        </li>
      ))}
    </ol>
  );
}

export function Placings({
  game,
  last: { placings = [], end = "last_round" },
}: {
  game: Kept;
  last: Settlement;
}): ReactNode {
  const t = useMessages();
  return (
    <div className="panel placings">
      <h2>{t.keeper.ends[end]}</h2>
      <table className="figures">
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
                  {rank}. <bdi>{game.names[seat]}</bdi>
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
    </div>
  );
}
