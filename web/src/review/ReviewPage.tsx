import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { GameList } from "../library/GameList";
import { HowToGet, SITES } from "../library/HowToGet";
import { LogInput } from "../library/LogInput";
import { Notices } from "../library/Notices";
import { Title } from "../library/Title";
import { useAdding, useNoticeOf } from "../library/useAdding";
import { useLibrary } from "../library/useLibrary";
import { linkTo } from "../route";
import { OpenGame } from "./OpenGame";
import "../styles/review.css";
import "../styles/library.css";

export default function ReviewPage({ params }: { params: URLSearchParams }): ReactNode {
  const t = useMessages();
  const library = useLibrary();
  const id = params.get("game");
  const entry = library?.entries.get(id ?? "");
  const add = useAdding(!entry);
  useNoticeOf(id ?? "");
  if (!library) return <p className="thinking">{t.loading}</p>;
  const notices = <Notices library={library} isList={!entry} />;
  if (entry) {
    return (
      <OpenGame key={entry.id} entry={entry} ownNames={library.names} params={params}>
        {notices}
      </OpenGame>
    );
  }
  const isEmpty = library.entries.size === 0;
  return (
    <>
      <Title page="review" />
      {id !== null && <p className="problem">{t.library.missing}</p>}
      {isEmpty && <p className="lead">{t.review.lead}</p>}
      <LogInput add={add} isFirst={isEmpty} />
      {notices}
      {!isEmpty && <GameList library={library} />}
      <div className="panel">
        <h2>{t.review.howTitle}</h2>
        {SITES.map((site) => (
          <HowToGet key={site} site={site} />
        ))}
        <p>{t.review.howMjai}</p>
        <a href={linkTo("play")}>{t.review.orPlay}</a>
      </div>
    </>
  );
}
