import type { ReactNode } from "react";
import type { Tile, Wind } from "tenpai";
import { Chips } from "../Chips";
import { isReadable, read } from "../engine";
import { useMessages } from "../i18n";
import { spell } from "../tiles/spelling";
import { type MeldKey, meldTiles, spellMeld, TileKeys } from "../tiles/TileKeys";
import { OpponentTiles } from "./Opponents";
import {
  inRiichi,
  opponentsOf,
  PILES,
  type PileName,
  type Position,
  show,
  threePlayers,
  withHand,
} from "./position";
import { sparesOf } from "./questions";

const MOST_INDICATORS = 5;

type Part = "hand" | MeldKey | PileName;

/** Where a tapped tile goes. Without an opponent, that part is one's own. */
export interface Target {
  part: Part;
  opponent?: Wind;
}

const isPile = (part: Part): part is PileName => PILES.includes(part as PileName);
const isMeld = (part: Part): part is MeldKey => part !== "hand" && !isPile(part);
const usualOf = (opponent: Wind | undefined): Target => ({ part: opponent ? "discards" : "hand", opponent });

function isOffered({ part, opponent }: Target, position: Position): boolean {
  if (part === "chi" || part === "redChi") return !threePlayers(position);
  if (opponent) return part === "discards" || isMeld(part);
  return part !== "ura" || inRiichi(position);
}

/** The chosen target, as far as the position has it. */
export function targetIn(position: Position, { part, opponent: chosen }: Target): Target {
  const opponent = opponentsOf(position).find((wind) => wind === chosen);
  return isOffered({ part, opponent }, position) ? { part, opponent } : usualOf(opponent);
}

interface Props {
  position: Position;
  /** The concealed tiles, in the order shown. */
  tiles: Tile[];
  target: Target;
  onTarget: (target: Target) => void;
}

export function Keypad({ position, tiles, target: { part, opponent }, onTarget }: Props): ReactNode {
  const t = useMessages();
  const { melds } = read(position.hand);
  // A tap rewrites the text, which would lose whatever of it could not be read.
  const readable = opponent !== undefined || isReadable(position[isPile(part) ? part : "hand"]);
  const hasRoom = isPile(part)
    ? (part !== "dora" && part !== "ura") || read(position[part]).tiles.length < MOST_INDICATORS
    : opponent !== undefined || tiles.length + 3 * melds.length + (part === "hand" ? 1 : 3) <= 14;
  const areSpare = sparesOf(position);
  const tilesFrom = (tile: Tile): Tile[] => (isMeld(part) ? meldTiles(part, tile) : [tile]);

  function add(added: Tile[]): void {
    const word = isMeld(part) ? spellMeld(part, added) : added[0];
    if (opponent) show({ ...position, [opponent]: `${position[opponent].trim()} ${word}`.trim() });
    else if (isPile(part)) show({ ...position, [part]: spell([...read(position[part]).tiles, ...added]) });
    else if (part === "hand") show(withHand(position, [...tiles, ...added], melds));
    else show(withHand(position, tiles, [...melds, word]));
    if (isMeld(part)) onTarget(usualOf(opponent));
  }

  const { chi, ...alike } = t.melds;
  const labels = { hand: t.hand, chi, redChi: t.analyze.redChi, ...alike, ...t.analyze.piles };
  const hint = part === "chi" || part === "redChi" ? t.analyze.chiHint : t.analyze.tapHint;
  return (
    <>
      <Chips<Wind | "">
        label={t.analyze.whose}
        options={[
          ["", t.analyze.yours],
          ...opponentsOf(position).map((wind): [Wind, string] => [wind, t.analyze.theirs(wind)]),
        ]}
        chosen={opponent ?? ""}
        onPick={(wind) => onTarget(usualOf(wind || undefined))}
      />
      <Chips
        label={t.analyze.addTo}
        options={Object.entries(labels) as [Part, string][]}
        chosen={part}
        isOffered={(each) => isOffered({ part: each, opponent }, position)}
        onPick={(each) => onTarget({ part: each, opponent })}
      />
      <TileKeys
        isPossible={(tile) => {
          const added = tilesFrom(tile);
          return readable && hasRoom && added.length > 0 && areSpare(added);
        }}
        onPick={(tile) => add(tilesFrom(tile))}
      />
      {opponent && <OpponentTiles position={position} wind={opponent} />}
      <small>
        {readable ? hint : t.analyze.mendFirst} <span className="keys">{t.analyze.keys}</span>
      </small>
    </>
  );
}
