import type { ReactNode } from "react";
import type { ScoreSheet } from "tenpai";
import { read } from "../engine";
import { useMessages } from "../i18n";
import { linkTo } from "../route";
import { TileFace } from "../tiles/Tiles";
import { Reading } from "./Waits";
import { HAN_WITHOUT_FU, YakuLink } from "./worth";

export function FuItems({ items }: { items: ScoreSheet["fu_items"] }): ReactNode {
  const t = useMessages();
  return (
    <table className="sheet">
      <caption>{t.score.fu}</caption>
      <tbody>
        {items.map(({ reason, tile, fu }) => (
          <tr key={reason + tile}>
            <th scope="row">
              {t.fuReasons[reason]} {tile && <TileFace tile={tile} />}
            </th>
            <td>{fu}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  sheet: ScoreSheet;
  seat: string;
  rules?: string;
  /** House rules, with spaces between. */
  rule?: string;
}

export function ScoreDetails({ sheet, seat, rules, rule }: Props): ReactNode {
  const t = useMessages();
  return (
    <>
      <Reading completion={sheet.completion} wait={sheet.win} held={read(sheet.hand).tiles} />
      <div className="sheets">
        <table className="sheet">
          <caption>{t.score.han}</caption>
          <tbody>
            {sheet.yaku.map(({ id, han }) => (
              <tr key={id}>
                <th scope="row">
                  <YakuLink id={id} /> <small>{t.yakuGloss(id)}</small>
                </th>
                <td>{han}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {sheet.han < HAN_WITHOUT_FU && <FuItems items={sheet.fu_items} />}
      </div>
      <p>
        <strong>{t.score.total(sheet)}</strong>{" "}
        {sheet.payments.length > 1 && sheet.payments.map(t.score.payment).join(t.comma)}
      </p>
      <p>
        <a
          href={linkTo("reference", {
            han: sheet.han,
            fu: sheet.fu,
            dealer: seat === "east" ? 1 : undefined,
            rules,
            rule,
          })}
        >
          {t.score.inTable}
        </a>
      </p>
    </>
  );
}
