import type { ReactNode } from "react";
import type { DiscardOutlook, DrawnAnalysis, Tile } from "tenpai";
import { DiscardTable, Recommended } from "../explain/Discards";
import { useMessages } from "../i18n";
import { HandView, Pile, Sentence } from "../tiles/Tiles";
import type { QuestionProps, ResultProps } from "./views";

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
  const { discards, recommended } = grade.analysis as DrawnAnalysis;
  const { right = [], summary, keeps_red: keepsRed } = grade;
  const rowOf = (tile: string): DiscardOutlook => discards.find((row) => row.tile === tile) ?? discards[0];
  const chosen = rowOf(reply);
  const model = rowOf(right[0]);
  const furiten = right.filter((tile) => rowOf(tile).furiten);
  const table = { best: model, right, chosen: chosen.tile };
  const asGood = grade.correct && !keepsRed && (model.furiten || !chosen.furiten);
  return (
    <>
      {summary && (
        <p className="cause summary">
          {chosen.shanten === 0 ? t.discard.ready : t.discard.outOfTiles(chosen.shanten)}{" "}
          {t.discard.summary(summary.right, summary.turns)}
        </p>
      )}
      <DiscardTable rows={asGood ? [chosen] : [chosen, keepsRed ? rowOf(keepsRed) : model]} {...table} />
      <Recommended discard={recommended} />
      {furiten.length > 0 && (
        <p>
          <Sentence text={t.discard.furiten} tiles={furiten} />
        </p>
      )}
      {keepsRed && (
        <p>
          <Sentence text={t.discard.keepRed} tiles={[keepsRed]} />
        </p>
      )}
      {right.length > 1 && <Pile label={t.discard.rightOnes} tiles={right} />}
      <details>
        <summary>{t.discard.all}</summary>
        <DiscardTable rows={discards} {...table} />
      </details>
    </>
  );
}
