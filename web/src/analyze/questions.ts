// What the page asks the engine about a position.

import { type Analysis, type Failure, failed, type Study, type Tile } from "tenpai";
import { engine, read } from "../engine";
import { spell, tilesOf } from "../tiles/spelling";
import {
  inRiichi,
  listedOpponents,
  opponentsTiles,
  PILES,
  type Position,
  tableOf,
  withHand,
} from "./position";

/** Every panel is drawn from this one answer. */
export function studyOf(position: Position): Study | Failure {
  const { seen, passed, ura } = position;
  const listed = listedOpponents(position);
  return engine.request({
    op: "study",
    ...tableOf(position),
    seen,
    passed,
    ura,
    riichi: inRiichi(position),
    opponent: listed.map((wind) => `${wind}: ${position[wind]}`),
    discarder: listed.find((wind) => wind === position.discarder),
  });
}

/** Sorted, with the tile just drawn last. */
export function inOrder({ hand, drawn }: Analysis): Tile[] {
  const tiles = tilesOf(hand.split(" ")[0]);
  return drawn ? [...tiles.toSpliced(tiles.indexOf(drawn), 1), drawn] : tiles;
}

/** Whether the set has these tiles left, beside all that the position shows. */
export function sparesOf(position: Position): (tiles: Tile[]) => boolean {
  const { tiles, melds } = read(position.hand);
  const shown = [
    ...tiles,
    ...melds.flatMap(tilesOf),
    ...PILES.flatMap((pile) => read(position[pile]).tiles),
    ...opponentsTiles(position),
  ];
  const { rules, kita } = tableOf(position);
  return ([hand, ...others]) => {
    const answer = engine.request({ op: "analyze", hand, seen: [...shown, ...others], rules, kita });
    return !failed(answer) || answer.error.code !== "impossible_tiles";
  };
}

export function afterDiscard(position: Position, { analysis, elsewhere }: Study, tile: Tile): Position {
  const tiles = inOrder(analysis);
  return {
    ...withHand(position, tiles.toSpliced(tiles.indexOf(tile), 1), read(position.hand).melds),
    discards: spell([...read(position.discards).tiles, tile]),
    discarder: "",
    // The list is of what has passed since the last discard, or since riichi.
    ...(!inRiichi(position) && { passed: "", seen: spell(elsewhere) }),
  };
}
