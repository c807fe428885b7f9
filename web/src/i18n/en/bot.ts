import type { Wind } from "tenpai";
import type { Option, RoundState, SafetyClue } from "tenpai/table";
import { counted, number, winds } from "./common";

const PLACES = ["1st", "2nd", "3rd", "4th"];
const round = (wind: Wind, deal: number): string => `${winds[wind]} ${deal}`;
const sentence = (text: string): string => text.replace(/^./, (letter) => letter.toUpperCase());

export const bot = {
  bot: {
    thinking: "Thinking…",
    troubles: {
      unloaded: "The bot could not be loaded. Check your connection.",
      crashed: "The bot failed. The device may be short of memory.",
      cancelled: "Stopped.",
    },
    cancel: "Cancel",
    playOut: "Play it out",
    onlyForecast: "These costs are the bot's forecast, ± its usual error.",
    onlyChosen: (worlds: number): string =>
      `Your move was played out in ${number(worlds)} deals of the unseen tiles. The other costs are forecasts.`,
    playingOut: (rounds: number): string => `Playing each move on: ${number(rounds)} rounds so far…`,
    playedOut: (worlds: number): string =>
      `Played out in up to ${number(worlds)} deals of the unseen tiles. ± is the standard error. A green move may be as good as the best. The chances are still a forecast.`,
    moves: {
      discard: "Discard",
      riichi: "Riichi",
      chi: "Chi",
      pon: "Pon",
      kan: "Kan",
      kita: "Kita",
      tsumo: "Tsumo",
      ron: "Ron",
      nine_terminals: "New deal",
      pass: "Pass",
    },
    thenDiscard: "then",
    thenBest: "bot's discard",
    yours: "played",
    grades: { best: "Best", sound: "Sound", slip: "Slip", mistake: "Mistake", blunder: "Blunder" },
    equal: "As good",
    suspected: "Suspected, not yet played out",
    chances: (win: string, dealIn: string): string => `wins ${win} · deals in ${dealIn}`,
    places: (chances: number[]): string =>
      `ends ${chances.map((chance, place) => `${PLACES[place]} ${chance}%`).join(" · ")}`,
    danger: "deals in",
    more: (count: number): string => `${count} more`,
  },
  ladder: {
    title: "Playing for",
    usual: "Mean place",
    own: "My own numbers",
    rooms: {
      "tenhou-general": "Tenhou, general room",
      "tenhou-upper": "Tenhou, upper room",
      "tenhou-tokujou": "Tenhou, tokujou",
      "tenhou-houou": "Tenhou, houou",
      "majsoul-gold": "Mahjong Soul, Gold",
      "majsoul-jade": "Mahjong Soul, Jade",
      "majsoul-throne": "Mahjong Soul, Throne",
    },
    rank: "Your rank",
    nameOfRank: (rank: string): string =>
      Number(rank) ? `${rank} dan` : sentence(rank.replace(/\d/, " $&")),
    places: (length?: "east" | "half"): string =>
      `First to last${length ? `, in ${length === "east" ? "an east" : "a half"} game` : ""}`,
    placesHint: "Whole numbers, such as 90, 45, 0, -135",
    perThousand: "Per 1,000 points",
    keep: "Use these",
    otherTable: (players: number): string =>
      `Your numbers are not for ${players} players, so the bot judges by mean place.`,
  },
  reason: ({ reason }: Option): string => sentence(reason.text),
  board: {
    round,
    fullRound: ({ wind, dealer, honba }: Pick<RoundState, "wind" | "dealer" | "honba">): string =>
      `${round(wind, dealer + 1)}${honba > 0 ? `, ${counted(honba, "counter")}` : ""}`,
    counters: (count: number): string => counted(count, "counter"),
    sticks: (count: number): string => counted(count, "stick"),
    onTop: (counters: number, sticks: number, total: number): string =>
      `Plus ${[counters > 0 && `${number(counters)} for counters`, sticks > 0 && `${number(sticks)} in riichi sticks`].filter(Boolean).join(" and ")}: ${number(total)} in all.`,
    drawPays: (ready: number, players: number): string =>
      ready % players === 0
        ? "Nobody pays at a draw where all are ready, or none."
        : "At a draw, those who are not ready pay those who are.",
    offers: (name: string): string => `${name} offers {}`,
    tsumo: (name: string): string => `Tsumo: ${name}`,
    ron: (name: string, from: string): string => `Ron: ${name}, from ${from}`,
    wasReady: (name: string): string => `Ready: ${name}`,
    payments: "Payments and scores",
    nagashi: "Nagashi mangan",
    endings: {
      exhaustive: "Draw: the wall is empty",
      nine_terminals: "New deal: nine terminals and honours",
      four_winds: "New deal: four winds discarded",
      four_riichi: "New deal: four riichi",
      four_kans: "New deal: four kans",
      triple_ron: "New deal: three wins on one tile",
      chombo: "Chombo",
    },
  },
  botDrills: {
    prompts: {
      push: "Push or fold?",
      safe: "Which tile is the safest?",
      call: "Call or pass?",
      mistake: "What do you do?",
    },
    offers: (wind: Wind): string => `${winds[wind]} discards`,
    stances: { push: "Push:", fold: "Fold:" },
    threat: ({ wind, in_riichi, is_open }: SafetyClue): string =>
      `${winds[wind]}${in_riichi ? "'s riichi" : is_open ? "'s open hand" : ""}`,
    clue: ({ text }: SafetyClue): string => text,
    safetyHint:
      "Genbutsu is safe from that player. Suji is three apart from their discards, and half suji is so on one side only. A wall is four copies of a neighbour in sight, and one chance is three. Suji and walls speak only of two-sided waits, so a pair or a closed wait may still win.",
    safest: "The safest: {}.",
    yours: (reason: string): string => `Yours: ${reason}.`,
    noMistakes: "None yet. Review a game, and add its findings here with one tap.",
    resting: (count: number): string => `Nothing is due now. ${count} will come back later.`,
    toReview: "Review a game",
    early: "Practise the next one early",
    remove: "Remove from my drills",
    ladder: (places: string): string => `Playing for places that pay ${places}`,
  },
  opponents: {
    title: "Type the opponents' tiles",
    of: (wind: Wind): string => `${winds[wind]}'s discards and melds`,
    short: (wind: Wind): string => `${winds[wind]}'s tiles`,
    riichiOf: (wind: Wind): string => `Riichi by ${winds[wind]}`,
    hint: "Type discards in order, with riichi: before the tile that declared it. Type a meld as pon:777z or chi:345m.",
    danger: "Against these opponents",
    underTiles: "Under each tile is its chance to deal in.",
    belief: (wind: Wind, chance: string, points: string): string =>
      `${winds[wind]} ${chance}, for about ${points}`,
    beliefs: (each: string[]): string => `Chance of being ready: ${each.join(" · ")}`,
    discarder: "Whose last discard is on offer?",
    deal: "Deal",
    scores: "Scores, from East on",
    evenScores: "As at the start",
    needsDora: "Add the dora indicator, and the bot will weigh each tile's danger.",
    needsDraw: "Add the tile that you drew to see each tile's danger, or say whose discard is on offer.",
    nothingToCall: "You can neither call that tile nor win on it.",
  },
};
