import type { ReactNode } from "react";
import type { Claim } from "tenpai";
import type { GameState } from "tenpai/table";
import { useMessages } from "../i18n";
import { BLANK, type Entered } from "../settle/claim";
import { Settler } from "../settle/Settler";
import { type Draft, type Kept, keep } from "./kept";
import { withValue } from "./values";
import { windOf } from "./winds";

/** All that the game already says about a seat's win. */
export function tilesFor(game: Kept, { from = 0 }: Draft, now: GameState, seat: number): Entered {
  return {
    ...BLANK,
    rules: game.rules,
    rule: game.rule.join(" "),
    seat: windOf(seat, now),
    round: now.wind,
    honba: String(now.honba),
    sticks: String(now.sticks),
    discarder: windOf(from, now),
    flags: [from === seat ? "tsumo" : "", game.riichi.includes(seat) ? "riichi" : ""].join(" "),
  };
}

export function ByTiles({
  game,
  draft,
  seat,
  entered,
}: {
  game: Kept;
  draft: Draft;
  seat: number;
  entered: Entered;
}): ReactNode {
  const t = useMessages();
  const leaveWith = (to: Draft): void => keep({ ...game, draft: { ...to, tiles: undefined } });
  function actions({ sheet }: Claim): ReactNode {
    const fed_winds = sheet?.yaku.some(({ id }) => id === "daisuushii");
    const entry = sheet
      ? {
          ...withValue(draft, seat, { han: sheet.han, fu: sheet.fu, yakuman: sheet.yakuman, liable: -1 }),
          fed_winds,
        }
      : { ending: "chombo", from: seat };
    return (
      <button type="button" className="primary" onClick={() => leaveWith(entry)}>
        {sheet ? t.keeper.useWin : t.keeper.useChombo}
      </button>
    );
  }
  return (
    <>
      <Settler
        entered={entered}
        onChange={(to) => keep({ ...game, draft: { ...draft, tiles: { seat, entered: to } } })}
        isInGame
        actions={actions}
      />
      <button type="button" onClick={() => leaveWith(draft)}>
        {t.keeper.backToEntry}
      </button>
    </>
  );
}
