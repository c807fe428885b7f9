import type { ReactNode } from "react";
import type { SeatState } from "tenpai/table";
import { useMessages } from "../i18n";
import { keyed } from "../tiles/spelling";
import { Meld, TileFace, TileRow } from "../tiles/Tiles";

interface Props {
  player: SeatState;
  seat: number;
  players: number;
}

/** As they lie on a table: the called tile is on its side, toward the seat that it came from. */
export function Melds({ player, seat, players }: Props): ReactNode {
  const t = useMessages();
  return (
    <span className="melds">
      {keyed(player.melds.map(({ tiles }) => tiles.join(""))).map(({ key, index }) => {
        const { type, tiles, from, added } = player.melds[index];
        if (type === "ankan") return <Meld key={key} meld={`ankan:${tiles.join("")}`} />;
        const held = tiles.slice(0, added ? -2 : -1);
        const turns = (from - seat + players) % players;
        const place = turns === players - 1 ? 0 : turns === 1 ? held.length : 1;
        return (
          <span className="meld" key={key}>
            <span className="unseen">{t.melds[type]}</span>
            {place > 0 && <TileRow tiles={held.slice(0, place)} />}
            <span className="turned">
              <TileRow tiles={tiles.slice(held.length)} />
            </span>
            {place < held.length && <TileRow tiles={held.slice(place)} />}
          </span>
        );
      })}
      {player.kita > 0 && (
        <span className="meld kita">
          <span className="unseen">{t.bot.moves.kita}</span>
          <TileFace tile="4z" />×{player.kita}
        </span>
      )}
    </span>
  );
}
