import type { ReactNode } from "react";
import { ScoreDetails } from "../explain/ScoreDetails";
import { useMessages } from "../i18n";
import { HandView, TileFace } from "../tiles/Tiles";
import { CountForm } from "./CountForm";
import { Table } from "./Table";
import type { QuestionProps, ResultProps } from "./views";

export function ScoreQuestion({ question, grade, reply, onReply }: QuestionProps): ReactNode {
  const t = useMessages();
  const [before, after] = t.score.prompt(question.action === "tsumo").split("{}");
  return (
    <>
      <Table question={question} />
      <HandView tiles={question.shown} melds={question.melds} />
      <h2>
        {before}
        <TileFace tile={question.tile ?? "1m"} />
        {after}
      </h2>
      <CountForm reply={reply} marks={grade} score={grade?.score} onReply={onReply} />
    </>
  );
}

export function ScoreResult({ question, grade }: ResultProps): ReactNode {
  return grade.score && <ScoreDetails sheet={grade.score} seat={question.seat} />;
}
