import { readFileSync } from "node:fs";
import {
  asked,
  button,
  expect,
  fillStorage,
  findSeed,
  outcome,
  progressOf,
  startWith,
  stored,
  test,
} from "./fixtures.js";

const legal = findSeed({ drill: "chombo", level: 1, reply: "yes" }, ({ grade }) => grade.correct);
const importText = (page, text) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "p.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function answer(page, reply) {
  await page.goto(legal.link);
  await button(page, reply).click();
  await expect(outcome(page)).toBeVisible();
  await page.goto("#/progress");
}

test("progress survives a reload, an export and an import", async ({ page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await answer(page, "Yes");
  await answer(page, "No");
  await page.reload();
  await expect(page.locator("tbody")).toContainText("50%1 / 2");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export progress alone").click(),
  ]);
  const before = await stored(page);
  await button(page, "Start over").click();
  await expect(page.locator("tbody")).toBeHidden();
  await importText(page, `\uFEFF${readFileSync(await download.path(), "utf8")}`);
  await expect(page.getByRole("alert")).toHaveText("Progress imported.");
  expect(await stored(page)).toBe(before);
});

test("a file of format 1 opens", async ({ page }) => {
  await page.goto("#/progress");
  await importText(page, readFileSync(new URL("fixtures/progress-1.json", import.meta.url)));
  await expect(page.locator("tbody tr")).toHaveText([/Waits.*75%.*5\.0 s/, /Discards.*1 due now/]);
});

