import { type ReactNode, useState } from "react";
import type { RoundResult, Sitting, Standings } from "tenpai/table";
import { CopyLink } from "../CopyLink";
import { download } from "../download";
import { CountForm } from "../drills/CountForm";
import { useMessages } from "../i18n";
import { loadLibrary } from "../library/library";
import { listPlayedGame } from "../library/playedGames";
import { linkTo, navigate } from "../route";
import { settings } from "../settings";
import { useStore } from "../store";
import { RoundEnd, signed } from "../table/RoundEnd";
import { Sentence, TileRow } from "../tiles/Tiles";
import { takeFocus, WaitRow } from "./Coach";
import type { Session } from "./Session";

interface Props {
  session: Session;
  sitting: Sitting;
  names: string[];
}

/** The end of a round, and of the game if it was the last. */
export function Ending({ session, sitting, result, names }: Props & { result: RoundResult }): ReactNode {
  const t = useMessages();
  const { mode, counts } = useStore(settings);
  const { state, seat, standings, missed_wins = [] } = sitting;
  const own = mode === "real" && counts === "on" && result.winners.some((winner) => winner.seat === seat);
  const [count, setCount] = useState<Sitting["count"] | "skipped">();
  const uncounted = own && count === undefined;

  async function mark(reply: string): Promise<boolean> {
    const marked = (await session.peek({ count: reply }))?.count;
    setCount(marked);
    return marked !== undefined;
  }

  return (
    <>
      {standings && !uncounted && (
        <GameEnd session={session} sitting={sitting} standings={standings} names={names} />
      )}
      <div className="panel ending">
        {!standings && !uncounted && (
          <button
            type="button"
            className="primary"
            ref={takeFocus}
            onClick={() => session.send({ go_on: true })}
          >
            {t.play.nextRound}
          </button>
        )}
        <div role="status">
          <RoundEnd state={state} result={result} names={names} uncounted={uncounted}>
            <Foul sitting={sitting} penalty={result.penalty} />
          </RoundEnd>
        </div>
        {own && count !== "skipped" && (
          <>
            <h2>{t.play.count(state.players[seat].wind, state.players[seat].riichi)}</h2>
            <CountForm marks={count} score={count?.score} onReply={mark} />
            {uncounted && (
              <button type="button" onClick={() => setCount("skipped")}>
                {t.play.showCount}
              </button>
            )}
          </>
        )}
        {missed_wins.map(({ turn, tile, tsumo, points }) => (
          <p className="problem" key={turn + tile + tsumo}>
            <Sentence text={t.play.missed(turn, tsumo, t.points(points))} tiles={[tile]} />
          </p>
        ))}
      </div>
    </>
  );
}

function Foul({ sitting, penalty }: { sitting: Sitting; penalty: number }): ReactNode {
  const t = useMessages();
  const { foul, state, seat, standings } = sitting;
  const hand = state.players[seat].hand;
  const tile = state.offered ?? hand?.drawn;
  return (
    foul && (
      <>
        <p className="cause">
          <Sentence text={t.play.foul(t.refusal(foul))} tiles={tile ? [tile] : []} />
        </p>
        <div className="laid">
          <TileRow tiles={hand?.tiles ?? []} className={hand?.drawn ? "with-draw" : ""} />
        </div>
        <div className="outlook">
          {sitting.waits?.length ? t.coach.waits : ""}
          <WaitRow waits={sitting.waits} />
        </div>
        <p>
          {penalty === 0 ? t.play.paysMangan : t.play.penalty(t.points(penalty))}{" "}
          {standings ? t.play.endsGame : t.play.dealtAgain}
        </p>
      </>
    )
  );
}

function GameEnd({ session, sitting, standings, names }: Props & { standings: Standings }): ReactNode {
  const t = useMessages();
  const { seed, rules, length, bots } = JSON.parse(sitting.saved);
  const seats = [...names.keys()].sort((a, b) => standings.ranks[a] - standings.ranks[b]);
  async function review(): Promise<void> {
    const game = await listPlayedGame(session.shown.get().id, sitting.saved, Date.now());
    await loadLibrary();
    if (game) navigate(linkTo("review", { game, seat: sitting.seat }));
  }
  async function saveLog(): Promise<void> {
    const log = (await session.peek({ log: true }))?.log;
    if (log) download(`tenpai-${seed}.mjai`, log);
  }
  return (
    <div className="panel game-end">
      <h2>{t.play.over(standings.ranks[sitting.seat])}</h2>
      <table className="figures">
        <thead>
          <tr>
            {t.play.columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map((seat) => (
            <tr key={seat}>
              <th scope="row">
                {standings.ranks[seat]}. {names[seat]}
              </th>
              <td>{standings.scores[seat].toLocaleString("en")}</td>
              <td>{signed(standings.points[seat] / 1000)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="choices">
        <button type="button" className="primary" ref={takeFocus} onClick={review}>
          {t.play.review}
        </button>
        <button type="button" onClick={saveLog}>
          {t.play.saveLog}
        </button>
        <a href={linkTo("play")}>{t.play.newGame}</a>
      </div>
      <CopyLink label={t.play.share} link={linkTo("play", { seed, rules, length, bots })} />
    </div>
  );
}
