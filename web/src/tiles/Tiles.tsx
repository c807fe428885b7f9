import { type ButtonHTMLAttributes, memo, type ReactNode } from "react";
import type { Tile } from "tenpai";
import { useMessages } from "../i18n";
import { keyed, plain, tilesOf } from "./spelling";

export type Mark = "good" | "bad" | "chosen" | undefined;

const HONOUR_LETTERS = ["E", "S", "W", "N", "Wh", "G", "R"];

export const TileFace = memo(function TileFace({ tile, mark }: { tile: Tile; mark?: Mark }): ReactNode {
  const t = useMessages();
  const rank = Number(plain(tile)[0]);
  return (
    <span
      className="tile"
      role="img"
      aria-label={t.tile(tile)}
      data-tile={tile}
      data-mark={mark}
      data-corner={tile[1] === "z" ? HONOUR_LETTERS[rank - 1] : rank}
    />
  );
});

export function TileButton({
  tile,
  mark,
  ...button
}: { tile: Tile; mark?: Mark } & ButtonHTMLAttributes<HTMLButtonElement>): ReactNode {
  return (
    <button type="button" className="tile-button" {...button}>
      <TileFace tile={tile} mark={mark} />
    </button>
  );
}

interface RowProps {
  tiles: readonly Tile[];
  mark?: (tile: Tile, index: number) => Mark;
  onPick?: (tile: Tile, index: number) => void;
  className?: string;
}

export function TileRow({ tiles, mark, onPick, className = "" }: RowProps): ReactNode {
  return (
    <span className={`tiles ${className}`}>
      {keyed(tiles).map(({ item, key, index }) =>
        onPick ? (
          <TileButton key={key} tile={item} mark={mark?.(item, index)} onClick={() => onPick(item, index)} />
        ) : (
          <TileFace key={key} tile={item} mark={mark?.(item, index)} />
        ),
      )}
    </span>
  );
}

/** As on a table: a called meld has a tile on its side, and a concealed kan has two face down. */
export function Meld({ meld, mark }: { meld: string; mark?: RowProps["mark"] }): ReactNode {
  const t = useMessages();
  const type = meld.split(":")[0] as keyof typeof t.melds;
  const tiles = tilesOf(meld);
  return (
    <span className={`meld ${type === "ankan" ? "" : "called"}`}>
      <span className="unseen">{t.melds[type]}</span>
      {type === "ankan" && <span className="tile back" />}
      <TileRow tiles={type === "ankan" ? tiles.slice(0, 2) : tiles} mark={mark} />
      {type === "ankan" && <span className="tile back" />}
    </span>
  );
}

interface HandProps extends RowProps {
  melds: readonly string[];
  /** Sets the last tile apart. */
  drawn?: boolean;
  onPickMeld?: (index: number) => void;
}

export function HandView({ tiles, melds, drawn, mark, onPick, onPickMeld }: HandProps): ReactNode {
  const t = useMessages();
  return (
    <section className={`hand ${onPick ? "pickable" : ""}`} aria-label={t.hand}>
      <TileRow tiles={tiles} mark={mark} onPick={onPick} className={drawn ? "with-draw" : ""} />
      {keyed(melds).map(({ item, key, index }) =>
        onPickMeld ? (
          <button key={key} type="button" className="tile-button" onClick={() => onPickMeld(index)}>
            <Meld meld={item} />
          </button>
        ) : (
          <Meld key={key} meld={item} mark={mark && ((tile) => mark(tile, -1))} />
        ),
      )}
    </section>
  );
}

/** A few tiles under a caption. Nothing if there are none. */
export function Pile({ label, ...row }: { label: string } & RowProps): ReactNode {
  return (
    row.tiles.length > 0 && (
      <div className="pile">
        <span>{label}</span>
        <TileRow {...row} />
      </div>
    )
  );
}

/** A text with the tiles drawn in place of its {}. */
export function Sentence({ text, tiles, mark }: { text: string; tiles: Tile[]; mark?: Mark }): ReactNode {
  const [before, after] = text.split("{}");
  return (
    <>
      {before}
      {after !== undefined && <TileRow tiles={tiles} mark={() => mark} className="in-text" />}
      {after}
    </>
  );
}
