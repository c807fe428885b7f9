import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Tile } from "tenpai";
import { read } from "../engine";
import { useMessages } from "../i18n";
import { linkTo } from "../route";
import { spell } from "../tiles/spelling";
import { HandView, Pile } from "../tiles/Tiles";
import { Keypad, type Target, targetIn } from "./Keypad";
import { OpponentTiles, TypedOpponents } from "./Opponents";
import { cleared, inRiichi, listedOpponents, PILES, type Position, show, withHand } from "./position";
import { TableSettings } from "./TableSettings";

const EXAMPLE = { hand: "4678m1146p13468s4z", dora: "3m" };

interface Props {
  position: Position;
  /** The hand in the order to show it, if it is a possible hand. */
  sorted: Tile[] | undefined;
  drawn: boolean;
  problem: ReactNode;
}

const bringIntoView = (element: HTMLElement | null): void => {
  element?.scrollIntoView({ block: "nearest" });
};

/** Whatever a tap can change comes after the keypad, so that the keys stay under the finger. */
export function Editor({ position, sorted, drawn, problem }: Props): ReactNode {
  const t = useMessages();
  const [chosen, setTarget] = useState<Target>({ part: "hand" });
  const target = targetIn(position, chosen);
  const [keypadOpen, setKeypadOpen] = useState(position.hand === "");
  const { tiles: typed, melds } = read(position.hand);
  const tiles = sorted ?? typed;
  const panel = useRef<HTMLDivElement>(null);
  const keypadToggle = useRef<HTMLElement>(null);

  /** The focus passes from the tile that goes to the one that takes its place. */
  function takeAway(rest: Position): void {
    const removable = (): HTMLElement[] => [
      ...(panel.current?.querySelectorAll<HTMLElement>(".hand button, .piles button") ?? []),
    ];
    const place = removable().indexOf(document.activeElement as HTMLElement);
    flushSync(() => show(rest));
    if (place >= 0)
      (removable()[place] ?? removable().at(-1) ?? keypadToggle.current)?.focus({ preventScroll: true });
  }

  /** On a phone an open keypad would push the example's results out of sight. */
  function makeWayForExample(): void {
    setKeypadOpen(false);
    keypadToggle.current?.focus();
  }

  return (
    <div className="panel editor" ref={panel}>
      <div className="fields">
        <label className="field wide">
          <span>{t.analyze.type}</span>
          <input
            value={position.hand}
            placeholder="123m406p pon:777z"
            autoCapitalize="off"
            autoComplete="off"
            spellCheck={false}
            aria-invalid={Boolean(problem)}
            onChange={({ target: { value } }) => show({ ...position, hand: value }, { typing: true })}
          />
        </label>
        <button
          type="button"
          onClick={() => {
            show(cleared(position));
            setTarget({ part: "hand" });
          }}
        >
          {t.analyze.clear}
        </button>
      </div>
      {problem && <div ref={bringIntoView}>{problem}</div>}
      <details open={keypadOpen} onToggle={(event) => setKeypadOpen(event.currentTarget.open)}>
        <summary ref={keypadToggle}>{t.analyze.tap}</summary>
        {keypadOpen && <Keypad position={position} tiles={tiles} target={target} onTarget={setTarget} />}
      </details>
      {position.hand.trim() === "" && (
        <p>
          {t.analyze.empty}{" "}
          <a href={linkTo("analyze", EXAMPLE)} onClick={makeWayForExample}>
            {t.analyze.example}
          </a>
        </p>
      )}
      <HandView
        tiles={tiles}
        melds={melds}
        drawn={drawn}
        onPick={(_, index) => takeAway(withHand(position, tiles.toSpliced(index, 1), melds))}
        onPickMeld={(index) => takeAway(withHand(position, tiles, melds.toSpliced(index, 1)))}
      />
      <div className="piles">
        {PILES.map((pile) => {
          const held = read(position[pile]).tiles;
          return (
            <Pile
              key={pile}
              label={t.situation[pile === "passed" && inRiichi(position) ? "passedInRiichi" : pile]}
              tiles={held}
              onPick={(_, index) => takeAway({ ...position, [pile]: spell(held.toSpliced(index, 1)) })}
            />
          );
        })}
      </div>
      {listedOpponents(position)
        .filter((wind) => !keypadOpen || wind !== target.opponent)
        .map((wind) => (
          <OpponentTiles key={wind} position={position} wind={wind} />
        ))}
      <TableSettings position={position} />
      <TypedOpponents position={position} />
    </div>
  );
}
