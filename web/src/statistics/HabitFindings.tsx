import { type ReactNode, useEffect, useState } from "react";
import type { Habit } from "tenpai/table";
import { withError } from "../bot/moves";
import type { DrillName } from "../drills/catalog";
import { useMessages } from "../i18n";
import { dateOf } from "../library/entry";
import { dayOf } from "../library/GameList";
import type { OwnGame } from "../library/reviewing";
import { linkTo } from "../route";

const FINDINGS_A_PAGE = 30;

const DRILLS: Partial<Record<Habit, DrillName>> = {
  slow: "discard",
  pushes_too_far: "push",
  folds_too_soon: "push",
  folds_unsafely: "safe",
  needless_call: "call",
  missed_call: "call",
};

export function HabitFindings({
  habit,
  games,
  back,
}: {
  habit: Habit;
  games: OwnGame[];
  back: string;
}): ReactNode {
  const t = useMessages();
  const [shown, setShown] = useState(FINDINGS_A_PAGE);
  useEffect(() => void scrollTo(0, 0), []);
  const findings = games
    .flatMap(({ entry, seat }) =>
      (entry.digests[seat]?.findings ?? []).map((finding) => ({ ...finding, entry, seat })),
    )
    .filter((finding) => finding.habit === habit)
    .sort((a, b) => b.cost - a.cost);
  const drill = DRILLS[habit];
  return (
    <div className="panel">
      <h2 className="habit">{t.review.habits[habit]}</h2>
      <div className="links">
        <a href={back}>‹ {t.statistics.back}</a>
        {drill && <a href={linkTo(drill)}>{t.statistics.drill(t.drills[drill].name)}</a>}
        <a href={linkTo("mistake")}>{t.statistics.drill(t.drills.mistake.name)}</a>
      </div>
      <p>{t.statistics.findings(findings.length)}</p>
      <ol className="jumps">
        {findings.slice(0, shown).map(({ entry, seat, ...finding }) => {
          const link = linkTo("review", {
            game: entry.id,
            seat,
            at: `${finding.round_index}.${finding.events}`,
          });
          return (
            <li key={link}>
              <a href={link}>
                <span>{t.statistics.where(dayOf(dateOf(entry)), finding)}</span>
                <b data-grade={finding.grade}>
                  {t.bot.grades[finding.grade]} −{withError(finding)}
                </b>
              </a>
            </li>
          );
        })}
      </ol>
      {findings.length > shown && (
        <button type="button" onClick={() => setShown(shown + FINDINGS_A_PAGE)}>
          {t.library.more(findings.length - shown)}
        </button>
      )}
    </div>
  );
}
