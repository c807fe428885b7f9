import type { ReactNode } from "react";
import type { Completion, Note, Tile, Verdict, WaitingAnalysis, WaitingCheck } from "tenpai";
import { useMessages } from "../i18n";
import { keyed, plain, tilesOf } from "../tiles/spelling";
import { type Mark, Sentence, TileFace, TileRow } from "../tiles/Tiles";
import { pointsText, YakuLink } from "./worth";

interface ReadingProps {
  completion: Completion;
  wait: Tile;
  /** Any red fives among these are drawn red. A group names only kinds. */
  held?: Tile[];
  /** The declared melds. */
  children?: ReactNode;
}

/** A finished hand in its groups, with the winning tile marked. */
export function Reading({ completion, wait, held = [], children }: ReadingProps): ReactNode {
  const t = useMessages();
  const finished = completion.groups.indexOf(completion.finishes);
  const groups = completion.groups.map(tilesOf);
  for (const red of held.filter((tile) => tile !== plain(tile))) {
    const group = red === wait ? groups[finished] : groups.find((tiles) => tiles.includes(plain(red)));
    group?.splice(red === wait ? group.lastIndexOf(plain(red)) : group.indexOf(plain(red)), 1, red);
  }
  return (
    <div className="reading">
      {keyed(completion.groups).map(({ item, key, index }) => {
        const winner = index === finished ? tilesOf(item).lastIndexOf(plain(wait)) : -1;
        return (
          <TileRow key={key} tiles={groups[index]} mark={(_, at) => (at === winner ? "good" : undefined)} />
        );
      })}
      {children}
      <small>{t.shapes[completion.shape]}</small>
    </div>
  );
}

export function VerdictText({ action, verdict }: { action: "ron" | "tsumo"; verdict: Verdict }): ReactNode {
  const t = useMessages();
  if (verdict.verdict !== "win")
    return (
      <div className="bad">
        <strong>{t.actions[action]}</strong> {t.verdicts[verdict.verdict]}
      </div>
    );
  return (
    <div className="good">
      <strong>{t.actions[action]}</strong> {pointsText(verdict, t)} (
      {verdict.yaku.map(({ id }, index) => (
        <span key={id}>
          {index > 0 && t.comma}
          <YakuLink id={id} />
        </span>
      ))}
      )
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
        {notes.map((note) => (
          <li key={`${note.code}${note.tiles}`}>
            <Sentence text={t.note(note)} tiles={note.tiles} />
          </li>
        ))}
      </ul>
    )
  );
}
