import type { ReactNode } from "react";
import { failed, type Pay, type PointsRow, type Preset } from "tenpai";
import { engine } from "../engine";
import { HAN_WITHOUT_FU } from "../explain/worth";
import { useMessages } from "../i18n";
import { Problem } from "../Problem";
import { PRESETS } from "../presets";
import { linkTo, navigate } from "../route";
import { Select } from "../Select";
import { soughtIf } from "./sought";

type Winner = "non_dealer" | "dealer";

interface Props {
  /** These three name the win that a link asked for, if any. */
  han: number;
  fu: number;
  dealer: boolean;
  rules: string;
  rule: string[];
}

export function PointsTables({ han, fu, dealer, rules, rule }: Props): ReactNode {
  const t = useMessages();
  const table = engine.request({ op: "points", rules: rules as Preset, rule });
  if (failed(table)) return <Problem error={table.error} />;
  const { rows } = table;
  const sought = rows.findLast((row) =>
    han < HAN_WITHOUT_FU ? row.han === han && row.fu === fu : row.fu === null && row.han <= han,
  );
  return (
    <>
      <p className="lead">{t.reference.pointsLead}</p>
      <div className="fields">
        <Select
          label={t.analyze.rules}
          value={rules}
          options={PRESETS}
          onChange={(preset) =>
            navigate(linkTo("reference", { part: "points", rules: preset }), { replace: true })
          }
        />
        {rule.length > 0 && <small>{t.keeper.houseRules(rule.length)}</small>}
      </div>
      <div className="columns">
        {(["non_dealer", "dealer"] as const).map((winner) => (
          <Table
            key={winner}
            rows={rows}
            winner={winner}
            sought={dealer === (winner === "dealer") ? sought : undefined}
          />
        ))}
      </div>
      <section className="panel">
        <h2>{t.reference.countingFu}</h2>
        <ul className="notes">
          {t.reference.fuRules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </section>
    </>
  );
}

function Table({
  rows,
  winner,
  sought,
}: {
  rows: PointsRow[];
  winner: Winner;
  sought: PointsRow | undefined;
}): ReactNode {
  const t = useMessages();
  const counted = rows.filter((row) => row.fu !== null);
  const hans = [...new Set(counted.map((row) => row.han))];
  const fus = [...new Set(counted.map((row) => row.fu as number))].sort((a, b) => a - b);
  const limits = rows.filter((row) => row.fu === null);
  return (
    <section className="panel">
      <h2>{t.reference.winners[winner]}</h2>
      <table className="points">
        <thead>
          <tr>
            <th>{t.score.fu}</th>
            {hans.map((han) => (
              <th key={han}>{t.reference.han(han)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fus.map((fu) => (
            <tr key={fu}>
              <th scope="row">{fu}</th>
              {hans.map((han) => {
                const row = counted.find((each) => each.han === han && each.fu === fu);
                return <Cell key={han} pay={row?.[winner]} sought={row !== undefined && row === sought} />;
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <table className="points">
        <tbody>
          {limits.map((row, index) => (
            <tr key={row.han}>
              <th scope="row">
                {t.reference.limit(row.limit)}
                <small>{t.reference.hanRange(row.han, limits[index + 1]?.han)}</small>
              </th>
              <Cell pay={row[winner]} sought={row === sought} />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cell({ pay, sought }: { pay: Pay | undefined; sought: boolean }): ReactNode {
  const t = useMessages();
  const tsumo = pay?.tsumo;
  return (
    <td {...soughtIf<HTMLTableCellElement>(sought)}>
      {pay?.ron ?? "–"}
      <small>
        {!tsumo
          ? "–"
          : tsumo.dealer === null
            ? t.reference.all(tsumo.non_dealer)
            : `${tsumo.non_dealer}/${tsumo.dealer}`}
      </small>
    </td>
  );
}
