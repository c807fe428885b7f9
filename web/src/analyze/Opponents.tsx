import { type ReactNode, useState } from "react";
import { useMessages } from "../i18n";
import { TileRow } from "../tiles/Tiles";
import { hasRiichi, tilesShown, withRiichi } from "./opponents";
import { hasOpponents, opponentsOf, type Position, show } from "./position";

export function Opponents({ position }: { position: Position }): ReactNode {
  const t = useMessages();
  const [open, setOpen] = useState(false);
  return (
    <details open={open || hasOpponents(position)} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t.opponents.title}</summary>
      {opponentsOf(position).map((wind) => (
        <div className="fields opponent" key={wind}>
          <label className="field wide">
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
          <label className="checkbox">
            <input
              type="checkbox"
              aria-label={t.opponents.riichiOf(wind)}
              checked={hasRiichi(position[wind])}
              disabled={position[wind].trim() === ""}
              onChange={({ target }) =>
                show({ ...position, [wind]: withRiichi(position[wind], target.checked) })
              }
            />
            {t.bot.moves.riichi}
          </label>
          <TileRow tiles={tilesShown(position[wind])} />
        </div>
      ))}
      <small>{t.opponents.hint}</small>
    </details>
  );
}
