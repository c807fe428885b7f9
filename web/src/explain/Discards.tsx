import type { ReactNode } from "react";
import type { DiscardOutlook, Outlook, Tile } from "tenpai";
import { useMessages } from "../i18n";
import { Pile, TileButton, TileFace, TileRow } from "../tiles/Tiles";

export function Accepts({ outlook }: { outlook: Outlook }): ReactNode {
  return (
    <div className="accepts">
      {Object.entries(outlook.accepts).map(([tile, left]) => (
        <div className="counted" key={tile}>
          <TileFace tile={tile as Tile} />
          <small>×{left}</small>
        </div>
      ))}
    </div>
  );
}

interface Props {
  rows: DiscardOutlook[];
  /** What the rows are compared with. */
  best: DiscardOutlook;
  chosen?: Tile;
  onPick?: (tile: Tile) => void;
}

export function DiscardTable({ rows, best, chosen, onPick }: Props): ReactNode {
  const t = useMessages();
  return (
    <table className="discards">
      <thead>
        <tr>
          <th>{t.table.discard}</th>
          <th>{t.table.leaves}</th>
          <th>{t.table.accepts}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const asGood = row.shanten === best.shanten && row.left === best.left;
          return (
            <tr key={row.tile}>
              <th scope="row">
                {onPick ? (
                  <TileButton tile={row.tile} onClick={() => onPick(row.tile)} />
                ) : (
                  <TileFace tile={row.tile} />
                )}
                {row.tile === chosen && <small>{t.table.yours}</small>}
              </th>
              <td>
                <small>{t.shanten(row.shanten)}</small>
                <strong>{t.tiles(row.left)}</strong>
                <small className={asGood ? "good" : "bad"}>
                  {asGood
                    ? t.table.best
                    : row.shanten > best.shanten
                      ? t.table.stepBack
                      : t.table.fewer(best.left - row.left)}
                </small>
                {row.furiten && <small className="bad">{t.table.furiten}</small>}
              </td>
              <td>
                <TileRow
                  tiles={Object.keys(row.accepts) as Tile[]}
                  mark={(tile) => (row.gains.includes(tile) ? "good" : undefined)}
                />
                <div className="piles">
                  <Pile label={t.table.gains} tiles={row.gains} />
                  <Pile label={t.table.loses} tiles={row.loses} mark={() => "bad"} />
                </div>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
