import type { ReactNode } from "react";
import type { Claim } from "tenpai";
import type { GameState } from "tenpai/table";
import { useMessages } from "../i18n";
import { linkTo, navigate } from "../route";
import { BLANK, type Entered, flagsOf } from "../settle/claim";
import { Settler } from "../settle/Settler";
import { type Draft, type Kept, keep } from "./kept";
import { withValue } from "./values";
import { windOf } from "./winds";

/** All that the game already says about a seat's win. */
function blankFor(game: Kept, { from = 0 }: Draft, now: GameState, seat: number): Entered {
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

/** That, with whatever was tapped in for the seat before. */
export function tilesFor(game: Kept, draft: Draft, now: GameState, seat: number): Entered {
  const blank = blankFor(game, draft, now, seat);
  if (draft.tiles?.seat !== seat) return blank;
  const { hand, win, dora, ura, discards, passed, kita } = draft.tiles.entered;
  return { ...blank, hand, win, dora, ura, discards, passed, kita };
}

interface Props {
  game: Kept;
  draft: Draft;
  now: GameState;
  seat: number;
  entered: Entered;
}

export function ByTiles({ game, draft, now, seat, entered }: Props): ReactNode {
  const t = useMessages();
  function leaveWith(to: Draft): void {
    keep({ ...game, draft: to });
    navigate(linkTo("keeper"), { replace: true });
  }
  function change(to: Entered): void {
    const others = game.riichi.filter((each) => each !== seat);
    const declared = flagsOf(to).some((flag) => flag === "riichi" || flag === "double_riichi");
    keep({
      ...game,
      riichi: declared ? [...others, seat] : others,
      draft: { ...draft, tiles: { seat, entered: to } },
    });
  }
  function actions({ sheet }: Claim): ReactNode {
    const fed_winds = sheet?.yaku.some(({ id }) => id === "daisuushii");
    const entry = sheet
      ? {
          ...withValue(draft, seat, { han: sheet.han, fu: sheet.fu, yakuman: sheet.yakuman, liable: -1 }),
          fed_winds,
        }
      : { ending: "chombo", from: seat };
    return (
      <button type="button" className={sheet ? "primary" : undefined} onClick={() => leaveWith(entry)}>
        {sheet ? t.keeper.useWin : t.keeper.useChombo}
      </button>
    );
  }
  return (
    <>
      <Settler
        entered={{ ...entered, sticks: String(now.sticks) }}
        blank={blankFor(game, draft, now, seat)}
        onChange={change}
        names={game.names.map((_, wind) => game.names[(now.dealer + wind) % game.names.length])}
        actions={actions}
      />
      <button type="button" onClick={() => leaveWith(draft)}>
        {t.keeper.backToEntry}
      </button>
    </>
  );
}
