import { button, engine, expect, findSeed, outcome, PHONE, test } from "./fixtures.js";

test.use({ viewport: PHONE });

test("every yaku has its condition and an example, in both languages", async ({ page }) => {
  const articles = Object.values(engine.yaku());
  await page.goto("#/reference");
  await expect(page.locator(".yaku > p")).toHaveText(articles.map(({ condition }) => condition));
  await expect(page.locator(".yaku .reading")).toHaveCount(articles.length);
  await page.getByLabel("Find a yaku").fill("half flush");
  await expect(page.locator(".yaku .badge")).toHaveText(["3 han, 2 if open"]);
  await page.getByLabel("Find a yaku").fill("zzzzzz");
  await expect(page.getByText("No yaku has that name.")).toBeVisible();
  await page.getByLabel("Find a yaku").fill("");

  await page.getByLabel("Language").selectOption("ja");
  await expect(page.locator(".yaku > p")).toHaveText(articles.map(() => /^[^a-z]+。$/));
});

test("a verdict links to its yaku and its points, and Back returns to it", async ({ page }) => {
  const { link } = findSeed(
    { drill: "score", level: 1, reply: "1 1 1" },
    ({ seat, grade: { score } }) =>
      seat === "east" && score.han === 3 && score.fu === 30 && score.yaku.some(({ id }) => id === "tanyao"),
  );
  await page.goto(link);
  for (const name of ["han", "fu", "points"]) await page.locator(`[name=${name}]`).fill("1");
  await button(page, "Answer").click();
  await page.getByRole("link", { name: "tanyao" }).click();
  await expect(page.locator(".yaku[aria-current]")).toContainText("Only tiles from 2 to 8");
  await expect(page.locator(".yaku[aria-current]")).toBeInViewport();

  await page.goBack();
  await expect(outcome(page)).toBeVisible();
  await page.getByRole("link", { name: "points table" }).click();
  await expect(page.locator("td[aria-current]")).toHaveText("58002000 all");
  await expect(page.locator("td[aria-current]")).toBeInViewport();
});

test("a yaku is found by the hiragana that a Japanese keyboard gives first", async ({ page }) => {
  await page.goto("#/reference");
  await page.getByLabel("Find a yaku").fill("ぴんふ");
  await expect(page.locator(".yaku h3")).toHaveText([/pinfu/]);
});

test("the list can show only the yaku that work open", async ({ page }) => {
  await page.goto("#/reference");
  await expect(page.getByText("closed only").first()).toBeVisible();
  await page.getByLabel("Only those that work open").check();
  await expect(page.getByText("closed only")).toHaveCount(0);
  await expect(page.getByRole("heading", { name: /^tanyao/ })).toBeVisible();
});
