import { type ReactNode, useRef } from "react";
import type { Check, DrawnAnalysis, DrawnCheck, Note, Study, Tile, WaitingAnalysis } from "tenpai";
import { Accepts, DiscardTable, Recommended } from "../explain/Discards";
import { ScoreDetails } from "../explain/ScoreDetails";
import { Notes, VerdictText, WaitList } from "../explain/Waits";
import { useMessages } from "../i18n";
import { linkTo } from "../route";
import { Pile } from "../tiles/Tiles";
import { AdvicePanel } from "./AdvicePanel";
import { inRiichi, type Position, show } from "./position";
import { afterDiscard } from "./questions";

/** The notes less those that the heading says already, and those on a riichi that is not in question. */
function worthShowing({ notes, shanten }: Check): Note[] {
  const onRiichi = ({ code }: Note): boolean =>
    code === "riichi_needs_closed_hand" || code === "furiten_riichi";
  return notes.filter((note) => (onRiichi(note) ? shanten === 0 : note.code !== "not_ready"));
}

interface Props {
  position: Position;
  study: Study;
  /** How many tiles the hand is short of 13. */
  missing: number;
}

export function Results({ position, study, missing }: Props): ReactNode {
  const t = useMessages();
  const heading = useRef<HTMLHeadingElement>(null);
  const riichi = inRiichi(position);
  const { analysis, check } = study;
  const bar = riichi && check?.cannot_be_in_riichi;
  if (bar) {
    return (
      <p className="problem" role="alert">
        {t.analyze.notInRiichi[bar]}
      </p>
    );
  }
  return (
    <div className="columns">
      <div className="panel">
        <h2 aria-live="polite" ref={heading} tabIndex={-1}>
          {check ? t.shanten(analysis.shanten) : t.analyze.missing(missing)}
        </h2>
        {!check && <p>{t.analyze.short(t.shanten(analysis.shanten))}</p>}
        {check?.drawn && <Wins position={position} study={study} check={check} />}
        <Notes notes={check ? worthShowing(check) : []} />
        {analysis.drawn ? (
          <Drawn
            study={study}
            analysis={analysis}
            onDiscard={(tile) => {
              // The table goes, and would take the focus with it.
              heading.current?.focus();
              show(afterDiscard(position, study, tile));
            }}
          />
        ) : (
          <Waiting analysis={analysis} check={check} />
        )}
        <p className="links">
          <a href={linkTo("reference")}>{t.lookUp}</a>
        </p>
      </div>
      {check && !riichi && analysis.shanten >= 0 && <AdvicePanel position={position} seen={study.seen} />}
    </div>
  );
}

function Wins({
  position,
  study,
  check,
}: {
  position: Position;
  study: Study;
  check: DrawnCheck;
}): ReactNode {
  const t = useMessages();
  return (["tsumo", "ron"] as const).map((action) => {
    const verdict = check[action];
    const sheet = study[action];
    return (
      verdict && (
        <div key={action}>
          <VerdictText action={action} verdict={verdict} />
          {sheet && (
            <details>
              <summary>{t.analyze.scoreBy(t.actions[action])}</summary>
              <ScoreDetails sheet={sheet} seat={position.seat} rules={position.rules} />
            </details>
          )}
        </div>
      )
    );
  });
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
  study: { check, no_yaku, gives_up_dora },
  analysis,
  onDiscard,
}: {
  study: Study;
  analysis: DrawnAnalysis;
  onDiscard: (tile: Tile) => void;
}): ReactNode {
  const t = useMessages();
  const locked = check?.notes.some(({ code }) => code === "already_in_riichi");
  const rows = analysis.discards.filter(({ tile }) => !locked || tile === analysis.drawn);
  const { tile: advised, far_form: misleading } = analysis.recommended;
  // Every discard from a complete hand steps back.
  const forward = rows
    .filter(({ tile, shanten }) => shanten === analysis.shanten || (misleading && tile === advised))
    .sort((a, b) => Number(b.tile === advised) - Number(a.tile === advised));
  const backward = rows.filter((row) => !forward.includes(row));
  const table = {
    best: rows[0],
    advised: misleading ? advised : undefined,
    noYaku: no_yaku,
    givesUpDora: gives_up_dora,
    onPick: onDiscard,
  };
  return (
    <>
      {check?.drawn && (
        <div className="piles">
          {forward.length > 0 && <Pile label={t.analyze.riichiWith} tiles={check.riichi} />}
          <Pile label={t.melds.ankan} tiles={check.kans} />
          <Pile label={t.analyze.addedKan} tiles={check.added_kans} />
        </div>
      )}
      {forward.length > 0 && forward.every(({ tile }) => table.noYaku.includes(tile)) && (
        <p className="problem">{t.analyze.noYaku}</p>
      )}
      <Recommended discard={analysis.recommended} />
      {forward.length > 0 && <DiscardTable rows={forward} {...table} />}
      {forward.length > 0 && <small>{t.analyze.playHint}</small>}
      {backward.length > 0 && (
        <details>
          <summary>{t.analyze.backward}</summary>
          <DiscardTable rows={backward} {...table} />
        </details>
      )}
    </>
  );
}
