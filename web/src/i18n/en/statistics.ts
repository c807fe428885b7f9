import type { Stats, Summary } from "tenpai/table";
import type { Finding } from "../../library/entry";
import { counted, number } from "./common";

export const statistics = {
  statistics: {
    empty: "Nothing to count yet. Add your logs, or finish a game on the Play page.",
    noSeat: "Open one of your games and choose your seat, so that it is known whom to count.",
    counting: "Counting…",
    which: "Which games",
    kind: (players: number, isPlayedHere: boolean): string =>
      `${isPlayedHere ? "Played here" : "Your logs"}, ${players === 3 ? "three" : "four"} players`,
    basis: ({ games, rounds, players }: Stats): string =>
      `${counted(games, "game")} of ${players === 3 ? "three" : "four"} players, ${counted(rounds, "round")}.`,
    without: (games: number): string => `Left out: ${counted(games, "game")} without your name.`,
    uncounted: (games: number): string => `Not counted: ${counted(games, "game")} without results.`,
    rates: "Your rates",
    you: "You",
    lobby: "Top lobby",
    bot: "The bot",
    figures: {
      rank: "Mean rank",
      first: "First",
      second: "Second",
      third: "Third",
      fourth: "Fourth",
      win: "Wins",
      deal_in: "Deals in",
      call: "Calls",
      riichi: "Riichi",
      ready: "Ready at a draw",
      win_points: "Mean win",
      deal_in_points: "Mean deal-in",
    },
    clearly: (isRank: boolean, isMore: boolean): string =>
      `clearly ${isRank ? (isMore ? "worse" : "better") : isMore ? "more" : "less"}`,
    someClear:
      "± is the standard error. Only the differences marked “clearly” are over three errors, which luck seldom gives.",
    noneClear: "± is the standard error. No difference is yet over three errors, so luck could explain each.",
    lobbySource: "The top lobby is Tenhou's, in 111 public games from the janpo project.",
    botSource: "The bot's figures are from its games against itself.",
    trend: "Trend",
    figure: "Figure",
    needsGames: (games: number): string => `A chart appears once you have ${games} games.`,
    tooFewCases: "There are too few cases of that for a chart.",
    dots: (title: string, fewest: number, most: number, isInverted = false): string =>
      `${title}. ${isInverted ? "Higher is better. " : ""}Each dot is ${fewest === most ? number(most) : `${number(fewest)} or ${number(most)}`} games in a row, and its bar is the standard error.`,
    dashed: (name: string): string => `Dashed: ${name.toLowerCase()}.`,
    losses: "Points lost to mistakes",
    unreviewed: "None of these games has been reviewed yet.",
    lost: (points: string, games: number): string =>
      `${points} a round, in ${counted(games, "reviewed game")}.`,
    change: ({ earlier, later, clear }: NonNullable<Summary["trend"]>): string =>
      `It was ${number(earlier)} in the earlier half of them and ${number(later)} in the later, which is ${clear ? (later < earlier ? "a real gain" : "a real loss") : "within chance"}.`,
    lostARound: "Points lost a round, where lower is better",
    habit: "Habit",
    lossColumns: ["Findings", "Points a round"],
    back: "All statistics",
    drill: (name: string): string => `Practise: ${name}`,
    findings: (count: number): string =>
      `${counted(count, "finding")}, the costliest first. Each opens its game, where you can add it to “Your mistakes”.`,
    where: (day: string, { round, turn }: Finding): string => `${day}: ${round}, turn ${turn}`,
  },
  luck: {
    title: "Luck",
    total: (points: string): string => `Luck came to ${points} points.`,
    rarity: (oneIn: number, isLucky: boolean): string =>
      oneIn <= 3
        ? "That is an ordinary game."
        : `About 1 game in ${number(oneIn)} is this ${isLucky ? "lucky" : "unlucky"}, or more.`,
    parts: {
      deal: "The deals",
      draws: "Own draws",
      danger: "Risky tiles that passed or dealt in",
      others: "What the others drew and threw",
      ura: "Ura dora",
      decisions: "Own decisions: the findings",
      rest: "The rest",
    },
    allLuck: "Luck in all",
    cheapWin: "another's win costing so little",
    result: "Points won or lost",
    luckiest: "Luckiest:",
    unluckiest: "Unluckiest:",
    causes: {
      deal: "the deal",
      draw: "drawing {}",
      passed: "{} passing",
      dealt_in: "dealing in with {}",
      winning_tile: "being offered {} to win on",
      their_riichi: "another's riichi",
      their_win: "another's win",
      no_win: "the round ending with no win",
      their_turns: "what the others did",
      ura: "the ura dora",
    },
    method:
      "The first five rows are luck: how far each event moved the bot's forecast of the points. The rest is a dealer's edge, sticks, and choices not proved worse.",
    means: (games: number): string =>
      `Points a game, in ${counted(games, "reviewed game")}. The first five rows are luck, which evens out in time.`,
  },
};
