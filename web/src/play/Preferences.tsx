import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { Select } from "../Select";
import { changeSetting, settings } from "../settings";
import { useStore } from "../store";

/** These may change during a game. */
export function Preferences(): ReactNode {
  const t = useMessages();
  const chosen = useStore(settings);
  const names = [
    "mode",
    "coach",
    "pace",
    ...(chosen.mode === "real" ? (["window", "counts"] as const) : []),
  ] as const;
  return (
    <>
      <div className="fields">
        {names.map((name) => (
          <Select<(typeof chosen)[typeof name]>
            key={name}
            label={t.play.preferences[name].label}
            value={chosen[name]}
            options={t.play.preferences[name].options}
            onChange={(value) => changeSetting(name, value)}
          />
        ))}
      </div>
      <small>{t.play.modeHints[chosen.mode]}</small>
    </>
  );
}
