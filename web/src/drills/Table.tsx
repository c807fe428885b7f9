import type { ReactNode } from "react";
import type { Question, Tile } from "tenpai";
import { useMessages } from "../i18n";
import { type Mark, Pile } from "../tiles/Tiles";

/** What the player knows besides the hand. */
export function Table({ question, mark }: { question: Question; mark?: (tile: Tile) => Mark }): ReactNode {
  const t = useMessages();
  return (
    <>
      <p className="facts">
        <span>{t.situation.seatIs(question.seat)}</span>
        <span>{t.situation.roundIs(question.round)}</span>
        {question.riichi && <strong>{t.situation.riichi}</strong>}
      </p>
      <div className="piles">
        <Pile label={t.situation.dora} tiles={question.dora} />
        <Pile label={t.situation.ura} tiles={question.ura} />
        <Pile label={t.situation.discards} tiles={question.discards} mark={mark} />
        <Pile
          label={question.riichi ? t.situation.passedInRiichi : t.situation.passed}
          tiles={question.passed}
          mark={mark}
        />
      </div>
    </>
  );
}
