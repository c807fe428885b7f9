import { button, engine, expect, expectAccessible, findSeed, outcome, test, textbox } from "./fixtures.js";

test("a tile tapped before Not ready is not outlined as right", async ({ page }) => {
  const { link, grade } = findSeed(
    { drill: "waits", level: 2, reply: "none" },
    ({ grade }) => !grade.correct,
  );
  await page.goto(link);
  const wrong = [..."123456789"].find((digit) => !grade.missed.some((wait) => wait[0] === digit));
  await page.locator(`.picker [data-tile^="${wrong}"]`).click();
  await button(page, "Not ready").click();
  await expect(outcome(page)).toHaveText("Not quite");
  await expect(page.locator('.picker [data-mark], .picker [aria-pressed="true"]')).toHaveCount(0);
});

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

  await page.goto("about:blank");
  await page.goto(link);
  const wrong = [..."123456789"].find((digit) => !grade.missed.some((wait) => wait[0] === digit));
  await page.locator(`.picker [data-tile="${grade.missed[0]}"]`).click();
  await page.locator(`.picker [data-tile^="${wrong}"]`).click();
  await button(page, "Answer").click();
  await expect(outcome(page)).toHaveText("Not quite");
  await expect(page.getByText("missed", { exact: true })).toHaveCount(2);
  await expect(page.locator(`.near-misses .counted [data-tile^="${wrong}"]`)).toBeVisible();
  await expect(page.locator(".near-misses")).toContainText(/left over|all four/);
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
  await expect(page.locator(".summary")).toContainText(
    `${played.length - 1} of ${played.length} discards right`,
  );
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
    await textbox(page, "Han").fill(String(han));
    await textbox(page, "Fu").fill(String(givenFu));
    await textbox(page, "Points").fill(points.toLocaleString("en"));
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

test("a legal riichi is explained as legal", async ({ page }) => {
  await page.goto("#/chombo?level=3&seed=19");
  await button(page, "Yes").click();
  await expect(page.locator(".cause")).toContainText("the hand is closed");
  await expect(page.locator(".result")).not.toContainText("no yaku");
  await expect(page.locator(".waits li").first()).toContainText(/Ron [\d,]+ \(riichi/);
});

test("a verdict that a hand is not ready says what would make it so", async ({ page }) => {
  await page.goto(
    findSeed({ drill: "chombo", level: 3, reply: "no" }, ({ grade }) => grade.cause === "not_ready").link,
  );
  await button(page, "No").click();
  await expect(page.locator(".result .pile")).toContainText("ready if you discard");

  const { link, grade } = findSeed({ drill: "waits", level: 1, reply: "none" }, ({ grade }) => grade.correct);
  await page.goto(link);
  await button(page, "Not ready").click();
  await expect(page.locator(".accepts .tile")).toHaveCount(Object.keys(grade.analysis.accepts).length);
});

test("a red five or a furiten wait is not held up as the answer", async ({ page }) => {
  const shown = page.locator(".result > table tbody th .tile");
  await page.goto("#/discard?level=3&seed=67");
  await page.locator('.hand [data-tile="9p"]').first().click();
  await expect(shown).toHaveCount(2);
  await expect(shown.last()).not.toHaveAttribute("data-tile", "0m");

  await page.goto("#/discard?seed=183&played=9s1p3p1m2m7s7p");
  await page.locator('.hand [data-tile="8s"]').click();
  await expect(outcome(page)).toHaveText("Right");
  await expect(page.locator(".result")).toContainText("is widest, but leaves you furiten");
});

test("a deal that runs out of tiles is summed up too", async ({ page }) => {
  const played = [];
  const drawn = () => engine.drill({ drill: "discard", level: 3, seed: 1, played }).drawn;
  while (played.length < 17) played.push(drawn());
  await page.goto(`#/discard?level=3&seed=1&played=${played.join("")}`);
  await page.locator(".hand button").last().click();
  await expect(page.locator(".summary")).toHaveText(
    /run out, with your hand 5 from ready\. \d+ of 18 discards/,
  );
});

test("Analyze scores a question as the drill did, ura included", async ({ page }) => {
  const { link, grade } = findSeed(
    { drill: "score", level: 2, reply: "1 1 1" },
    ({ action, grade }) =>
      action === "ron" && grade.score.han < 5 && grade.score.yaku.some(({ id }) => id === "ura"),
  );
  await page.goto(link);
  for (const name of ["han", "fu", "points"]) await page.locator(`[name=${name}]`).fill("1");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Open this hand in Analyze" }).click();
  await expect(page.locator(".editor")).toContainText("Ura indicator");
  await expect(page.locator("div.good").last()).toHaveText(
    new RegExp(`^Ron ${grade.score.points.toLocaleString("en")} .*ura`),
  );
});
