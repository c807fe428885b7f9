import { button, engine, expect, expectAccessible, findSeed, outcome, test } from "./fixtures.js";

test("waits, by keyboard alone and then wrongly", async ({ page }) => {
  const { link, grade } = findSeed(
    { drill: "waits", level: 2, reply: "none" },
    ({ grade }) => grade.missed.length === 3,
  );
  await page.goto(link);
  await expect(button(page, "Answer")).toBeDisabled();
  for (const wait of grade.missed) await page.keyboard.press(wait[0]);
  await page.keyboard.press("Enter");
  await expect(outcome(page)).toHaveText("Right");
  await page.keyboard.press("Enter");
  await expect(outcome(page)).toBeHidden();

  await page.goBack();
  const wrong = [..."123456789"].find((digit) => !grade.missed.some((wait) => wait[0] === digit));
  await page.locator(`.picker [data-tile="${grade.missed[0]}"]`).click();
  await page.locator(`.picker [data-tile^="${wrong}"]`).click();
  await button(page, "Answer").click();
  await expect(outcome(page)).toHaveText("Not quite");
  await expect(page.getByText("missed", { exact: true })).toHaveCount(2);
  await expect(page.locator(`.result .pile [data-tile^="${wrong}"]`)).toBeVisible();
});

test("chombo names the cause and highlights the tile", async ({ page }) => {
  const { link, grade } = findSeed(
    { drill: "chombo", level: 1, reply: "no" },
    ({ grade }) => grade.cause === "discard_furiten",
  );
  for (const [answer, result] of [
    ["No", "Right"],
    ["Yes", "Not quite"],
  ]) {
    await page.goto("about:blank");
    await page.goto(link);
    await button(page, answer).click();
    await expect(outcome(page)).toHaveText(result);
    await expect(page.locator(".cause")).toContainText("you are furiten");
    await expect(page.locator(".question .pile [data-mark=bad]")).toHaveAttribute(
      "data-tile",
      grade.culprits[0],
    );
  }
});

test("discards are graded until the hand is ready", async ({ page }) => {
  await page.goto("#/discard?level=1&seed=3");
  const played = [];
  for (let finished = false; !finished; ) {
    const question = { drill: "discard", level: 1, seed: 3, played };
    const { hand, discards } = engine.drill(question);
    const rows = engine.analyze(hand, { discards }).discards;
    const { tile } = played.length === 0 ? rows.at(-1) : rows[0];
    await page.locator(`.hand [data-tile="${tile}"]`).first().click();
    await expect(outcome(page)).toHaveText(played.length === 0 ? "Not quite" : "Right");
    if (played.length === 0) await expectAccessible(page);
    finished = engine.drill({ ...question, reply: tile }).grade.finished;
    played.push(tile);
    if (!finished) await button(page, "Draw").click();
  }
  await expect(button(page, "Next question")).toBeFocused();
});

test("han, fu and points are graded separately", async ({ page }) => {
  const { link, grade } = findSeed(
    { drill: "score", level: 3, reply: "1 1 1" },
    ({ melds }) => melds.length > 0,
  );
  const { han, fu, points } = grade.score;
  for (const [givenFu, result] of [
    [fu, "Right"],
    [fu + 10, "Not quite"],
  ]) {
    await page.goto("about:blank");
    await page.goto(link);
    await page.getByLabel("Han", { exact: true }).fill(String(han));
    await page.getByLabel("Fu").fill(String(givenFu));
    await page.getByLabel("Points").fill(points.toLocaleString("en"));
    await page.keyboard.press("Enter");
    await expect(outcome(page)).toHaveText(result);
    await expect(page.locator("form .bad")).toHaveCount(givenFu === fu ? 0 : 1);
    await expect(page.getByRole("row", { name: "Any win 20" })).toBeVisible();
  }
});

test("a bad link says what is wrong", async ({ page }) => {
  for (const [link, cause] of [
    ["#/waits?level=9", "levels 1 to 5"],
    ["#/waits?seed=abc", "whole number"],
    ["#/discard?seed=1&played=8z", "no 8z"],
  ]) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});
