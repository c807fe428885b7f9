import type { LadderChoice, Sitting, SittingCommand, SittingSetup } from "tenpai/table";
import { ask, type Trouble } from "../bot/ask";
import { ladder, ladderFor } from "../bot/ladder";
import { Store } from "../store";
import { forgetGame, newId, parseGame, readGame, writeGame } from "./savedGames";

export interface Shown {
  /** Changes if another tab has played on in the same game, and this one goes on as a copy. */
  id: string;
  sitting?: Sitting;
  /** The game as it was before the last command. */
  before?: string;
  trouble?: Trouble;
  unsaved?: boolean;
}

/** One game in this tab. It sends the worker one command at a time, and stores each answer. */
export class Session {
  readonly shown: Store<Shown>;
  readonly #first: SittingSetup | string;
  /** The stored text as this tab last read or wrote it. */
  #known: string | undefined;
  /** The command that is under way. */
  #sending: Promise<void> | undefined;

  private constructor(id: string, first: SittingSetup | string) {
    this.shown = new Store({ id });
    this.#first = first;
    this.#known = typeof first === "string" ? first : undefined;
    this.refresh();
  }

  /** The game on show, and each one whose last moves storage has refused. */
  static #held: Session[] = [];

  static {
    ladder.subscribe(() => Session.#held.at(-1)?.refresh());
  }

  static #hold(session: Session): Session {
    Session.#held = [...Session.unsaved(), session];
    return session;
  }

  static start(setup: SittingSetup): Session {
    return Session.#hold(new Session(newId(), setup));
  }

  static unsaved(): Session[] {
    return Session.#held.filter((session) => session.shown.get().unsaved);
  }

  /** Deletes a game, and uses the room for any that is unsaved. */
  static async forget(id: string): Promise<void> {
    await forgetGame(id);
    Session.#held = Session.#held.filter((session) => session.shown.get().id !== id);
    for (const session of Session.unsaved()) {
      const shown = session.shown.get();
      if (shown.sitting) session.shown.set({ ...shown, ...(await session.#keep(shown.sitting)) });
    }
  }

  /** The game as this tab has it, unless storage has all of that and something newer. */
  static async open(id: string): Promise<Session | undefined> {
    const held = Session.#held.find((session) => session.shown.get().id === id);
    if (held) await held.#sending;
    const stored = await readGame(id);
    if (held && (held.shown.get().unsaved || stored === held.#known)) return held;
    return stored ? Session.#hold(new Session(id, stored)) : undefined;
  }

  get #game(): SittingSetup | string {
    return this.shown.get().sitting?.saved ?? this.#first;
  }

  readonly refresh = (): Promise<void> => this.send({});

  /** Does nothing while an earlier command is under way, for that may change what this one means. */
  async send(command: SittingCommand, game = this.#game): Promise<void> {
    this.#sending ??= this.#carryOut(command, game).then((shown) => {
      this.#sending = undefined;
      this.shown.set(shown);
    });
    await this.#sending;
  }

  async #carryOut(command: SittingCommand, game: SittingSetup | string): Promise<Shown> {
    const { value, trouble } = await ask("sit", game, { ...command, ...(await this.#ladder()) });
    const shown = this.shown.get();
    if (trouble) return { ...shown, trouble };
    const isOnlyRead = typeof game === "string" && game === this.#known;
    const kept = isOnlyRead || value.saved === shown.sitting?.saved ? shown : await this.#keep(value);
    return { id: kept.id, unsaved: kept.unsaved, sitting: value, before: shown.sitting?.saved };
  }

  takeBack(): void {
    this.send({}, this.shown.get().before);
  }

  /** An answer that leaves the game as it is. */
  async peek(command: SittingCommand): Promise<Sitting | undefined> {
    return (await ask("sit", this.#game, command)).value;
  }

  async #ladder(): Promise<LadderChoice> {
    if (ladder.get() === "") return {};
    const sitting = this.shown.get().sitting ?? (await this.peek({}));
    return ladderFor(ladder.get(), sitting?.state.players.length);
  }

  async #keep(sitting: Sitting): Promise<Pick<Shown, "id" | "unsaved">> {
    const { id } = this.shown.get();
    const written = await writeGame(id, this.#known, sitting);
    this.#known = written?.text ?? this.#known;
    return { id: written?.id ?? id, unsaved: written === undefined };
  }

  /** Whether a newer version of the app stored it. */
  get isNewer(): boolean {
    return parseGame(this.#known) === "newer";
  }
}

addEventListener("beforeunload", (event) => {
  if (Session.unsaved().length > 0) event.preventDefault();
});
