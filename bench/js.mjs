// Times the JavaScript package beside @kobalab/majiang-core. The peer's hands are parsed beforehand, and ours are not.

import { readFileSync } from "node:fs";
import Majiang from "@kobalab/majiang-core";
import { load } from "../js/dist/index.js";
import { loadTable, Table } from "../js/dist/table.js";
import { scorerFor, toShoupai } from "./majiang.mjs";

const started = performance.now();
const tenpai = await load();
tenpai.analyze("1112345678999m");
const firstAnswer = performance.now() - started;
console.log(`first answer: ${firstAnswer.toFixed(0)} ms after loading began`);

/**
 * Prints the best times, and returns how many times as fast we were.
 * @param {string} label
 * @param {(() => number)[][]} sides ours, then the peer's
 */
function race(label, sides) {
  const best = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  const answers = ["", ""];
  for (let round = 0; round < 7; round++) {
    sides.forEach((calls, side) => {
      const start = performance.now();
      const results = calls.map((call) => call());
      best[side] = Math.min(best[side], ((performance.now() - start) * 1000) / calls.length);
      answers[side] = results.join();
    });
  }
  if (answers[0] !== answers[1]) throw new Error(`the answers differ for ${label}`);
  const [ours, peers] = best;
  console.log(
    `${label}: tenpai ${ours.toFixed(2)} µs, majiang-core ${peers.toFixed(2)} µs: ${(peers / ours).toFixed(1)}x`,
  );
  return peers / ours;
}

let seed = 1;
function deal() {
  const wall = Array.from(
    { length: 34 * 4 },
    (_, id) => `${((id >> 2) % 9) + 1}${"mpsz"[Math.floor(id / 36)]}`,
  );
  const tiles = Array.from({ length: 13 }, () => {
    seed = (seed * 48271) % 2147483647;
    return wall.splice(seed % wall.length, 1)[0];
  });
  return tenpai.analyze(tiles.join("")).hand;
}

// The peer ignores the limit of four copies, so hands with three of a kind are left out.
const hands = Array.from({ length: 5000 }, deal).filter((hand) => !/(\d)\1\1/.test(hand));
const parsed = hands.map((hand) => toShoupai(hand));
/** @type {import("./majiang.mjs").ScoreRequest[]} */
const wins = readFileSync(process.argv[2], "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const [shanten, acceptance, score] = [
  race("shanten", [
    hands.map((hand) => () => tenpai.shanten(hand)),
    parsed.map((hand) => () => Majiang.Util.xiangting(hand)),
  ]),
  race("acceptance", [
    hands.map((hand) => () => tenpai.acceptance(hand).tiles.length),
    parsed.map((hand) => () => Majiang.Util.tingpai(hand).length),
  ]),
  race("score", [
    wins.map(
      ({ hand, ...fields }) =>
        () =>
          tenpai.score(hand, fields).total,
    ),
    wins.map(scorerFor),
  ]),
];

/** How much longer the last of 100,000 copies take than the first, when none is freed. */
async function slowingOfCopies() {
  await loadTable({ engine: tenpai });
  const table = new Table({ seed: 1 });
  for (let move = 0; move < 25; move++) table.apply(table.choose("simple"));
  const times = Array.from({ length: 10 }, () => {
    const start = performance.now();
    for (let copy = 0; copy < 10_000; copy++) table.copy();
    return (performance.now() - start) / 10;
  });
  console.log(`Table.copy(), for each 10,000: ${times.map((time) => time.toFixed(1)).join(", ")} µs`);
  return (times[8] + times[9]) / (times[0] + times[1]);
}

const met = (await slowingOfCopies()) < 2 && shanten > 1 && acceptance > 1 && score >= 4 && firstAnswer < 300;
console.log(
  `All answers agree. Floors (ahead on each, 4x on score, first answer within 300 ms, flat copies): ${met ? "met" : "MISSED"}.`,
);
process.exitCode = met ? 0 : 1;
