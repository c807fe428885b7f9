// Times the web app in Chromium: the answer to a tap with the processor slowed, and the review of a half game.

import { execSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { loadTable, Table } from "../js/dist/table.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Runs in the page. Milliseconds from each tap on a tile until the frame after the one that shows it discarded.
 * @param {number} taps
 */
async function timeTaps(taps) {
  const frame = () => new Promise(requestAnimationFrame);
  /** @param {string} selector @returns {HTMLElement | null} */
  const find = (selector) => document.querySelector(selector);
  const times = [];
  while (times.length < taps) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    find('[data-move="pass"], .ending button.primary, .take-back button:not(.primary)')?.click();
    const turn = '[data-waiting="turn"] .rack';
    const tile =
      find(`${turn} [aria-disabled="false"] [data-mark="good"]`) ?? find(`${turn} [aria-disabled="false"]`);
    if (!tile) continue;
    const start = performance.now();
    tile.click();
    while (find('[data-waiting="turn"]')) await frame();
    await frame();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

/** @param {Page} page */
async function timePlay(page) {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.evaluate(() => Object.assign(localStorage, { "tenpai.coach": "always", "tenpai.pace": "fast" }));
  await page.goto(`${page.url()}#/play?seed=1&rules=tenhou&length=half&bots=strong`);
  await page.reload();
  await page.locator("button.primary").click();
  await page.locator(".rack").waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await page.evaluate(timeTaps, 40);
  const [median, slow] = [times[20], times[36]];
  console.log(
    `a tap, slowed four times: median ${median.toFixed(0)} ms, nine in ten within ${slow.toFixed(0)} ms`,
  );
  return slow <= 100;
}

/** @param {Page} page */
async function timeReview(page) {
  await loadTable();
  const table = new Table({ seed: 1 });
  while (!table.over) table.result ? table.nextRound() : table.apply(table.choose("casual"));
  await page.goto(`${page.url()}#/review`);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "game.jsonl", mimeType: "text/plain", buffer: Buffer.from(table.log()) });
  const seat = page.locator(".seats a").first();
  await seat.waitFor();
  const start = performance.now();
  await seat.click();
  await page.locator(".jumps").first().waitFor();
  await page.locator("progress").waitFor({ state: "detached" });
  const seconds = (performance.now() - start) / 1000;
  console.log(`the review of a half game: ${seconds.toFixed(2)} s`);
  return seconds <= 5;
}

const server = await preview({ root: "web", logLevel: "silent" });
const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
let met = true;
for (const time of [timePlay, timeReview]) {
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  await page.goto(server.resolvedUrls?.local[0] ?? "");
  met = (await time(page)) && met;
  await page.close();
}
await Promise.all([browser.close(), server.close()]);
console.log(`Floors (100 ms, 5 s): ${met ? "met" : "MISSED"}.`);
process.exitCode = met ? 0 : 1;
