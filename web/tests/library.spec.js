import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { review } from "tenpai/table";
import released from "./fixtures/progress-2.json" with { type: "json" };
import {
  button,
  changeRecord,
  expect,
  expectToFit,
  goOffline,
  limitDatabase,
  PHONE,
  records,
  startWith,
  stored,
  test,
} from "./fixtures.js";
import { choose, chooseAll, ownLogs } from "./logs.js";

const logs = ownLogs(4);
const rows = (page) => page.locator(".games li");
const SAVED = readFileSync("tests/fixtures/game-1.json", "utf8");

async function addAndClaim(page, files) {
  await page.goto("#/review");
  await chooseAll(page, files);
  await rows(page).filter({ hasText: "Ann" }).first().getByRole("link").click();
  await page.locator(".seats a", { hasText: "Ann" }).click();
  await expect(page.locator(".luck")).toBeVisible({ timeout: 90_000 });
}

const downloadOf = async (page, name) =>
  readFileSync(
    await (await Promise.all([page.waitForEvent("download"), button(page, name).click()]))[0].path(),
  );

test("files, a zip and a folder give each game once, with its date and the player's place", async ({
  page,
}, info) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const zip = zipSync({
    "logs/2024030521gm-00a9-0000-01234567.mjlog": gzipSync(logs[0].log),
    "logs/two.jsonl": strToU8(logs[1].log + logs[2].log),
    "logs/notes.txt": strToU8("hello"),
    "__MACOSX/logs/._two.jsonl": strToU8("\0\0"),
  });
  await page.goto("#/review");
  await chooseAll(page, { "all.zip": zip, again: logs[1].log });
  await expect(page.getByRole("status")).toHaveText("Added 3 games. 1 game was here already.");
  await expect(page.getByRole("alert")).toHaveText([/logs\/notes\.txt: No round could be read/]);
  await expect(rows(page).last()).toContainText("Mar 5, 2024");
  await expect(rows(page).first()).toContainText("Added ");

  await rows(page).last().getByRole("link").click();
  await page.locator(".seats a", { hasText: "Ann" }).click();
  await expect(page.locator(".board")).toBeVisible();
  // One more comes while that review is open.
  const address = page.url();
  await page.evaluate((log) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([log], "dropped"));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, logs[3].log);
  await expect(page.getByRole("status").first()).toContainText("Added 1 game.");
  expect(page.url()).toBe(address);

  await page.getByRole("link", { name: "‹ Your games" }).click();
  const places = logs.map(({ rank }) => ["1st", "2nd", "3rd", "4th"][rank - 1]);
  expect((await rows(page).locator(".place").allTextContents()).sort()).toEqual(places.sort());
  await expectToFit(page);

  mkdirSync(info.outputPath("folder/inner"), { recursive: true });
  writeFileSync(info.outputPath("folder/inner/game"), logs[0].log);
  writeFileSync(info.outputPath("folder/game"), logs[1].log);
  writeFileSync(info.outputPath("folder/.DS_Store"), "\0");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Add a folder").click(),
  ]);
  await chooser.setFiles(info.outputPath("folder"));
  await expect(page.getByRole("status")).toHaveText("2 games were here already.");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("after a restart and offline, a review is still made and its step is kept", async ({
  baseURL,
}, info) => {
  const launch = () =>
    chromium.launchPersistentContext(info.outputPath("profile"), {
      baseURL,
      executablePath: process.env.CHROMIUM,
    });
  const before = await launch();
  let page = await before.newPage();
  await page.goto("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await addAndClaim(page, { a: logs[0].log, b: logs[2].log });
  await page.locator(".jumps button").first().click();
  const [step, verdict] = await Promise.all(
    [".step h2", ".lead"].map((each) => page.locator(each).textContent()),
  );
  await expect.poll(async () => (await records(page, "games")).some(({ left }) => left?.at)).toBe(true);
  await before.close();

  const after = await launch();
  await after.setOffline(true);
  page = await after.newPage();
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.name === "review" && message.given[1]) window.reviewedAgain = true;
      postMessage.call(this, message);
    };
  });
  await page.goto("#/review");
  await expect(rows(page)).toHaveCount(2);
  await rows(page).filter({ hasText: "points lost" }).getByRole("link").click();
  await expect(page.locator(".step h2")).toHaveText(step);
  await expect(page.locator(".lead")).toHaveText(verdict);
  expect(await page.evaluate(() => window.reviewedAgain)).toBeUndefined();
  await after.close();
});

