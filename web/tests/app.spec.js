import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, expectAccessible, test } from "./fixtures.js";

test("it works offline after one visit", async ({ page, context }) => {
  await page.goto("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.goto("about:blank");
  await page.goto("#/analyze?hand=44678m1134678s67z");
  await expect(page.locator(".chart")).toBeVisible();
});

test("settings are kept, and no page overflows a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("");
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Language").selectOption("ja");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("heading", { name: "待ち当て" })).toBeVisible();
  for (const link of [
    "#/waits?level=5&seed=1",
    "#/chombo?level=3&seed=1",
    "#/discard?seed=1",
    "#/score?level=3&seed=1",
    "#/analyze?hand=1112345678999m",
  ]) {
    await page.goto(link);
    await expect(page.getByRole("img", { name: /[萬筒索]/ }).first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  }
});

test("the whole app is under 2 MB gzipped", () => {
  const files = readdirSync("../build/web", { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(`${file.parentPath}/${file.name}`)).length,
    0,
  );
  expect(bytes).toBeGreaterThan(1_000_000);
  expect(bytes).toBeLessThan(2_000_000);
});
