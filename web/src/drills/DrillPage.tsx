import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { type Drill, failed, type Grade, type Question, type Tile } from "tenpai";
import { engine } from "../engine";
import { useMessages } from "../i18n";
import { Problem } from "../Problem";
import { progress, update } from "../progress/saved";
import { dueNow, isMissed, withAnswer } from "../progress/schedule";
import { linkTo, navigate } from "../route";
import { spell } from "../tiles/spelling";
import { ChomboQuestion, ChomboResult } from "./Chombo";
import { levelsOf, type QuestionId } from "./catalog";
import { DiscardQuestion, DiscardResult } from "./Discard";
import { ScoreQuestion, ScoreResult } from "./Score";
import { WaitsQuestion, WaitsResult } from "./Waits";

export interface QuestionProps {
  question: Question;
  /** Set once the question is answered. */
  grade: Grade | undefined;
  reply: string | undefined;
  onReply: (reply: string) => void;
}

export interface ResultProps {
  grade: Grade;
  reply: string;
}

const VIEWS = {
  waits: [WaitsQuestion, WaitsResult],
  chombo: [ChomboQuestion, ChomboResult],
  discard: [DiscardQuestion, DiscardResult],
  score: [ScoreQuestion, ScoreResult],
} as const;

function linkToQuestion({ drill, level, seed, played }: QuestionId): string {
  return linkTo(drill, { level, seed, played });
}

/** A missed question that is due, or else a new one. */
function nextQuestion(drill: Drill, level: number): QuestionId {
  const due = dueNow(progress.get().data, Date.now()).find(
    (missed) => missed.drill === drill && missed.level === level,
  );
  return due ?? { drill, level, seed: Math.floor(Math.random() * 1e9), played: "" };
}

export function DrillPage({ drill, params }: { drill: Drill; params: URLSearchParams }): ReactNode {
  const t = useMessages();
  const level = Number(params.get("level") ?? 1);
  const seed = params.get("seed");
  const id = { drill, level, seed: Number(seed), played: params.get("played") ?? "" };
  useEffect(() => {
    if (seed === null) navigate(linkToQuestion(nextQuestion(drill, level)), { replace: true });
  }, [drill, level, seed]);

  return (
    <>
      <div className="title-row">
        <h1>{t.drills[drill].name}</h1>
        <nav className="segments" aria-label={t.drill.level}>
          <span>{t.drill.level}</span>
          {levelsOf(drill).map((each) => (
            <a
              key={each}
              href={linkTo(drill, { level: each })}
              aria-current={each === level ? "true" : undefined}
            >
              {each}
            </a>
          ))}
        </nav>
      </div>
      <p className="lead">{t.drills[drill].levels[level - 1]}</p>
      {seed !== null && <Round key={linkToQuestion(id)} {...id} />}
    </>
  );
}

function Round({ drill, level, seed, played }: QuestionId): ReactNode {
  const t = useMessages();
  const id = { drill, level, seed, played };
  const [reply, setReply] = useState<string>();
  const [started] = useState(Date.now);
  const [again] = useState(() => isMissed(progress.get().data, id));
  const fields = useMemo(
    () => ({ op: "drill", drill, level, seed, played }) as const,
    [drill, level, seed, played],
  );
  const question = useMemo(() => engine.request({ ...fields, reply }), [fields, reply]);
  const grade = failed(question) ? undefined : question.grade;

  const prompt = useRef<HTMLDivElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (grade) next.current?.focus();
    else if (document.activeElement === document.body) prompt.current?.focus({ preventScroll: true });
  }, [grade]);
  if (failed(question)) return <Problem error={question.error} />;

  function answer(text: string): void {
    const graded = engine.request({ ...fields, reply: text });
    if (grade || failed(graded)) return;
    update((data) => withAnswer(data, id, graded.grade?.correct === true, Date.now() - started, Date.now()));
    setReply(text);
  }

  const playsOn = grade?.finished === false;
  const following = (): QuestionId =>
    playsOn ? { ...id, played: spell([...question.discards, reply as Tile]) } : nextQuestion(drill, level);
  const [QuestionView, ResultView] = VIEWS[drill];
  return (
    <>
      <div className="panel question" ref={prompt} tabIndex={-1}>
        {again && <span className="badge">{t.drill.again}</span>}
        <QuestionView question={question} grade={grade} reply={reply} onReply={answer} />
      </div>
      {grade && reply && (
        <div className={`panel result ${grade.correct ? "right" : "wrong"}`}>
          <div className="title-row">
            <h2 id="outcome">{grade.correct ? t.drill.right : t.drill.wrong}</h2>
            <button
              type="button"
              className="primary"
              ref={next}
              aria-describedby="outcome"
              onClick={() => navigate(linkToQuestion(following()))}
            >
              {playsOn ? t.drill.drawNext : t.drill.next}
            </button>
          </div>
          <ResultView grade={grade} reply={reply} />
          <a href={analysisLink(question)}>{t.drill.analyze}</a>
        </div>
      )}
    </>
  );
}

function analysisLink({ shown, melds, dora, discards, passed, seat, round, riichi }: Question): string {
  const hand = [spell(shown), ...melds].join(" ");
  return linkTo("analyze", {
    hand,
    dora: spell(dora),
    discards: spell(discards),
    passed: spell(passed),
    seat,
    round,
    riichi: riichi ? 1 : undefined,
  });
}
