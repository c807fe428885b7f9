import { question, review } from "tenpai/table";
import {
  button,
  expect,
  expectToFit,
  outcome,
  PHONE,
  prefer,
  progressOf,
  startWith,
  stored,
  test,
} from "./fixtures.js";
import { choose, gameLog, paste } from "./logs.js";

const at = (page) => new URLSearchParams(page.url().split("?")[1]).get("at");

/** Seat 1's review, with no move played out. */
async function openQuickly(page, log = gameLog()) {
  await page.goto("#/review");
  await choose(page, log);
  await page.locator(".seats a").nth(1).click();
  await expect(page.getByText(/Playing out suspected move/)).toBeVisible();
  await button(page, "Cancel").click();
}

test("keys step through a pasted game, and names stay text", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>{}";
  await page.goto("#/review");
  await paste(page, gameLog("tenhou", [name, "Bo", "Cy", "Di"]));
  await expect(page.locator(".seats bdi").first()).toHaveText(name);
  await page.locator(".seats a").nth(1).click();
  await expect(page.locator(".legend li")).toHaveCount(4);
  await expect(page.getByRole("progressbar")).toBeHidden({ timeout: 90_000 });
  await expect(page.locator(".river .tile")).toHaveCount(1);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.locator(".river .tile")).toHaveCount(2);
  await page.keyboard.press("N");
  await expect(page.locator(".step h2")).toContainText(/Slip|Mistake|Blunder/);
  await expect(page.locator(".backs")).toHaveCount(3);
  await page.getByLabel("Show all hands").check();
  await expect(page.locator(".backs")).toHaveCount(0);

  const findings = review(gameLog(), { player: 1 }).games[0].decisions.filter(({ habit }) => habit);
  const { grade, topic } = findings.at(-1);
  const sought = findings.filter((each) => each.grade === grade && each.topic === topic);
  expect(sought.length).toBeLessThan(findings.length);
  await page.getByLabel("Grade").selectOption(grade);
  await page.getByLabel("Topic").selectOption(topic);
  await expect(page.locator(".jumps").first().locator("li")).toHaveCount(sought.length);
  await expect(page.getByLabel("Topic").locator(":checked")).toContainText(`(${sought.length})`);
  for (const _ of sought) await page.keyboard.press("n");
  expect(at(page)).toBe(`${findings.at(-1).round_index}.${findings.at(-1).events}`);
  await page.goBack();
  await expect(page.getByText("Whose play?")).toBeVisible();
});

test("the keys go on after a checkbox and a choice of round, and while one is held", async ({ page }) => {
  await openQuickly(page);
  await page.getByLabel("Show all hands").check();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".river .tile")).toHaveCount(2);

  await page.getByLabel("Round").focus();
  await page.keyboard.press("ArrowDown");
  const first = at(page);
  expect(first).toMatch(/^1\./);
  for (let step = 0; step < 6; step++) await page.keyboard.press("ArrowRight");
  const sixth = at(page);
  expect(sixth).toMatch(/^1\./);
  expect(sixth).not.toBe(first);
  for (let step = 0; step < 6; step++) await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("ArrowLeft");
  await expect.poll(() => at(page)).toBe(first);
});

test("the seat and the step outlast a visit to another page", async ({ page }) => {
  await openQuickly(page);
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  const left = page.url();
  await page.getByRole("link", { name: "Progress" }).click();
  await page.getByRole("link", { name: "Review", exact: true }).click();
  expect(page.url()).toBe(left);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Review: Player 2");
});

test("on a phone, the figures under the hand are labelled and can be read", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openQuickly(page);
  const figures = page.locator(".rack small");
  while ((await figures.count()) === 0) await button(page, "Forward").click();
  await expect(page.getByText("its chance to deal in")).toBeVisible();
  expect(
    await figures.first().evaluate((each) => Number.parseFloat(getComputedStyle(each).fontSize)),
  ).toBeGreaterThan(11);
  await expectToFit(page);
});

