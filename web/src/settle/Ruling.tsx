import type { ReactNode } from "react";
import { type Claim, type Failure, failed, type ScoreSheet, type Wind } from "tenpai";
import { Notes } from "../explain/Waits";
import { useMessages } from "../i18n";
import { Problem } from "../Problem";
import { Sentence } from "../tiles/Tiles";
import { WINDS } from "../winds";
import { type Entered, flagsOf, tilesLacking } from "./claim";

/** The verdict, or what is still needed for one. */
export function Ruling({
  entered,
  claim,
  names,
}: {
  entered: Entered;
  names: string[] | undefined;
  claim: Claim | Failure | undefined;
}): ReactNode {
  const t = useMessages();
  const lacking = tilesLacking(entered);
  if (!claim)
    return (
      <p className="prompt">
        {lacking === 14 ? t.settle.begin : lacking > 0 ? t.settle.lacking(lacking) : t.settle.markWin}
      </p>
    );
  if (failed(claim)) return <Problem error={claim.error} />;
  const nameOf: NameOf = (wind) =>
    wind ? (names?.[WINDS.indexOf(wind)] ?? t.settle.seatName(wind)) : t.settle.theDiscarder;
  return claim.sheet ? (
    <>
      <Win sheet={claim.sheet} entered={entered} nameOf={nameOf} />
      <Assumed claim={claim} entered={entered} />
    </>
  ) : (
    <FalseWin claim={claim} entered={entered} nameOf={nameOf} />
  );
}

type NameOf = (wind: Wind | null) => string;

function Win({ sheet, entered, nameOf }: { sheet: ScoreSheet; entered: Entered; nameOf: NameOf }): ReactNode {
  const t = useMessages();
  return (
    <>
      <h2 className="good">{t.settle.yes(sheet.total)}</h2>
      <p className="payments">
        {sheet.payments.map(({ seat, points }) => t.settle.pays(nameOf(seat), points)).join(t.comma)}
      </p>
      <p>
        {t.score.total(sheet)}{" "}
        {sheet.total > sheet.points && t.settle.onTop(Number(entered.honba), Number(entered.sticks))}
      </p>
      <p>
        {sheet.yaku
          .map(({ id, han }) => `${t.yaku(id)} ${t.needs.size({ han, fu: null, yakuman: 0 })}`)
          .join(t.comma)}
      </p>
    </>
  );
}

function FalseWin({ claim, entered, nameOf }: { claim: Claim; entered: Entered; nameOf: NameOf }): ReactNode {
  const t = useMessages();
  const { ruling, waits, shanten, penalty, penalty_points, notes } = claim;
  return (
    <>
      <h2 className="bad">{ruling !== "win" && t.settle.no[ruling]}</h2>
      <Assumed claim={claim} entered={entered} />
      {ruling === "not_complete" && <small className="assumed">{t.settle.checkTiles}</small>}
      <p>
        {waits.length > 0 ? <Sentence text={t.settle.waitedOn} tiles={waits} /> : t.settle.notReady(shanten)}
      </p>
      <p className="payments">
        {penalty_points > 0
          ? t.settle.penaltyPoints(penalty_points)
          : t.settle.penalty(
              penalty.map(({ seat, points }) => t.settle.gets(nameOf(seat), points)).join(t.comma),
            )}
      </p>
      <Notes notes={notes} />
    </>
  );
}

/** What was left out, and would change the verdict. */
function Assumed({ claim: { ruling, waits }, entered }: { claim: Claim; entered: Entered }): ReactNode {
  const t = useMessages();
  const flags = flagsOf(entered);
  const inRiichi = flags.includes("riichi") || flags.includes("double_riichi");
  const isWin = ruling === "win";
  const assumed = [
    isWin && !flags.includes("tsumo") && t.settle.assumed.furiten,
    isWin && entered.dora === "" && t.settle.assumed.dora,
    isWin && inRiichi && entered.ura === "" && t.settle.assumed.ura,
    ruling === "no_yaku" && t.settle.assumed.ordinary,
  ].filter((text) => text !== false);
  return (
    assumed.length > 0 && (
      <small className="assumed">
        <Sentence text={t.settle.assumes(assumed)} tiles={waits} />
      </small>
    )
  );
}
