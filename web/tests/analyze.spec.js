import { button, engine, expect, test } from "./fixtures.js";

const field = (page) => page.getByLabel("Type or paste a hand");

test("a pasted hand shows its waits and their verdicts", async ({ page }) => {
  await page.goto("#/analyze");
  await field(page).fill("２３ｍ 456p 55678s [234p]");
  await expect(page.getByRole("heading", { name: "Ready" })).toBeVisible();
  await expect(page.locator(".waits li").first()).toContainText("Ron not allowed: no yaku");
  await expect(page.locator(".waits li").last()).toContainText("Ron 1,000 (tanyao)");
});

test("tapped tiles build a hand, and Back undoes them", async ({ page }) => {
  await page.goto("#/analyze");
  const keypad = page.locator(".keypad");
  for (const name of ["4 of dots", "red 5 of dots", "east wind", "east wind"])
    await button(keypad, name).click();
  await page.getByLabel("Concealed kan").check();
  await button(keypad, "red dragon").click();
  await expect(field(page)).toHaveValue("40p11z ankan:7777z");
  await expect(page.locator(".hand .back")).toHaveCount(2);
  await page.goBack();
  await expect(field(page)).toHaveValue("40p11z");
});

test("a shared link brings back the position and its advice", async ({ page, context }) => {
  await page.goto("#/analyze?hand=44678m1134678s67z");
  await page.getByLabel("Rules").selectOption("m-league");
  await page.getByLabel("Draws left").selectOption("10");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByLabel("Rules")).toHaveValue("m-league");
  const { win_chance } = engine.advise("44678m1134678s67z", { rules: "m-league", draws: 10 });
  await expect(other.locator(".advice tbody tr").first()).toContainText(`${(100 * win_chance).toFixed(1)}%`);
  await expect(other.locator(".chart .series")).toHaveCount(3);
});

test("an edit cancels the search", async ({ page }) => {
  // The first worker never gets its request, so it is as busy as the longest search.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => {
      Worker.prototype.postMessage = post;
    };
  });
  const started = page.waitForEvent("worker");
  await page.goto("#/analyze?hand=58m478p35799s1234z");
  const closed = (await started).waitForEvent("close");
  await expect(page.getByText("Thinking…")).toBeVisible();
  await field(page).fill("23456m456p11777z");
  await closed;
  await expect(page.locator(".advice tbody")).toContainText("100.0%");
});

test("bad input is explained, and markup stays text", async ({ page }) => {
  const markup = '1m<img src=x onerror="alert(1)">';
  await page.goto(`#/analyze?hand=1m&rules=${encodeURIComponent(markup)}`);
  await expect(page.getByRole("alert")).toContainText("<img src=x");
  await page.goto("#/analyze");
  await field(page).fill(markup);
  await expect(page.getByRole("alert").locator("code")).toHaveText(markup);
  await expect(page.getByRole("alert").locator("mark")).toHaveText("<");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a number in the address that is none is refused", async ({ page }) => {
  await page.goto("#/analyze?hand=44678m1134678s67z&draws=abc&riichi=0");
  await expect(page.getByRole("alert")).toContainText("whole number");
});

test("a complete hand is judged on tsumo and on ron, with its kita", async ({ page }) => {
  await page.goto("#/analyze?hand=123p456p789s1135s4s&rules=tenhou-3p");
  await page.getByLabel("Kita").selectOption("1");
  await expect(page.locator("div.good")).toContainText("kita");
  await expect(page.locator("div.bad")).toContainText(/Ron.*no yaku/i);
});
