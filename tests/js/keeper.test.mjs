import assert from "node:assert/strict";
import { test } from "node:test";
import { games, loadTable, replay, settle, Table } from "../../js/dist/table.js";

await loadTable();

const PRESETS = ["tenhou", "majsoul", "wrc-2025", "ema-2025", "m-league", "tenhou-3p", "majsoul-3p"];
const seatsWhere = (list) => [...list.keys()].filter((seat) => list[seat]);

/** What the players would enter. A riichi whose discard is won on has no stick down. */
function entryOf({ states, result: { ending, winners, ready, nagashi, scores, changes } }) {
  const paid = states[0].players.map(({ score }, seat) => scores[seat] - changes[seat] < score);
  const each = (get) => winners.map(get);
  return {
    ending,
    riichi: seatsWhere(paid),
    ready: seatsWhere(ready),
    nagashi: seatsWhere(nagashi),
    from: winners[0]?.from,
    winners: each(({ seat }) => seat),
    han: each(({ score }) => score.han),
    fu: each(({ score }) => score.fu),
    yakuman: each(({ score }) => score.yakuman),
    liable: each(({ liable }) => liable ?? -1),
  };
}

function keptScore(log, rules) {
  let answer = {};
  for (let index = 0; index < games(log)[0].report.rounds; index++) {
    const { round, honba, sticks, scores, chombos } = answer.next ?? {};
    answer = settle({ rules, round, honba, sticks, scores, chombos, ...entryOf(replay(log, index)) });
  }
  return answer;
}

test("the score keeper ends each of 100 logs as the log does", () => {
  for (let seed = 0; seed < 100; seed++) {
    const rules = PRESETS[seed % PRESETS.length];
    const table = new Table({ rules, seed });
    while (!table.over) table.result ? table.nextRound() : table.apply(table.choose("simple"));
    const log = table.log();
    table.free();
    const { scores, points } = JSON.parse(log.trim().split("\n").at(-1));
    const { placings } = keptScore(log, rules);
    assert.deepEqual(
      placings.map(({ score, balance, bonus, penalty }) => [score, balance + bonus + penalty]),
      scores.map((score, seat) => [score, points[seat]]),
    );
  }
});

test("what cannot have happened is refused with its cause", () => {
  const win = { ending: "win", winners: [1], from: 2, han: [2], fu: [30] };
  for (const [change, cause] of [
    [{ from: undefined }, /whom it is from/],
    [{ winners: [4] }, /a seat is 0 to 3/],
    [{ han: [2, 3] }, /each winner/],
    [{ han: [1000] }, /han must be/],
    [{ fu: [31] }, /fu are even/],
    [{ yakuman: [-1] }, /yakuman/],
    [{ round: 3, rules: "tenhou-3p" }, /no such round/],
    [{ scores: [1, 2, 3] }, /give 4 scores/],
    [{ scores: [900, 0, 0, 0], riichi: [0] }, /1,000 points/],
    [{ ending: "tie" }, /no ending/],
  ])
    assert.throws(() => settle({ ...win, ...change }), cause);
});
