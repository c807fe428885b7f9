import { type ReactNode, useState } from "react";
import { LadderPicker } from "../bot/LadderPicker";
import { TroubleNote } from "../bot/TroubleNote";
import { useMessages } from "../i18n";
import { type Entry, ownSeat } from "../library/entry";
import { claimSeat } from "../library/library";
import { linkTo } from "../route";
import { WINDS } from "../winds";
import { Faults } from "./Faults";
import { GameReview } from "./GameReview";
import { useLog } from "./useReview";

interface Props {
  entry: Entry;
  ownNames: string[];
  params: URLSearchParams;
  children: ReactNode;
}

/** A game of the library: the choice of a seat, or that seat's review. */
export function OpenGame({ entry, ownNames, params, children }: Props): ReactNode {
  const t = useMessages();
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt(attempt + 1);
  const read = useLog(entry.id, attempt);
  // Not by their winds, which change with each dealer.
  const names = entry.names.map((name, seat) => name || t.review.nameless(seat + 1));
  const seat = names.findIndex((_, each) => params.get("seat") === String(each));
  const log = read?.value?.report.rounds ? read.value.log : undefined;
  return (
    <>
      <div className="title-row">
        <h1>{seat >= 0 ? <bdi>{t.review.of(names[seat])}</bdi> : t.nav.review}</h1>
        <a className="sibling" href={linkTo("review")}>
          ‹ {t.library.all}
        </a>
      </div>
      {children}
      {!read && <p className="thinking">{t.review.reading}</p>}
      {read?.trouble && <TroubleNote trouble={read.trouble} retry={retry} />}
      {read?.value && <Faults report={read.value.report} />}
      {log && seat < 0 && <Seats entry={entry} names={names} own={ownSeat(entry, ownNames)} />}
      {log && seat >= 0 && (
        <GameReview
          key={[seat, attempt].join()}
          id={entry.id}
          log={log}
          seat={seat}
          names={names}
          params={params}
          retry={retry}
        />
      )}
    </>
  );
}

function Seats({ entry, names, own }: { entry: Entry; names: string[]; own: number | undefined }): ReactNode {
  const t = useMessages();
  const [claims, setClaims] = useState(own === undefined);
  return (
    <div className="panel">
      <h2>{t.review.whose}</h2>
      <label className="checkbox">
        <input type="checkbox" checked={claims} onChange={({ target }) => setClaims(target.checked)} />
        {t.library.claim}
      </label>
      <ul className="seats">
        {names.map((name, seat) => (
          <li key={WINDS[seat]}>
            <a
              className="card"
              href={linkTo("review", { game: entry.id, seat })}
              onClick={() => claims && claimSeat(entry, seat)}
            >
              <bdi>{name}</bdi>
              <small>
                {t.review.began(WINDS[seat])}
                {seat === own && t.comma + t.library.you}
              </small>
            </a>
          </li>
        ))}
      </ul>
      <LadderPicker players={names.length} isEast={entry.winds === 1} />
    </div>
  );
}
