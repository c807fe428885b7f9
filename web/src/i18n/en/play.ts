import type { Wind } from "tenpai";
import type { Refusal } from "tenpai/table";
import { winds } from "./common";

/** Where the engine speaks of a seat, a player is better told "you". */
const REFUSALS: Record<string, string> = {
  out_of_turn: "it is not your turn for that",
  not_held: "you do not hold the tiles for it",
  not_a_meld: "that tile makes no such meld",
  chi_from_the_left: "chi takes only a discard of the player on your left",
  not_ready: "the hand would not be ready. At a draw, that riichi would be a chombo",
  no_yaku: "the hand is complete, but has no yaku",
  discard_furiten: "you are furiten, because one of your waits is among your own discards",
  temporary_furiten: "you are furiten, because you have let a wait pass since your last discard",
  riichi_furiten: "you are furiten, because you have let a wait pass since your riichi",
};

export const play = {
  refusal: ({ code, text }: Refusal): string => REFUSALS[code] ?? text,
  play: {
    title: "Play against the bots",
    lead: "A whole game, with a coach who sees only what you see. It is saved as you play.",
    start: "Start a game",
    shared: "The same walls as your friend's game:",
    badLink: "That link is cut off or broken, so this will be a game with other walls.",
    length: "Length",
    lengths: { east: "East game", half: "Half game" },
    bots: "Bots",
    levels: { beginner: "Beginner", casual: "Casual", strong: "Strong" },
    preferences: {
      mode: { label: "Table", options: { guided: "Guided", real: "Real table" } },
      coach: { label: "Coach", options: { off: "Off", ask: "On request", always: "Always on" } },
      pace: { label: "Pace", options: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" } },
      window: { label: "Time to call", options: { short: "Short", long: "Long", open: "Until I pass" } },
      counts: { label: "Count my wins", options: { on: "Yes", off: "No" } },
    },
    modeHints: {
      guided: "Guided: a button shows only when its move is legal, as in online games.",
      real: "Real table: nothing prompts you. Every button is always there, and an illegal win or a false riichi is a chombo.",
    },
    settings: "Settings",
    keys: "Keys: ← and → choose a tile, Enter discards it. C chi, P pon, K kan, N kita, R riichi, W win, X pass, H coach.",
    yourGames: "Your games",
    goOnFrom: (round: string): string => `Go on from ${round}`,
    finished: "Finished game",
    forget: "Delete",
    confirmForget: "Delete this game? It cannot be brought back.",
    lost: {
      missing: "That game is not saved in this browser.",
      damaged: "That saved game is damaged. Your other games and your progress are not affected.",
      newer:
        "That game is from a newer version of tenpai. Close every tenpai tab and open it again to update.",
    },
    unsaved: "This game is not being saved: the browser's storage is full or blocked.",
    makeRoom: "Delete other games to make room",
    onlyInTab:
      "The browser's storage is full or blocked, so closing this tab would lose moves. Delete games that you no longer need to make room.",
    backToUnsaved: "Back to the unsaved game",
    dealing: "Dealing…",
    names: (own: number, players: number): string[] =>
      Array.from({ length: players }, (_, seat) =>
        seat === own ? "You" : `Bot ${seat < own ? seat + 1 : seat}`,
      ),
    calls: (name: string, call: string): string => `${name}: ${call}!`,
    drew: (tile: string): string => `You drew the ${tile}.`,
    yourTurn: "Your turn. Tap a tile to discard it.",
    riichiTile: "Tap the tile to declare riichi with.",
    notAllowed: (reason: string): string => `Not allowed: ${reason}.`,
    nextRound: "Next round",
    count: (wind: Wind, riichi: boolean): string =>
      `Count your win. You are ${winds[wind]}${riichi ? ", in riichi" : ""}. Leave out counters and sticks.`,
    showCount: "Just show me",
    missed: (turn: number, tsumo: boolean, points: string): string =>
      `On turn ${turn} you could have won by ${tsumo ? "tsumo" : "ron"} on {} for ${points}.`,
    foul: (reason: string): string => `You may not win on {}: ${reason}.`,
    falseRiichi: "You declared riichi with a hand that was not ready, and the draw has shown it.",
    unseenFalseRiichi:
      "You declared riichi with a hand that was not ready. A draw would have made that a chombo.",
    chomboBelow: "You made a chombo, which is explained below.",
    paysMangan: (deals: boolean): string =>
      `The penalty is a mangan: you pay ${deals ? "4,000 to each player" : "4,000 to the dealer and 2,000 to each other player"}. This round's riichi sticks go back.`,
    penalty: (points: string): string => `${points} points come off your final result.`,
    dealtAgain: "The round is dealt again.",
    endsGame: "That ends the game.",
    over: (rank: number): string =>
      `The game is over. You came ${["first", "second", "third", "fourth"][rank - 1]}.`,
    columns: ["Place", "Score", "Result"],
    review: "Review this game",
    saveLog: "Save the log",
    share: "Copy a link to these walls",
    newGame: "New game",
  },
  coach: {
    title: "Coach",
    ask: "Ask the coach",
    waits: "Your waits",
    furiten: {
      discard: "Furiten: you have discarded a wait, so only tsumo wins.",
      temporary: "Furiten until your next discard: you let a wait pass.",
      riichi: "Furiten for this round: you let a wait pass in riichi.",
    },
    noYaku: "This call leaves no yaku in sight, and a hand with no yaku cannot win.",
    callAnyway: "Call anyway",
    checking: "Playing your move out…",
    costly: (points: string): string => `Played out, that move costs ${points} points.`,
    handBefore: "Your hand before that move.",
    takeBack: "Take it back",
    playOn: "Play on",
  },
};
