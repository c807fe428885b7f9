import { readFileSync } from "node:fs";
import { button, expect, findSeed, outcome, test } from "./fixtures.js";

const legal = findSeed({ drill: "chombo", level: 1, reply: "yes" }, ({ grade }) => grade.correct);
const stored = (page) => page.evaluate(() => localStorage.getItem("tenpai.progress"));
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

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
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
  await expect(page.locator("tbody tr")).toHaveText([/Waits.*75%.*5\.0 s/, /Discards.*1 to retry/]);
});

test("a damaged or newer file is refused and changes nothing", async ({ page }) => {
  await answer(page, "Yes");
  const before = await stored(page);
  for (const [text, cause] of [
    [before.slice(0, -5), "damaged"],
    [before.replace('"version":1', '"version":2'), "newer"],
    [before.replace('"right":1', '"right":7'), "damaged"],
  ]) {
    await importText(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await stored(page)).toBe(before);
});

test("stored progress from a newer version is left whole", async ({ page }) => {
  const newer = '{"format":"tenpai-progress","version":2}';
  await page.goto("");
  await page.evaluate((text) => localStorage.setItem("tenpai.progress", text), newer);
  await page.reload();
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
