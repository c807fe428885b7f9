import type { ReactNode } from "react";
import { failed, type Question, type Tile } from "tenpai";
import { CopyLink } from "../CopyLink";
import { engine } from "../engine";
import { useMessages } from "../i18n";
import { linkTo } from "../route";
import { spell } from "../tiles/spelling";
import { ChomboQuestion, ChomboResult } from "./Chombo";
import { DiscardQuestion, DiscardResult } from "./Discard";
import { drawAfter, idOf, noteDiscard } from "./next";
import { ScoreQuestion, ScoreResult } from "./Score";
import { RetriesElsewhere, useAsking, Verdict } from "./Verdict";
import { WaitsQuestion, WaitsResult } from "./Waits";

const VIEWS = {
  waits: [WaitsQuestion, WaitsResult],
  chombo: [ChomboQuestion, ChomboResult],
  discard: [DiscardQuestion, DiscardResult],
  score: [ScoreQuestion, ScoreResult],
} as const;

/** One question and, once there is a reply, its verdict. */
export function Round({ question, reply }: { question: Question; reply: string | undefined }): ReactNode {
  const t = useMessages();
  const id = idOf(question);
  const { drill, grade } = question;
  const { prompt, again, record } = useAsking(id, grade !== undefined);

  function answer(text: string): boolean {
    const graded = engine.request({ op: "drill", ...id, reply: text });
    if (grade || failed(graded)) return false;
    if (drill === "discard") noteDiscard(question, text as Tile);
    record(text, graded.grade?.correct === true);
    return true;
  }

  const [QuestionView, ResultView] = VIEWS[drill];
  return (
    <>
      <div className="panel question" ref={prompt} tabIndex={-1}>
        {again && <span className="badge">{t.drill.again}</span>}
        <QuestionView
          question={question}
          grade={grade}
          reply={reply}
          onReply={answer}
          refocus={() => prompt.current?.focus({ preventScroll: true })}
        />
      </div>
      {grade && reply && (
        <Verdict
          id={id}
          correct={grade.correct}
          onDraw={grade.finished ? undefined : () => drawAfter(question, reply as Tile)}
        >
          {grade.finished && <RetriesElsewhere id={id} />}
          <ResultView question={question} grade={grade} reply={reply} />
          <p className="links">
            <a href={analysisLink(question)}>{t.drill.analyze}</a>
            <a href={linkTo("reference")}>{t.lookUp}</a>
          </p>
        </Verdict>
      )}
      <CopyLink />
    </>
  );
}

function analysisLink(question: Question): string {
  const { drill, shown, tile, melds, dora, ura, discards, passed, seat, round, riichi } = question;
  return linkTo("analyze", {
    hand: [spell(drill === "score" && tile ? [...shown, tile] : shown), ...melds].join(" "),
    dora: spell(dora),
    ura: spell(ura),
    discards: spell(discards),
    passed: spell(passed),
    seat,
    round,
    riichi: riichi ? 1 : undefined,
  });
}
