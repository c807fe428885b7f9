import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { load } from "tenpai";
import { loadTable } from "tenpai/table";

export { expect };
export const engine = await load();
await loadTable({ engine });

/** Every test also fails on a console error, a request to another host, or a serious finding of axe at its end. */
export const test = base.extend({
  /** For a test that breaks the network on purpose. */
  expectedFault: [undefined, { option: true }],
  page: async ({ page, context, baseURL, expectedFault }, use) => {
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
    await use(page);
    await expectAccessible(page);
    expect(faults.filter((fault) => !expectedFault?.test(fault))).toEqual([]);
  },
});

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** The first seed whose graded question passes the test. */
export function findSeed(fields, suits) {
  for (let seed = 1; ; seed++) {
    const question = engine.drill({ ...fields, seed });
    if (suits(question))
      return { ...question, seed, link: `#/${fields.drill}?level=${fields.level}&seed=${seed}` };
  }
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });
export const outcome = (page) => page.locator("#outcome");
export const PHONE = { width: 360, height: 740 };

export const stored = (page) => page.evaluate(() => localStorage.getItem("tenpai.progress"));

/** How many answers the stored progress counts. */
export async function asked(page) {
  return JSON.parse(await stored(page)).tallies.reduce((sum, tally) => sum + tally.asked, 0);
}

export const progressOf = (tallies, missed = []) =>
  JSON.stringify({ format: "tenpai-progress", version: 2, tallies, missed });

export async function startWith(page, text) {
  await page.goto("");
  await page.evaluate((progress) => localStorage.setItem("tenpai.progress", progress), text);
  await page.reload();
}

export async function fillStorage(page) {
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`ballast${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

/** Leaves no room in the database, until the function that it gives is called. */
export async function limitDatabase(page) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  return () => session.send("Storage.overrideQuotaForOrigin", { origin });
}

/** Runs in the page. */
async function inDatabase([store, method, ...given]) {
  const answerTo = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  if ((await indexedDB.databases()).length === 0) return [];
  const database = await answerTo(indexedDB.open("tenpai"));
  const answer = await answerTo(
    database
      .transaction(store, "readwrite")
      .objectStore(store)
      [method](...given),
  );
  database.close();
  return answer;
}

export const records = (page, store) => page.evaluate(inDatabase, [store, "getAll"]);
export const changeRecord = (page, store, key, value) =>
  page.evaluate(inDatabase, [store, "put", value, key]);

export async function goOffline(page) {
  await page.goto("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.goto("about:blank");
}

/** Sets these settings in every page of the test. */
export const prefer = (page, settings) =>
  page.context().addInitScript((given) => {
    if (location.protocol !== "http:") return;
    for (const [name, value] of Object.entries(given)) localStorage.setItem(`tenpai.${name}`, value);
  }, settings);

export const expectToFit = async (page) =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
