import type { ReactNode } from "react";
import type { Score } from "tenpai";
import { useMessages } from "../i18n";
import type { Messages } from "../i18n/en";
import { linkTo } from "../route";

/** From here on, the pages neither ask for fu nor show them. */
export const HAN_WITHOUT_FU = 5;

/** Such as "3,900", or for a self-draw "4,000 = 1,000/2,000". */
export function pointsText({ points, payments }: Score, t: Messages): string {
  if (payments.length === 1) return t.points(points);
  const shares = new Set(payments.map((payment) => payment.points).sort((a, b) => a - b));
  return `${t.points(points)} = ${t.split([...shares])}`;
}

export function YakuLink({ id }: { id: string }): ReactNode {
  return <a href={linkTo("reference", { yaku: id })}>{useMessages().yaku(id)}</a>;
}
