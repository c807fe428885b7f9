// Between lists of tiles and the engine's canonical text. The engine reads whatever people type.

import type { Tile } from "tenpai";

/** "123m" as its three tiles. */
export function tilesOf(canonical: string): Tile[] {
  return [...canonical.matchAll(/(\d)(?=\d*([mpsz]))/g)].map(([, digit, suit]) => `${digit}${suit}` as Tile);
}

export function spell(tiles: readonly Tile[]): string {
  return tiles.join("").replace(/([mpsz])(?=\d\1)/g, "");
}

export function plain(tile: Tile): Tile {
  return tile.replace("0", "5") as Tile;
}

/** Each item with a key for React that stays its own while others come and go. */
export function keyed<Item extends string>(
  items: readonly Item[],
): { item: Item; key: string; index: number }[] {
  return items.map((item, index) => ({
    item,
    index,
    key: `${item}${items.slice(0, index).filter((other) => other === item).length}`,
  }));
}
