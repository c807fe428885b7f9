import type { ReactNode } from "react";
import type { Tile, Wind } from "tenpai";
import { isReadable, read } from "../engine";
import { useMessages } from "../i18n";
import { spell } from "../tiles/spelling";
import { type MeldKey, meldTiles, spellMeld, TileKeys } from "../tiles/TileKeys";
import {
  inRiichi,
  opponentsOf,
  PILES,
  type PileName,
  type Position,
  show,
  threePlayers,
  WINDS,
  withHand,
} from "./position";
import { sparesOf } from "./questions";

const MOST_INDICATORS = 5;

/** Where a tapped tile goes. */
export type Target = "hand" | MeldKey | PileName | Wind;

const isPile = (target: Target): target is PileName => PILES.includes(target as PileName);

const isOpponent = (target: Target): target is Wind => WINDS.includes(target as Wind);

function isOffered(target: Target, position: Position): boolean {
  if (isOpponent(target)) return opponentsOf(position).includes(target);
  if (target === "ura") return inRiichi(position);
  return !(threePlayers(position) && (target === "chi" || target === "redChi"));
}

const tilesFrom = (target: Target, tile: Tile): Tile[] =>
  target === "hand" || isPile(target) || isOpponent(target) ? [tile] : meldTiles(target, tile);

interface Props {
  position: Position;
  /** The concealed tiles, in the order shown. */
  tiles: Tile[];
  target: Target;
  onTarget: (target: Target) => void;
}

export function Keypad({ position, tiles, target: chosen, onTarget }: Props): ReactNode {
  const t = useMessages();
  const target = isOffered(chosen, position) ? chosen : "hand";
  const { melds } = read(position.hand);
  // A tap rewrites the text, which would lose whatever of it could not be read.
  const readable = isOpponent(target) || isReadable(position[isPile(target) ? target : "hand"]);
  const hasRoom = isPile(target)
    ? (target !== "dora" && target !== "ura") || read(position[target]).tiles.length < MOST_INDICATORS
    : isOpponent(target) || tiles.length + 3 * melds.length + (target === "hand" ? 1 : 3) <= 14;
  const areSpare = sparesOf(position);

  function add(added: Tile[]): void {
    if (isPile(target)) show({ ...position, [target]: spell([...read(position[target]).tiles, ...added]) });
    else if (isOpponent(target))
      show({ ...position, [target]: `${position[target].trim()} ${added[0]}`.trim() });
    else if (target === "hand") show(withHand(position, [...tiles, ...added], melds));
    else {
      show(withHand(position, tiles, [...melds, spellMeld(target, added)]));
      onTarget("hand");
    }
  }

  const { chi, ...alike } = t.melds;
  const rivers = Object.fromEntries(opponentsOf(position).map((wind) => [wind, t.opponents.short(wind)]));
  const labels: Partial<Record<Target, string>> = {
    hand: t.hand,
    chi,
    redChi: t.analyze.redChi,
    ...alike,
    ...t.analyze.piles,
    ...rivers,
  };
  const hint = target === "chi" || target === "redChi" ? t.analyze.chiHint : t.analyze.tapHint;
  return (
    <>
      <fieldset className="chips">
        <legend className="unseen">{t.analyze.addTo}</legend>
        {(Object.keys(labels) as Target[]).map((name) => (
          <label key={name}>
            <input
              type="radio"
              name="target"
              checked={name === target}
              disabled={!isOffered(name, position)}
              onChange={() => onTarget(name)}
            />
            {labels[name]}
          </label>
        ))}
      </fieldset>
      <TileKeys
        isPossible={(tile) => {
          const added = tilesFrom(target, tile);
          return readable && hasRoom && added.length > 0 && areSpare(added);
        }}
        onPick={(tile) => add(tilesFrom(target, tile))}
      />
      <small>
        {readable ? hint : t.analyze.mendFirst} <span className="keys">{t.analyze.keys}</span>
      </small>
    </>
  );
}
