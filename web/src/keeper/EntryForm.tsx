import { type ReactNode, useEffect } from "react";
import type { GameState } from "tenpai/table";
import { TroubleNote } from "../bot/TroubleNote";
import { Chips, toggled } from "../Chips";
import { useMessages } from "../i18n";
import { linkTo, navigate, useRoute } from "../route";
import { Select } from "../Select";
import { ByTiles, tilesFor } from "./ByTiles";
import { Changes, Net } from "./History";
import { type Draft, type Kept, keep } from "./kept";
import type { Ledger } from "./useLedger";
import { type Value, valueAt, withValue, withWinners } from "./values";

const DRAWS = ["exhaustive", "nine_terminals", "four_winds", "four_riichi", "four_kans"] as const;
const FU = [20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110];
const TSUMO = -1;

interface Props {
  game: Kept;
  draft: Draft;
  now: GameState;
}

export function EntryForm({
  game,
  draft,
  now,
  ledger,
}: Props & { ledger: Ledger & { isStale: boolean } }): ReactNode {
  const t = useMessages();
  // The address says so, for Back to return to the form.
  const isByTiles = useRoute().params.has("tiles");
  useEffect(() => void scrollTo(0, 0), [isByTiles]);
  if (isByTiles && draft.tiles) return <ByTiles game={game} draft={draft} now={now} {...draft.tiles} />;
  const { preview, trouble, isStale } = ledger;
  const change = (to: Draft): void => keep({ ...game, draft: to });
  const seats = [...game.names.entries()].map(([seat, name]): [number, ReactNode] => [
    seat,
    <bdi key={seat}>{name}</bdi>,
  ]);
  const several = (field: "ready" | "nagashi", shown = draft[field] ?? []): ReactNode => (
    <Chips
      label={t.keeper.asks[field]}
      isLabelled
      options={seats}
      chosen={shown}
      onPick={(seat) => change({ ...draft, [field]: toggled(draft[field] ?? [], seat) })}
    />
  );
  const isDraw = draft.ending !== "win" && draft.ending !== "chombo";
  function confirmEntry(): void {
    const { tiles: _, ...entry } = draft;
    const entries = [...game.entries, { ...entry, riichi: game.riichi }];
    const later = game.whole?.entries.slice(entries.length) ?? [];
    keep({
      ...game,
      entries: [...entries, ...later],
      riichi: game.whole?.riichi ?? [],
      draft: undefined,
      whole: undefined,
    });
    scrollTo(0, 0);
  }
  return (
    <div className="panel entry">
      <h2>
        {t.board.fullRound(now)}: {t.keeper.enter[isDraw ? "exhaustive" : (draft.ending as "win" | "chombo")]}
      </h2>
      {draft.ending === "win" && <Win game={game} draft={draft} now={now} seats={seats} />}
      {draft.ending === "chombo" && (
        <Chips
          label={t.keeper.asks.offender}
          isLabelled
          options={seats}
          chosen={draft.from}
          onPick={(from) => change({ ...draft, from })}
        />
      )}
      {draft.ending === "exhaustive" && several("ready", [...(draft.ready ?? []), ...game.riichi])}
      {draft.ending !== "chombo" && (
        <Chips
          label={t.keeper.asks.riichi}
          isLabelled
          options={seats}
          chosen={game.riichi}
          onPick={(seat) => keep({ ...game, riichi: toggled(game.riichi, seat) })}
        />
      )}
      {draft.ending === "win" &&
        game.riichi.includes(draft.from ?? TSUMO) &&
        !draft.winners?.includes(draft.from ?? TSUMO) && <small>{t.keeper.riichiTile}</small>}
      {isDraw && (
        <details open={draft.ending !== "exhaustive" || Boolean(draft.nagashi?.length) || undefined}>
          <summary>{t.keeper.otherDraws}</summary>
          <Chips
            label={t.keeper.otherDraws}
            options={DRAWS.map((ending) => [ending, t.board.endings[ending]])}
            chosen={draft.ending}
            onPick={(ending) => change({ ending })}
          />
          {draft.ending === "exhaustive" && several("nagashi")}
        </details>
      )}
      {trouble && <TroubleNote trouble={trouble} retry={() => change({ ...draft })} />}
      {preview && <Changes names={game.names} entry={draft} settled={preview} />}
      <div className="choices confirm">
        {preview && <Net names={game.names} settled={preview} />}
        <button type="button" className="primary" disabled={!preview || isStale} onClick={confirmEntry}>
          {t.keeper.confirm}
        </button>
        <button
          type="button"
          onClick={() => keep({ ...game, ...game.whole, draft: undefined, whole: undefined })}
        >
          {t.bot.cancel}
        </button>
      </div>
    </div>
  );
}

