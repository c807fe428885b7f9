import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { loadTable, rank, Table } from "../../js/dist/table.js";

await loadTable();

const tenpai = (args, input) =>
  execFileSync("build/release/tenpai", args, { input, encoding: "utf8", maxBuffer: 1 << 26 });

for (const rules of ["tenhou", "majsoul-3p"]) {
  test(`every figure is the program's under ${rules}`, () => {
    const table = new Table({ rules, length: "east", seed: 5 });
    const figures = (options) => options.map(({ action, discard, ...rest }) => rest);
    const ours = [];
    const lines = [];
    for (let sent = 0; !table.over; ) {
      if (table.result) table.nextRound();
      const options = table.rank();
      if (table.seat === 0) {
        const events = table.log(0).trim().split("\n");
        lines.push(`[${events.slice(sent)}]`);
        sent = events.length;
        ours.push(figures(options));
      }
      table.apply(options[0].action);
    }
    const answers = tenpai(["bot", "0"], lines.join("\n")).trim().split("\n");
    assert.ok(ours.length > 30);
    assert.deepEqual(
      answers.map((line) => figures(JSON.parse(line).meta.options)),
      ours,
    );
  });
}

test("a typed position gets the program's answer", () => {
  const hand = "3568m356p24567s2z4m";
  const west = "1s 3z 9m 2z riichi:1p";
  const flags = [
    "--dora",
    "3z",
    "--opponent",
    `west: ${west}`,
    "--scores",
    "30000,20000,24000,25000",
    "--json",
  ];
  assert.deepEqual(
    rank(hand, { dora: "3z", opponent: { west }, scores: [30000, 20000, 24000, 25000] }),
    JSON.parse(tenpai(["rank", hand, ...flags])).options,
  );
  assert.throws(() => rank(hand), /give the dora indicator/);
});
