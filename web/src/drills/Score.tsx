import type { ReactNode } from "react";
import { ScoreDetails } from "../explain/ScoreDetails";
import { useMessages } from "../i18n";
import { HandView, TileFace } from "../tiles/Tiles";
import type { QuestionProps, ResultProps } from "./DrillPage";
import { Table } from "./Table";

const PARTS = ["han", "fu", "points"] as const;

export function ScoreQuestion({ question, grade, onReply }: QuestionProps): ReactNode {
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
      <form
        className="fields"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          onReply(PARTS.map((part) => String(form.get(part)).replaceAll(",", "").trim() || "0").join(" "));
        }}
      >
        {PARTS.map((part) => (
          <label className="field" key={part}>
            <span>{t.score[part]}</span>
            <input
              name={part}
              inputMode="numeric"
              pattern=" *[0-9０-９][0-9０-９,]* *"
              size={part === "points" ? 7 : 3}
              maxLength={6}
              autoComplete="off"
              required={part !== "fu"}
              disabled={grade !== undefined}
            />
            {grade && (
              <small className={grade[`${part}_right`] ? "good" : "bad"}>
                {grade[`${part}_right`]
                  ? `✓ ${t.drill.right}`
                  : `✗ ${t.score.itIs(grade.score?.[part] ?? 0)}`}
              </small>
            )}
          </label>
        ))}
        {!grade && (
          <button type="submit" className="primary">
            {t.drill.submit}
          </button>
        )}
      </form>
      {!grade && <small>{t.score.hint}</small>}
    </>
  );
}

export function ScoreResult({ grade }: ResultProps): ReactNode {
  return grade.score && <ScoreDetails sheet={grade.score} />;
}
