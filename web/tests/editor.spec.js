import { button, expect, PHONE, test } from "./fixtures.js";

test.use({ viewport: PHONE });

const field = (page) => page.getByLabel("Type or paste a hand");
const key = (page, tile) => page.locator(`.keypad button:has([data-tile="${tile}"])`);
const target = (page, name) => page.getByRole("radio", { name, exact: true });

test("a typing error is in sight, and a tap does not erase the hand", async ({ page }) => {
  await page.goto("#/analyze");
  await field(page).fill("123m456x");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await key(page, "1p").click({ force: true });
  await expect(field(page)).toHaveValue("123m456x");
});

test("the keypad stays put, whatever it adds", async ({ page }) => {
  await page.goto("#/analyze");
  const top = () =>
    page.locator(".keypad").evaluate((keypad) => keypad.getBoundingClientRect().top + scrollY);
  const before = await top();
  for (const [name, tiles] of [
    ["Hand", ["1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m"]],
    ["Open kan", ["1z"]],
    ["Pon", ["2z"]],
    ["Dora indicator", ["9s"]],
    ["Discards", ["8s"]],
  ]) {
    await target(page, name).check();
    for (const tile of tiles) {
      await key(page, tile).click();
      expect(await top()).toBe(before);
    }
  }
  await expect(field(page)).toHaveValue("12345678m kan:1111z pon:222z");
});

test("the keypad is one stop for Tab, and the arrows move in it", async ({ page }) => {
  await page.goto("#/analyze");
  await target(page, "Hand").focus();
  for (const name of ["Tab", "ArrowLeft", "Enter", "ArrowRight", "ArrowDown", "Enter", "Tab"])
    await page.keyboard.press(name);
  await expect(field(page)).toHaveValue("1m2p");
  await expect(page.locator(".hand button").first()).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(key(page, "2p")).toBeFocused();
});

test("a chi takes a red five at any place", async ({ page }) => {
  await page.goto("#/analyze");
  for (const tile of ["3m", "4p", "5s"]) {
    await target(page, "Chi with red 5").check();
    await expect(key(page, "6p")).toBeDisabled();
    await key(page, tile).click();
  }
  await expect(field(page)).toHaveValue("chi:340m chi:406p chi:067s");
  await expect(key(page, "0m")).toBeDisabled();
});

test("Clear goes back to adding to the hand", async ({ page }) => {
  await page.goto("#/analyze");
  await target(page, "Discards").check();
  await button(page, "Clear").click();
  await key(page, "1m").click();
  await expect(field(page)).toHaveValue("1m");
});

test("three-player rules offer only what they have, and keep the kita", async ({ page }) => {
  await page.goto("#/analyze?seat=north");
  await page.getByLabel("Rules").selectOption("tenhou-3p");
  await expect(page.getByLabel("Seat").locator("option")).toHaveText(["East", "South", "West"]);
  await expect(target(page, "Chi")).toBeDisabled();
  await expect(key(page, "2m")).toBeDisabled();
  await key(page, "4z").click();
  await expect(page.getByLabel("Kita").locator("option")).toHaveText(["0", "1", "2", "3"]);
  await page.getByLabel("Kita").selectOption("3");
  await expect(key(page, "4z")).toBeDisabled();
  await page.getByLabel("Rules").selectOption("majsoul-3p");
  await expect(page.getByLabel("Kita")).toHaveValue("3");
});

test("the position outlasts a change of tab", async ({ page }) => {
  await page.goto("#/analyze?hand=1112345678999m");
  await page.getByRole("link", { name: "Progress" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Analyze" }).click();
  await expect(field(page)).toHaveValue("1112345678999m");
});

test("Copy link copies it, or shows it where there is no clipboard", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/analyze?hand=1112345678999m");
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  await page.goto("#/waits?level=1&seed=1");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await button(page, "Copy link").click();
  await expect(page.getByLabel("Copy this link")).toHaveValue(page.url());
});

test("the example's results are in sight, and the focus outlasts each control that goes", async ({
  page,
}) => {
  await page.goto("#/analyze");
  await page.getByRole("link", { name: "try an example." }).press("Enter");
  const state = page.getByRole("heading", { name: "2 from ready" });
  await expect(state).toBeInViewport();
  await expect(page.getByText("Tap tiles", { exact: true })).toBeFocused();

  await button(page.locator(".discards").first(), "north wind").press("Enter");
  await expect(field(page)).toHaveValue("4678m1146p13468s");
  await expect(state).toBeFocused();

  await button(page.locator(".hand"), "6 of characters").press("Enter");
  await expect(button(page.locator(".hand"), "7 of characters")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(field(page)).toHaveValue("48m1146p13468s");
});

test("an opponent's discards, riichi and melds are tapped in and away, right under the keys", async ({
  page,
}) => {
  await page.goto("#/analyze");
  await target(page, "West's").check();
  for (const tile of ["1p", "2p", "3p"]) await key(page, tile).click();
  const west = page.getByRole("region", { name: "West's tiles" });
  await expect(west).toBeInViewport();
  await page.getByLabel("Riichi by West").check();
  await expect(west.locator("[data-riichi] .tile")).toHaveAttribute("data-tile", "3p");
  await target(page, "Concealed kan").check();
  await key(page, "7z").click();
  await button(west, "2 of dots").click();
  expect(new URLSearchParams(page.url().split("?")[1]).get("west")).toBe("1p riichi:3p ankan:7777z");

  await page.goto("#/analyze?hand=23456m789p23499s&north=1z 9x");
  await expect(page.getByRole("alert")).toContainText("in north's tiles");
  await expect(page.getByRole("alert").locator("mark")).toHaveText("x");
});
