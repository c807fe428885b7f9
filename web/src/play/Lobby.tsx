import { type ReactNode, useEffect, useState } from "react";
import { LadderPicker } from "../bot/LadderPicker";
import { useMessages } from "../i18n";
import { PRESETS } from "../presets";
import { RealTableCards } from "../RealTableCards";
import { linkTo, navigate } from "../route";
import { Select } from "../Select";
import { changeSetting, isChoice, settings } from "../settings";
import { useStore } from "../store";
import { Preferences } from "./Preferences";
import { Session } from "./Session";
import { type Saved, savedGames } from "./savedGames";

/** A friend's link fixes all that makes the walls and the bots' play. */
function sharedSetup(params: URLSearchParams) {
  const [seed, rules, length, bots] = ["seed", "rules", "length", "bots"].map(
    (name) => params.get(name) ?? "",
  );
  // The first links had no version.
  const version = Number(params.get("version") ?? 1);
  const isWhole =
    [1, 2].includes(version) &&
    /^\d{1,19}$/.test(seed) &&
    isChoice("rules", rules) &&
    isChoice("length", length) &&
    isChoice("bots", bots);
  return isWhole ? { seed, rules, length, bots, version } : undefined;
}

export function Lobby({ params }: { params: URLSearchParams }): ReactNode {
  const t = useMessages();
  const { rules, length, bots } = useStore(settings);
  const shared = sharedSetup(params);
  const [games, setGames] = useState<Saved[]>([]);
  useEffect(() => void savedGames().then(setGames), []);
  const unsaved = Session.unsaved().map((session) => session.shown.get().id);

  function start(): void {
    const session = Session.start(shared ?? { rules, length, bots, seed: Math.floor(Math.random() * 1e9) });
    navigate(linkTo("play", { game: session.shown.get().id }));
  }

  return (
    <>
      <h1>{t.play.title}</h1>
      <p className="lead">{t.play.lead}</p>
      {params.has("seed") && !shared && (
        <p className="problem" role="alert">
          {t.play.badLink}
        </p>
      )}
      {unsaved.length > 0 && (
        <div className="problem choices" role="alert">
          {t.play.onlyInTab}
          {unsaved.map((id) => (
            <a key={id} href={linkTo("play", { game: id })}>
              {t.play.backToUnsaved}
            </a>
          ))}
        </div>
      )}
      <div className="panel">
        <div className="choices">
          <button type="button" className="primary" onClick={start}>
            {t.play.start}
          </button>
          {shared && (
            <span>
              {t.play.shared}{" "}
              {[PRESETS[shared.rules], t.play.lengths[shared.length], t.play.levels[shared.bots]].join(" · ")}
            </span>
          )}
        </div>
        {!shared && (
          <div className="fields">
            <Select
              label={t.analyze.rules}
              value={rules}
              options={PRESETS}
              onChange={(value) => changeSetting("rules", value)}
            />
            <Select
              label={t.play.length}
              value={length}
              options={t.play.lengths}
              onChange={(value) => changeSetting("length", value)}
            />
            <Select
              label={t.play.bots}
              value={bots}
              options={t.play.levels}
              onChange={(value) => changeSetting("bots", value)}
            />
          </div>
        )}
        <Preferences />
        <LadderPicker
          players={(shared?.rules ?? rules).endsWith("-3p") ? 3 : 4}
          isEast={(shared?.length ?? length) === "east"}
        />
      </div>
      <RealTableCards />
      {games.length > 0 && (
        <div className="panel">
          <h2>{t.play.yourGames}</h2>
          <ul className="saved-games">
            {games.map(({ id, game }) => (
              <li key={id}>
                <a href={linkTo("play", { game: id })}>
                  {game.over ? t.play.finished : t.play.goOnFrom(t.board.fullRound(game.round))}
                </a>
                <small>
                  {PRESETS[game.rules]} ·{" "}
                  {new Date(game.played).toLocaleString(document.documentElement.lang)}
                </small>
                <button
                  type="button"
                  onClick={async () => {
                    if (confirm(t.play.confirmForget)) await Session.forget(id);
                    setGames(await savedGames());
                  }}
                >
                  {t.play.forget}
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
