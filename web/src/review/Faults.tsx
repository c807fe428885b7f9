import type { ReactNode } from "react";
import type { Report } from "tenpai/table";
import { useMessages } from "../i18n";
import { keyed } from "../tiles/spelling";

export function Damage({ report: { error, rounds } }: { report: Report }): ReactNode {
  const t = useMessages();
  return (
    <>
      <strong>{t.review.damaged(rounds)}</strong> {error && t.review.damage(error)}
    </>
  );
}

export function Faults({ report }: { report: Report }): ReactNode {
  const t = useMessages();
  const { error, rounds, disagreements, unfollowed } = report;
  const illegal = disagreements.filter(({ rule }) => rule !== undefined);
  const others = disagreements.filter(({ rule }) => rule === undefined);
  return (
    <>
      {(error || rounds === 0) && (
        <p className="problem" role="alert">
          <Damage report={report} />
        </p>
      )}
      {illegal.length > 0 && (
        <p className="problem">
          <strong>{t.review.illegal(illegal.length)}</strong> {t.review.illegalMove(illegal[0])}
        </p>
      )}
      <Warnings title={t.review.unfollowed} sentences={unfollowed} />
      <Warnings
        title={t.review.disagrees(others.length)}
        sentences={others.map(({ round, message }) => `${round}: ${message}.`)}
      />
    </>
  );
}

/** The engine's sentences, which are in English. */
function Warnings({ title, sentences }: { title: string; sentences: string[] }): ReactNode {
  return (
    sentences.length > 0 && (
      <div className="problem warnings">
        <strong>{title}</strong>
        <ul lang="en">
          {keyed(sentences).map(({ item, key }) => (
            <li key={key}>{item}</li>
          ))}
        </ul>
      </div>
    )
  );
}
