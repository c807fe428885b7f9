import type { ReactNode } from "react";
import type { DealIn, Decision, Option, Position } from "tenpai/table";
import { Beliefs } from "../bot/Beliefs";
import { isSound, withError } from "../bot/moves";
import { PlayOut } from "../bot/PlayOut";
import { linkToQuestion, type QuestionId } from "../drills/catalog";
import { useMessages } from "../i18n";
import { NeedsTable } from "../keeper/NeedsTable";
import { progress, update } from "../progress/saved";
import { isMissed, withMissed } from "../progress/schedule";
import { useStore } from "../store";
import { RoundEnd } from "../table/RoundEnd";
import { Pile, Sentence } from "../tiles/Tiles";
import { verdictOn } from "./Findings";
import { isFinding, type Step } from "./steps";

interface Props {
  step: Step;
  names: string[];
  dealIns: DealIn[];
}

export function StepDetails({
  step: { state, decision, ended, round, events },
  names,
  dealIns,
}: Props): ReactNode {
  const t = useMessages();
  const dealIn = dealIns.find((each) => each.round_index === round && (ended || each.events === events));
  return (
    <div className="panel step">
      <div aria-live="polite">
        {state.offered && !ended && (
          <p>
            <Sentence
              text={t.board.offers(names[state.turn].replaceAll("{}", "{ }"))}
              tiles={[state.offered]}
            />
          </p>
        )}
        {!decision && !state.offered && !ended && <p>{t.review.noChoice}</p>}
        {ended && !ended.result && <p>{t.review.noResult}</p>}
      </div>
      {decision?.options && decision.position && (
        <PlayOut
          position={decision.position}
          options={decision.options}
          chosen={decision.options[decision.choice ?? 0]}
          followed
          lead={(chosen) => <Judgement decision={decision} chosen={chosen} />}
        />
      )}
      {decision?.opponents && <Beliefs opponents={decision.opponents} />}
      {decision?.position?.scores && <NeedsTable situation={decision.position} title={t.needs.own} />}
      {ended?.result && <RoundEnd state={state} result={ended.result} names={names} />}
      {dealIn && <DealInNote dealIn={dealIn} />}
    </div>
  );
}

function Judgement({ decision, chosen }: { decision: Decision; chosen: Option }): ReactNode {
  const t = useMessages();
  const { grade, suspected } = chosen;
  return (
    <>
      <h2 data-grade={grade} aria-live="polite">
        {t.review.turn(decision.turn)}: {suspected ? t.bot.suspected : t.bot.grades[grade]}
        {!isSound(chosen) && ` (−${withError(chosen)})`}
      </h2>
      {!isSound(chosen) && <p>{t.reason(chosen)}</p>}
      {chosen !== decision.options?.[decision.choice ?? 0] && <small>{t.review.againstAll}</small>}
      {isFinding(decision) && decision.position && <Practise position={decision.position} />}
    </>
  );
}

function DealInNote({ dealIn }: { dealIn: DealIn }): ReactNode {
  const t = useMessages();
  const { tile, verdict, safe } = dealIn;
  return (
    <div className="deal-in">
      <p>
        <Sentence text={t.review.dealtIn} tiles={[tile]} /> {verdictOn(dealIn, t)}{" "}
        {verdict !== "forced" && safe.length === 0 && t.review.nothingSafe}
      </p>
      <Pile label={t.review.safe} tiles={safe} />
    </div>
  );
}

function Practise({ position }: { position: Position }): ReactNode {
  const t = useMessages();
  const id: QuestionId = {
    drill: "mistake",
    level: 1,
    seed: 0,
    played: "",
    position: JSON.stringify(position),
  };
  const { data, trouble } = useStore(progress);
  const added = isMissed(data, id);
  return (
    <div className="choices">
      <button
        type="button"
        aria-disabled={added}
        onClick={() => added || update((before) => withMissed(before, id, Date.now()))}
      >
        {added ? t.review.added : t.review.practise}
      </button>
      {added && <a href={linkToQuestion(id)}>{t.review.tryNow}</a>}
      {added && trouble && <span className="bad">{t.progress.notSaved}</span>}
    </div>
  );
}
