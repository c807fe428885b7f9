// The main paths in Firefox. Playwright sends commands that its ESR release lacks, so Puppeteer drives it.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { asked, engine, expect, findSeed, PHONE, stored } from "./fixtures.js";

const test = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const executablePath =
        process.env.FIREFOX ??
        execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim();
      const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 100_000 });
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  tab: async ({ firefox, baseURL }, use) => {
    const context = await firefox.createBrowserContext();
    const tab = await context.newPage();
    const faults = [];
    tab.on("pageerror", (error) => faults.push(error.message));
    await tab.setViewport(PHONE);
    await tab.goto(baseURL);
    await tab.waitForSelector(".cards");
    await use(tab);
    expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
    await context.close();
    expect(faults).toEqual([]);
  },
});
test.describe.configure({ mode: "default" });

const textOf = (tab, selector) =>
  expect.poll(() => tab.evaluate((query) => document.querySelector(query)?.textContent ?? "", selector));

async function open(tab, link, selector) {
  await tab.evaluate((hash) => location.assign(hash), link);
  await tab.waitForSelector(selector);
}

test("Firefox: an answer by keyboard counts once, through a reload and Back", async ({ tab }) => {
  const { link, grade } = findSeed(
    { drill: "waits", level: 2, reply: "none" },
    ({ grade }) => !grade.correct,
  );
  await open(tab, link, ".picker");
  for (const [digit] of grade.missed) await tab.keyboard.press(digit);
  await tab.keyboard.press("Enter");
  await textOf(tab, "#outcome").toBe("Right");
  await tab.reload();
  await textOf(tab, "#outcome").toBe("Right");
  await tab.keyboard.press("Enter");
  await textOf(tab, "#outcome").toBe("");
  await tab.evaluate(() => history.back());
  await textOf(tab, "#outcome").toBe("Right");
  expect(await asked(tab)).toBe(1);
});

test("Firefox: the other drills are answered, and a verdict leads to the reference", async ({ tab }) => {
  await open(tab, "#/discard?seed=183&played=9s1p3p1m2m7s7p", ".hand button");
  await tab.click('.hand [data-tile="8s"]');
  await textOf(tab, ".summary").toContain("Your hand is ready");

  await open(tab, "#/score?level=1&seed=9", "form");
  for (const [name, text] of Object.entries({ han: "3", fu: "30", points: "1000/2000" }))
    await tab.type(`[name=${name}]`, text);
  await tab.keyboard.press("Enter");
  await textOf(tab, "#outcome").toBe("Right");

  await open(tab, "#/chombo?level=3&seed=19", ".question .choices");
  await tab.keyboard.press("y");
  await textOf(tab, ".cause").toContain("Yes");
  await tab.click(".waits a");
  await textOf(tab, ".yaku[aria-current] h3").toContain("riichi");
});

test("Firefox: tapped and typed tiles are analysed, with advice from the worker", async ({ tab }) => {
  await open(tab, "#/analyze", ".keypad");
  await tab.click('.keypad [data-tile="4m"]');
  await tab.focus(".editor input");
  await tab.keyboard.press("End");
  await tab.keyboard.type("4678m1134678s67z");
  const { win_chance } = engine.advise("44678m1134678s67z");
  await textOf(tab, ".advice tbody tr").toContain(`${(100 * win_chance).toFixed(1)}%`);
});

test("Firefox: exported progress imports whole, and the app is kept for use offline", async ({ tab }) => {
  const file = fileURLToPath(new URL("fixtures/progress-1-exported.json", import.meta.url));
  await open(tab, "#/progress", "input[type=file]");
  await (await tab.$("input[type=file]")).uploadFile(file);
  await textOf(tab, "[role=alert]").toContain("Progress imported.");
  expect(JSON.parse(await stored(tab))).toEqual({ ...JSON.parse(readFileSync(file, "utf8")), version: 3 });
  await expect.poll(() => tab.evaluate(async () => (await caches.match("./"))?.ok)).toBe(true);
});

test("Firefox: each tile has a face of its own, which is a sound image", async ({ tab }) => {
  await open(tab, "#/analyze", ".keypad");
  const faces = await tab.$$eval(".keypad .tile", (tiles) =>
    Promise.all(
      tiles.map(async (tile) => {
        const image = new Image();
        image.src = getComputedStyle(tile).backgroundImage.split('"')[1];
        await image.decode();
        return image.src;
      }),
    ),
  );
  expect(new Set(faces).size).toBe(37);
});
