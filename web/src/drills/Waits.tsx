import { type ReactNode, useState } from "react";
import type { Tile, WaitingAnalysis } from "tenpai";
import { WaitList } from "../explain/Waits";
import { useMessages } from "../i18n";
import { spell, tilesOf } from "../tiles/spelling";
import { HandView, type Mark, Pile, TileButton } from "../tiles/Tiles";
import type { QuestionProps, ResultProps } from "./DrillPage";
import { useKeys } from "./keys";

export function WaitsQuestion({ question, grade, onReply }: QuestionProps): ReactNode {
  const t = useMessages();
  const suit = tilesOf(`123456789${question.shown[0][1]}`);
  const [picked, setPicked] = useState<Tile[]>([]);
  const toggle = (tile: Tile): void =>
    setPicked(suit.filter((each) => (each === tile) !== picked.includes(each)));

  useKeys((key, event) => {
    if (grade) return;
    if (/^[1-9]$/.test(key)) toggle(suit[Number(key) - 1]);
    if (key === "0") onReply("none");
    if (key === "Enter" && picked.length > 0 && !(event.target as Element).closest("a, .choices")) {
      event.preventDefault();
      onReply(spell(picked));
    }
  });

  const markOf = (tile: Tile): Mark => {
    if (!picked.includes(tile)) return undefined;
    return grade ? (grade.wrong?.includes(tile) ? "bad" : "good") : "chosen";
  };
  return (
    <>
      <HandView tiles={question.shown} melds={[]} />
      <h2>{t.waits.prompt}</h2>
      <div className="picker">
        {suit.map((tile) => (
          <TileButton
            key={tile}
            tile={tile}
            mark={markOf(tile)}
            aria-pressed={picked.includes(tile)}
            disabled={grade !== undefined}
            onClick={() => toggle(tile)}
          />
        ))}
      </div>
      {!grade && (
        <div className="choices">
          <button
            type="button"
            className="primary"
            disabled={picked.length === 0}
            onClick={() => onReply(spell(picked))}
          >
            {t.drill.submit}
          </button>
          <button type="button" onClick={() => onReply("none")}>
            {t.waits.none}
          </button>
          <small className="keys">{t.waits.keys}</small>
        </div>
      )}
    </>
  );
}

export function WaitsResult({ grade }: ResultProps): ReactNode {
  const t = useMessages();
  const analysis = grade.analysis as WaitingAnalysis;
  return (
    <>
      {!analysis.ready && <p>{t.waits.notReady}</p>}
      <Pile label={t.waits.wrong} tiles={grade.wrong ?? []} mark={() => "bad"} />
      <WaitList
        analysis={analysis}
        remark={(wait) =>
          grade.missed?.includes(wait)
            ? { mark: "bad", text: t.waits.missed }
            : { mark: "good", text: t.waits.found }
        }
      />
    </>
  );
}
