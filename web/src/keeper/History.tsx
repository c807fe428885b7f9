import type { ReactNode } from "react";
import type { Settlement } from "tenpai/table";
import { useMessages } from "../i18n";
import { signed } from "../table/signed";
import { type Entry, type Kept, keep } from "./kept";

/** What each player gains or loses by a round, their riichi stick included. */
export function Net({ names, settled: { net = [] } }: { names: string[]; settled: Settlement }): ReactNode {
  return (
    <ul className="net">
      {[...net.entries()].map(([seat, change]) => (
        <li key={seat}>
          <bdi>{names[seat]}</bdi>{" "}
          <b className={change > 0 ? "good" : change < 0 ? "bad" : undefined}>{signed(change)}</b>
        </li>
      ))}
    </ul>
  );
}

/** Why one entry pays what it does. */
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
  const { ending = "win", gains = [], changes = [], net = [], next, now, target_missed } = settled;
  const source = (seat: number): string | undefined =>
    entry.from === seat ? undefined : names[entry.from ?? 0];
  return (
    <div className="changes">
      {gains.map((gain) => (
        <p key={gain.seat}>{t.keeper.gain(names[gain.seat], source(gain.seat), gain)}</p>
      ))}
      {gains.length > 0 && gains.length < (entry.winners?.length ?? 0) && <p>{t.keeper.onlyNearest}</p>}
      {ending === "chombo" && <p>{t.keeper.chombo(names[entry.from ?? 0], net[entry.from ?? 0] < 0)}</p>}
      {ending === "exhaustive" && (
        <p>
          {entry.nagashi?.length
            ? t.keeper.nagashi
            : t.board.drawPays(
                changes.some(Boolean) ? changes.filter((change) => change > 0).length : 0,
                names.length,
              )}
        </p>
      )}
      {ending !== "win" && ending !== "chombo" && ending !== "exhaustive" && <p>{t.board.endings[ending]}</p>}
      <small>
        {net.some((each, seat) => each !== changes[seat]) && `${t.keeper.withSticks} `}
        {next
          ? t.keeper.next(t.board.fullRound(next), next.round === now.round)
          : t.keeper.ends[settled.end ?? "last_round"]}{" "}
        {target_missed && t.keeper.extended(target_missed)}
      </small>
    </div>
  );
}

/** The latest first. Changing one, or taking it out, settles all the later ones again. */
export function History({
  game,
  settled,
  isStale,
}: {
  game: Kept;
  settled: Settlement[];
  isStale: boolean;
}): ReactNode {
  const t = useMessages();
  function undo(index: number): void {
    const isLast = index === game.entries.length - 1;
    if (!isLast && !confirm(t.keeper.confirmUndo)) return;
    const riichi = isLast ? (game.entries[index].riichi ?? []) : game.riichi;
    keep({ ...game, entries: game.entries.toSpliced(index, 1), riichi });
  }
  function change(index: number): void {
    const { entries, riichi } = game;
    const { riichi: declared = [], ...draft } = entries[index];
    keep({ ...game, entries: entries.slice(0, index), riichi: declared, draft, whole: { entries, riichi } });
  }
  return (
    <ol className="history" reversed>
      {[...game.entries.entries()].reverse().map(([index, entry]) => (
        <li className="panel" key={index}>
          <div className="title-row">
            <h2>
              {settled[index]
                ? t.board.fullRound(settled[index].now)
                : isStale
                  ? t.loading
                  : t.keeper.uncounted}
            </h2>
            {settled[index] && (
              <button type="button" onClick={() => change(index)}>
                {t.keeper.change}
              </button>
            )}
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
          {settled[index] && <Net names={game.names} settled={settled[index]} />}
        </li>
      ))}
    </ol>
  );
}
