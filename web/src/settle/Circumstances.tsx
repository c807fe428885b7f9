import type { ReactNode } from "react";
import { Chips, toggled } from "../Chips";
import { useMessages } from "../i18n";
import { HouseRules } from "../keeper/HouseRules";
import { PRESETS } from "../presets";
import { Select } from "../Select";
import { WINDS } from "../winds";
import { type Entered, FLAGS, type Flag, flagsOf, playersOf } from "./claim";

const USUAL_FLAGS = 3;
const MOST_ON_THE_TABLE = 20;

interface Props {
  entered: Entered;
  onChange: (entered: Entered) => void;
  isInGame: boolean;
}

const numbersTo = (most: number): Record<string, string> =>
  Object.fromEntries(Array.from({ length: most + 1 }, (_, number) => [number, String(number)]));

function Flags({
  entered,
  onChange,
  names,
}: Omit<Props, "isInGame"> & { names: readonly Flag[] }): ReactNode {
  const t = useMessages();
  const flags = flagsOf(entered);
  return (
    <Chips
      label={t.settle.how}
      options={names.map((flag) => [flag, t.settle.flags[flag]])}
      chosen={flags}
      onPick={(flag) => onChange({ ...entered, flags: toggled(flags, flag).join(" ") })}
    />
  );
}

/** What an ordinary win needs. */
export function UsualOfTheWin({ entered, onChange, isInGame }: Props): ReactNode {
  const t = useMessages();
  const set = (name: keyof Entered) => (value: string) => onChange({ ...entered, [name]: value });
  const winds = WINDS.slice(0, playersOf(entered));
  const kita = playersOf(entered) === 3 && (
    <Select label={t.analyze.kita} value={entered.kita} options={numbersTo(4)} onChange={set("kita")} />
  );
  if (isInGame)
    return (
      <>
        <Flags entered={entered} onChange={onChange} names={["riichi", "ippatsu", "last_tile", "rinshan"]} />
        {kita}
      </>
    );
  return (
    <div className="usual">
      <Chips
        label={t.settle.way}
        options={[
          ["ron", t.actions.ron],
          ["tsumo", t.actions.tsumo],
        ]}
        chosen={flagsOf(entered).includes("tsumo") ? "tsumo" : "ron"}
        onPick={() => set("flags")(toggled(flagsOf(entered), "tsumo").join(" "))}
      />
      <Flags entered={entered} onChange={onChange} names={FLAGS.slice(1, USUAL_FLAGS)} />
      <div className="fields">
        <Select
          label={t.settle.seat}
          value={entered.seat}
          options={Object.fromEntries(winds.map((wind) => [wind, t.winds[wind]]))}
          onChange={set("seat")}
        />
        <Select label={t.situation.round} value={entered.round} options={t.winds} onChange={set("round")} />
        <Select
          label={t.settle.honba}
          value={entered.honba}
          options={numbersTo(MOST_ON_THE_TABLE)}
          onChange={set("honba")}
        />
        <Select
          label={t.settle.sticks}
          value={entered.sticks}
          options={numbersTo(MOST_ON_THE_TABLE)}
          onChange={set("sticks")}
        />
        {kita}
      </div>
    </div>
  );
}

export function MoreOfTheWin({ entered, onChange, isInGame }: Props): ReactNode {
  const t = useMessages();
  const set = (name: keyof Entered) => (value: string) => onChange({ ...entered, [name]: value });
  const others = WINDS.slice(0, playersOf(entered)).filter((wind) => wind !== entered.seat);
  const seats = { "": "–", ...Object.fromEntries(others.map((wind) => [wind, t.winds[wind]])) };
  const rare = FLAGS.slice(USUAL_FLAGS).filter(
    (flag) => !isInGame || !["last_tile", "rinshan"].includes(flag),
  );
  return (
    <div className="panel more">
      <h2>{t.settle.more}</h2>
      <Flags entered={entered} onChange={onChange} names={rare} />
      <div className="fields">
        {!isInGame && (
          <>
            <Select
              label={t.analyze.rules}
              value={entered.rules}
              options={PRESETS}
              onChange={(rules) => onChange({ ...entered, rules, rule: "", kita: "0" })}
            />
            <Select
              label={t.settle.discarder}
              value={entered.discarder}
              options={seats}
              onChange={set("discarder")}
            />
            <Select label={t.settle.liable} value={entered.liable} options={seats} onChange={set("liable")} />
          </>
        )}
      </div>
      {!isInGame && (
        <HouseRules
          rules={entered.rules}
          changes={entered.rule.split(" ").filter(Boolean)}
          onChange={(changes) => set("rule")(changes.join(" "))}
        />
      )}
    </div>
  );
}
