import { type KeyboardEvent, type ReactNode, useState } from "react";
import type { Tile } from "tenpai";
import { useMessages } from "../i18n";
import { plain, spell, tilesOf } from "./spelling";
import { TileButton } from "./Tiles";

const KEYS = tilesOf("1234567890m1234567890p1234567890s1234567z");

export type MeldKey = "chi" | "redChi" | "pon" | "kan" | "ankan";

/** What one tap adds: a chi from its lowest tile, any other meld from its kind. None if there is no such meld. */
export function meldTiles(type: MeldKey, tile: Tile): Tile[] {
  if (type === "pon") return [tile, plain(tile), plain(tile)];
  if (type === "kan" || type === "ankan") return [tile, plain(tile), plain(tile), plain(tile)];
  const rank = Number(plain(tile)[0]);
  if (tile[1] === "z" || rank > 7) return [];
  const run = `${tile[0]}${rank + 1}${rank + 2}${tile[1]}`;
  if (type === "chi") return tilesOf(run);
  return /[05]/.test(run) ? tilesOf(run.replace("5", "0")) : [];
}

export const spellMeld = (type: MeldKey, tiles: Tile[]): string =>
  `${type === "redChi" ? "chi" : type}:${spell(tiles)}`;

/** Moves the focus from `from` as an arrow key says, by the grid as it is laid out now. */
function followArrow(event: KeyboardEvent<HTMLElement>, from: Tile): void {
  const keypad = event.currentTarget;
  const columns = getComputedStyle(keypad).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  keypad.querySelectorAll("button")[KEYS.indexOf(from) + step]?.focus();
}

interface Props {
  isPossible: (tile: Tile) => boolean;
  onPick: (tile: Tile) => void;
  /** Keys for the room that the honours leave. */
  children?: ReactNode;
}

/** A key for each tile. */
export function TileKeys({ isPossible, onPick, children }: Props): ReactNode {
  const t = useMessages();
  // The keypad is one stop for Tab, or its keys would stand between the keyboard and the results.
  const [tabStop, setTabStop] = useState(KEYS[0]);
  return (
    <div
      className="keypad"
      role="toolbar"
      aria-label={t.analyze.tap}
      onKeyDown={(event) => followArrow(event, tabStop)}
    >
      {KEYS.map((tile) => {
        const possible = isPossible(tile);
        // Not `disabled`, which would drop the focus from a key that has just been used up.
        return (
          <TileButton
            key={tile}
            tile={tile}
            aria-disabled={!possible}
            tabIndex={tile === tabStop ? 0 : -1}
            onFocus={() => setTabStop(tile)}
            onClick={() => possible && onPick(tile)}
          />
        );
      })}
      {children}
    </div>
  );
}
