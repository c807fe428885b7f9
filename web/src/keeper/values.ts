// An entry has a list for each part of a value, with a number for each winner.

import type { Draft } from "./kept";

const USUAL = { han: 1, fu: 30, yakuman: 0, liable: -1 };
export type Value = typeof USUAL;
const PARTS = Object.keys(USUAL) as (keyof Value)[];

export function valueAt(draft: Draft, seat: number): Value {
  const index = draft.winners?.indexOf(seat) ?? -1;
  return Object.fromEntries(PARTS.map((part) => [part, draft[part]?.[index] ?? USUAL[part]])) as Value;
}

const listsOf = (values: Value[]): Draft =>
  Object.fromEntries(PARTS.map((part) => [part, values.map((value) => value[part])]));

export const withValue = (draft: Draft, seat: number, change: Partial<Value>): Draft => ({
  ...draft,
  ...listsOf(
    (draft.winners ?? []).map((each) => ({ ...valueAt(draft, each), ...(each === seat && change) })),
  ),
});

/** The discarder stays, unless that was or now is a winner. */
export function withWinners(draft: Draft, winners: number[]): Draft {
  const from = [...winners, ...(draft.winners ?? [])].includes(draft.from ?? -1) ? undefined : draft.from;
  return { ...draft, winners, from, ...listsOf(winners.map((seat) => valueAt(draft, seat))) };
}
