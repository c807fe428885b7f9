import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { PRESETS } from "../presets";
import { Select } from "../Select";
import { inRiichi, type Position, show, threePlayers, withRules } from "./position";
import { sparesOf } from "./questions";

/** As many as there are norths to set aside. */
function kitaChoices(position: Position): Record<string, string> {
  const areSpare = sparesOf({ ...position, kita: "0" });
  const counts = [0, 1, 2, 3, 4].filter(
    (count) => count === 0 || String(count) === position.kita || areSpare(Array(count).fill("4z")),
  );
  return Object.fromEntries(counts.map((count) => [count, String(count)]));
}

export function TableSettings({ position }: { position: Position }): ReactNode {
  const t = useMessages();
  const { north: _, ...threeWinds } = t.winds;
  return (
    <div className="fields">
      <Select
        label={t.analyze.rules}
        value={position.rules}
        options={PRESETS}
        onChange={(rules) => show(withRules(position, rules))}
      />
      {threePlayers(position) && (
        <Select
          label={t.analyze.kita}
          value={position.kita}
          options={kitaChoices(position)}
          onChange={(kita) => show({ ...position, kita })}
        />
      )}
      {(["seat", "round"] as const).map((name) => (
        <Select
          key={name}
          label={t.situation[name]}
          value={position[name]}
          options={threePlayers(position) && position[name] !== "north" ? threeWinds : t.winds}
          onChange={(wind) => show({ ...position, [name]: wind })}
        />
      ))}
      <label className="checkbox">
        <input
          type="checkbox"
          checked={inRiichi(position)}
          onChange={({ target: { checked } }) => show({ ...position, riichi: checked ? "1" : "", ura: "" })}
        />
        {t.situation.riichi}
      </label>
    </div>
  );
}
