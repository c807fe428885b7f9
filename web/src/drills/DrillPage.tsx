import { lazy, type ReactNode, useEffect, useMemo } from "react";
import { type Drill, failed } from "tenpai";
import { engine } from "../engine";
import { useMessages } from "../i18n";
import { Problem } from "../Problem";
import { linkTo, navigate, numberOf, useRoute } from "../route";
import { type DrillName, isBotDrill, levelsOf, type QuestionId } from "./catalog";
import { NoMistakeDue } from "./Mistakes";
import { linkToNext } from "./next";
import { Round } from "./Round";

const NeedsRound = lazy(() => import("./NeedsRound"));
const BotRound = lazy(() => import("./BotRound"));

export function DrillPage({ drill, params }: { drill: DrillName; params: URLSearchParams }): ReactNode {
  const t = useMessages();
  const { count, reply } = useRoute();
  const level = numberOf(params.get("level") ?? "1");
  const position = params.get("position") ?? undefined;
  const id = { level, seed: numberOf(params.get("seed")), played: params.get("played") ?? "" };
  const isNamed = params.has("seed") || (isBotDrill(drill) && position !== undefined);
  const hasLevel = levelsOf(drill).includes(level);
  useEffect(() => {
    const link = isNamed ? undefined : linkToNext(drill, level);
    if (link) navigate(link, { replace: true });
  }, [drill, level, isNamed]);

  return (
    <>
      <div className="title-row">
        <h1>{t.drills[drill].name}</h1>
        {drill !== "mistake" && (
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
        )}
      </div>
      <p className="lead">{t.drills[drill].levels[level - 1]}</p>
      {!isNamed ? (
        drill === "mistake" && <NoMistakeDue />
      ) : drill === "needs" ? (
        <NeedsRound key={count} id={{ ...id, drill, played: "" }} reply={reply} />
      ) : isBotDrill(drill) ? (
        <BotRound
          key={count}
          id={{ ...id, drill, position: hasLevel ? position : undefined }}
          reply={reply}
        />
      ) : (
        <HandRound key={count} id={{ ...id, drill }} reply={reply} />
      )}
    </>
  );
}

function HandRound({
  id,
  reply,
}: {
  id: QuestionId & { drill: Drill };
  reply: string | undefined;
}): ReactNode {
  const t = useMessages();
  const { drill, level, seed, played } = id;
  const question = useMemo(
    () => engine.request({ op: "drill", drill, level, seed, played, reply }),
    [drill, level, seed, played, reply],
  );
  if (!failed(question)) return <Round question={question} reply={reply} />;
  return (
    <>
      <Problem error={question.error} />
      <a href={linkTo(drill)}>{t.drill.fresh}</a>
    </>
  );
}