test("a failed paste stays in the box, and its error gives way to the next", async ({ page }) => {
  await page.goto("#/review");
  await paste(page, "hello");
  await expect(page.getByRole("alert")).toHaveText([/not a log in a known format/]);
  await expect(page.getByRole("textbox")).toHaveValue("hello");
  await paste(page, " ");
  await expect(page.getByRole("alert")).toHaveText([/There is nothing in that/]);
});

test("a seat with no choice is told apart from one whose hand is hidden", async ({ page }) => {
  const [start, deal] = gameLog()
    .split("\n", 2)
    .map((line) => JSON.parse(line));
  const ending = [{ type: "ryukyoku" }, { type: "end_kyoku" }, { type: "end_game" }];
  deal.tehais[0] = ["1m", "9m", "1p", "9p", "1s", "9s", "E", "S", "W", "N", "P", "F", "C"];
  deal.tehais[1] = ["2m", "3m", "4m", "6m", "7m", "8m", "2p", "3p", "4p", "6p", "7p", "8p", "2s"];
  deal.tehais[2] = deal.tehais[3] = Array(13).fill("?");
  const events = [start, deal, { type: "tsumo", actor: 0, pai: "3s" }, ...ending];
  await page.goto("#/review");
  await choose(page, events.map((event) => JSON.stringify(event)).join("\n"));
  await page.locator(".seats a").nth(1).click();
  await expect(page.locator(".lead")).toContainText("had no choice to make");
  await page.goBack();
  await page.locator(".seats a").nth(2).click();
  await expect(page.locator(".lead")).toContainText("does not show that seat's hand");
});

test("the cause of a bad log is given in Japanese", async ({ page }) => {
  await prefer(page, { language: "ja" });
  await page.goto("#/review");
  for (const [log, cause] of [
    ["hello", "牌譜ではありません"],
    ["<mjloggm ver=", "途中で切れて"],
    [gameLog().split("\n").slice(0, 9).join("\n"), "途中で切れて"],
    [gameLog().split("\n")[0], "中身がありません"],
  ]) {
    await choose(page, log);
    await expect(page.getByRole("alert")).toHaveText([
      new RegExp(`^game: [^a-z]*(mjai)?[^a-z]*${cause}[^a-z]*$`),
    ]);
  }
});

test("an illegal move is explained in Japanese", async ({ page }) => {
  const events = gameLog()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  events.splice(3, 0, { type: "reach", actor: 0 });
  events.splice(5, 0, { type: "reach_accepted", actor: 0 });
  await prefer(page, { language: "ja" });
  await page.goto("#/review");
  await choose(page, events.map((event) => JSON.stringify(event)).join("\n"));
  await expect(page.locator(".problem").first()).toContainText("1巡目: テンパイになりません");
});

test("added mistakes show in Progress, take turns when practised early, and can be removed", async ({
  page,
}) => {
  const asked = [4, 5].map((seed) =>
    question("mistake", { position: question("push", { level: 1, seed }).position }),
  );
  const missed = asked.map(({ position }, index) => ({
    drill: "mistake",
    level: 1,
    seed: 0,
    played: "",
    position: JSON.stringify(position),
    streak: 0,
    due: Date.now() + 1e7 + index,
  }));
  const shown = () => new URLSearchParams(page.url().split("?")[1]).get("position");
  await startWith(page, progressOf([], missed));
  await page.goto("#/progress");
  await expect(
    page
      .getByRole("row", { name: /Your mistakes/ })
      .getByRole("cell")
      .last(),
  ).toHaveText("2");

  await page.goto("#/mistake");
  await page.getByRole("link", { name: "Practise the next one early" }).click();
  expect(shown()).toBe(missed[0].position);
  const best = asked[0].choices.find(({ right, name }) => right && name.startsWith("discard"));
  await page.locator(`.rack [data-tile="${best.tiles[0]}"]`).first().click();
  await expect(outcome(page)).toHaveText("Right");
  await button(page, "Next question").click();
  await page.getByRole("link", { name: "Practise the next one early" }).click();
  expect(shown()).toBe(missed[1].position);

  await button(page, "Remove from my drills").click();
  await expect(page.getByText("1 will come back later")).toBeVisible();
  expect(JSON.parse(await stored(page)).missed).toEqual([missed[0]]);
});
