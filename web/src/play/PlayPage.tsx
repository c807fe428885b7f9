import { type ReactNode, useEffect, useState } from "react";
import { TroubleNote } from "../bot/TroubleNote";
import { useMessages } from "../i18n";
import { linkTo, navigate } from "../route";
import { useStore } from "../store";
import { Game } from "./Game";
import { Lobby } from "./Lobby";
import { Session } from "./Session";
import "../styles/play.css";

export default function PlayPage({ params }: { params: URLSearchParams }): ReactNode {
  const id = params.get("game");
  return id === null ? <Lobby params={params} /> : <Linked id={id} />;
}

function Linked({ id }: { id: string }): ReactNode {
  const t = useMessages();
  const [found, setFound] = useState<{ id: string; session?: Session }>();
  // A session that has gone on as a copy has the new id.
  const isFound = found?.id === id || found?.session?.shown.get().id === id;
  useEffect(() => {
    let wanted = !isFound;
    if (isFound) setFound((old) => ({ ...old, id }));
    else Session.open(id).then((session) => wanted && setFound({ id, session }));
    return () => {
      wanted = false;
    };
  }, [id, isFound]);
  if (!isFound) return <p className="thinking">{t.play.dealing}</p>;
  return found?.session ? <Opened session={found.session} linked={id} /> : <Lost id={id} cause="missing" />;
}

function Opened({ session, linked }: { session: Session; linked: string }): ReactNode {
  const t = useMessages();
  const shown = useStore(session.shown);
  const { id, sitting, trouble } = shown;
  useEffect(() => {
    if (id !== linked) navigate(linkTo("play", { game: id }), { replace: true });
  }, [id, linked]);

  if (!sitting && typeof trouble === "object")
    return <Lost id={id} cause={session.isNewer ? "newer" : "damaged"} />;
  return (
    <>
      <h1 className="unseen">{t.nav.play}</h1>
      {trouble && <TroubleNote trouble={trouble} retry={session.refresh} />}
      {shown.unsaved && (
        <p className="problem saving" role="alert">
          {t.play.unsaved} <a href={linkTo("play")}>{t.play.makeRoom}</a>
        </p>
      )}
      {sitting ? (
        <Game session={session} sitting={sitting} halted={trouble !== undefined} />
      ) : (
        !trouble && <p className="thinking">{t.play.dealing}</p>
      )}
    </>
  );
}

function Lost({ id, cause }: { id: string; cause: "missing" | "damaged" | "newer" }): ReactNode {
  const t = useMessages();
  async function forget(): Promise<void> {
    if (!confirm(t.play.confirmForget)) return;
    await Session.forget(id);
    navigate(linkTo("play"));
  }
  return (
    <>
      <h1>{t.nav.play}</h1>
      <p className="problem" role="alert">
        {t.play.lost[cause]}
      </p>
      <div className="choices">
        <a href={linkTo("play")}>{t.play.newGame}</a>
        {cause === "damaged" && (
          <button type="button" onClick={forget}>
            {t.play.forget}
          </button>
        )}
      </div>
    </>
  );
}
