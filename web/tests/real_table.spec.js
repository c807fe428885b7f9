import { readFileSync } from "node:fs";
import { needsQuestion, sit } from "tenpai/table";
import { asked, button, expect, outcome, prefer, test } from "./fixtures.js";
import { openGame, openWhere, savedGames, start } from "./sittings.js";

const SHORT_PHONE = { width: 375, height: 553 };
const number = (value) => value.toLocaleString("en");

test("a win's lines add up, and its yaku are glossed", async ({ page }) => {
  const hasBoth = ({ result }) => result?.winners.some(({ counters, sticks }) => counters > 0 && sticks > 0);
  const { result, state } = await openWhere(page, hasBoth);
  const [{ seat, score }] = result.winners;
  await expect(page.locator(".on-top").first()).toHaveText(
    `Plus ${number(300 * state.honba)} for counters and ${number(1000 * state.sticks)} in riichi sticks: ${number(result.changes[seat])} in all.`,
  );
  await expect(page.locator(".shown-hand strong").first()).toContainText(number(score.points));
  await expect(page.locator(".yaku-list small").first()).toHaveText(/\w/);
});

test("a draw, an extended game and an early end each say why", async ({ page }) => {
  for (const [wanted, words] of [
    [
      ({ result }) => result?.ready.some(Boolean) && result.changes.some(Boolean),
      "not ready pay those who are",
    ],
    [({ target_missed }) => target_missed, "Nobody has 30,000 yet, so the game goes on."],
    [({ end }) => end === "below_zero", /ends early, as a player is below zero.*the score less 30,000/],
  ]) {
    await openWhere(page, wanted);
    await expect(page.locator(".beside")).toContainText(words);
  }
});

test("a wrong count of fu gets its breakdown", async ({ page }) => {
  await prefer(page, { mode: "real", coach: "off" });
  const isSmall = ({ result, seat }) => result?.winners[0]?.seat === seat && result.winners[0].score.han < 5;
  const { result } = await openWhere(page, isSmall);
  for (const [part, value] of Object.entries({ Han: "1", Fu: "110", Points: "900" }))
    await page.getByLabel(part).fill(value);
  await page.keyboard.press("Enter");
  await expect(page.locator(".sheet")).toBeVisible();
  const items = await page.locator(".sheet td").allTextContents();
  expect(items.reduce((sum, fu) => sum + Number(fu), 0)).toBe(result.winners[0].score.fu);
});

test("on a short phone the buttons are in sight, also in the next round, which a second Enter does not skip to", async ({
  page,
}) => {
  await page.setViewportSize(SHORT_PHONE);
  await prefer(page, { pace: "instant", coach: "off" });
  await openWhere(
    page,
    ({ moves, state }) => moves[0]?.move === "ron" && state.round === 0 && state.sticks === 0,
  );
  for (const part of [".board", "[data-move=ron]", "[data-move=pass]"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  await button(page, "Ron").press("Enter");
  await expect(button(page, "Next round")).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(button(page, "Next round")).toBeFocused();
  await page.evaluate(() => scrollTo(0, 9999));
  await page.keyboard.press("Enter");
  for (const part of [".board", ".rack", ".actions"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("a long river covers no score", async ({ page }) => {
  await openWhere(
    page,
    ({ state, result }) => result && state.players.some(({ discards }) => discards.length > 18),
  );
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".board")).toBeVisible();
  const overlaps = await page.evaluate(() => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes(".plate > span").filter((score) => boxes(".river .tile").some((tile) => meet(score, tile)))
      .length;
  });
  expect(overlaps).toBe(0);
});

test("a ron that comes half a second late still wins", async ({ page }) => {
  await prefer(page, { pace: "instant", mode: "real", window: "short", coach: "off", counts: "off" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await openWhere(page, ({ moves }) => moves[0]?.move === "ron");
  await expect(async () => {
    await page.clock.runFor(10);
    expect(await page.locator(".countdown").count()).toBe(1);
  }).toPass({ intervals: [50] });
  await page.clock.runFor(1500 + 500);
  await page.clock.resume();
  await page.keyboard.press("w");
  await expect(page.locator(".round-end h2")).toContainText("Ron: You");
});

test("a false riichi is allowed only at a real table, and is a chombo at the draw", async ({ page }) => {
  await prefer(page, { pace: "slow", mode: "real", window: "open", coach: "off" });
  await start(page, 0);
  await button(page, "Riichi").click();
  await page.locator(".rack button").first().click();
  await expect(page.locator(".river .turned")).toHaveCount(1);

  function toTheEnd(seed) {
    let sitting = sit({ rules: "tenhou", length: "east", bots: "random", seed });
    const move = `riichi ${sitting.moves[0].tiles[0]}`;
    expect(sit(sitting.saved, { move }).refused.code).toBe("not_ready");
    sitting = sit(sitting.saved, { move, real_table: true });
    while (!sitting.result)
      sitting = sit(sitting.saved, sitting.moves[0] ? { move: sitting.moves[0].move } : { go_on: true });
    return sitting;
  }
  const { result } = await openGame(page, toTheEnd(4));
  expect(result.scores).toEqual([13_000, 29_000, 29_000, 29_000]);
  await expect(page.locator(".cause")).toContainText("riichi with a hand that was not ready");
});

test("the focus outlasts asking the coach, and a call with several ways", async ({ page }) => {
  await prefer(page, { pace: "slow", coach: "ask" });
  await openWhere(page, ({ moves }) => moves.filter(({ move }) => move.startsWith("chi")).length > 1);
  await button(page, "Ask the coach").press("Enter");
  await expect(button(page, "Pass")).toBeFocused();
  await button(page, "Chi").press("Enter");
  await expect(page.locator(".actions > button").first()).toBeFocused();
  await button(page, "Cancel").press("Enter");
  await expect(button(page, "Pass")).toBeFocused();
});

test("a link without a version keeps the first walls, and a game saved in format 2 opens", async ({
  page,
}) => {
  await page.goto("#/play?seed=0&rules=tenhou&length=east&bots=casual");
  await page.locator("button.primary").click();
  await expect.poll(async () => (await savedGames(page))[0]?.version).toBe(1);
  await openGame(page, { saved: readFileSync("tests/fixtures/game-2.json", "utf8") });
  await expect(page.locator(".game-end tbody td:nth-of-type(1)")).toHaveText([
    "36,200",
    "32,400",
    "17,800",
    "13,600",
  ]);
});

test("the needs drill marks the least win, shows what each comes to, and counts the answer", async ({
  page,
}) => {
  await page.setViewportSize(SHORT_PHONE);
  const { choices } = needsQuestion({ level: 3, seed: 1 });
  await page.goto("#/needs?level=3&seed=1");
  const right = choices.findIndex((choice) => choice.right);
  await expect(page.locator(".question button").last()).toBeInViewport({ ratio: 0.99 });
  await page.locator(".question button").nth(right).click();
  await expect(outcome(page)).toHaveText("Right");
  await expect(page.locator(".afterwards tbody tr").nth(right)).toHaveClass("good");
  expect(await asked(page)).toBe(1);
});
