import {
  type CSSProperties,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { Tile } from "tenpai";
import type { Sitting } from "tenpai/table";
import { LadderPicker } from "../bot/LadderPicker";
import { type MoveType, tileToPlay, typeOf } from "../bot/moves";
import { useKeys } from "../drills/keys";
import { useMessages } from "../i18n";
import { settings } from "../settings";
import { useStore } from "../store";
import { Board } from "../table/Board";
import { declarationsOf, MoveButtons } from "../table/MoveButtons";
import { Rack } from "../table/Rack";
import { Coach, NoYakuWarning } from "./Coach";
import { Ending } from "./Ending";
import { Preferences } from "./Preferences";
import { automatic, GRACE, useAutomatic } from "./pacing";
import type { Session } from "./Session";
import { Status } from "./Status";
import { Checking, HandBefore, TakeBack, useCostlyMove } from "./TakeBack";

/** At a quick pace, the second tap of two could fall on the next turn. */
const DOUBLE_TAP_MILLISECONDS = 500;

/** Nobody claims a tile this soon after it falls. Such a press was meant for the one before. */
const REACTION_MILLISECONDS = 400;

const KEYS: Record<string, MoveType[]> = {
  c: ["chi"],
  p: ["pon"],
  k: ["kan"],
  n: ["kita"],
  r: ["riichi"],
  w: ["ron", "tsumo"],
  x: ["pass"],
};

/** What the player has done toward the decision on show. */
interface Doing {
  begun?: MoveType;
  /** A call that the coach has warned of. */
  warned?: string;
  hint?: boolean;
  /** Whether they have turned down the offer to take the last move back. */
  playsOn?: boolean;
}

interface Props {
  session: Session;
  sitting: Sitting;
  halted: boolean;
}

export function Game({ session, sitting, halted }: Props): ReactNode {
  const t = useMessages();
  const chosen = useStore(settings);
  const { state, seat, waiting, moves, last } = sitting;
  const [work, setWork] = useState<Doing & { on?: Sitting }>({});
  const doing: Doing = work.on === sitting ? work : {};
  const change = (more: Doing): void => setWork({ ...doing, ...more, on: sitting });
  const players = state.players.length;
  const names = useMemo(() => t.play.names(seat, players), [t, seat, players]);

  const isReal = chosen.mode === "real";
  // At a real table, a tile let pass is not spoken of until the round is over.
  const isUnspoken = isReal && last && typeOf(last.options[last.choice]) === "pass";
  const watch = useCostlyMove(chosen.coach === "off" || doing.playsOn || isUnspoken ? undefined : last);
  const costly = watch === "checking" ? undefined : watch;
  const playOn = (): void => change({ playsOn: true });
  const isPaused = halted || Boolean(watch) || Boolean(doing.begun || doing.warned || doing.hint);
  const next = isPaused && (waiting !== "bots" || !doing.hint) ? undefined : automatic(sitting, chosen);
  useAutomatic(session, sitting, next);

  const decides = !watch && (isReal ? moves.length > 0 : moves.length > 1);
  const realTypes = [...sitting.declarations, ...(waiting === "claim" ? ["pass"] : [])] as MoveType[];
  const types = !decides ? [] : isReal ? realTypes : declarationsOf(moves);
  const coaches = chosen.coach === "always" || (chosen.coach === "ask" && doing.hint === true);

  const area = useRef<HTMLDivElement>(null);
  const isOver = sitting.result !== undefined;
  useEffect(() => {
    area.current?.querySelector(isOver ? ".beside button" : ".own")?.scrollIntoView({ block: "nearest" });
    if (!isOver) area.current?.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }, [isOver]);
  useKeepFocus(area, decides && JSON.stringify([sitting.saved, doing.begun, doing.hint]), waiting);
  const shownAt = useMemo(() => sitting.saved && performance.now(), [sitting.saved]);
  useKeys((key) => {
    const type = types.find((each) => KEYS[key]?.includes(each));
    area.current?.querySelector<HTMLElement>(`[data-move="${type ?? (key === "h" && "hint")}"]`)?.click();
  });

  function play(move: string): void {
    const isTimed = isReal && waiting === "claim" && chosen.window !== "open" && move !== "pass";
    if (isTimed && performance.now() - Number(shownAt) < REACTION_MILLISECONDS) return;
    const option = moves.find((each) => each.move === move);
    const isCall = option && waiting === "claim" && typeOf(option) !== "pass";
    if (isCall && option.no_yaku && chosen.coach !== "off" && !doing.warned) change({ warned: move });
    else session.send({ move });
  }

  const moveFor = (tile: Tile): string => `${doing.begun === "riichi" ? "riichi" : "discard"} ${tile}`;
  const isLegal = (tile: Tile): boolean => moves.some(({ move }) => move === moveFor(tile));
  const tappedAt = useRef(Number.NEGATIVE_INFINITY);
  function discard(tile: Tile, isDrawn: boolean, { detail, timeStamp }: MouseEvent): boolean {
    if (!decides || waiting !== "turn") return false;
    if (detail > 0 && timeStamp - tappedAt.current < DOUBLE_TAP_MILLISECONDS) return false;
    tappedAt.current = timeStamp;
    session.send({ move: moveFor(tile), from_hand: !isDrawn, real_table: isReal });
    return isLegal(tile);
  }

  const hand = state.players[seat].hand;
  const advises = coaches && decides;
  const best = advises && waiting === "turn" ? tileToPlay(moves, doing.begun) : undefined;
  return (
    <div className="at-table game" ref={area} tabIndex={-1} data-waiting={waiting}>
      <Board state={state} seat={seat} names={names} />
      {costly && <HandBefore last={costly} seat={seat} names={names} />}
      {!sitting.result && !costly && (
        <div className="own">
          <Status sitting={sitting} names={names} decides={decides} declaring={doing.begun === "riichi"} />
          <Rack
            tiles={hand?.tiles ?? []}
            drawn={Boolean(hand?.drawn)}
            dangers={coaches ? moves : undefined}
            mark={(tile) => (tile === best ? "good" : undefined)}
            allows={(tile) => isReal || waiting !== "turn" || isLegal(tile)}
            onPick={discard}
          />
          <div
            className={`actions ${isReal && !watch && !doing.warned && (doing.begun ?? "riichi") === "riichi" ? "fixed" : ""}`}
          >
            {watch === "checking" && <Checking onPlayOn={playOn} />}
            {advises && types.length === 0 && <small className="hint-line">{t.reason(moves[0])}</small>}
            {doing.warned ? (
              <NoYakuWarning onCall={() => play(doing.warned ?? "")} onPass={() => play("pass")} />
            ) : (
              <MoveButtons
                types={types}
                options={moves}
                begun={doing.begun}
                advised={advises ? typeOf(moves[0]) : undefined}
                onBegin={(begun) => change({ begun })}
                onMove={play}
              />
            )}
            {isReal && next && waiting === "claim" && (
              <span
                key={sitting.saved + sitting.refused?.code}
                className="countdown"
                style={{ "--time": `${next.milliseconds - GRACE}ms` } as CSSProperties}
              />
            )}
          </div>
        </div>
      )}
      <div className="beside">
        {watch === "checking" && sitting.result && <Checking onPlayOn={playOn} />}
        {costly && <TakeBack last={costly} onTakeBack={() => session.takeBack()} onPlayOn={playOn} />}
        {sitting.result && (
          <Ending
            key={sitting.saved}
            session={session}
            sitting={sitting}
            result={sitting.result}
            names={names}
          />
        )}
        {!sitting.result && !costly && (
          <>
            {chosen.coach === "ask" && !doing.hint && (
              <button type="button" className="hint" data-move="hint" onClick={() => change({ hint: true })}>
                {t.coach.ask}
              </button>
            )}
            {coaches && <Coach sitting={sitting} decides={decides} />}
          </>
        )}
      </div>
      <details className="below">
        <summary>{t.play.settings}</summary>
        <Preferences />
        <LadderPicker players={players} isEast={sitting.winds === 1} />
        <p className="keys">
          <small>{t.play.keys}</small>
        </p>
      </details>
    </div>
  );
}

/** The control under the focus often goes with the move that it made. The next decision takes the focus up. */
function useKeepFocus(
  area: { current: HTMLElement | null },
  moment: string | false,
  waiting: Sitting["waiting"],
): void {
  useEffect(() => {
    const active = document.activeElement;
    const isIdle = active === document.body || active?.matches("main, .game, .rack *, .actions *, .ending");
    if (!moment || !isIdle) return;
    const find = (selector: string): HTMLElement | null | undefined => area.current?.querySelector(selector);
    const target =
      find(".actions > button:has(.move)") ??
      find(waiting === "turn" ? ".rack > :last-child" : '[data-move="pass"]');
    target?.focus({ preventScroll: true });
  }, [area, moment, waiting]);
}
