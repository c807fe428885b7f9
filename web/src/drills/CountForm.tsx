import { type ReactNode, useState } from "react";
import type { Grade, Score } from "tenpai";
import { HAN_WITHOUT_FU, pointsText } from "../explain/worth";
import { useMessages } from "../i18n";

const PARTS = ["han", "fu", "points"] as const;
type Part = (typeof PARTS)[number];

const COUNT_FIELD = { inputMode: "numeric", pattern: " *[0-9０-９]+ *", size: 3, maxLength: 4 } as const;
const POINTS_FIELD = { size: 10, maxLength: 30, autoCapitalize: "off", spellCheck: false } as const;

/** The fields as they were when `reply` was sent. */
function fieldsOf(reply = ""): Record<Part, string> {
  const [, han = "", fu = "", points = ""] = /^(.*?) han (?:(.*?) fu )?(.*)$/.exec(reply) ?? [];
  return { han, fu, points };
}

type Marks = Pick<Grade, `${Part}_right` | "fu_needed">;

interface Props {
  reply?: string;
  /** Set once the count is marked, with the true `score`. */
  marks: Marks | undefined;
  score: Score | undefined;
  /** Says whether the reply could be read. */
  onReply: (reply: string) => boolean | Promise<boolean>;
}

/** Asks for the han, the fu and the points of a win. */
export function CountForm({ reply, marks, score, onReply }: Props): ReactNode {
  const t = useMessages();
  const [typed, setTyped] = useState(fieldsOf(reply));
  const [unreadable, setUnreadable] = useState(false);
  // By the han typed, since the true count would give the answer away.
  const asksFu = !(Number(typed.han.normalize("NFKC")) >= HAN_WITHOUT_FU);
  return (
    <>
      <form
        className="fields count"
        onSubmit={async (event) => {
          event.preventDefault();
          const { han, fu, points } = typed;
          setUnreadable(!(await onReply(`${han} han ${asksFu ? `${fu} fu ` : ""}${points}`)));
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
                disabled={marks !== undefined || unasked}
              />
              {marks && score ? (
                <PartVerdict marks={marks} score={score} part={part} />
              ) : (
                unasked && <small>{t.score.noFu}</small>
              )}
            </label>
          );
        })}
        {!marks && (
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
      {!marks && !unreadable && <small>{t.score.hint}</small>}
    </>
  );
}

function PartVerdict({ marks, score, part }: { marks: Marks; score: Score; part: Part }): ReactNode {
  const t = useMessages();
  if (part === "fu" && !marks.fu_needed) return <small>{t.score.noFu}</small>;
  if (marks[`${part}_right`]) return <small className="good">✓ {t.drill.right}</small>;
  return (
    <small className="bad">
      ✗ {t.score.itIs(part === "points" ? pointsText(score, t) : String(score[part]))}
    </small>
  );
}
