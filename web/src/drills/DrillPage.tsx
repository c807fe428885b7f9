import { type ReactNode, useEffect, useMemo } from "react";
import { type Drill, failed } from "tenpai";
import { engine } from "../engine";
import { useMessages } from "../i18n";
import { Problem } from "../Problem";
import { linkTo, navigate, useRoute } from "../route";
import { levelsOf, linkToQuestion } from "./catalog";
import { nextQuestion } from "./next";
import { Round } from "./Round";

export function DrillPage({ drill, params }: { drill: Drill; params: URLSearchParams }): ReactNode {
  const t = useMessages();
  const { count, reply } = useRoute();
  const level = Number(params.get("level") ?? 1);
  const seed = params.get("seed");
  const played = params.get("played") ?? "";
  useEffect(() => {
    if (seed === null) navigate(linkToQuestion(nextQuestion(drill, level)), { replace: true });
  }, [drill, level, seed]);
  const question = useMemo(
    () => seed !== null && engine.request({ op: "drill", drill, level, seed: Number(seed), played, reply }),
    [drill, level, seed, played, reply],
  );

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
      {question &&
        (failed(question) ? (
          <>
            <Problem error={question.error} />
            <a href={linkTo(drill)}>{t.drill.fresh}</a>
          </>
        ) : (
          <Round key={count} question={question} reply={reply} />
        ))}
    </>
  );
}
