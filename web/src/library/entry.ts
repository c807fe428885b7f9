// What the library lists of one game.

import type { Decision, Habit, ListedGame, Report } from "tenpai/table";
import { linkTo } from "../route";

export interface Finding
  extends Pick<Decision, "round" | "round_index" | "events" | "turn" | "grade" | "cost" | "error"> {
  habit: Habit;
}

/** What the list and the statistics need of a finished review. */
export interface Digest {
  /** What the player played for, as JSON. */
  ladder: string;
  cost: number;
  error: number;
  findings: Finding[];
  tally: string;
}

export interface Entry extends Pick<ListedGame, "ranks" | "tallies"> {
  /** The game's fingerprint. */
  id: string;
  source: "log" | "play";
  /** Milliseconds since 1970. */
  added: number;
  played: number | null;
  /** One for each seat. */
  names: string[];
  winds: number;
  rounds: number;
  /** The seat that the player called their own in this very game. */
  own?: number;
  /** Where its review was left. */
  left?: { seat: number; at: string };
  /** By seat. */
  digests: Partial<Record<number, Digest>>;
}

export function entryOf({ fingerprint, started, report, ranks, tallies }: ListedGame): Entry {
  const { players, names, winds, rounds } = report;
  const played = started === null ? null : 1000 * started;
  const game = { names: names.slice(0, players), winds, rounds, ranks, tallies };
  return { id: fingerprint, source: "log", added: Date.now(), played, ...game, digests: {} };
}

export function digestOf({ decisions = [], summary, tally = "" }: Report, ladder: string): Digest {
  const findings = decisions.flatMap(({ round, round_index, events, turn, grade, cost, error, habit }) =>
    habit ? [{ round, round_index, events, turn, grade, cost, error, habit }] : [],
  );
  return { ladder, cost: summary?.cost ?? 0, error: summary?.error ?? 0, findings, tally };
}

const isText = (value: unknown): boolean => typeof value === "string";
const isTime = (value: number): boolean => Number.isFinite(value) && !Number.isNaN(new Date(value).valueOf());

const isFinding = (finding: Finding): boolean =>
  [finding.habit, finding.grade, finding.round].every(isText) &&
  [finding.round_index, finding.events, finding.turn, finding.cost, finding.error].every(Number.isFinite);

const isDigest = (digest?: Digest): boolean =>
  digest !== undefined &&
  [digest.ladder, digest.tally].every(isText) &&
  [digest.cost, digest.error].every(Number.isFinite) &&
  digest.findings.every(isFinding);

export function isEntry(value: unknown): value is Entry {
  try {
    const { id, added, played, names, winds, rounds, ranks, tallies, own, left, digests } = value as Entry;
    const isSeat = (seat = 0): boolean => Number.isInteger(seat) && seat in names;
    return (
      [id, left?.at ?? "", ...names, ...tallies].every(isText) &&
      [added, played ?? 0].every(isTime) &&
      [winds, rounds, ...ranks].every(Number.isInteger) &&
      [3, 4].includes(names.length) &&
      tallies.length === names.length &&
      [own, left?.seat].every((seat) => isSeat(seat)) &&
      Object.values(digests).every(isDigest)
    );
  } catch {
    return false;
  }
}

export const dateOf = ({ played, added }: Entry): number => played ?? added;

/** The player's seat: the one that they chose, or else the only one with a name of theirs. */
export function ownSeat({ own, names }: Entry, ownNames: string[]): number | undefined {
  const seats = [...names.keys()].filter((seat) => ownNames.includes(names[seat]));
  return own ?? (seats.length === 1 ? seats[0] : undefined);
}

/** To where its review was left, or else to the player's own seat, or else to the choice of one. */
export function linkToGame(entry: Entry, ownNames: string[]): string {
  const seat = ownSeat(entry, ownNames);
  return linkTo("review", { game: entry.id, seat, ...(seat !== undefined && entry.left) });
}

export const reviewKey = (id: string, seat: number | string): string => `${id}.${seat}`;
