import type { ReactNode } from "react";
import type { DrawnAnalysis, Tile } from "tenpai";
import { DiscardTable } from "../explain/Discards";
import { useMessages } from "../i18n";
import { HandView, Pile } from "../tiles/Tiles";
import type { QuestionProps, ResultProps } from "./DrillPage";

export function DiscardQuestion({ question, grade, reply, onReply }: QuestionProps): ReactNode {
  const t = useMessages();
  const chosen = question.shown.lastIndexOf(reply as Tile);
  return (
    <>
      <Pile label={t.situation.discards} tiles={question.discards} />
      <h2>{t.discard.prompt(question.discards.length + 1)}</h2>
      <HandView
        tiles={question.shown}
        melds={[]}
        drawn
        mark={(_, index) => (index === chosen ? (grade?.correct ? "good" : "bad") : undefined)}
        onPick={onReply}
      />
    </>
  );
}

export function DiscardResult({ grade, reply }: ResultProps): ReactNode {
  const t = useMessages();
  const { discards } = grade.analysis as DrawnAnalysis;
  const [best] = discards;
  const chosen = discards.find(({ tile }) => tile === reply) ?? best;
  return (
    <>
      {grade.finished && (
        <p className="cause">{chosen.shanten === 0 ? t.discard.ready : t.discard.outOfTiles}</p>
      )}
      <DiscardTable rows={grade.correct ? [chosen] : [chosen, best]} best={best} chosen={chosen.tile} />
      <details>
        <summary>{t.discard.all}</summary>
        <DiscardTable rows={discards} best={best} chosen={chosen.tile} />
      </details>
    </>
  );
}
