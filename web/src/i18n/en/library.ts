import type { Restored } from "../../library/backup";
import { counted, number } from "./common";

export const library = {
  library: {
    titles: { review: "Your games", statistics: "Statistics" },
    all: "Your games",
    count: (games: number): string => counted(games, "game"),
    more: (left: number): string => `Show more (${number(left)} left)`,
    places: ["1st", "2nd", "3rd", "4th"],
    addedOn: (day: string): string => `Added ${day}`,
    kind: (players: number, winds: number, isOver: boolean): string =>
      `${winds === 1 ? "East" : "Half"} game${players === 3 ? ", three players" : ""}${isOver ? "" : ", unfinished"}`,
    playedHere: "Played here, against the bots",
    noSeat: "Open it to say which seat is yours",
    unreviewed: "Not reviewed yet",
    lost: (findings: number, points: string): string =>
      findings === 0 ? "No findings" : `${counted(findings, "finding")}, ${points} points lost`,
    onlyInTab: "Not saved",
    forgetOf: (day: string): string => `Delete the game of ${day}`,
    confirmForget: "Delete from this device, with any review?",
    missing: "That game is not on this device. A link cannot hold a game, so add its log here.",
    whoAreYou: "Open any game and choose your seat. Your name then finds it in the others.",
    claim: "The one I choose is me",
    you: "you",
    youAre: "Your name:",
    notMe: "That is not me",
    adding: (games: number): string => `Adding… ${counted(games, "game")} so far.`,
    added: (added: number, known: number): string =>
      [
        added > 0 ? `Added ${counted(added, "game")}.` : "",
        known > 0 ? `${counted(known, "game")} ${known === 1 ? "was" : "were"} here already.` : "",
      ].join(" "),
    moreFaults: (count: number): string => `And ${number(count)} more that could not be read in full.`,
    restNotAdded: "The remaining files were not added.",
    damaged: (count: number): string =>
      `${counted(count, "stored game")} cannot be read. Adding the same log again mends one. The others are whole.`,
    troubles: {
      full: "This device's storage is full, so that was not saved. Delete some games to make room. Until then, a game marked “Not saved” lasts only as long as this tab.",
      blocked: "This browser blocks storage, so your games last only as long as this tab.",
      newer:
        "Your games were stored by a newer version of tenpai, and are left as they are. Close every tenpai tab and open it again to update.",
    },
    reviewAll: (games: number): string =>
      `Review ${games === 1 ? "the 1 game" : `all ${number(games)} games`} not yet reviewed`,
    reviewTime: "Each takes some seconds.",
    reviewing: (next: number, of: number): string => `Reviewing game ${number(next)} of ${number(of)}…`,
    stop: "Stop",
  },
  backup: {
    save: "Save a backup",
    saving: "Saving…",
    notKept:
      "This browser may erase your games and progress; Safari does after a week without a visit. Save a backup, or add tenpai to your home screen. Import on the Progress page brings a backup back.",
    restored: ({ games, saved, progress }: Restored): string =>
      `Restored from the backup: ${counted(games, "game")}${saved > 0 ? `, ${number(saved)} of the Play page` : ""}${progress ? ", and your progress" : ""}.`,
    leftOut: (count: number): string => `${counted(count, "damaged part")} of it had to be left out.`,
    cutShort: "The rest could not be stored, because storage is full or blocked.",
    refusals: {
      damaged: "That zip is damaged, or is no backup of tenpai's. Nothing was changed.",
      newerBackup: "That backup is from a newer version of tenpai. Nothing was changed.",
    },
  },
};
