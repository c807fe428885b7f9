import type { ReactNode } from "react";
import type { ScoreSheet } from "tenpai";
import { useMessages } from "../i18n";
import { TileFace } from "../tiles/Tiles";
import { Reading } from "./Waits";

export function ScoreDetails({ sheet }: { sheet: ScoreSheet }): ReactNode {
  const t = useMessages();
  return (
    <>
      <Reading completion={sheet.completion} wait={sheet.win} />
      <div className="sheets">
        <table className="sheet">
          <caption>{t.score.han}</caption>
          <tbody>
            {sheet.yaku.map(({ id, han }) => (
              <tr key={id}>
                <th scope="row">
                  {t.yaku(id)} <small>{t.yakuGloss(id)}</small>
                </th>
                <td>{han}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <table className="sheet">
          <caption>{t.score.fu}</caption>
          <tbody>
            {sheet.fu_items.map(({ reason, tile, fu }) => (
              <tr key={reason + tile}>
                <th scope="row">
                  {t.fuReasons[reason]} {tile && <TileFace tile={tile} />}
                </th>
                <td>{fu}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p>
        <strong>{t.score.total(sheet)}</strong>{" "}
        {sheet.payments.length > 1 && sheet.payments.map(t.score.payment).join(t.comma)}
      </p>
    </>
  );
}
