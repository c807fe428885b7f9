// A game of the Play page joins the library when it is over.

import { ask } from "../bot/ask";
import { markListed, savedGames } from "../play/savedGames";
import { entryOf } from "./entry";
import { keepGame, loadLibrary } from "./library";

/** Gives its id in the library. */
export async function listPlayedGame(id: string, saved: string, played: number): Promise<string | undefined> {
  const { value: sitting } = await ask("sit", saved, { log: true });
  const game = sitting?.log && (await ask("games", sitting.log)).value?.[0];
  if (!sitting?.log || !game) return undefined;
  const { trouble } = await keepGame(
    { ...entryOf(game), source: "play", played, own: sitting.seat },
    sitting.log,
  );
  if (!trouble) await markListed(id);
  return game.fingerprint;
}

export async function listPlayedGames(): Promise<void> {
  const unlisted = (await savedGames()).filter(({ game, listed }) => game.over && !listed);
  for (const { id, text, game } of unlisted) await listPlayedGame(id, text, game.played);
  if (unlisted.length > 0) await loadLibrary();
}
