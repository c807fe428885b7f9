import type { ReactNode } from "react";
import type { Completion, Note, Score, Tile, Verdict, WaitingAnalysis, WaitingCheck } from "tenpai";
import { useMessages } from "../i18n";
import { keyed, plain, tilesOf } from "../tiles/spelling";
import { type Mark, TileFace, TileRow } from "../tiles/Tiles";

/** A finished hand in its groups, with the winning tile marked. */
export function Reading({ completion, wait }: { completion: Completion; wait: Tile }): ReactNode {
  const t = useMessages();
  const finished = completion.groups.indexOf(completion.finishes);
  return (
    <div className="reading">
      {keyed(completion.groups).map(({ item, key, index }) => {
        const tiles = tilesOf(item);
        const winner = index === finished ? tiles.lastIndexOf(plain(wait)) : -1;
        return <TileRow key={key} tiles={tiles} mark={(_, at) => (at === winner ? "good" : undefined)} />;
      })}
      <small>{t.shapes[completion.shape]}</small>
    </div>
  );
}

export function VerdictText({ action, verdict }: { action: "ron" | "tsumo"; verdict: Verdict }): ReactNode {
  const t = useMessages();
  const worth = (score: Score): string =>
    `${t.points(score.points)} (${score.yaku.map(({ id }) => t.yaku(id)).join(t.comma)})`;
  return (
    <div className={verdict.verdict === "win" ? "good" : "bad"}>
      <strong>{t.actions[action]}</strong>{" "}
      {verdict.verdict === "win" ? worth(verdict) : t.verdicts[verdict.verdict]}
    </div>
  );
}

interface Props {
  analysis?: WaitingAnalysis;
  check?: WaitingCheck;
  remark?: (wait: Tile) => { mark: Mark; text: string };
}

/** Each wait, with how it finishes the hand and whether it may be won on, as far as they are given. */
export function WaitList({ analysis, check, remark }: Props): ReactNode {
  const t = useMessages();
  const waits = analysis
    ? (Object.keys(analysis.completions) as Tile[])
    : (check?.waits.map(({ tile }) => tile) ?? []);
  return (
    <ul className="waits">
      {waits.map((wait) => {
        const verdicts = check?.waits.find(({ tile }) => tile === wait);
        const { mark, text } = remark?.(wait) ?? {
          mark: undefined,
          text: t.left(verdicts?.left ?? analysis?.accepts[wait] ?? 0),
        };
        return (
          <li key={wait}>
            <div className="counted">
              <TileFace tile={wait} mark={mark} />
              <small className={mark}>{text}</small>
            </div>
            <div>
              {verdicts && <VerdictText action="ron" verdict={verdicts.ron} />}
              {verdicts && <VerdictText action="tsumo" verdict={verdicts.tsumo} />}
              {analysis?.completions[wait]?.map((way) => (
                <Reading key={`${way.groups}${way.finishes}`} completion={way} wait={wait} />
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

export function Notes({ notes }: { notes: Note[] }): ReactNode {
  const t = useMessages();
  return (
    notes.length > 0 && (
      <ul className="notes">
        {notes.map((note) => {
          const [before, after] = t.note(note).split("{}");
          return (
            <li key={`${note.code}${note.tiles}`}>
              {before}
              {after !== undefined && <TileRow tiles={note.tiles} />}
              {after}
            </li>
          );
        })}
      </ul>
    )
  );
}
