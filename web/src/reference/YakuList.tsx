import { type ReactNode, useState } from "react";
import { failed, type YakuArticle } from "tenpai";
import { engine, read, yakuReference } from "../engine";
import { Reading } from "../explain/Waits";
import { useMessages } from "../i18n";
import { Meld, Pile } from "../tiles/Tiles";
import { soughtIf } from "./sought";

const CLASSES = ["yaku", "yakuman", "bonus"] as const;

export function YakuList({ sought }: { sought: string | null }): ReactNode {
  const t = useMessages();
  const [name, setName] = useState("");
  const found = engine.request({ op: "yaku", name: name.trim() });
  const [onlyOpen, setOnlyOpen] = useState(false);
  const ids = Object.keys(yakuReference)
    .filter((id) => (!failed(found) && id in found) || t.yaku(id).includes(name.trim()))
    .filter((id) => !onlyOpen || yakuReference[id].open_han !== null);
  return (
    <>
      <p className="lead">{t.reference.lead}</p>
      <div className="fields">
        <label className="field wide">
          <span>{t.reference.find}</span>
          <input type="search" value={name} maxLength={40} onChange={({ target }) => setName(target.value)} />
        </label>
        <label className="checkbox">
          <input type="checkbox" checked={onlyOpen} onChange={({ target }) => setOnlyOpen(target.checked)} />
          {t.reference.onlyOpen}
        </label>
      </div>
      {ids.length === 0 && <p role="status">{t.reference.notFound}</p>}
      {CLASSES.map((group) => {
        const members = ids.filter((id) => yakuReference[id].class === group);
        return (
          members.length > 0 && (
            <section key={group} className="panel">
              <h2>{t.reference.classes[group]}</h2>
              {members.map((id) => (
                <Article key={id} id={id} sought={id === sought && name === ""} />
              ))}
            </section>
          )
        );
      })}
    </>
  );
}

function Article({ id, sought }: { id: string; sought: boolean }): ReactNode {
  const t = useMessages();
  const article = yakuReference[id];
  return (
    <article className="yaku" {...soughtIf(sought)}>
      <div className="title-row">
        <h3>
          {t.yaku(id)} <small>{t.yakuGloss(id)}</small>
        </h3>
        <span className="badge">{t.reference.value(article)}</span>
      </div>
      <p>{t.reference.condition(id)}</p>
      <Example example={article.example} />
    </article>
  );
}

function Example({ example }: Pick<YakuArticle, "example">): ReactNode {
  const t = useMessages();
  const { completion, win } = engine.score(example.hand, example);
  return (
    <>
      <Reading completion={completion} wait={win} held={read(example.hand).tiles}>
        {read(example.hand).melds.map((meld) => (
          <Meld key={meld} meld={meld} />
        ))}
      </Reading>
      <div className="piles">
        <Pile label={t.situation.dora} tiles={read(String(example.dora ?? "")).tiles} />
        <Pile label={t.situation.ura} tiles={read(String(example.ura ?? "")).tiles} />
      </div>
    </>
  );
}
