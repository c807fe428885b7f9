import type { ReactNode } from "react";
import type { DiscardOutlook, Outlook, Recommendation, Tile } from "tenpai";
import { useMessages } from "../i18n";
import { Pile, Sentence, TileButton, TileFace, TileRow } from "../tiles/Tiles";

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
  /** In a drill, every right answer. */
  right?: Tile[];
  /** The discard to make, where that is not the widest. */
  advised?: Tile;
  /** The discards after which no wait has a yaku. */
  noYaku?: Tile[];
  givesUpDora?: Tile[];
  chosen?: Tile;
  onPick?: (tile: Tile) => void;
}

export function DiscardTable({
  rows,
  best,
  right,
  advised,
  noYaku,
  givesUpDora,
  chosen,
  onPick,
}: Props): ReactNode {
  const t = useMessages();
  function standing({ tile, shanten, left, furiten }: DiscardOutlook): ReactNode {
    if (tile !== advised && !right?.includes(tile)) {
      if (shanten > best.shanten) return <small className="bad">{t.table.stepBack}</small>;
      if (left < best.left) return <small className="bad">{t.table.fewer(best.left - left)}</small>;
      if (right) return <small className="bad">{t.table.farForm}</small>;
      if (advised) return <small>{t.table.widest}</small>;
    }
    const flawed = furiten || noYaku?.includes(tile) || givesUpDora?.includes(tile);
    return flawed ? <small>{t.table.widest}</small> : <small className="good">{t.table.best}</small>;
  }
  // The engine's gains and losses are against the widest discard, so they mislead beside any other.
  const comparable = advised === undefined && best.gains.length + best.loses.length === 0;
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
        {rows.map((row) => (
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
              {standing(row)}
              {row.furiten && <small className="bad">{t.table.furiten}</small>}
              {noYaku?.includes(row.tile) && <small className="bad">{t.table.noYaku}</small>}
              {givesUpDora?.includes(row.tile) && <small className="bad">{t.table.givesUpDora}</small>}
            </td>
            <td>
              <TileRow
                tiles={Object.keys(row.accepts) as Tile[]}
                mark={(tile) => (comparable && row.gains.includes(tile) ? "good" : undefined)}
              />
              {comparable && (
                <div className="piles">
                  <Pile label={t.table.gains} tiles={row.gains} />
                  <Pile label={t.table.loses} tiles={row.loses} mark={() => "bad"} />
                </div>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Speaks up only where a far-off form makes the counts misleading. */
export function Recommended({ discard }: { discard: Recommendation | undefined }): ReactNode {
  const t = useMessages();
  return (
    discard?.far_form && (
      <p className="recommended">
        <Sentence text={t.recommended(discard)} tiles={[discard.tile]} />
      </p>
    )
  );
}
