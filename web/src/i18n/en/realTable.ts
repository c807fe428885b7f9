import type { Wind } from "tenpai";
import type { EnoughWin, Gain } from "tenpai/table";
import { counted, number, winds } from "./common";

const LIMITS = { 5: "mangan", 6: "haneman", 8: "baiman", 11: "sanbaiman", 13: "counted yakuman" };
const han = (count: number): string =>
  `${count} han${count in LIMITS ? `, ${LIMITS[count as keyof typeof LIMITS]}` : ""}`;

export const realTable = {
  settle: {
    title: "Was that a win?",
    about: "At a real table: tap in the hand, and see whether it wins and who pays what.",
    verdict: "Verdict",
    begin:
      "Was that a win? Tap the 14 tiles in any order, the winning one too. For a meld, first tap its kind.",
    lacking: (count: number): string =>
      `${counted(count, "more tile")}. Tap a tile in the hand to take it out.`,
    markWin: "Now tap the winning tile, in the hand below.",
    takeBack: "Undo",
    targets: {
      hand: "Hand",
      chi: "Chi",
      redChi: "Red chi",
      pon: "Pon",
      kan: "Kan",
      ankan: "Closed kan",
      dora: "Dora",
      ura: "Ura",
      discards: "Discards",
      passed: "Let pass",
    },
    hints: {
      chi: "Tap the lowest tile of the run.",
      redChi: "Tap the lowest tile of the run that has a red five.",
      pon: "Tap the pon's tile, or its red five.",
      kan: "Tap the open kan's tile, or its red five.",
      ankan: "Tap the concealed kan's tile, or its red five.",
      dora: "Tap the indicator that is face up on the wall, not the dora itself.",
      ura: "Tap the indicator that lay under the dora's.",
      discards: "Tap the winner's own discards. Only the waits matter.",
      passed: "Tap what the winner let pass since their last discard, or since riichi.",
    },
    way: "Ron or tsumo",
    how: "How it was won",
    flags: {
      tsumo: "Tsumo",
      riichi: "Riichi",
      ippatsu: "Ippatsu",
      double_riichi: "Double riichi",
      last_tile: "Last tile",
      rinshan: "After a kan",
      chankan: "Robbing a kan",
      rob_ankan: "Robbing a concealed kan",
      first_turn: "First turn",
    },
    seat: "Winner's seat",
    honba: "Counters",
    sticks: "Sticks",
    discarder: "Discarder",
    liable: "Liable",
    more: "Less usual",
    yes: (total: number): string => `Yes: ${number(total)} in all`,
    seatName: (wind: Wind): string => winds[wind],
    theDiscarder: "The discarder",
    pays: (name: string, points: number): string => `${name} pays ${number(points)}`,
    gets: (name: string, points: number): string => `${number(points)} to ${name}`,
    onTop: (counters: number, sticks: number): string =>
      `Plus ${[counters > 0 && counted(counters, "counter"), sticks > 0 && counted(sticks, "stick")].filter(Boolean).join(" and ")}.`,
    no: {
      not_complete: "No: the hand is not complete",
      furiten: "No: furiten bars ron",
      no_yaku: "No: it has no yaku",
    },
    checkTiles: "Is each tile right? A second tap on one takes it out.",
    waitedOn: "It was waiting on {}",
    notReady: (shanten: number): string =>
      shanten > 0
        ? `Without that tile, it was ${shanten} from ready.`
        : "No tile that exists would complete it.",
    penalty: (payments: string): string => `Chombo: pay ${payments}.`,
    penaltyPoints: (points: number): string => `Chombo: ${number(points)} off the final points.`,
    assumes: (list: string[]): string => `Assumes ${list.join("; ")}.`,
    assumed: {
      furiten: "no {} was discarded or let pass by the winner",
      dora: "no dora",
      ura: "no ura dora",
      ordinary: "nothing that is not ticked, such as riichi or the last tile",
    },
  },
  keeper: {
    title: "Keep the score",
    about: "Lay the phone in the middle of the table. It moves the dealer, the counters and the sticks.",
    lead: "For a game with real tiles. Enter how each round ends, and the rest follows.",
    seats: ["First dealer", "On their right", "Opposite", "On their left"],
    houseRules: (changes: number): string => `House rules${changes > 0 ? ` (${changes})` : ""}`,
    start: "Start",
    enter: { win: "Win", exhaustive: "Draw", chombo: "Chombo" },
    asks: {
      winners: "Who won?",
      from: "From whom?",
      riichi: "Who declared riichi?",
      ready: "Who was ready?",
      nagashi: "Nagashi mangan",
      offender: "Who made the chombo?",
    },
    riichiTile: "If the winning tile was the one that declared riichi, that stick is not paid: untick it.",
    otherDraws: "Other draws",
    han,
    fedWinds: "They fed daisuushii",
    byTiles: "Count from the tiles",
    useWin: "Use this win",
    useChombo: "Enter it as a chombo",
    backToEntry: "Back, without using it",
    confirm: "Enter",
    undo: "Undo",
    change: "Change",
    confirmUndo: "Take this round out? The later ones are settled again without it.",
    confirmNew: "Erase the score that is being kept?",
    uncounted: "Not counted: the game had ended, or the rules refuse it",
    declared: (names: string): string => `Riichi, for 1,000 each: ${names}`,
    gain: (name: string, from: string | undefined, { points, counters, sticks }: Gain): string =>
      `${name} wins ${number(points)} ${from === undefined ? "by tsumo" : `from ${from}`}${counters > 0 ? `, plus ${number(counters)} for counters` : ""}${sticks > 0 ? `, plus ${number(sticks)} in sticks` : ""}.`,
    onlyNearest: "These rules pay only the winner who is next after the discarder.",
    withSticks: "Below, each riichi stick is taken off too.",
    chombo: (name: string, pays: boolean): string =>
      `Chombo by ${name}, who ${pays ? "pays a mangan" : "loses final points"}. This round's sticks go back.`,
    nagashi: "Nagashi mangan is paid as a mangan by tsumo.",
    next: (round: string, stays: boolean): string => `Next: ${round}.${stays ? " The dealer stays." : ""}`,
    extended: (target: number): string => `Nobody has ${number(target)} yet, so the game goes on.`,
    ends: {
      last_round: "The last round has been played.",
      below_zero: "The game ends early, as a player is below zero.",
      dealer_leads: "The last dealer is first, so the game ends with no repeat.",
    },
    result: (from: number, hasPenalty: boolean): string =>
      `The result is in thousands: the score less ${number(from)}, and then the bonus for the place${hasPenalty ? " and the penalty for chombo" : ""}.`,
    leftSticks: "The sticks that were left went to first place.",
    troubles: {
      damaged: "The stored score is damaged. It is left as it is until you start a new game.",
      newer:
        "The stored score is from a newer version of tenpai. Close every tenpai tab and open it again to update.",
      unsaved: "The score is not being saved, because storage is full or blocked. Keep this tab open.",
    },
  },
  needs: {
    own: "What you need for each place",
    of: (name: string): string => `What ${name} needs`,
    toBe: (place: string, isFirst: boolean): string => `To ${isFirst ? "stay" : "be"} ${place}`,
    from: (name: string): string => `Ron from ${name}`,
    size: ({ han: count, fu, yakuman }: Pick<EnoughWin, "han" | "fu" | "yakuman">): string =>
      yakuman > 1
        ? `${yakuman} yakuman`
        : yakuman === 1
          ? "yakuman"
          : fu === null
            ? `${count} han`
            : `${count} han ${fu} fu`,
    any: "Any win",
    none: "No win is enough",
    usually: (win: string): string => `or with usual fu ${win}`,
    goesOn: (target: number | null): string =>
      `but the game goes on, as ${target === null ? "the dealer stays" : `nobody has ${number(target)}`}`,
    ask: (from: Wind | undefined, place: string): string =>
      `What is the least ${from ? `ron from ${winds[from]}` : "tsumo"} that makes you ${place}?`,
    onTop: "Each counter adds 300, and the winner takes the sticks.",
    working: (gap: number, rival: string, way: "direct" | "tsumo" | "other"): string =>
      `You are ${number(gap)} behind ${rival}. ${
        {
          direct: "They pay all of a direct hit, so it closes the gap by twice its points.",
          tsumo: "A tsumo closes the gap by its points, and by their share of them once more.",
          other: "A ron from someone else closes the gap by its points alone.",
        }[way]
      }`,
    after: "After",
    stakes: "The points are the hand's own. Counters and sticks are allowed for.",
  },
};
