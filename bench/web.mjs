// Times the web app in Chromium: the answer to a tap with the processor slowed, the review of a half game,
// and a large library.

import { chromium } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { preview } from "vite";
import { loadTable, Table } from "../js/dist/table.js";

/** @typedef {import("@playwright/test").Page} Page */

const TAPS = 50;
const GAMES = 2000;
const FINGER_DOWN_MILLISECONDS = 80;

/** Runs in the page. Plays on to the next discard, and gives the middle of a tile that may go. */
async function findTile() {
  /** @param {string} selector @returns {HTMLElement | null} */
  const find = (selector) => document.querySelector(selector);
  const allowed = '[data-waiting="turn"]:has([data-decides]) .rack [aria-disabled="false"]';
  while (!find(allowed)) {
    find('[data-move="pass"], .ending button.primary, .take-back button:not(.primary)')?.click();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const tile = /** @type {HTMLElement} */ (find(`${allowed} [data-mark="good"]`) ?? find(allowed));
  tile.scrollIntoView({ block: "nearest" });
  // A quick player's glance at the hand.
  await new Promise((resolve) => setTimeout(resolve, 300));
  const { x, y, width, height } = tile.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page. Milliseconds from the next lift of a finger until its tile rises, and lies in the river. */
function watchTap() {
  /** @type {Promise<Event>} */
  const lifted = new Promise((resolve) => addEventListener("pointerup", resolve, { once: true }));
  const changed = () =>
    new Promise((resolve) =>
      new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(document, {
        subtree: true,
        attributes: true,
      }),
    );
  /** @param {string} selector */
  async function untilPainted(selector) {
    const { timeStamp } = await lifted;
    while (!document.querySelector(selector)) await changed();
    await new Promise(requestAnimationFrame);
    // A task posted in a frame's callback runs when that frame is painted. Timers are held back after a touch.
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    return performance.now() - timeStamp;
  }
  const laid = '.game:not([data-waiting="turn"])';
  return { times: Promise.all([untilPainted(`[data-leaving], ${laid}`), untilPainted(laid)]) };
}

/** Prints the times, and returns that of nine in ten. @param {string} name @param {number[]} times */
function report(name, times) {
  const [median, slow] = [0.5, 0.9].map((share) => times.sort((a, b) => a - b)[share * TAPS]);
  console.log(`  ${name}: median ${median.toFixed(0)} ms, nine in ten within ${slow.toFixed(0)} ms`);
  return slow;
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
  const taps = [];
  while (taps.length < TAPS) {
    const touchPoints = [await page.evaluate(findTile)];
    const watch = await page.evaluateHandle(watchTap);
    const times = watch.evaluate((watching) => watching.times);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await page.waitForTimeout(FINGER_DOWN_MILLISECONDS);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    taps.push(await times);
  }
  console.log("a tap, slowed four times");
  const answered = report(
    "until its tile rises",
    taps.map(([rises]) => rises),
  );
  report(
    "until it lies in the river",
    taps.map(([, lies]) => lies),
  );
  return answered <= 100;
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
  const seconds = () => (performance.now() - start) / 1000;
  await page.locator(".jumps [data-grade]").first().waitFor();
  const first = seconds();
  await page.locator("progress").waitFor({ state: "detached", timeout: 0 });
  console.log(
    `the review of a half game: its first finding in ${first.toFixed(1)} s, and all in ${seconds().toFixed(1)} s`,
  );
  return first <= 10;
}

/** @param {Page} page */
async function timeLibrary(page) {
  await loadTable();
  const logs = Array.from({ length: GAMES }, (_, seed) => {
    const table = new Table({ seed });
    while (!table.over) table.result ? table.nextRound() : table.apply(table.choose("simple"));
    const log = table.log().replace(/"names":\[[^\]]*]/, '"names":["Ann","Bo","Cy","Di"]');
    table.free();
    return [`${seed}.jsonl`, strToU8(log)];
  });
  const buffer = Buffer.from(zipSync(Object.fromEntries(logs), { level: 1 }));
  /** @param {string} name @param {() => Promise<unknown>} act @param {string} selector */
  async function time(name, act, selector) {
    const start = performance.now();
    await act();
    await page.waitForFunction((wanted) => document.querySelector(wanted), selector, { timeout: 0 });
    const seconds = (performance.now() - start) / 1000;
    console.log(`  ${name}: ${seconds.toFixed(2)} s`);
    return seconds;
  }
  console.log(`a library of ${GAMES} half games`);
  await page.goto(`${page.url()}#/review`);
  const file = { name: "logs.zip", mimeType: "application/zip", buffer };
  await time("adding them from a zip", () => page.locator("input[type=file]").setInputFiles(file), ".games");
  await page.locator(".games a").first().click();
  await page.locator(".seats a").first().click();
  await page.locator(".luck").waitFor({ timeout: 0 });
  await page.locator(".sibling").click();
  const opening = await time("opening the app at its list", () => page.reload(), ".games");
  await time("its statistics", () => page.locator(".sibling").click(), ".rates");
  return opening <= 1;
}

const server = await preview({ root: "web", logLevel: "silent" });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
let met = true;
for (const time of [timePlay, timeReview, timeLibrary]) {
  const page = await browser.newPage({
    locale: "en",
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });
  await page.goto(server.resolvedUrls?.local[0] ?? "");
  met = (await time(page)) && met;
  await page.close();
}
await Promise.all([browser.close(), server.close()]);
console.log(`Floors (100 ms, 10 s, 1 s): ${met ? "met" : "MISSED"}.`);
process.exitCode = met ? 0 : 1;
