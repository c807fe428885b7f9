import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { progress } from "../progress/saved";
import { dueNow } from "../progress/schedule";
import { linkTo } from "../route";
import { useStore } from "../store";
import { TileRow } from "../tiles/Tiles";
import { DRILL_NAMES, DRILLS } from "./catalog";

export function HomePage(): ReactNode {
  const t = useMessages();
  const due = dueNow(useStore(progress).data, Date.now());
  return (
    <>
      <h1>{t.home.title}</h1>
      <p className="lead">{t.home.lead}</p>
      <div className="links">
        <a href={linkTo("settle")}>{t.settle.title}</a>
        <a href={linkTo("keeper")}>{t.keeper.title}</a>
      </div>
      <ul className="cards">
        {DRILL_NAMES.map((drill) => {
          const missed = due.filter((each) => each.drill === drill);
          return (
            <li key={drill}>
              <a className="card" href={linkTo(drill, { level: missed[0]?.level })}>
                <span aria-hidden="true">
                  <TileRow tiles={DRILLS[drill].emblem} />
                </span>
                <h2>{t.drills[drill].name}</h2>
                <p>{t.drills[drill].about}</p>
                {missed.length > 0 && <span className="badge">{t.home.due(missed.length)}</span>}
              </a>
            </li>
          );
        })}
      </ul>
    </>
  );
}
