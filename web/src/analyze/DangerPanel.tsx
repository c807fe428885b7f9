import type { ReactNode } from "react";
import type { Analysis } from "tenpai";
import type { Position as BotPosition } from "tenpai/table";
import { useAnswer } from "../bot/ask";
import { Beliefs } from "../bot/Beliefs";
import { LadderPicker } from "../bot/LadderPicker";
import { ladder, ladderFor } from "../bot/ladder";
import { PlayOut } from "../bot/PlayOut";
import { TroubleNote } from "../bot/TroubleNote";
import { useMessages } from "../i18n";
import { Select } from "../Select";
import { useStore } from "../store";
import { Rack } from "../table/Rack";
import { listedOpponents, opponentsOf, type Position, show } from "./position";
import { inOrder } from "./questions";

interface Props {
  position: Position;
  /** As the engine has read it. */
  asked: BotPosition;
  analysis: Analysis;
}

/** The bot's view of a full hand among opponents. */
export default function DangerPanel({ position, asked, analysis }: Props): ReactNode {
  const t = useMessages();
  const listed = listedOpponents(position);
  const { drawn } = analysis;
  const { discarder } = asked;
  return (
    <section className="panel">
      <h2>{t.opponents.danger}</h2>
      {!drawn && (
        <Select
          label={t.opponents.discarder}
          value={discarder ?? ""}
          options={Object.fromEntries([["", "–"], ...listed.map((wind) => [wind, t.winds[wind]])])}
          onChange={(wind) => show({ ...position, discarder: wind })}
        />
      )}
      {position.dora.trim() === "" ? (
        <p>{t.opponents.needsDora}</p>
      ) : drawn || discarder ? (
        <Ranking position={position} asked={asked} analysis={analysis} />
      ) : (
        <p>{t.opponents.needsDraw}</p>
      )}
      <Standing position={position} />
      <LadderPicker players={opponentsOf(position).length + 1} />
    </section>
  );
}

/** Where the round stands in its game, on which the places depend. */
function Standing({ position }: { position: Position }): ReactNode {
  const t = useMessages();
  const deals = ["1", "2", "3", "4"].slice(0, opponentsOf(position).length + 1);
  return (
    <div className="fields">
      <Select
        label={t.opponents.deal}
        value={position.deal}
        options={Object.fromEntries(deals.map((deal) => [deal, deal]))}
        onChange={(deal) => show({ ...position, deal })}
      />
      <label className="field">
        <span>{t.opponents.scores}</span>
        <input
          size={22}
          placeholder={t.opponents.evenScores}
          value={position.scores}
          onChange={({ target }) => show({ ...position, scores: target.value }, { typing: true })}
        />
      </label>
    </div>
  );
}

function Ranking({ position, asked, analysis }: Props): ReactNode {
  const t = useMessages();
  const request = {
    ...asked,
    deal: Number(position.deal),
    scores: position.scores.trim() || undefined,
    ...ladderFor(useStore(ladder), opponentsOf(position).length + 1),
  };
  const isOwnTurn = asked.discarder === undefined;
  const { outcome, retry } = useAnswer("weigh", request);
  if (!outcome) return <p className="thinking">{t.bot.thinking}</p>;
  if (outcome.trouble) return <TroubleNote trouble={outcome.trouble} retry={retry} />;
  const { options, opponents } = outcome.value;
  if (options.length === 0) return <p>{t.opponents.nothingToCall}</p>;
  return (
    <>
      {isOwnTurn && <Rack tiles={inOrder(analysis)} drawn dangers={options} />}
      {isOwnTurn && <small>{t.opponents.underTiles}</small>}
      <Beliefs opponents={opponents} />
      <PlayOut position={request} options={options} />
    </>
  );
}
