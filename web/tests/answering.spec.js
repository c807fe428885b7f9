// An answer counts once, whatever the player does around it.

import { asked, button, engine, expect, findSeed, outcome, PHONE, test } from "./fixtures.js";

const legal = findSeed({ drill: "chombo", level: 1, reply: "yes" }, ({ grade }) => grade.correct);
const tileKey = (page, rank) => page.locator(".picker button").nth(rank - 1);

test("Next question goes on after the missed question has fallen due", async ({ page }) => {
  const start = Date.parse("2027-01-01");
  await page.clock.setFixedTime(start);
  await page.goto(legal.link);
  await button(page, "No").click();
  await page.clock.setFixedTime(start + 4 * 60_000);
  await button(page, "Next question").click();
  await expect(outcome(page)).toBeHidden();
  expect(page.url().endsWith(legal.link)).toBe(false);

  await button(page, "No").click();
  await button(page, "Next question").click();
  await expect(page.getByText("You missed this before")).toBeVisible();
  await expect(button(page, "Yes")).toBeVisible();
});

test("a reload and Back show the verdict again, and count nothing", async ({ page }) => {
  await page.goto("#/score?level=1&seed=9");
  for (const [name, text] of Object.entries({ han: "1", fu: "30", points: "300/500" }))
    await page.locator(`[name=${name}]`).fill(text);
  await button(page, "Answer").click();
  await page.reload();
  await expect(outcome(page)).toHaveText("Not quite");
  await button(page, "Next question").click();
  await expect(outcome(page)).toBeHidden();
  await page.goBack();
  await expect(outcome(page)).toHaveText("Not quite");
  await expect(page.locator("[name=points]")).toHaveValue("300/500");
  expect(await asked(page)).toBe(1);
});

test("a turn played before Back is not asked again by Draw", async ({ page }) => {
  await page.goto("#/discard?level=3&seed=67");
  await page.locator('.hand [data-tile="6p"]').click();
  await button(page, "Draw").click();
  await expect(page.getByText("Turn 2")).toBeVisible();
  await page.locator('.hand [data-tile="4s"]').click();
  await page.goBack();
  await page.reload();
  await button(page, "Draw").click();
  await expect(page.getByText("Turn 2")).toBeVisible();
  await expect(outcome(page)).toBeVisible();
  expect(await asked(page)).toBe(2);
});

test("Enter answers after a level was chosen", async ({ page }) => {
  await page.goto("#/waits?level=1&seed=1");
  await page.getByRole("link", { name: "2", exact: true }).press("Enter");
  await expect(page).toHaveURL(/level=2&seed=/);
  await expect(page.locator(".picker")).toBeVisible();
  await page.keyboard.press("3");
  await page.keyboard.press("Enter");
  await expect(outcome(page)).toBeVisible();
});

test("Enter on a second tile picks it, and after a click answers", async ({ page }) => {
  await page.goto("#/waits?level=1&seed=1");
  await tileKey(page, 1).press("Enter");
  await tileKey(page, 2).press("Enter");
  await expect(page.locator(".picker [aria-pressed=true]")).toHaveCount(2);
  await expect(outcome(page)).toBeHidden();
  await tileKey(page, 3).click();
  await page.keyboard.press("Enter");
  await expect(outcome(page)).toBeVisible();
});

test("holding Enter does not skip the verdict", async ({ page }) => {
  await page.goto("#/waits?level=1&seed=1");
  await expect(page.locator(".picker")).toBeVisible();
  await page.keyboard.press("3");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(outcome(page)).toBeVisible();
  await expect(page).toHaveURL(/seed=1$/);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  async function centreOf(control) {
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  test("the second tap of a double tap does not land on what has appeared", async ({ page }) => {
    const start = Date.parse("2027-01-01");
    await page.clock.setFixedTime(start);
    await page.goto("#/discard?level=3&seed=67");
    await page.locator('.hand [data-tile="6p"]').tap();
    // Wherever the layout has it, Draw is put where the next turn has a tile.
    const spot = await centreOf(page.locator(".hand button").first());
    await button(page, "Draw").evaluate((draw, [x, y]) => {
      const { left, top } = draw.getBoundingClientRect();
      draw.style.translate = `${x - left - 10}px ${y - top - 10}px`;
      draw.style.zIndex = 9;
    }, spot);
    await page.addStyleTag({ content: ".question .pile { display: none }" });
    await page.clock.setFixedTime(start + 1000);
    await page.touchscreen.tap(...spot);
    await expect(page.getByText("Turn 2")).toBeVisible();
    await page.touchscreen.tap(...spot);
    await expect(outcome(page)).toBeHidden();

    await page.clock.setFixedTime(start + 2000);
    await page.touchscreen.tap(...spot);
    await expect(outcome(page)).toBeVisible();
    expect(await asked(page)).toBe(2);
  });

  test("a key that stays put may be tapped twice", async ({ page }) => {
    await page.clock.setFixedTime(0);
    await page.goto("#/analyze");
    const spot = await centreOf(button(page.locator(".keypad"), "1 of dots"));
    await page.touchscreen.tap(...spot);
    await page.touchscreen.tap(...spot);
    await expect(page.getByLabel("Type or paste a hand")).toHaveValue("11p");
  });
});

test("points are taken as players say them", async ({ page }) => {
  const cases = [
    [({ seat, action }) => action === "tsumo" && seat !== "east", (paid) => `${paid[0]}/${paid[2]}`],
    [({ seat, action }) => action === "tsumo" && seat === "east", (paid) => `${paid[0]} all`],
    [({ grade }) => grade.score.limit === "mangan", () => "Mangan"],
  ];
  for (const [suits, say] of cases) {
    const { link, grade } = findSeed(
      { drill: "score", level: 2, reply: "1 1 1" },
      (question) => question.grade.score.han < 5 && suits(question),
    );
    const { han, fu, payments } = grade.score;
    await page.goto(link);
    await expect(outcome(page)).toBeHidden();
    await page.locator("[name=han]").fill(String(han));
    await page.locator("[name=fu]").fill(String(fu));
    await page.locator("[name=points]").fill(say(payments.map(({ points }) => points).sort((a, b) => a - b)));
    await page.keyboard.press("Enter");
    await expect(outcome(page)).toHaveText("Right");
  }
});

test("points that cannot be read are asked for again, and from 5 han fu are not asked for", async ({
  page,
}) => {
  const { link, seed } = findSeed(
    { drill: "score", level: 2, reply: "1 1 1" },
    ({ grade }) => grade.score.han === 5,
  );
  await page.goto(link);
  await page.locator("[name=han]").fill("5");
  await expect(page.locator("[name=fu]")).toBeDisabled();
  await page.locator("[name=points]").fill("lots");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("cannot be read");

  const { points } = engine.drill({ drill: "score", level: 2, seed, reply: "1 1 1" }).grade.score;
  await page.locator("[name=points]").fill(String(points));
  await page.keyboard.press("Enter");
  await expect(page.locator("form small")).toHaveText(["✓ Right", "Not needed", "✓ Right"]);
  expect(await asked(page)).toBe(1);
});
