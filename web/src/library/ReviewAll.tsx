import type { ReactNode } from "react";
import { TroubleNote } from "../bot/TroubleNote";
import { useMessages } from "../i18n";
import { useStore } from "../store";
import { type OwnGame, reviewAll, reviewing, stopReviewing } from "./reviewing";

/** Offers to review those of these games that have no review, in their order. */
export function ReviewAll({ games }: { games: OwnGame[] }): ReactNode {
  const t = useMessages();
  const now = useStore(reviewing);
  const left = games.filter(({ entry, seat }) => !entry.digests[seat]);
  if (now?.trouble) return <TroubleNote trouble={now.trouble} retry={() => reviewAll(left)} />;
  if (!now && left.length === 0) return null;
  return (
    <div className="choices">
      {now && <progress aria-label={t.review.working} value={now.done} max={now.of} />}
      {now && t.library.reviewing(now.done + 1, now.of)}
      <button type="button" onClick={() => (now ? stopReviewing() : reviewAll(left))}>
        {now ? t.library.stop : t.library.reviewAll(left.length)}
      </button>
      {!now && <small>{t.library.reviewTime}</small>}
    </div>
  );
}
