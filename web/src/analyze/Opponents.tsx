import { type ReactNode, useState } from "react";
import type { Wind } from "tenpai";
import { readSeat } from "../engine";
import { useMessages } from "../i18n";
import { keyed } from "../tiles/spelling";
import { Meld, TileFace } from "../tiles/Tiles";
import { listedOpponents, opponentsOf, type Position, show } from "./position";

interface Props {
  position: Position;
  wind: Wind;
}

/** What lies in front of an opponent. A tap takes a discard or a meld away. */
export function OpponentTiles({ position, wind }: Props): ReactNode {
  const t = useMessages();
  const { words, riichi, riichi_toggled } = readSeat(position[wind]);
  const texts = words.map(({ text }) => text);
  return (
    <section className="opponent" aria-label={t.opponents.short(wind)}>
      <small>{t.opponents.short(wind)}</small>
      <span className="tiles">
        {keyed(texts).map(({ item: text, key, index }) => {
          const { tiles, riichi: declares } = words[index];
          return (
            tiles.length > 0 && (
              <button
                key={key}
                type="button"
                className="tile-button"
                data-riichi={declares || undefined}
                onClick={() => show({ ...position, [wind]: texts.toSpliced(index, 1).join(" ") })}
              >
                {declares && <span className="unseen">{t.bot.moves.riichi}</span>}
                {tiles.length > 1 ? <Meld meld={text} /> : <TileFace tile={tiles[0]} />}
              </button>
            )
          );
        })}
      </span>
      <label className="checkbox">
        <input
          type="checkbox"
          aria-label={t.opponents.riichiOf(wind)}
          checked={riichi}
          disabled={words.length === 0}
          onChange={() => show({ ...position, [wind]: riichi_toggled })}
        />
        {t.bot.moves.riichi}
      </label>
    </section>
  );
}

export function TypedOpponents({ position }: { position: Position }): ReactNode {
  const t = useMessages();
  // A text that cannot be read must be in sight to be mended.
  const isFaulty = listedOpponents(position).some((wind) => readSeat(position[wind]).words.length === 0);
  const [open, setOpen] = useState(false);
  return (
    <details open={open || isFaulty} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t.opponents.title}</summary>
      {opponentsOf(position).map((wind) => (
        <label className="field wide" key={wind}>
          <span>{t.opponents.of(wind)}</span>
          <input
            value={position[wind]}
            placeholder="9s 1z riichi:5m 3p"
            autoCapitalize="off"
            autoComplete="off"
            spellCheck={false}
            onChange={({ target: { value } }) => show({ ...position, [wind]: value }, { typing: true })}
          />
        </label>
      ))}
      <small>{t.opponents.hint}</small>
    </details>
  );
}
