// The peer's half of the score benchmark. Prints its best time in seconds, then each win's total.

import { readFileSync } from "node:fs";
import { scorerFor } from "./majiang.mjs";

const lines = readFileSync(process.argv[2], "utf8").trim().split("\n");
const scorers = lines.map((line) => scorerFor(JSON.parse(line)));
const totals = new Int32Array(scorers.length);
let best = Number.POSITIVE_INFINITY;
for (let round = 0; round < 20; round++) {
  const start = performance.now();
  for (let index = 0; index < scorers.length; index++) totals[index] = scorers[index]();
  best = Math.min(best, (performance.now() - start) / 1000);
}
console.log([best, ...totals].join("\n"));
