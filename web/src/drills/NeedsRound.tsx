import type { ReactNode } from "react";
import type { NeedsQuestion } from "tenpai/table";
import { useAnswer } from "../bot/ask";
import { TroubleNote } from "../bot/TroubleNote";
import { CopyLink } from "../CopyLink";
import { useMessages } from "../i18n";
import { winInWords } from "../keeper/NeedsTable";
import { linkTo } from "../route";
import { WINDS } from "../winds";
import type { QuestionId } from "./catalog";
import { RetriesElsewhere, useAsking, Verdict } from "./Verdict";

interface Props {
  id: QuestionId;
  reply: string | undefined;
}

/** One question on what to win in a last round. */
export default function NeedsRound({ id, reply }: Props): ReactNode {
  const t = useMessages();
  const { outcome, retry } = useAnswer("needsQuestion", { level: id.level, seed: id.seed });
  if (!outcome) return <p className="thinking">{t.loading}</p>;
  if (outcome.value) return <Asked id={id} reply={reply} question={outcome.value} />;
  return (
    <>
      <TroubleNote trouble={outcome.trouble} retry={retry} />
      <a href={linkTo(id.drill)}>{t.drill.fresh}</a>
    </>
  );
}

function Asked({ id, reply, question }: Props & { question: NeedsQuestion }): ReactNode {
  const t = useMessages();
  const { scores, honba, sticks, seat, from_seat, rank, choices } = question;
  const chosen = choices.find(({ win }) => String(win.points) === reply);
  const { prompt, again, record } = useAsking(id, chosen !== undefined);
  const isTsumo = from_seat === seat;
  const own = WINDS.indexOf(seat);
  const rival = scores.indexOf(scores.toSorted((a, b) => b - a)[rank - 1]);
  return (
    <>
      <div className="panel question own" ref={prompt} tabIndex={-1}>
        {again && <span className="badge">{t.drill.again}</span>}
        <table className="figures">
          <caption>
            {[t.board.round("south", 4), t.board.counters(honba), t.board.sticks(sticks)].join(t.comma)}
          </caption>
          <tbody>
            {WINDS.map((wind, index) => (
              <tr key={wind}>
                <th scope="row">
                  {t.situation.seatIs(wind)} {wind === seat && <span className="badge">{t.library.you}</span>}
                </th>
                <td>{scores[index].toLocaleString("en")}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <h2>{t.needs.ask(isTsumo ? undefined : from_seat, t.library.places[rank - 1])}</h2>
        {!chosen && (
          <div className="choices wins">
            {choices.map(({ win, right }) => (
              <button key={win.points} type="button" onClick={() => record(String(win.points), right)}>
                {winInWords(win, isTsumo, t)}
              </button>
            ))}
          </div>
        )}
        {honba + sticks > 0 && <small>{t.needs.onTop}</small>}
      </div>
      {chosen && (
        <Verdict id={id} correct={chosen.right}>
          <RetriesElsewhere id={id} />
          <p>
            {t.needs.working(
              scores[rival] - scores[own],
              t.winds[WINDS[rival]],
              isTsumo ? "tsumo" : from_seat === WINDS[rival] ? "direct" : "other",
            )}
          </p>
          <table className="figures afterwards">
            <thead>
              <tr>
                <th>{t.needs.after}</th>
                <th>{t.library.you}</th>
                <th>{t.winds[WINDS[rival]]}</th>
                <th>{t.play.columns[0]}</th>
              </tr>
            </thead>
            <tbody>
              {choices.map((choice) => (
                <tr key={choice.win.points} className={choice.right ? "good" : undefined}>
                  <th scope="row">
                    {winInWords(choice.win, isTsumo, t)}{" "}
                    {choice === chosen && <span className="badge">{t.table.yours}</span>}
                  </th>
                  <td>{choice.scores[own].toLocaleString("en")}</td>
                  <td>{choice.scores[rival].toLocaleString("en")}</td>
                  <td>{t.library.places[choice.rank - 1]}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Verdict>
      )}
      <CopyLink />
    </>
  );
}