test("two tabs show each other's games, and lose none", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page, other].map((each) => each.goto("#/review")));
  await Promise.all([
    chooseAll(page, { a: logs[0].log, b: logs[1].log, c: logs[2].log }),
    chooseAll(other, { c: logs[2].log, d: logs[3].log }),
  ]);
  for (const each of [page, other]) await expect(rows(each)).toHaveCount(4);
  other.once("dialog", (dialog) => dialog.accept());
  await rows(other).first().getByRole("button").click();
  await expect(rows(page)).toHaveCount(3);
  expect(await records(page, "logs")).toHaveLength(3);
});

test("a damaged entry costs only itself, and its log mends it", async ({ page }) => {
  await addAndClaim(page, { a: logs[0].log, b: logs[1].log, c: logs[2].log });
  const [first, second] = (await records(page, "games")).filter(({ left }) => !left);
  await changeRecord(page, "games", first.id, { ...first, names: 7 });
  await changeRecord(page, "games", second.id, { ...second, tallies: ["", "1 x", "", ""] });
  await page.goto("#/statistics");
  await expect(page.locator(".lead")).toContainText("1 game of four players");
  await page.goto("#/review");
  await expect(page.getByText("1 stored game cannot be read")).toBeVisible();
  await expect(rows(page)).toHaveCount(2);
  await chooseAll(page, { a: logs[0].log, b: logs[1].log, c: logs[2].log });
  await expect(rows(page)).toHaveCount(3);
  await expect(page.getByText("cannot be read")).toBeHidden();
  await page.goto("#/statistics");
  await expect(page.locator(".lead")).toContainText("3 games of four players");
});

test("full storage is said plainly, and the game is kept once there is room", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("");
  const lift = await limitDatabase(page);
  await page.goto("#/review");
  await choose(page, logs[0].log);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.locator(".seats a").first().click();
  await expect(page.locator(".board")).toBeVisible();
  await page.getByRole("link", { name: "‹ Your games" }).click();
  await expect(rows(page)).toHaveText([/Not saved/]);
  await expectToFit(page);

  await lift();
  await chooseAll(page, { b: logs[1].log, c: logs[2].log });
  await expect(rows(page)).toHaveCount(3);
  page.once("dialog", (dialog) => dialog.accept());
  await rows(page).first().getByRole("button").click();
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
});

