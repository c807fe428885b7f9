import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect, expectAccessible, expectToFit, PHONE, prefer, test } from "./fixtures.js";

const gzipped = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`../build/web/${file}`)).length, 0);

test("it works offline after one visit", async ({ page, context }) => {
  await page.goto("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.goto("about:blank");
  await page.goto("#/analyze?hand=44678m1134678s67z");
  await expect(page.locator(".chart")).toBeVisible();
});

test("settings are kept, and no page overflows a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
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
    "#/reference?yaku=pinfu",
  ]) {
    await page.goto(link);
    await expect(page.getByRole("img", { name: /[萬筒索]/ }).first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  }
});

for (const language of ["en", "ja", "zh"]) {
  test(`no page scrolls sideways at 320 px, in ${language}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 553 });
    await prefer(page, { language });
    for (const [link, part] of [
      ["", ".cards"],
      ...["waits", "chombo", "discard", "score", "needs"].map((drill) => [
        `${drill}?level=3&seed=1`,
        ".question",
      ]),
      ["call?level=1&seed=1", ".board"],
      ["analyze?hand=23456m789p23499s&dora=3z&west=1z riichi:9m pon:777z", ".problem"],
      ["analyze?hand=23456m789p23499s1z&dora=3z&west=2z riichi:9m", ".options"],
      ["reference", ".yaku"],
      ["reference?part=points", ".points"],
      ["settle?hand=123p456p789s2399s4s&win=4s&rules=tenhou-3p&flags=tsumo", ".sheet"],
      ["keeper", ".names"],
      ["review", "textarea"],
      ["progress", ".choices"],
      ["play?seed=0&rules=tenhou&length=east&bots=casual", ".choices"],
    ]) {
      await page.goto(`#/${link}`);
      await page.locator(part).first().waitFor({ state: "attached" });
      expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(320);
    }
    await page.locator("button.primary").click();
    await expect(page.locator(".rack")).toBeVisible();
    await expectToFit(page);
  });
}

test("every explanation fits a phone, has tiles 24 px wide, and links to the reference", async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const [link, keys] of [
    ["#/waits?level=4&seed=1", ["1", "2", "Enter"]],
    ["#/chombo?level=1&seed=1", ["y"]],
    ["#/chombo?level=3&seed=19", ["y"]],
    ["#/discard?seed=1", ["Tab", "Enter"]],
    ["#/score?level=3&seed=1", ["Tab", "1", "Tab", "1", "Tab", "1", "Enter"]],
    ["#/analyze?hand=1112345678999m&discards=1m", []],
  ]) {
    await page.goto(link);
    await expect(page.locator(".result")).toBeHidden();
    await expect(page.locator(".hand")).toBeVisible();
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.locator(".result, .columns")).toBeVisible();
    const widths = await page
      .locator(".tile:visible")
      .evaluateAll((tiles) => tiles.map((tile) => tile.offsetWidth));
    expect(Math.min(...widths), link).toBeGreaterThanOrEqual(24);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await expect(page.getByRole("link", { name: "Look up yaku and points" })).toBeVisible();
  }
});

test("a change to the page alone makes a new offline version", async () => {
  async function version(transformIndexHtml) {
    const plugins = [{ name: "edit", transformIndexHtml }];
    const { output } = await build({ logLevel: "silent", plugins, build: { write: false } });
    return /"version":"(\w+)"/.exec(output.find(({ fileName }) => fileName === "service-worker.js").code)[1];
  }
  expect(await version((html) => html.replace("<title>", "<title>new "))).not.toBe(
    await version((html) => html),
  );
});

test("the drills load neither the bot nor the readers, and are under 1.7 MB gzipped", async ({ page }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(/assets\/.*/.exec(request.url())?.[0] ?? "index.html"));
  await page.goto("#/waits?seed=1");
  await expect(page.locator(".hand")).toBeVisible();
  expect(loaded.filter((file) => /play|review|bot|board/i.test(file.replace(/-[\w-]{8}\./, ".")))).toEqual(
    [],
  );
  expect(gzipped(loaded)).toBeGreaterThan(1_000_000);
  expect(gzipped(loaded)).toBeLessThan(1_700_000);
});

test("the whole app is under 2.4 MB gzipped", () => {
  expect(
    gzipped(readdirSync("../build/web", { recursive: true }).filter((file) => file.includes("."))),
  ).toBeLessThan(2_400_000);
});
