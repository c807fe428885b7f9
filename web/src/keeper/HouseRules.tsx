import { type ReactNode, useState } from "react";
import type { Preset } from "tenpai";
import { useAnswer } from "../bot/ask";
import { useMessages } from "../i18n";

/** The preset and the length have controls of their own. */
const CHOSEN_ELSEWHERE = ["players", "winds"];

interface Props {
  rules: string;
  /** Each as name=value. */
  changes: string[];
  onChange: (changes: string[]) => void;
}

export function HouseRules(props: Props): ReactNode {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.keeper.houseRules(props.changes.length)}</summary>
      {isOpen && <RuleList {...props} />}
    </details>
  );
}

function RuleList({ rules, changes, onChange }: Props): ReactNode {
  const settings = useAnswer("settle", { rules: rules as Preset }).outcome?.value?.rules ?? [];
  const changed = new Map(changes.map((change) => change.split("=") as [string, string]));
  return (
    <div className="house-rules" lang="en">
      {settings
        .filter(({ name }) => !CHOSEN_ELSEWHERE.includes(name))
        .map(({ name, meaning, value: usual }) => {
          const value = changed.get(name) ?? usual;
          const set = (to: string): void =>
            onChange([
              ...changes.filter((change) => !change.startsWith(`${name}=`)),
              ...(to === usual ? [] : [`${name}=${to}`]),
            ]);
          return (
            <label className="checkbox" key={name}>
              <span>{meaning}</span>
              <input
                {...(usual === "yes" || usual === "no"
                  ? { type: "checkbox", checked: value === "yes" }
                  : { type: "number", value })}
                onChange={({ target }) =>
                  set(target.type === "number" ? target.value : target.checked ? "yes" : "no")
                }
              />
            </label>
          );
        })}
    </div>
  );
}
