import { type ReactNode, useState } from "react";
import type { RoundState, Sitting } from "tenpai/table";
import { useMessages } from "../i18n";
import type { Messages } from "../i18n/en";
import { Sentence } from "../tiles/Tiles";

interface Props {
  sitting: Sitting;
  names: string[];
  decides: boolean;
  declaring: boolean;
}

/** What the others would have said aloud since the state before. */
function callsBetween(before: RoundState, after: RoundState, names: string[], t: Messages): string[] {
  return after.players.flatMap(({ melds, kita, riichi }, seat) => {
    const earlier = before.players[seat];
    const meld = melds.find(({ type }, index) => type !== earlier?.melds[index]?.type);
    const call =
      (meld && (meld.type === "ankan" ? "kan" : meld.type)) ||
      (kita > earlier?.kita && "kita") ||
      (riichi && !earlier?.riichi && "riichi");
    return call ? [t.play.calls(names[seat], t.bot.moves[call])] : [];
  });
}

/** One line on what has just happened and what is wanted, for the eye and for a screen reader. */
export function Status({ sitting, names, decides, declaring }: Props): ReactNode {
  const t = useMessages();
  const { state, seat, waiting, refused } = sitting;
  const [heard, setHeard] = useState({ state, calls: [] as string[], left: 0 });
  if (heard.state !== state) {
    const calls = callsBetween(heard.state, state, names, t);
    const isFresh = calls.length === 0 && heard.left - state.tiles_left < 2;
    setHeard(isFresh ? { ...heard, state } : { state, calls, left: state.tiles_left });
  }
  const drawn = state.players[seat].hand?.drawn;
  return (
    <p className="status" role="status" data-decides={decides || undefined}>
      {refused ? (
        <span className="bad">{t.play.notAllowed(t.refusal(refused))}</span>
      ) : (
        <>
          {heard.calls.length > 0 && <b>{heard.calls.join(" ")} </b>}
          {waiting === "claim" && (
            <Sentence text={t.board.offers(names[state.turn])} tiles={state.offered ? [state.offered] : []} />
          )}
          {waiting === "turn" && (
            <>
              {drawn && <span className="unseen">{t.play.drew(t.tile(drawn))}</span>}
              {declaring ? t.play.riichiTile : decides && t.play.yourTurn}
            </>
          )}
        </>
      )}
    </p>
  );
}
