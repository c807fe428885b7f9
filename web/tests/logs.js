// Logs to review, and the ways to hand them to the page.

import { Table } from "tenpai/table";
import { button } from "./fixtures.js";

/** An east game in which one seat only counts tiles. */
export function playedGame(rules, seed, seat = 1) {
  const table = new Table({ rules, length: "east", seed });
  while (!table.over)
    table.result ? table.nextRound() : table.apply(table.choose(table.seat === seat ? "simple" : "fast"));
  return table;
}

function named(log, names) {
  const [start, ...events] = log.split("\n");
  return [JSON.stringify({ ...JSON.parse(start), names }), ...events].join("\n");
}

export const gameLog = (rules = "tenhou", names = undefined) => named(playedGame(rules, 3).log(), names);

/** Games in which Ann only counts tiles, from a seat that moves along, with her place in each. */
export const ownLogs = (count, rules = "tenhou") =>
  Array.from({ length: count }, (_, seed) => {
    const seat = seed % 3;
    const table = playedGame(rules, seed, seat);
    const names = ["Bo", "Cy", "Di"].toSpliced(seat, 0, "Ann").slice(0, table.standings.ranks.length);
    return { log: named(table.log(), names), rank: table.standings.ranks[seat] };
  });

export const chooseAll = (page, files) =>
  page.setInputFiles(
    "input[type=file]",
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    })),
  );

export const choose = (page, game) => chooseAll(page, { game });

export async function paste(page, text) {
  await page.getByRole("textbox").fill(text);
  await button(page, "Read it").click();
}
