import { type ReactNode, useMemo, useState } from "react";
import { withError } from "../bot/moves";
import { useMessages } from "../i18n";
import { BackupButton, BackupPrompt } from "./BackupButton";
import { dateOf, type Entry, linkToGame, ownSeat } from "./entry";
import { forgetGames, forgetName, isOnlyInTab, type Library } from "./library";
import { ReviewAll } from "./ReviewAll";
import type { OwnGame } from "./reviewing";

const GAMES_A_PAGE = 20;

export const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });

const latestFirst = ({ entries }: Library): Entry[] =>
  [...entries.values()].sort((a, b) => dateOf(b) - dateOf(a) || b.added - a.added);

/** Those in which the player has a seat, the latest first. */
export const ownGames = (library: Library): OwnGame[] =>
  latestFirst(library).flatMap((entry) => {
    const seat = ownSeat(entry, library.names);
    return seat === undefined ? [] : [{ entry, seat }];
  });

export function GameList({ library }: { library: Library }): ReactNode {
  const t = useMessages();
  const [shown, setShown] = useState(GAMES_A_PAGE);
  const [all, own] = useMemo(() => [latestFirst(library), ownGames(library)], [library]);
  return (
    <>
      <div className="panel">
        <h2>{t.library.count(all.length)}</h2>
        {own.length === 0 && <p>{t.library.whoAreYou}</p>}
        <ReviewAll games={own} />
        <ul className="games">
          {all.slice(0, shown).map((entry) => (
            <Game key={entry.id} entry={entry} names={library.names} />
          ))}
        </ul>
        {all.length > shown && (
          <button type="button" onClick={() => setShown(shown + 5 * GAMES_A_PAGE)}>
            {t.library.more(all.length - shown)}
          </button>
        )}
        {library.names.map((name) => (
          <div className="choices" key={name}>
            <span>
              {t.library.youAre} <bdi>{name}</bdi>
            </span>
            <button type="button" onClick={() => forgetName(name)}>
              {t.library.notMe}
            </button>
          </div>
        ))}
      </div>
      <BackupPrompt>
        <BackupButton />
      </BackupPrompt>
    </>
  );
}

function Game({ entry, names }: { entry: Entry; names: string[] }): ReactNode {
  const t = useMessages();
  const seat = ownSeat(entry, names);
  const rank = entry.ranks[seat ?? -1];
  const digest = entry.digests[seat ?? -1];
  const day = entry.played === null ? t.library.addedOn(dayOf(entry.added)) : dayOf(entry.played);
  const others = entry.names.filter((name, each) => name !== "" && each !== seat);
  return (
    <li>
      <a href={linkToGame(entry, names)}>
        <b className="place" data-last={rank === entry.names.length || undefined}>
          {rank ? t.library.places[rank - 1] : "–"}
        </b>
        <span>
          <b>{day}</b>{" "}
          <small>{t.library.kind(entry.names.length, entry.winds, entry.ranks.length > 0)}</small>
        </span>
        <small className="others">
          {entry.source === "play" ? t.library.playedHere : <bdi>{others.join(t.comma)}</bdi>}
        </small>
        <span>
          {seat === undefined
            ? t.library.noSeat
            : digest
              ? t.library.lost(digest.findings.length, withError(digest))
              : t.library.unreviewed}
          {isOnlyInTab(entry.id) && <b className="bad"> {t.library.onlyInTab}</b>}
        </span>
      </a>
      <button
        type="button"
        aria-label={t.library.forgetOf(day)}
        title={t.play.forget}
        onClick={() =>
          confirm(`${t.library.forgetOf(day)}\n${t.library.confirmForget}`) && forgetGames([entry.id])
        }
      >
        ×
      </button>
    </li>
  );
}