function Win({ game, draft, now, seats }: Props & { seats: [number, ReactNode][] }): ReactNode {
  const t = useMessages();
  const change = (to: Draft): void => keep({ ...game, draft: to });
  const { winners = [], from } = draft;
  const isTsumo = winners.includes(from ?? TSUMO);
  const sources: [number, ReactNode][] = seats.filter(([seat]) => !winners.includes(seat));
  if (winners.length === 1) sources.unshift([TSUMO, t.actions.tsumo]);
  const sizes: [string, string][] = [
    ...Array.from({ length: 13 }, (_, han): [string, string] => [`${han + 1} han`, t.keeper.han(han + 1)]),
    ...[1, 2, 3, 4, 5, 6].map((count): [string, string] => [
      `${count} yakuman`,
      t.needs.size({ han: 13, fu: null, yakuman: count }),
    ]),
  ];
  return (
    <>
      <Chips
        label={t.keeper.asks.winners}
        isLabelled
        options={seats}
        chosen={winners}
        onPick={(seat) => change(withWinners(draft, toggled(winners, seat)))}
      />
      {winners.length > 0 && (
        <Chips
          label={t.keeper.asks.from}
          isLabelled
          options={sources}
          chosen={isTsumo ? TSUMO : from}
          onPick={(seat) => change({ ...draft, from: seat === TSUMO ? winners[0] : seat })}
        />
      )}
      {from !== undefined &&
        winners.map((seat) => {
          const value = valueAt(draft, seat);
          const set = (to: Partial<Value>): void => change(withValue(draft, seat, to));
          const others = game.names.flatMap((name, each) => (each === seat ? [] : [[each, name]]));
          return (
            <fieldset className="fields value" key={seat}>
              {winners.length > 1 && <legend>{game.names[seat]}</legend>}
              <Select
                label={t.score.han}
                value={value.yakuman > 0 ? `${value.yakuman} yakuman` : `${Math.min(value.han, 13)} han`}
                options={Object.fromEntries(sizes)}
                onChange={(size) =>
                  set(
                    size.endsWith("han")
                      ? { han: parseInt(size, 10), yakuman: 0, liable: -1 }
                      : { yakuman: parseInt(size, 10) },
                  )
                }
              />
              {value.yakuman === 0 && value.han < 5 && (
                <Select
                  label={t.score.fu}
                  value={String(value.fu)}
                  options={Object.fromEntries([...FU, value.fu].map((fu) => [fu, String(fu)]))}
                  onChange={(fu) => set({ fu: Number(fu) })}
                />
              )}
              {value.yakuman > 0 && (
                <Select
                  label={t.settle.liable}
                  value={String(value.liable)}
                  options={{ "-1": "–", ...Object.fromEntries(others) }}
                  onChange={(liable) => set({ liable: Number(liable) })}
                />
              )}
              {value.yakuman > 1 && value.liable >= 0 && (
                <label className="checkbox">
                  <input
                    type="checkbox"
                    checked={draft.fed_winds ?? false}
                    onChange={({ target }) => change({ ...draft, fed_winds: target.checked })}
                  />
                  {t.keeper.fedWinds}
                </label>
              )}
              <button
                type="button"
                onClick={() => {
                  change({ ...draft, tiles: { seat, entered: tilesFor(game, draft, now, seat) } });
                  navigate(linkTo("keeper", { tiles: 1 }));
                }}
              >
                {t.keeper.byTiles}
              </button>
            </fieldset>
          );
        })}
    </>
  );
}
