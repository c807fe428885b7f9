import type { ReactNode } from "react";
import {
  type Analysis,
  type Check,
  type DrawnAnalysis,
  failed,
  type Tile,
  type WaitingAnalysis,
} from "tenpai";
import { engine } from "../engine";
import { Accepts, DiscardTable } from "../explain/Discards";
import { Notes, VerdictText, WaitList } from "../explain/Waits";
import { useMessages } from "../i18n";
import { Problem } from "../Problem";
import { linkTo } from "../route";
import { spell, tilesOf } from "../tiles/spelling";
import { Pile } from "../tiles/Tiles";
import { AdvicePanel } from "./AdvicePanel";
import { Editor } from "./Editor";
import { inRiichi, type Position, positionFrom, read, show, tableOf } from "./position";

const EXAMPLE = { hand: "4678m1146p13468s4z", dora: "3m" };

/** Sorted, with the tile just drawn last. */
function inOrder({ hand, drawn }: Analysis): Tile[] {
  const tiles = tilesOf(hand.split(" ")[0]);
  return drawn ? [...tiles.toSpliced(tiles.indexOf(drawn), 1), drawn] : tiles;
}

export function AnalyzePage({ params }: { params: URLSearchParams }): ReactNode {
  const t = useMessages();
  const position = positionFrom(params);
  const analysis = engine.request({ op: "analyze", ...tableOf(position) });
  const valid = failed(analysis) ? undefined : analysis;
  const { tiles, melds } = read(position.hand);
  const size = tiles.length + 3 * melds.length;

  function results(): ReactNode {
    if (position.hand.trim() === "")
      return (
        <p>
          {t.analyze.empty} <a href={linkTo("analyze", EXAMPLE)}>{t.analyze.example}</a>
        </p>
      );
    if (!failed(analysis)) return <Results position={position} analysis={analysis} whole={size >= 13} />;
    // A hand on its way to 13 tiles is no mistake.
    if (analysis.error.code === "wrong_tile_count" && size < 13) return <p>{t.analyze.soFar(size)}</p>;
    return <Problem error={analysis.error} text={position[analysis.error.field as keyof Position]} />;
  }

  return (
    <>
      <h1>{t.nav.analyze}</h1>
      <Editor
        position={position}
        sorted={valid && inOrder(valid)}
        drawn={valid?.drawn !== undefined && size >= 13}
      />
      {results()}
    </>
  );
}

function Results({
  position,
  analysis,
  whole,
}: {
  position: Position;
  analysis: Analysis;
  whole: boolean;
}): ReactNode {
  const t = useMessages();
  const riichi = inRiichi(position);
  const answer = whole
    ? engine.request({ op: "check", ...tableOf(position), passed: position.passed, riichi })
    : undefined;
  if (answer && failed(answer))
    return <Problem error={answer.error} text={position[answer.error.field as keyof Position]} />;
  const notes = answer?.notes.filter(({ code }) =>
    code === "riichi_needs_closed_hand" || code === "furiten_riichi"
      ? analysis.shanten === 0
      : code !== "not_ready",
  );
  return (
    <div className="columns">
      <div className="panel">
        <h2 aria-live="polite">{t.shanten(analysis.shanten)}</h2>
        {!whole && <p>{t.analyze.short}</p>}
        {answer?.drawn && answer.tsumo && <VerdictText action="tsumo" verdict={answer.tsumo} />}
        {answer?.drawn && answer.ron && <VerdictText action="ron" verdict={answer.ron} />}
        <Notes notes={notes ?? []} />
        {analysis.drawn ? (
          <Drawn position={position} analysis={analysis} check={answer} />
        ) : (
          <Waiting analysis={analysis} check={answer} />
        )}
      </div>
      {whole && !riichi && analysis.shanten >= 0 && <AdvicePanel position={position} />}
    </div>
  );
}

function Waiting({ analysis, check }: { analysis: WaitingAnalysis; check: Check | undefined }): ReactNode {
  const t = useMessages();
  return (
    <>
      <p>{t.analyze.accepts(analysis.left, analysis.shanten === 0)}</p>
      {analysis.shanten === 0 ? (
        <WaitList analysis={analysis} check={check?.drawn ? undefined : check} />
      ) : (
        <Accepts outlook={analysis} />
      )}
      <Pile label={t.analyze.upgrades} tiles={analysis.upgrades.map(({ draw }) => draw)} />
    </>
  );
}

function Drawn({
  position,
  analysis,
  check,
}: {
  position: Position;
  analysis: DrawnAnalysis;
  check: Check | undefined;
}): ReactNode {
  const t = useMessages();
  const [best] = analysis.discards;
  // Every discard from a complete hand steps back.
  const forward = analysis.discards.filter(({ shanten }) => shanten === analysis.shanten);
  const backward = analysis.discards.filter((row) => !forward.includes(row));

  function discard(tile: Tile): void {
    const tiles = inOrder(analysis);
    const hand = [spell(tiles.toSpliced(tiles.indexOf(tile), 1)), ...read(position.hand).melds].join(" ");
    show({
      ...position,
      hand,
      discards: spell([...read(position.discards).tiles, tile]),
      passed: inRiichi(position) ? position.passed : "",
    });
  }

  return (
    <>
      {check?.drawn && (
        <div className="piles">
          {forward.length > 0 && <Pile label={t.analyze.riichiWith} tiles={check.riichi} />}
          <Pile label={t.melds.ankan} tiles={check.kans} />
          <Pile label={t.analyze.addedKan} tiles={check.added_kans} />
        </div>
      )}
      {forward.length > 0 && <DiscardTable rows={forward} best={best} onPick={discard} />}
      {backward.length > 0 && (
        <details>
          <summary>{t.analyze.backward}</summary>
          <DiscardTable rows={backward} best={best} onPick={discard} />
        </details>
      )}
    </>
  );
}