test("a damaged or newer file is refused and changes nothing", async ({ page }) => {
  await answer(page, "Yes");
  const before = await stored(page);
  for (const [text, cause] of [
    [before.slice(0, -5), "damaged"],
    [before.replace('"version":3', '"version":4'), "newer"],
    [before.replace('"right":1', '"right":7'), "damaged"],
  ]) {
    await importText(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await stored(page)).toBe(before);
});

test("stored progress from a newer version is left whole", async ({ page }) => {
  const newer = '{"format":"tenpai-progress","version":4}';
  await startWith(page, newer);
  await answer(page, "Yes");
  await expect(page.getByRole("alert")).toContainText("newer version");
  expect(await stored(page)).toBe(newer);
});

test("a missed question comes back at growing intervals", async ({ page }) => {
  let now = Date.parse("2027-01-01");
  await page.clock.setFixedTime(now);
  await answer(page, "No");
  for (const minutes of [3, 24 * 60, 3 * 24 * 60]) {
    for (const [wait, returns] of [
      [minutes - 1, false],
      [1, true],
    ]) {
      now += wait * 60_000;
      await page.clock.setFixedTime(now);
      await page.goto("#/chombo");
      await expect(page).toHaveURL(/seed=/);
      expect(page.url().endsWith(legal.link)).toBe(returns);
    }
    await button(page, "Yes").click();
  }
});

const tally = (drill, asked, right, level = 1) => ({ drill, level, asked, right, milliseconds: 1000 });
const miss = (drill, fields) => ({ drill, level: 1, seed: 5, played: "", streak: 0, due: 1, ...fields });

for (const file of ["progress-1-exported.json", "progress-2.json", "progress-3.json"]) {
  test(`${file}, exported after real play, imports whole`, async ({ page }) => {
    const text = readFileSync(new URL(`fixtures/${file}`, import.meta.url), "utf8");
    const exported = JSON.parse(text);
    await page.goto("#/progress");
    await importText(page, text);
    await expect(page.getByRole("alert")).toHaveText("Progress imported.");
    expect(JSON.parse(await stored(page))).toEqual({ ...exported, version: 3 });
    await expect(page.locator("tbody tr")).toHaveCount(exported.tallies.length);
    for (const { drill, level, position } of exported.missed.filter((row) => row.position)) {
      await page.goto(`#/${drill}?${new URLSearchParams({ level, position })}`);
      await expect(page.locator(".actions button")).toHaveCount(2);
    }
  });
}

test("discards are stored in one spelling, however the link had them", async ({ page }) => {
  await page.goto("#/discard?level=1&seed=5&played=1m,8m");
  await page.locator('.hand [data-tile="6s"]').click();
  await expect(outcome(page)).toHaveText("Not quite");
  expect(JSON.parse(await stored(page)).missed).toMatchObject([{ played: "18m" }]);
});

const BAD_ROWS = [
  miss("waits", { played: "1m" }),
  miss("discard", { played: "777z" }),
  miss("discard", { streak: 99 }),
  miss("chombo", { level: 4 }),
  null,
];
const MIXED = progressOf(
  [tally("waits", 9, 1), tally("waits", 4, 3), tally("discard", 2, 1), tally("score", 1, 7)],
  [miss("discard", { played: "1m,8m" }), miss("discard", { played: "18m" }), ...BAD_ROWS],
);
const SOUND = progressOf(
  [tally("waits", 4, 3), tally("discard", 2, 1)],
  [miss("discard", { played: "18m" })],
);

test("a bad row in a file costs only itself", async ({ page }) => {
  await page.goto("#/progress");
  await importText(page, MIXED);
  await expect(page.getByRole("alert")).toContainText("7 damaged rows are left out");
  expect(JSON.parse(await stored(page))).toEqual({ ...JSON.parse(SOUND), version: 3 });
});

test("a bad row in stored progress costs only itself, and answers are still saved", async ({ page }) => {
  await startWith(page, MIXED);
  await page.goto("#/progress");
  await expect(page.locator("tbody tr")).toHaveText([/Waits.*75%/, /Discards.*1 due now/]);
  await expect(page.getByText("7 damaged rows")).toBeVisible();
  await answer(page, "Yes");
  expect(await asked(page)).toBe(7);
});

test("full storage is warned of where one answers, and saving resumes", async ({ page }) => {
  await page.goto("#/progress");
  await importText(page, SOUND);
  await expect(page.getByText("Progress imported.")).toBeVisible();
  await fillStorage(page);
  page.on("dialog", (dialog) => dialog.accept());
  await importText(page, readFileSync(new URL("fixtures/progress-1-exported.json", import.meta.url)));
  await expect(page.getByRole("alert")).toHaveText(/full or blocked/);

  await page.goto(legal.link);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await page.evaluate(() => localStorage.removeItem("ballast0"));
  await button(page, "Yes").click();
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await asked(page)).toBe(14);
});

test("blocked storage is warned of before the first answer", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await page.goto(legal.link);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await button(page, "Yes").click();
  await page.getByRole("link", { name: "See why" }).click();
  await expect(page.locator("tbody")).toContainText("1 / 1");
});

test("the word of an import does not outlast it", async ({ page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto("#/progress");
  await importText(page, SOUND);
  await expect(page.getByText("Progress imported.")).toBeVisible();
  await button(page, "Start over").click();
  await expect(page.getByText("Progress imported.")).toBeHidden();
});

test("only all is 100%, and only none 0%", async ({ page }) => {
  await startWith(
    page,
    progressOf([tally("waits", 200, 199), tally("chombo", 300, 1), tally("score", 2, 2)]),
  );
  await page.goto("#/progress");
  await expect(page.locator("tbody td:nth-child(2)")).toHaveText([/^99%/, /^1%/, /^100%/]);
  await expect(page.getByRole("columnheader").last()).toHaveText("To review");
});

test("a retry that is due at another level is offered", async ({ page }) => {
  await startWith(page, progressOf([tally("chombo", 1, 0, 3)], [miss("chombo", { level: 3 })]));
  await page.goto(legal.link);
  await button(page, "Yes").click();
  await page.getByRole("link", { name: "1 to retry at level 3" }).click();
  await expect(page).toHaveURL(/level=3&seed=5$/);
});