test("a backup brings everything to a fresh profile", async ({ page, browser, baseURL }) => {
  await startWith(page, JSON.stringify(released));
  await page.evaluate((saved) => localStorage.setItem("tenpai.game.a", saved), SAVED);
  await addAndClaim(page, { a: logs[0].log, b: logs[1].log });
  await page.getByRole("link", { name: "‹ Your games" }).click();
  await expect(rows(page).filter({ hasText: "Played here" }).locator(".place")).toHaveText("3rd");
  expect(await page.evaluate(() => localStorage.getItem("tenpai.game.a"))).toBeNull();
  const backup = await downloadOf(page, "Save a backup");
  await expect(page.getByText("may erase your games")).toBeHidden();

  const fresh = await (await browser.newContext({ baseURL })).newPage();
  await fresh.goto("#/progress");
  await chooseAll(fresh, { "backup.zip": backup });
  await expect(fresh.getByRole("alert")).toContainText("3 games, 1 of the Play page, and your progress.");
  for (const store of ["games", "logs", "reviews"])
    expect(await records(fresh, store)).toEqual(await records(page, store));
  expect((await records(fresh, "saved")).map(({ text }) => text)).toEqual([SAVED]);
  expect(JSON.parse(await stored(fresh))).toEqual({ ...released, version: 3 });

  // Once more, with one part damaged, and on the other page.
  const files = unzipSync(backup);
  files[Object.keys(files).find((path) => path.startsWith("games/"))] = strToU8("{");
  await fresh.goto("#/review");
  fresh.once("dialog", (dialog) => dialog.dismiss());
  await chooseAll(fresh, { "backup.zip": zipSync(files) });
  await expect(fresh.getByRole("alert")).toContainText("2 games, 1 of the Play page. 1 damaged part");
  await expect(rows(fresh)).toHaveCount(3);
  await expect(fresh.getByText("Your name: Ann")).toBeVisible();
  expect(await records(fresh, "saved")).toHaveLength(1);
  await chooseAll(fresh, { "later.zip": zipSync({ "tenpai-backup.json": strToU8('{"version":2}') }) });
  await expect(fresh.getByRole("alert")).toContainText("newer version");
  await fresh.context().close();
});

test("a backup of format 1 opens whole", async ({ page }) => {
  await page.goto("#/progress");
  await chooseAll(page, { "backup.zip": readFileSync("tests/fixtures/backup-1.zip") });
  await expect(page.getByRole("alert")).toHaveText(
    "Restored from the backup: 1 game, 1 of the Play page, and your progress.",
  );
  await expect(page.getByRole("row", { name: /What do I need/ })).toHaveCount(2);
  expect(JSON.parse(await stored(page)).missed).toMatchObject([{ drill: "needs" }, { drill: "needs" }]);
  await page.goto("#/review");
  await expect(rows(page)).toContainText("No findings");
});

test("a review shows its luck, and is saved as a page in which names stay text", async ({
  page,
  context,
}) => {
  const name = "<img src=x onerror=alert(1)>";
  const log = logs[0].log.replace('"Bo"', JSON.stringify(name));
  const { luck, summary } = review(log, { player: "Ann" }).games[0];
  await page.setViewportSize(PHONE);
  await goOffline(page);
  await addAndClaim(page, { a: log, b: log });
  const shown = await page.locator(".luck td:last-child").allTextContents();
  expect(shown.map((text) => Number(text.replace("−", "-").replace(",", "")))).toEqual([
    ...Object.values(luck.parts),
    luck.result,
  ]);
  await page.locator(".luck button").last().click();
  await expect(page).toHaveURL(new RegExp(`at=${luck.unluckiest.round_index}\\.`));

  const report = await context.newPage();
  await report.setViewportSize({ width: 320, height: 640 });
  await report.setContent((await downloadOf(page, "Save as a page to share")).toString());
  await expect(report.locator("article")).toHaveCount(summary.findings);
  await expect(report.getByText(name)).toBeVisible();
  await expect(report.locator("img, script")).toHaveCount(0);
  await expectToFit(report);
});

test("the app can be installed, and asks for its storage to be kept", async ({ page }) => {
  await page.addInitScript(() => {
    if (!navigator.storage) return;
    navigator.storage.persist = async () => {
      navigator.storage.persisted = async () => true;
      return true;
    };
  });
  await goOffline(page);
  await page.goto("#/review");
  await chooseAll(page, { a: logs[0].log, b: logs[1].log });
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByText("may erase your games")).toBeHidden();
  const sizes = await page.evaluate(async () => {
    const { icons, display } = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
    const bitmaps = await Promise.all(
      icons.map(async ({ src }) => createImageBitmap(await (await fetch(src)).blob())),
    );
    return [display, ...bitmaps.map(({ width }) => width)];
  });
  expect(sizes).toEqual(["standalone", 180, 192, 512]);
});
