import { type ReactNode, useState } from "react";
import type { Tile } from "tenpai";
import { read } from "../engine";
import { useMessages } from "../i18n";
import { linkTo } from "../route";
import { spell } from "../tiles/spelling";
import { HandView, Pile } from "../tiles/Tiles";
import { Keypad, type Target } from "./Keypad";
import { cleared, inRiichi, PILES, type Position, show, withHand } from "./position";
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
  const [target, setTarget] = useState<Target>("hand");
  const [keypadOpen, setKeypadOpen] = useState(position.hand === "");
  const { tiles: typed, melds } = read(position.hand);
  const tiles = sorted ?? typed;
  return (
    <div className="panel editor">
      <div className="fields">
        <label className="field wide">
          <span>{t.analyze.type}</span>
          <input
            value={position.hand}
            placeholder="123m406p1122z pon:777z"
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
            setTarget("hand");
          }}
        >
          {t.analyze.clear}
        </button>
      </div>
      {problem && <div ref={bringIntoView}>{problem}</div>}
      <details open={keypadOpen} onToggle={(event) => setKeypadOpen(event.currentTarget.open)}>
        <summary>{t.analyze.tap}</summary>
        {keypadOpen && <Keypad position={position} tiles={tiles} target={target} onTarget={setTarget} />}
      </details>
      {position.hand.trim() === "" && (
        <p>
          {t.analyze.empty} <a href={linkTo("analyze", EXAMPLE)}>{t.analyze.example}</a>
        </p>
      )}
      <HandView
        tiles={tiles}
        melds={melds}
        drawn={drawn}
        onPick={(_, index) => show(withHand(position, tiles.toSpliced(index, 1), melds))}
        onPickMeld={(index) => show(withHand(position, tiles, melds.toSpliced(index, 1)))}
      />
      <div className="piles">
        {PILES.map((pile) => {
          const held = read(position[pile]).tiles;
          return (
            <Pile
              key={pile}
              label={t.situation[pile === "passed" && inRiichi(position) ? "passedInRiichi" : pile]}
              tiles={held}
              onPick={(_, index) => show({ ...position, [pile]: spell(held.toSpliced(index, 1)) })}
            />
          );
        })}
      </div>
      <TableSettings position={position} />
    </div>
  );
}
