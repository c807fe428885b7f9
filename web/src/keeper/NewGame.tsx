import { type ReactNode, useState } from "react";
import { ask, type Trouble } from "../bot/ask";
import { TroubleNote } from "../bot/TroubleNote";
import { useMessages } from "../i18n";
import { PRESETS } from "../presets";
import { Select } from "../Select";
import { changeSetting, settings } from "../settings";
import { playersOf } from "../settle/claim";
import { useStore } from "../store";
import { WINDS } from "../winds";
import { HouseRules } from "./HouseRules";
import { type Kept, keep } from "./kept";

const LONGEST_NAME = 16;

/** With `replaces`, something that cannot be read is stored, and a new game would take its place. The
 * game `before` gives the first choices. */
export function NewGame({ replaces, before }: { replaces: boolean; before?: Kept }): ReactNode {
  const t = useMessages();
  const { tableRules: rules } = useStore(settings);
  const [length, setLength] = useState<Kept["length"]>(before?.length ?? "half");
  const [rule, setRule] = useState(before?.rules === rules ? before.rule : []);
  const [typed, setTyped] = useState(WINDS.map((_, seat) => before?.names[seat] ?? ""));
  const [trouble, setTrouble] = useState<Trouble>();
  const winds = WINDS.slice(0, playersOf({ rules }));

  async function start(): Promise<void> {
    const { trouble: refusal } = await ask("settle", { rules, rule, length });
    setTrouble(refusal);
    if (refusal || (replaces && !confirm(t.keeper.confirmNew))) return;
    const names = winds.map((_, seat) => typed[seat].trim() || t.review.nameless(seat + 1));
    keep({ rules, rule, length, names, entries: [], riichi: [] });
    scrollTo(0, 0);
  }

  return (
    <form
      className="panel"
      onSubmit={(event) => {
        event.preventDefault();
        start();
      }}
    >
      <p>{t.keeper.lead}</p>
      <div className="fields names">
        {winds.map((wind, seat) => (
          <label className="field" key={wind}>
            <span>{t.keeper.seats[seat]}</span>
            <input
              value={typed[seat]}
              maxLength={LONGEST_NAME}
              placeholder={t.review.nameless(seat + 1)}
              onChange={({ target }) => setTyped(typed.with(seat, target.value))}
            />
          </label>
        ))}
      </div>
      <div className="fields">
        <Select
          label={t.analyze.rules}
          value={rules}
          options={PRESETS}
          onChange={(preset) => {
            changeSetting("tableRules", preset);
            setRule([]);
          }}
        />
        <Select
          label={t.play.length}
          value={length}
          options={t.play.lengths}
          onChange={(chosen) => setLength(chosen)}
        />
      </div>
      <HouseRules rules={rules} changes={rule} onChange={setRule} />
      {trouble && <TroubleNote trouble={trouble} retry={start} />}
      <button type="submit" className="primary">
        {t.keeper.start}
      </button>
    </form>
  );
}
