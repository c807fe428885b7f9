import { type ReactNode, useState } from "react";
import type { GameState } from "tenpai/table";
import { TroubleNote } from "../bot/TroubleNote";
import { toggled } from "../Chips";
import { useMessages } from "../i18n";
import { useStore } from "../store";
import { Placings } from "../table/Placings";
import { WINDS } from "../winds";
import { EntryForm } from "./EntryForm";
import { History } from "./History";
import { type Kept, keep, kept } from "./kept";
import { NeedsTable } from "./NeedsTable";
import { NewGame } from "./NewGame";
import { useLedger } from "./useLedger";
import { windOf } from "./winds";
import "../styles/keeper.css";

export default function KeeperPage(): ReactNode {
  const t = useMessages();
  const { game, trouble } = useStore(kept);
  const [before, setBefore] = useState(game);
  if (game && game !== before) setBefore(game);
  return (
    <>
      <h1 className={game ? "unseen" : undefined}>{t.keeper.title}</h1>
      {trouble && (
        <p className="problem" role="alert">
          {t.keeper.troubles[trouble]}
        </p>
      )}
      {game ? <Game game={game} /> : <NewGame replaces={trouble !== undefined} before={before} />}
    </>
  );
}

function Game({ game }: { game: Kept }): ReactNode {
  const t = useMessages();
  const ledger = useLedger(game);
  if (!ledger) return <p className="thinking">{t.loading}</p>;
  const { now, settled, trouble } = ledger;
  if (now && game.draft) return <EntryForm game={game} draft={game.draft} now={now} ledger={ledger} />;
  const last = settled.at(-1);
  return (
    <>
      {trouble && !game.draft && !ledger.isStale && (
        <TroubleNote trouble={trouble} retry={() => keep({ ...game })} />
      )}
      {now && <Middle game={game} now={now} />}
      {now && (
        <div className="choices endings">
          {(["win", "exhaustive", "chombo"] as const).map((ending) => (
            <button
              key={ending}
              type="button"
              className={ending === "win" ? "primary" : undefined}
              onClick={() => keep({ ...game, draft: { ending } })}
            >
              {t.keeper.enter[ending]}
            </button>
          ))}
        </div>
      )}
      {last?.placings && (
        <div className="panel">
          <h2>{t.keeper.ends[last.end ?? "last_round"]}</h2>
          <Placings names={game.names} placings={last.placings} />
        </div>
      )}
      {now && <AllNeeds game={game} now={now} />}
      <History game={game} settled={settled} isStale={ledger.isStale} />
      <div className="choices">
        <button
          type="button"
          onClick={() => (game.entries.length === 0 || confirm(t.keeper.confirmNew)) && keep(undefined)}
        >
          {t.play.newGame}
        </button>
      </div>
    </>
  );
}

/** For the middle of the table: each seat's part faces its player. */
function Middle({ game, now }: { game: Kept; now: GameState }): ReactNode {
  const t = useMessages();
  return (
    <div className="middle">
      {[...game.names.entries()].map(([seat, name]) => (
        <section key={seat} className="corner" data-side={seat} aria-label={name}>
          <span className="who">
            <b data-deals={seat === now.dealer || undefined}>{t.winds[windOf(seat, now)]}</b>{" "}
            <bdi>{name}</bdi>
          </span>
          <strong>{now.scores[seat]?.toLocaleString("en")}</strong>
          <button
            type="button"
            aria-pressed={game.riichi.includes(seat)}
            onClick={() => keep({ ...game, riichi: toggled(game.riichi, seat) })}
          >
            {t.bot.moves.riichi}
          </button>
        </section>
      ))}
      <p className="round" role="status">
        <b>{t.board.fullRound({ ...now, honba: 0 })}</b>
        <span>{t.board.counters(now.honba)}</span>
        <span>{t.board.sticks(now.sticks)}</span>
      </p>
    </div>
  );
}

function AllNeeds({ game: { names, rules, rule, length }, now }: { game: Kept; now: GameState }): ReactNode {
  const t = useMessages();
  const seatAt = (wind: number): number => (now.dealer + wind) % names.length;
  const { honba, sticks, wind: round } = now;
  const situation = {
    scores: names.map((_, wind) => now.scores[seatAt(wind)]).join(" "),
    round,
    deal: now.dealer + 1,
    honba,
    sticks,
  };
  return [...names.entries()].map(([seat, name]) => (
    <NeedsTable
      key={seat}
      situation={{ ...situation, seat: windOf(seat, now), rules, rule, length }}
      title={t.needs.of(name)}
      nameOf={(wind) => names[seatAt(WINDS.indexOf(wind))]}
    />
  ));
}
