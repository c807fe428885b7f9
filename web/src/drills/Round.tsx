import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { failed, type Question, type Tile } from "tenpai";
import { CopyLink } from "../CopyLink";
import { engine } from "../engine";
import { useMessages } from "../i18n";
import { progress, update } from "../progress/saved";
import { dueNow, isMissed, withAnswer } from "../progress/schedule";
import { keepReply, linkTo, navigate } from "../route";
import { useStore } from "../store";
import { spell } from "../tiles/spelling";
import { ChomboQuestion, ChomboResult } from "./Chombo";
import { levelsOf, linkToQuestion } from "./catalog";
import { DiscardQuestion, DiscardResult } from "./Discard";
import { drawAfter, idOf, nextQuestion, noteDiscard } from "./next";
import { ScoreQuestion, ScoreResult } from "./Score";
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
  const { drill, level, grade } = question;
  const [started] = useState(Date.now);
  const [again] = useState(() => !grade && isMissed(progress.get().data, id));

  const prompt = useRef<HTMLDivElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  const answered = grade !== undefined;
  useLayoutEffect(() => {
    if (answered) return next.current?.focus();
    prompt.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [answered]);

  function answer(text: string): boolean {
    const graded = engine.request({ op: "drill", ...id, reply: text });
    if (answered || failed(graded)) return false;
    update((data) => withAnswer(data, id, graded.grade?.correct === true, Date.now() - started, Date.now()));
    if (drill === "discard") noteDiscard(question, text as Tile);
    keepReply(text);
    return true;
  }

  function goOn(): void {
    if (grade?.finished) navigate(linkToQuestion(nextQuestion(drill, level, id)));
    else drawAfter(question, reply as Tile);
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
        <div className={`panel result ${grade.correct ? "right" : "wrong"}`}>
          <div className="title-row">
            <h2 id="outcome">{grade.correct ? t.drill.right : t.drill.wrong}</h2>
            <button type="button" className="primary" ref={next} aria-describedby="outcome" onClick={goOn}>
              {grade.finished ? t.drill.next : t.drill.drawNext}
            </button>
          </div>
          {grade.finished && <RetriesElsewhere question={question} />}
          <ResultView question={question} grade={grade} reply={reply} />
          <p className="links">
            <a href={analysisLink(question)}>{t.drill.analyze}</a>
            <a href={linkTo("reference")}>{t.lookUp}</a>
          </p>
        </div>
      )}
      <CopyLink />
    </>
  );
}

/** "Next question" keeps to its level, so what is due at the others is offered beside it. */
function RetriesElsewhere({ question: { drill, level } }: { question: Question }): ReactNode {
  const t = useMessages();
  const due = dueNow(useStore(progress).data, Date.now()).filter((missed) => missed.drill === drill);
  return (
    <p className="links">
      {levelsOf(drill).map((other) => {
        const count = due.filter((missed) => missed.level === other).length;
        return (
          other !== level &&
          count > 0 && (
            <a key={other} href={linkTo(drill, { level: other })}>
              {t.drill.retryAt(other, count)}
            </a>
          )
        );
      })}
    </p>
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
