import type { Wind } from "tenpai";
import { tiles, winds } from "./common";

export const analyze = {
  analyze: {
    type: "Type or paste a hand",
    clear: "Clear",
    tap: "Tap tiles",
    addTo: "Add tiles to",
    whose: "Whose tiles",
    yours: "Yours",
    theirs: (wind: Wind): string => `${winds[wind]}'s`,
    rules: "Rules",
    redChi: "Chi with red 5",
    piles: { dora: "Dora indicator", ura: "Ura", discards: "Discards", passed: "Let pass", seen: "In sight" },
    tapHint: "Tap a tile below to take it away.",
    keys: "Arrow keys move in the keypad.",
    mendFirst: "Mend or clear the typed hand before you add to it.",
    chiHint: "Tap the lowest tile of the run.",
    empty: "Enter a hand, or",
    example: "try an example.",
    soFar: (count: number): string => `${tiles(count)} so far. A hand has 13, or 14 after a draw.`,
    noYaku: "However you make this hand ready, it has no yaku, and a win needs one.",
    missing: (count: number): string => `${tiles(count)} missing`,
    short: (state: string): string =>
      `A hand has 13, or 14 after a draw. If the missing tiles were complete melds: ${state.toLowerCase()}.`,
    notInRiichi: {
      open: "This hand cannot be in riichi: it has called a meld.",
      not_ready: "This hand cannot be in riichi: its 13 tiles, without any that it just drew, are not ready.",
    },
    scoreBy: (action: string): string => `How the ${action.toLowerCase()} is scored`,
    accepts: (count: number, ready: boolean): string =>
      `${tiles(count)} would ${ready ? "complete it" : "bring it nearer"}.`,
    upgrades: "Draws that would widen it",
    riichiWith: "Riichi with",
    addedKan: "Added kan",
    kita: "Kita",
    playHint: "Tap a discard to play it.",
    backward: "Discards that step back",
  },
  advice: {
    title: "Looking ahead",
    draws: "Draws left",
    goal: "Play for",
    goals: { points: "Points", win: "A win", ready: "Getting ready" },
    thinking: "Thinking…",
    unloaded: "The search could not be loaded. Check your connection.",
    again: "Try again",
    crashed: "The search failed. The device may be short of memory.",
    columns: ["Discard", "Ready", "Win", "Points"],
    chart: "Chance to have won, by draw",
    advantages: {
      none: "The first two are as good as each other.",
      speed: "The first is best for speed: it gets ready more often.",
      wait: "The first is best for its wait: once ready, it wins more often.",
      value: "The first is best for value: its wins pay more.",
    },
    tooFar: "This hand is too far from ready to search. Go by the useful draws.",
    noDetour: "This hand is far from ready, so only its most direct lines were searched.",
    limits:
      "Self-draws only: no calls, no ron and no opponents. Points are the average over wins and misses.",
  },
};
