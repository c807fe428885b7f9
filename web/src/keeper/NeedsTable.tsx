import type { ReactNode } from "react";
import type { Wind } from "tenpai";
import type { EnoughWin, Need, Position } from "tenpai/table";
import { useAnswer } from "../bot/ask";
import { type Messages, useMessages } from "../i18n";

type Situation = Pick<
  Position,
  "scores" | "seat" | "round" | "deal" | "honba" | "sticks" | "rules" | "rule"
> & {
  length?: "east" | "half";
};

interface Props {
  situation: Situation;
  title: string;
  nameOf?: (wind: Wind) => string;
}

export function winInWords(win: EnoughWin, isTsumo: boolean, t: Messages): string {
  const shares = [...new Set(win.payments.map(({ points }) => points))].sort((a, b) => a - b);
  return `${isTsumo ? t.split(shares) : t.points(win.points)} (${t.needs.size(win)})`;
}

/** What a seat must win for each place. Nothing before the last round. */
export function NeedsTable({ situation, title, nameOf }: Props): ReactNode {
  const t = useMessages();
  const { scores = "", seat, round = "east", deal = 1, honba, sticks, rules, rule, length } = situation;
  const needs = useAnswer("needs", scores, {
    seat,
    round,
    deal,
    honba,
    sticks,
    rules,
    rule,
    length,
  } as object).outcome?.value;
  if (!needs?.last_round) return null;
  function cell({ least, usual, any_win, from_seat }: Need): ReactNode {
    if (!least) return t.needs.none;
    const isTsumo = from_seat === needs?.seat;
    return (
      <>
        {any_win ? t.needs.any : winInWords(least, isTsumo, t)}
        {usual && <small>{t.needs.usually(winInWords(usual, isTsumo, t))}</small>}
        {!least.ends_game && (
          <small>{t.needs.goesOn(needs?.seat === "east" ? null : (needs?.target ?? null))}</small>
        )}
      </>
    );
  }
  return (
    <details className="needs">
      <summary>{title}</summary>
      {[...new Set(needs.ways.map(({ rank }) => rank))].map((rank) => (
        <table className="figures" key={rank}>
          <caption>{t.needs.toBe(t.library.places[rank - 1], needs.rank === 1)}</caption>
          <tbody>
            {needs.ways
              .filter((need) => need.rank === rank)
              .map((need) => (
                <tr key={need.from_seat}>
                  <th scope="row">
                    <bdi>
                      {need.from_seat === needs.seat
                        ? t.actions.tsumo
                        : t.needs.from(nameOf?.(need.from_seat) ?? t.winds[need.from_seat])}
                    </bdi>
                  </th>
                  <td>{cell(need)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      ))}
      <small>{t.needs.stakes}</small>
    </details>
  );
}
