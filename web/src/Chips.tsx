import { type ReactNode, useId } from "react";

interface Props<Value> {
  label: string;
  /** Whether the label is shown, and not only read out. */
  isLabelled?: boolean;
  options: [Value, ReactNode][];
  /** A list allows several at once. */
  chosen: Value | Value[] | undefined;
  isOffered?: (value: Value) => boolean;
  onPick: (value: Value) => void;
}

/** A choice that takes one tap. */
export function Chips<Value extends string | number>({
  label,
  isLabelled,
  options,
  chosen,
  isOffered,
  onPick,
}: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="chips">
      <legend className={isLabelled ? undefined : "unseen"}>{label}</legend>
      {options.map(([value, face]) => (
        <label key={value}>
          <input
            type={Array.isArray(chosen) ? "checkbox" : "radio"}
            name={name}
            value={value}
            checked={Array.isArray(chosen) ? chosen.includes(value) : chosen === value}
            disabled={isOffered?.(value) === false}
            onChange={() => onPick(value)}
          />
          {face}
        </label>
      ))}
    </fieldset>
  );
}

export const toggled = <Value,>(list: Value[], value: Value): Value[] =>
  list.includes(value) ? list.filter((each) => each !== value) : [...list, value];
