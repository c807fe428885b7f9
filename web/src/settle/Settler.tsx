import { type ReactNode, useState } from "react";
import { type Claim, failed, type Tile } from "tenpai";
import { Chips } from "../Chips";
import { read } from "../engine";
import { ScoreDetails } from "../explain/ScoreDetails";
import { useMessages } from "../i18n";
import { keyed, plain, spell } from "../tiles/spelling";
import { type MeldKey, meldTiles, spellMeld, TileKeys } from "../tiles/TileKeys";
import { Meld, TileButton, TileRow } from "../tiles/Tiles";
import { MoreOfTheWin, UsualOfTheWin } from "./Circumstances";
import { areSpare, type Entered, judge, PILES, playersOf, tilesLacking } from "./claim";
import { Ruling } from "./Ruling";
import "../styles/settle.css";

type Pile = (typeof PILES)[number];
/** Where a tapped tile goes. */
type Target = "hand" | MeldKey | Pile;

const MOST_INDICATORS = 5;
const isPile = (target: Target): target is Pile => PILES.includes(target as Pile);
const inOrder = (a: Tile, b: Tile): number => (a[1] + plain(a)).localeCompare(b[1] + plain(b));

interface Props {
  entered: Entered;
  /** What Clear leaves. */
  blank: Entered;
  onChange: (entered: Entered) => void;
  /** From east on, in a game whose score is kept. That gives the rules, the seats and the stakes. */
  names?: string[];
  /** What can be done with a verdict. */
  actions?: (claim: Claim) => ReactNode;
}

/** A hand and its verdict, on one screen of a phone. */
export function Settler({ entered, blank, onChange: onEntered, names, actions }: Props): ReactNode {
  const t = useMessages();
  const isInGame = names !== undefined;
  const [earlier, setEarlier] = useState<Entered[]>([]);
  function onChange(to: Entered): void {
    setEarlier([...earlier, entered]);
    onEntered(to);
  }
  const [target, setTarget] = useState<Target>("hand");
  const { tiles, melds } = read(entered.hand);
  const lacking = tilesLacking(entered);
  const claim = judge(entered);
  const judged = claim && !failed(claim) ? claim : undefined;
  const pile = (name: Pile): Tile[] => read(entered[name]).tiles;
  const setHand = (held: Tile[], laid: string[]): void =>
    onChange({ ...entered, win: "", hand: [spell(held), ...laid].join(" ").trim() });
  const tilesFor = (tile: Tile): Tile[] =>
    target === "hand" || isPile(target) ? [tile] : meldTiles(target, tile);

  function isPossible(tile: Tile): boolean {
    const added = tilesFor(tile);
    const hasRoom = isPile(target)
      ? (target !== "dora" && target !== "ura") || pile(target).length < MOST_INDICATORS
      : lacking >= (target === "hand" ? 1 : 3);
    return hasRoom && added.length > 0 && (target === "passed" || areSpare(entered, added));
  }
  function add(tile: Tile): void {
    if (isPile(target)) onChange({ ...entered, [target]: spell([...pile(target), tile]) });
    else if (target === "hand") setHand([...tiles, tile], melds);
    else setHand(tiles, [...melds, spellMeld(target, tilesFor(tile))]);
    if (target !== "discards" && target !== "passed") setTarget("hand");
  }
  function undo(): void {
    if (earlier.length > 0) onEntered(earlier[earlier.length - 1]);
    setEarlier(earlier.slice(0, -1));
  }
  function clear(): void {
    onChange(blank);
    setTarget("hand");
  }
  // A second tap on the winning tile takes it out, as a tap does while the hand is short.
  function tap(tile: Tile, isWinning: boolean): void {
    if (lacking <= 0 && !isWinning) onChange({ ...entered, win: tile });
    else setHand(tiles.toSpliced(tiles.lastIndexOf(tile), 1), melds);
  }

  const sorted = tiles.toSorted(inOrder);
  const chis: MeldKey[] = playersOf(entered) === 3 ? [] : ["chi", "redChi"];
  const targets: Target[] = ["hand", ...chis, "pon", "kan", "ankan", ...PILES];
  const faceOf = (name: Target): ReactNode => (
    <>
      {t.settle.targets[name]}
      {(name === "dora" || name === "ura") && <TileRow tiles={pile(name)} />}
      {(name === "discards" || name === "passed") && pile(name).length > 0 && ` ${pile(name).length}`}
    </>
  );
  const hint = target === "hand" ? "" : t.settle.hints[target];
  return (
    <>
      <div className="settler">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long verdict scrolls */}
        <section className="ruling" aria-live="polite" aria-label={t.settle.verdict} tabIndex={0}>
          {hint && (
            <p className="prompt">
              {hint} {isPile(target) && <TileRow tiles={pile(target)} />}
            </p>
          )}
          {(!hint || claim) && <Ruling entered={entered} claim={claim} names={names} />}
        </section>
        <section
          className="claimed"
          aria-label={t.hand}
          data-asks={(lacking <= 0 && entered.win === "") || undefined}
        >
          {keyed(sorted).map(({ item, key, index }) => {
            const isWinning = index === sorted.lastIndexOf(entered.win as Tile);
            return (
              <TileButton
                key={key}
                tile={item}
                mark={isWinning ? "chosen" : undefined}
                aria-pressed={isWinning}
                onClick={() => tap(item, isWinning)}
              />
            );
          })}
          {keyed(melds).map(({ item, key, index }) => (
            <button
              key={key}
              type="button"
              className="tile-button"
              onClick={() => setHand(tiles, melds.toSpliced(index, 1))}
            >
              <Meld meld={item} />
            </button>
          ))}
        </section>
        <Chips
          label={t.analyze.addTo}
          options={targets.map((name) => [name, faceOf(name)])}
          chosen={target}
          onPick={setTarget}
        />
        <TileKeys isPossible={isPossible} onPick={add}>
          <span className="back-keys">
            <button type="button" aria-disabled={earlier.length === 0} onClick={undo}>
              {t.settle.takeBack}
            </button>
            <button type="button" onClick={clear}>
              {t.analyze.clear}
            </button>
          </span>
        </TileKeys>
        <UsualOfTheWin entered={entered} onChange={onChange} isInGame={isInGame} />
      </div>
      {judged && actions?.(judged)}
      <MoreOfTheWin entered={entered} onChange={onChange} isInGame={isInGame} />
      {judged?.sheet && (
        <div className="panel">
          <ScoreDetails sheet={judged.sheet} seat={entered.seat} rules={entered.rules} rule={entered.rule} />
        </div>
      )}
    </>
  );
}
