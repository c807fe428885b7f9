import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { loadTable, question, rank, replay, review, sit, Table } from "../../js/dist/table.js";

await loadTable();

const tenpai = (args, input) =>
  execFileSync("build/release/tenpai", args, { input, encoding: "utf8", maxBuffer: 1 << 26 });

for (const rules of ["tenhou", "majsoul-3p"]) {
  test(`every figure is the program's under ${rules}`, () => {
    const table = new Table({ rules, length: "east", seed: 5 });
    const figures = (options) =>
      options.map((each) => [each.cost, each.win_chance, each.deal_in_chance, each.reason]);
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

function playedBy(bot, rules) {
  const table = new Table({ rules, length: "east", seed: 3 });
  while (!table.over)
    table.result ? table.nextRound() : table.apply(table.choose(table.seat === 1 ? bot : "fast"));
  return table.log();
}

for (const rules of ["tenhou", "majsoul-3p"]) {
  test(`a review has the program's findings under ${rules}, and each position gives the same best move`, () => {
    const log = playedBy("simple", rules);
    const [ours] = review(log, { player: 1, play_outs: 3 }).games;
    const theirs = JSON.parse(
      tenpai(["review", "--player", "1", "--play-outs", "3", "--json"], log).split("\n")[0],
    );
    assert.deepEqual([ours.decisions, ours.deal_ins], [theirs.decisions, theirs.deal_ins]);
    const findings = ours.decisions.filter(({ habit }) => habit);
    assert.ok(findings.some(({ suspected }) => !suspected));
    for (const { position, best, round_index, events, options } of findings) {
      assert.equal(question("mistake", { position }).choices[0].name, best);
      const { hand } = replay(log, round_index).states[events - 1].players[1];
      assert.ok(options.every(({ tiles }) => tiles.every((tile) => hand.tiles.includes(tile))));
    }
  });
}

test("a play-out reports its progress, which can cancel it or throw", () => {
  const [hand, fields] = [
    "234m678p45s88m44z1p",
    { dora: "3z", opponent: { east: "4z" }, discarder: "east", play_out: true },
  ];
  const seen = [];
  assert.throws(() => rank(hand, { ...fields, progress: (rounds) => seen.push(rounds) < 3 }), {
    code: "cancelled",
  });
  assert.deepEqual(seen, [0, 1, 2]);
  assert.throws(() => rank(hand, { ...fields, progress: () => new Table() }), /cannot call/);
  assert.throws(() => review(playedBy("simple", "tenhou"), { player: 1, progress: () => false }), {
    code: "cancelled",
  });
  assert.equal(rank(hand, fields)[0].move, "pass");
});

test("a review names damage, and a player who is not there", () => {
  assert.match(review("hello").games[0].error.message, /not a log in a known format/);
  assert.throws(() => review(playedBy("simple", "tenhou"), { player: "Zed" }), /no such player/);
  assert.throws(() => replay("hello", 0), /0 rounds/);
});

test("a drill's seed gives the program's question", () => {
  const [theirs] = tenpai(["practice", "call", "--level", "2", "--seed", "5", "--json"], "").split("\n");
  assert.deepEqual(question("call", { level: 2, seed: 5 }), JSON.parse(theirs));
});

test("a sitting goes on alike from the game that the module keeps, and from its saved text", () => {
  const setup = { rules: "tenhou", length: "east", bots: "casual", seed: 6 };
  let kept = sit(setup);
  for (let step = 0; step < 150; step++) {
    const command = kept.moves[0] ? { move: kept.moves[0].move } : { go_on: true };
    const { saved } = kept;
    const first = sit(saved, command);
    // The module now keeps a later game, so this one is played again.
    kept = sit(saved, command);
    assert.deepEqual(kept, first);
    assert.notEqual(kept.saved, saved);
  }
});

test("a sitting shows no other hand until the round is over", () => {
  let sitting = sit({ rules: "tenhou", length: "east", bots: "strong", seed: 6 });
  while (!sitting.result) {
    assert.deepEqual(
      sitting.state.players.map(({ hand }) => hand !== null),
      [false, false, true, false],
    );
    sitting = sit(
      sitting.saved,
      sitting.waiting === "bots" ? { go_on: true } : { move: sitting.moves[0].move },
    );
  }
  assert.ok(sitting.result.winners.every(({ seat }) => sitting.state.players[seat].hand));
});
