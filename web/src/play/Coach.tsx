import type { ReactNode } from "react";
import type { Sitting, Waits } from "tenpai/table";
import { Beliefs } from "../bot/Beliefs";
import { Move } from "../bot/Options";
import { PlayOut } from "../bot/PlayOut";
import { useMessages } from "../i18n";
import { NeedsTable } from "../keeper/NeedsTable";
import { TileFace } from "../tiles/Tiles";

export const takeFocus = (element: HTMLElement | null): void => element?.focus({ preventScroll: true });

export function Coach({ sitting, decides }: { sitting: Sitting; decides: boolean }): ReactNode {
  const t = useMessages();
  const { moves, waiting, state, seat, position, opponents } = sitting;
  const best = waiting === "turn" ? moves[0] : undefined;
  const shanten = state.players[seat].hand?.shanten ?? 0;
  return (
    <section className="panel coach" aria-label={t.coach.title}>
      <div className="outlook">
        <strong>{t.shanten(shanten)}</strong>
        {(best || decides) && <Move option={moves[0]} />}
        {Boolean(best?.waits?.length) && "→"}
        <WaitRow {...(best ?? sitting)} />
      </div>
      {decides && position && <PlayOut position={position} options={moves} shown={3} />}
      {decides && opponents && <Beliefs opponents={opponents} />}
      {position?.scores && <NeedsTable situation={position} title={t.needs.own} />}
      {decides && waiting === "turn" && <small>{t.opponents.underTiles}</small>}
    </section>
  );
}

export function WaitRow({ waits = [], furiten = "none" }: Partial<Waits>): ReactNode {
  const t = useMessages();
  return (
    <>
      {waits.map(({ tile, left, no_yaku }) => (
        <span className="counted" key={tile}>
          <TileFace tile={tile} />
          <small className={no_yaku ? "bad" : undefined}>{no_yaku ? t.table.noYaku : t.left(left)}</small>
        </span>
      ))}
      {waits.length > 0 && furiten !== "none" && <span className="bad">{t.coach.furiten[furiten]}</span>}
    </>
  );
}

export function NoYakuWarning({ onCall, onPass }: { onCall: () => void; onPass: () => void }): ReactNode {
  const t = useMessages();
  return (
    <>
      <p className="problem" role="alert">
        {t.coach.noYaku}
      </p>
      <button type="button" onClick={onCall}>
        {t.coach.callAnyway}
      </button>
      <button type="button" className="primary" data-move="pass" ref={takeFocus} onClick={onPass}>
        {t.bot.moves.pass}
      </button>
    </>
  );
}
