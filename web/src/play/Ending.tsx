import { type ReactNode, useState } from "react";
import type { Placing, RoundResult, Sitting } from "tenpai/table";
import { CopyLink } from "../CopyLink";
import { download } from "../download";
import { CountForm } from "../drills/CountForm";
import { FuItems } from "../explain/ScoreDetails";
import { useMessages } from "../i18n";
import { loadLibrary } from "../library/library";
import { listPlayedGame } from "../library/playedGames";
import { linkTo, navigate } from "../route";
import { settings } from "../settings";
import { useStore } from "../store";
import { Placings } from "../table/Placings";
import { RoundEnd } from "../table/RoundEnd";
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
  const { state, seat, placings, target_missed, missed_wins = [] } = sitting;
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
      {placings && !uncounted && (
        <GameEnd session={session} sitting={sitting} placings={placings} names={names} />
      )}
      {/* The focus stops short of the button, or the Enter that was meant for a discard would press it. */}
      <div className="panel ending" ref={placings ? undefined : takeFocus} tabIndex={-1}>
        {!placings && !uncounted && (
          <button type="button" className="primary" onClick={() => session.send({ go_on: true })}>
            {t.play.nextRound}
          </button>
        )}
        <div role="status">
          <RoundEnd state={state} result={result} names={names} uncounted={uncounted}>
            <Foul sitting={sitting} penalty={result.penalty} />
          </RoundEnd>
          {target_missed && !uncounted && <p>{t.keeper.extended(target_missed)}</p>}
        </div>
        {own && count !== "skipped" && (
          <>
            <h2>{t.play.count(state.players[seat].wind, state.players[seat].riichi)}</h2>
            <CountForm marks={count} score={count?.score} onReply={mark} />
            {count?.fu_right === false && <FuItems items={count.fu_items} />}
            {uncounted && (
              <button type="button" onClick={() => setCount("skipped")}>
                {t.play.showCount}
              </button>
            )}
          </>
        )}
        {sitting.false_riichi && !sitting.foul && <p className="problem">{t.play.unseenFalseRiichi}</p>}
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
          {foul.code === "not_ready" ? (
            t.play.falseRiichi
          ) : (
            <Sentence text={t.play.foul(t.refusal(foul))} tiles={tile ? [tile] : []} />
          )}
        </p>
        <div className="laid">
          <TileRow tiles={hand?.tiles ?? []} className={hand?.drawn ? "with-draw" : ""} />
        </div>
        <div className="outlook">
          {sitting.waits?.length ? t.coach.waits : ""}
          <WaitRow waits={sitting.waits} />
        </div>
        <p>
          {penalty === 0
            ? t.play.paysMangan(state.players[seat].wind === "east")
            : t.play.penalty(t.points(penalty))}{" "}
          {standings ? t.play.endsGame : t.play.dealtAgain}
        </p>
      </>
    )
  );
}

function GameEnd({ session, sitting, placings, names }: Props & { placings: Placing[] }): ReactNode {
  const t = useMessages();
  const { seed, rules, length, bots, version } = JSON.parse(sitting.saved);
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
    <div className="panel game-end" ref={takeFocus} tabIndex={-1}>
      <h2>{t.play.over(placings[sitting.seat].rank)}</h2>
      <p>
        {sitting.foul && `${t.play.chomboBelow} `}
        {t.keeper.ends[sitting.end ?? "last_round"]}
      </p>
      <Placings names={names} placings={placings} />
      <div className="choices">
        <button type="button" className="primary" onClick={review}>
          {t.play.review}
        </button>
        <button type="button" onClick={saveLog}>
          {t.play.saveLog}
        </button>
        <a href={linkTo("play")}>{t.play.newGame}</a>
      </div>
      <CopyLink label={t.play.share} link={linkTo("play", { seed, rules, length, bots, version })} />
    </div>
  );
}
