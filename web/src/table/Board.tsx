import { type CSSProperties, memo, type ReactNode } from "react";
import type { RoundState, SeatState } from "tenpai/table";
import { useMessages } from "../i18n";
import { TileFace, TileRow } from "../tiles/Tiles";
import { Melds } from "./Melds";
import "../styles/board.css";

const ROW = 6;

interface Props {
  state: RoundState;
  /** The one at the bottom, whose concealed tiles are drawn elsewhere. */
  seat: number;
  names?: string[];
  /** Keeps the other hands face down even where the state has them. */
  hides?: boolean;
}

export const Board = memo(function Board({ state, seat, names = [], hides = false }: Props): ReactNode {
  const t = useMessages();
  const players = state.players.length;
  const latest = Math.max(...state.players.map(({ discards }) => discards.at(-1)?.order ?? -1));
  return (
    <div className="board-frame">
      <div className="board">
        <div className="centre">
          <strong>{t.board.round(state.wind, state.dealer + 1)}</strong>
          <span className="indicators">
            <span className="unseen">{t.situation.dora}</span>
            <TileRow tiles={state.indicators} />
          </span>
          <span>{t.left(state.tiles_left)}</span>
          <span>{t.board.counters(state.honba)}</span>
          <span>{t.board.sticks(state.sticks)}</span>
        </div>
        {state.players.map((player, each) => {
          const turns = (each - seat + players) % players;
          // With three players, nobody sits opposite.
          const side = turns === players - 1 ? 3 : turns;
          return (
            <section
              key={player.wind}
              className="side"
              style={{ "--side": side } as CSSProperties}
              data-turn={each === state.turn || undefined}
              aria-label={t.situation.seatIs(player.wind)}
            >
              <div className="plate">
                <b data-dealer={each === state.dealer || undefined}>{t.winds[player.wind]}</b>
                <span>{player.score.toLocaleString("en")}</span>
                <bdi>{names[each]}</bdi>
              </div>
              {player.riichi && <span className="stick" role="img" aria-label={t.situation.riichi} />}
              <River discards={player.discards} latest={latest} />
              <div className="edge">
                {each !== seat && <Held player={hides ? { ...player, hand: null } : player} />}
                <Melds player={player} seat={each} players={players} />
              </div>
            </section>
          );
        })}
      </div>
    </div>
  );
});

/** Rows of six. More than three are drawn smaller, to stay clear of the scores. */
function River({ discards, latest }: { discards: SeatState["discards"]; latest: number }): ReactNode {
  const t = useMessages();
  const rows = Math.max(3, Math.ceil(discards.length / ROW));
  return (
    <div className="river" style={{ "--rows": rows } as CSSProperties}>
      {Array.from({ length: rows }, (_, row) => row * ROW).map((start) => (
        <div key={start}>
          {discards.slice(start, start + ROW).map((discard) => (
            <span
              key={discard.order}
              className={discard.riichi ? "turned" : undefined}
              data-called={discard.called || undefined}
              data-drawn={discard.tsumogiri || undefined}
              data-latest={(discard.order === latest && !discard.called) || undefined}
            >
              {discard.riichi && <span className="unseen">{t.bot.moves.riichi}</span>}
              <TileFace tile={discard.tile} />
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

function Held({ player: { hand, melds } }: { player: SeatState }): ReactNode {
  if (hand) return <TileRow tiles={hand.tiles} className={hand.drawn ? "with-draw" : ""} />;
  return <span className="backs" style={{ "--count": 13 - 3 * melds.length } as CSSProperties} />;
}
