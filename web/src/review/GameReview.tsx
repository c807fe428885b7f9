import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Option, Place } from "tenpai/table";
import { stopWorker } from "../bot/ask";
import { LadderPicker } from "../bot/LadderPicker";
import { ladder, ladderFor } from "../bot/ladder";
import { typeOf } from "../bot/moves";
import { TroubleNote } from "../bot/TroubleNote";
import { useKeys } from "../drills/keys";
import { useMessages } from "../i18n";
import { leaveAt } from "../library/library";
import { linkTo } from "../route";
import { Select } from "../Select";
import { useStore } from "../store";
import { Board } from "../table/Board";
import { Rack } from "../table/Rack";
import { Findings, SummaryTable } from "./Findings";
import { LuckPanel } from "./LuckPanel";
import { SaveReport } from "./SaveReport";
import { ScoreChart } from "./ScoreChart";
import { StepDetails } from "./StepDetails";
import { isSought, type Step, stepAt, stepsOf } from "./steps";
import { useReview } from "./useReview";
import { useSpot } from "./useSpot";

const isDiscard = (option: Option): boolean => typeOf(option) === "discard";
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", p: "previousFinding", n: "nextFinding" } as const;

interface Props {
  id: string;
  log: string;
  seat: number;
  names: string[];
  params: URLSearchParams;
  retry: () => void;
}

export function GameReview({ id, log, seat, names, params, retry }: Props): ReactNode {
  const t = useMessages();
  const choice = ladderFor(useStore(ladder), names.length);
  const { report, rounds, played, suspects, isDone, trouble } = useReview(id, log, seat, choice);
  const steps = useMemo(() => stepsOf(rounds, report?.decisions ?? [], seat), [rounds, report, seat]);
  const [spot, moveTo] = useSpot(params);
  const [reveals, setReveals] = useState(false);
  const viewer = useRef<HTMLDivElement>(null);
  const isWhole = rounds.length === report?.rounds;
  const isPlayingOut = isWhole && played < suspects;
  const left = params.get("at") ?? "";
  useEffect(() => void leaveAt(id, seat, left), [id, seat, left]);
  const summary = isDone ? report?.summary : undefined;

  const [round_index = 0, events = 0] = spot.at.split(".").map((part) => Number(part) || 0);
  const found = stepAt(steps, { round_index, events });
  const index = found < 0 && (isWhole || trouble) ? steps.length - 1 : found;
  const step: Step | undefined = steps[index];

  function go(to: number, fleeting = false): void {
    if (steps[to]) moveTo({ at: `${steps[to].round}.${steps[to].events}` }, fleeting);
  }
  function jumpTo(place: Pick<Place, "round_index" | "events">): void {
    go(stepAt(steps, place));
    viewer.current?.scrollIntoView({ block: "start" });
    viewer.current?.focus({ preventScroll: true });
  }
  function placeOf({ round_index: wanted, turn }: Place, hasTurn = true): string | undefined {
    const first = steps.find(({ round }) => round === wanted);
    return first && t.board.fullRound(first.state) + (hasTurn ? t.comma + t.review.turn(turn) : "");
  }
  const targets = {
    previousFinding: steps.findLastIndex((each, place) => place < index && isSought(each.decision, spot)),
    previous: index - 1,
    next: index + 1,
    nextFinding: steps.findIndex((each, place) => place > index && isSought(each.decision, spot)),
  };
  useKeys(
    (key, event) => {
      if (!(key in KEYS)) return;
      event.preventDefault();
      go(targets[KEYS[key as keyof typeof KEYS]], event.repeat);
    },
    { repeats: true },
  );

  const hand = step?.state.players[seat].hand;
  const isHidden = steps.some(({ state }) => !state.players[seat].hand);
  const options = step?.decision?.options;
  const roundNames = rounds.flatMap((each, round) => (each ? [[round, t.board.fullRound(each.end)]] : []));
  return (
    <>
      {trouble && <TroubleNote trouble={trouble} retry={retry} />}
      {trouble && isPlayingOut && <p>{t.review.unplayed(suspects - played)}</p>}
      {!trouble && !isDone && (
        <div className="choices">
          <progress aria-label={t.review.working} value={isPlayingOut ? played : undefined} max={suspects} />
          {isPlayingOut ? t.review.playingOut(played + 1, suspects) : t.review.working}
          <button type="button" onClick={() => stopWorker()}>
            {t.bot.cancel}
          </button>
          {targets.nextFinding >= 0 && (
            <button
              type="button"
              onClick={() =>
                jumpTo({
                  round_index: steps[targets.nextFinding].round,
                  events: steps[targets.nextFinding].events,
                })
              }
            >
              {t.review.seeFinding}
            </button>
          )}
        </div>
      )}
      {summary && (
        <p className="lead">
          {summary.decisions > 0
            ? t.review.verdict(summary)
            : isHidden
              ? t.review.hidden
              : t.review.noDecisions}
        </p>
      )}
      {step && (
        <div className="at-table" ref={viewer} tabIndex={-1}>
          <Board state={step.state} seat={seat} names={names} hides={!reveals && !step.ended} />
          <div className="own">
            <div className="actions stepper">
              {(Object.keys(targets) as (keyof typeof targets)[]).map((name) => (
                <button
                  key={name}
                  type="button"
                  aria-label={t.review.steps[name]}
                  aria-disabled={!steps[targets[name]]}
                  onClick={() => go(targets[name])}
                >
                  {t.review.stepFaces[name]}
                </button>
              ))}
            </div>
            <Rack tiles={hand?.tiles ?? []} drawn={Boolean(hand?.drawn)} dangers={options} />
            <small className="rack-caption">{options?.some(isDiscard) && t.review.dangers}</small>
          </div>
          <div className="beside">
            <StepDetails step={step} names={names} dealIns={report?.deal_ins ?? []} />
          </div>
          <div className="fields below" data-page-keys>
            <Select
              label={t.review.round}
              value={String(step.round)}
              options={Object.fromEntries(roundNames)}
              onChange={(round) => go(stepAt(steps, { round_index: Number(round), events: 0 }))}
            />
            <label className="checkbox">
              <input
                type="checkbox"
                checked={reveals}
                onChange={({ target }) => setReveals(target.checked)}
              />
              {t.review.reveal}
            </label>
            <small className="keys">{t.review.keys}</small>
          </div>
        </div>
      )}
      {report && steps.length > 0 && (
        <div className="columns">
          <Findings
            steps={steps}
            placeOf={placeOf}
            isDone={Boolean(summary)}
            dealIns={report.deal_ins ?? []}
            notes={report.notes ?? []}
            sought={spot}
            onSeek={moveTo}
            onJump={jumpTo}
          />
          <div className="panel">
            {summary && <SummaryTable summary={summary} />}
            <ScoreChart rounds={rounds} names={names} seat={seat} current={step?.round} />
            <LadderPicker players={names.length} isEast={report.winds === 1} />
            {summary && <SaveReport id={id} log={log} options={{ player: seat, ...choice }} />}
            <a href={linkTo("review", { game: id })}>{t.review.otherSeat}</a>
          </div>
          {summary && report.luck && <LuckPanel luck={report.luck} placeOf={placeOf} onJump={jumpTo} />}
        </div>
      )}
    </>
  );
}
