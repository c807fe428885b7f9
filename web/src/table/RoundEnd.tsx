import type { ReactNode } from "react";
import type { RoundResult, RoundState } from "tenpai/table";
import { YakuLink } from "../explain/worth";
import { useMessages } from "../i18n";
import { Pile, TileFace, TileRow } from "../tiles/Tiles";
import { Melds } from "./Melds";
import { signed } from "./signed";

interface Props {
  state: RoundState;
  result: RoundResult;
  names: string[];
  /** Leaves out what the wins are worth, for the player to count. */
  uncounted?: boolean;
  /** More on the ending, before the payments. */
  children?: ReactNode;
}

export function RoundEnd({ state, result, names, uncounted = false, children }: Props): ReactNode {
  const t = useMessages();
  const shown = result.ready.flatMap((ready, seat) => (ready ? [seat] : []));
  return (
    <div className="round-end">
      {result.ending !== "win" && (
        <h2>{result.nagashi.includes(true) ? t.board.nagashi : t.board.endings[result.ending]}</h2>
      )}
      {result.winners.map(({ seat, from, tile, score, counters, sticks }) => (
        <div key={seat} className="shown-hand">
          <h2>{from === seat ? t.board.tsumo(names[seat]) : t.board.ron(names[seat], names[from])}</h2>
          <ShownHand state={state} seat={seat}>
            <TileFace tile={tile} mark="good" />
          </ShownHand>
          <div className="piles">
            <Pile label={t.situation.dora} tiles={state.indicators} />
            <Pile label={t.situation.ura} tiles={state.players[seat].riichi ? result.ura : []} />
          </div>
          {!uncounted && (
            <>
              <ul className="yaku-list">
                {score.yaku.map(({ id, han }) => (
                  <li key={id}>
                    <YakuLink id={id} /> <small>{t.yakuGloss(id)}</small> {han}
                  </li>
                ))}
              </ul>
              <strong>{t.score.total(score)}</strong>
              {counters + sticks > 0 && (
                <p className="on-top">{t.board.onTop(counters, sticks, score.total)}</p>
              )}
            </>
          )}
        </div>
      ))}
      {result.ending === "exhaustive" && (
        <p>
          {result.nagashi.includes(true)
            ? t.keeper.nagashi
            : t.board.drawPays(shown.length, state.players.length)}
        </p>
      )}
      {shown.map((seat) => (
        <div key={seat} className="shown-hand">
          <small>{t.board.wasReady(names[seat])}</small>
          <ShownHand state={state} seat={seat} />
        </div>
      ))}
      {children}
      {!uncounted && (
        <table className="figures">
          <caption className="unseen">{t.board.payments}</caption>
          <tbody>
            {result.changes.map((change, seat) => (
              <tr key={state.players[seat].wind}>
                <th scope="row">
                  <bdi>{names[seat]}</bdi>
                </th>
                <td className={change > 0 ? "good" : change < 0 ? "bad" : undefined}>{signed(change)}</td>
                <td>{result.scores[seat].toLocaleString("en")}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

/** Without a tile just drawn, which `children` may stand for. */
function ShownHand({
  state,
  seat,
  children,
}: {
  state: RoundState;
  seat: number;
  children?: ReactNode;
}): ReactNode {
  const player = state.players[seat];
  return (
    <div className="laid">
      <TileRow tiles={player.hand?.tiles.slice(0, player.hand.drawn ? -1 : undefined) ?? []} />
      {children}
      <Melds player={player} seat={seat} players={state.players.length} />
    </div>
  );
}
