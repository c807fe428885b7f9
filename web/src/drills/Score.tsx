import { type ReactNode, useState } from "react";
import type { Grade, ScoreSheet } from "tenpai";
import { ScoreDetails } from "../explain/ScoreDetails";
import { HAN_WITHOUT_FU, pointsText } from "../explain/worth";
import { useMessages } from "../i18n";
import { HandView, TileFace } from "../tiles/Tiles";
import { Table } from "./Table";
import type { QuestionProps, ResultProps } from "./views";

const PARTS = ["han", "fu", "points"] as const;
type Part = (typeof PARTS)[number];

const COUNT_FIELD = { inputMode: "numeric", pattern: " *[0-9０-９]+ *", size: 3, maxLength: 4 } as const;
const POINTS_FIELD = { size: 10, maxLength: 30, autoCapitalize: "off", spellCheck: false } as const;

/** The fields as they were when `reply` was sent. */
function fieldsOf(reply = ""): Record<Part, string> {
  const [, han = "", fu = "", points = ""] = /^(.*?) han (?:(.*?) fu )?(.*)$/.exec(reply) ?? [];
  return { han, fu, points };
}

export function ScoreQuestion({ question, grade, reply, onReply }: QuestionProps): ReactNode {
  const t = useMessages();
  const [typed, setTyped] = useState(fieldsOf(reply));
  const [unreadable, setUnreadable] = useState(false);
  // By the han typed, since the true count would give the answer away.
  const asksFu = !(Number(typed.han.normalize("NFKC")) >= HAN_WITHOUT_FU);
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
          const { han, fu, points } = typed;
          setUnreadable(!onReply(`${han} han ${asksFu ? `${fu} fu ` : ""}${points}`));
        }}
      >
        {PARTS.map((part) => {
          const unasked = part === "fu" && !asksFu;
          return (
            <label className="field" key={part}>
              <span>{t.score[part]}</span>
              <input
                name={part}
                value={unasked ? "" : typed[part]}
                onChange={({ target }) => {
                  setTyped({ ...typed, [part]: target.value });
                  setUnreadable(false);
                }}
                {...(part === "points" ? POINTS_FIELD : COUNT_FIELD)}
                autoComplete="off"
                required
                disabled={grade !== undefined || unasked}
              />
              {grade ? <PartVerdict grade={grade} part={part} /> : unasked && <small>{t.score.noFu}</small>}
            </label>
          );
        })}
        {!grade && (
          <button type="submit" className="primary">
            {t.drill.submit}
          </button>
        )}
      </form>
      {unreadable && (
        <p className="problem" role="alert">
          {t.score.unreadable}
        </p>
      )}
      {!grade && !unreadable && <small>{t.score.hint}</small>}
    </>
  );
}

function PartVerdict({ grade, part }: { grade: Grade; part: Part }): ReactNode {
  const t = useMessages();
  const sheet = grade.score as ScoreSheet;
  if (part === "fu" && !grade.fu_needed) return <small>{t.score.noFu}</small>;
  if (grade[`${part}_right`]) return <small className="good">✓ {t.drill.right}</small>;
  return (
    <small className="bad">
      ✗ {t.score.itIs(part === "points" ? pointsText(sheet, t) : String(sheet[part]))}
    </small>
  );
}

export function ScoreResult({ question, grade }: ResultProps): ReactNode {
  return grade.score && <ScoreDetails sheet={grade.score} seat={question.seat} />;
}
