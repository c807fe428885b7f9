import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { Problem } from "../Problem";
import { Damage } from "../review/Faults";
import { linkTo } from "../route";
import { useStore } from "../store";
import { keyed } from "../tiles/spelling";
import { adding, cancelAdding, type Fault } from "./adding";
import { forgetGames, type Library } from "./library";
import { RestoredNote } from "./RestoredNote";

const MOST_FAULTS = 5;

/** What is wrong with the library, and what came of the last logs that were added. */
export function Notices({
  library: { trouble, damaged },
  isList,
}: {
  library: Library;
  isList: boolean;
}): ReactNode {
  const t = useMessages();
  const now = useStore(adding);
  return (
    <>
      {trouble && (
        <p className="problem" role="alert">
          {t.library.troubles[trouble]} {now?.isRefused && now.added > 0 && t.library.restNotAdded}
        </p>
      )}
      {isList && damaged.length > 0 && (
        <div className="problem choices">
          {t.library.damaged(damaged.length)}
          <button type="button" onClick={() => confirm(t.library.confirmForget) && forgetGames(damaged)}>
            {t.play.forget}
          </button>
        </div>
      )}
      {now && (!now.isDone || now.added + now.known > 0) && (
        <div className="choices" role="status">
          {now.isDone ? t.library.added(now.added, now.known) : t.library.adding(now.ids.length)}
          {now.isDone && !isList && <a href={linkTo("review")}>{t.library.all}</a>}
          {!now.isDone && (
            <button type="button" onClick={cancelAdding}>
              {t.bot.cancel}
            </button>
          )}
        </div>
      )}
      {now?.restored && <RestoredNote restored={now.restored} />}
      {keyed(now?.faults.slice(0, MOST_FAULTS).map(({ name }) => name) ?? []).map(({ key }, index) => (
        <FaultNote key={key} {...(now?.faults[index] as Fault)} />
      ))}
      {now && now.faults.length > MOST_FAULTS && (
        <p>{t.library.moreFaults(now.faults.length - MOST_FAULTS)}</p>
      )}
    </>
  );
}

function FaultNote({ name, cause }: Fault): ReactNode {
  const t = useMessages();
  if (typeof cause === "object" && "code" in cause) return <Problem error={cause} />;
  return (
    <p className="problem" role="alert">
      {name && <bdi>{name}: </bdi>}
      {typeof cause === "string" ? (
        { ...t.bot.troubles, ...t.review.faults }[cause]
      ) : (
        <Damage report={cause} />
      )}
    </p>
  );
}
