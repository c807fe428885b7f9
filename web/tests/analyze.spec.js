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
  await expect(page.getByRole("alert")).toContainText("the field 'draws' takes");
});

test("a complete hand is judged on tsumo and on ron, with its kita", async ({ page }) => {
  await page.goto("#/analyze?hand=123p456p789s1135s4s&rules=tenhou-3p");
  await page.getByLabel("Kita").selectOption("1");
  await expect(page.locator("div.good")).toContainText("kita");
  await expect(page.locator("div.bad")).toContainText(/Ron.*no yaku/i);
});

test("passed tiles are gone in every panel", async ({ page }) => {
  await page.goto("#/analyze?hand=234m456p1367888s&passed=2s2s2s2s");
  const { left } = engine.analyze("234m456p1367888s", { seen: "2222s" });
  const { win_chance } = engine.advise("234m456p1367888s", { seen: "2222s" });
  await expect(page.getByText(new RegExp(`^${left} tiles would`))).toBeVisible();
  await expect(page.locator(".advice tbody td").nth(1)).toHaveText(`${(100 * win_chance).toFixed(1)}%`);
});

test("a discard ends a passing furiten but not one in riichi, and the tile stays gone", async ({ page }) => {
  for (const [riichi, ron] of [
    ["0", "Ron 1,000"],
    ["1", "Ron not allowed: furiten"],
  ]) {
    await page.goto(`#/analyze?hand=123m456p2399s789s7z&passed=1s&riichi=${riichi}`);
    await button(page.locator(".discards").first(), "red dragon").click();
    await expect(page.locator(".waits li").first()).toContainText(`3 left${ron}`);
  }
});

test("only a closed, ready hand can be in riichi, and it discards what it drew", async ({ page }) => {
  for (const hand of ["147m258p369s1234z", "23m456p789s11z chi:123p"]) {
    await page.goto("about:blank");
    await page.goto(`#/analyze?hand=${hand}&riichi=1`);
    await expect(page.getByRole("alert")).toContainText("cannot be in riichi");
  }
  await page.goto("#/analyze?hand=123m456p2399s789s5s&riichi=1");
  await expect(page.locator(".discards tbody tr")).toHaveCount(1);
});

test("an open hand is warned that it has no yaku", async ({ page }) => {
  await page.goto("#/analyze?hand=23m456p789s11z9p chi:123s");
  await expect(page.locator(".discards tbody tr").first()).toContainText("no yaku");
  await expect(page.locator(".problem")).toContainText("a win needs one");
  await page.goto("#/analyze?hand=28m456p789s13z chi:123s");
  await expect(page.locator(".notes")).toContainText("An open hand gets no yaku");
});

test("a short hand is not called ready", async ({ page }) => {
  await page.goto("#/analyze?hand=2345m");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("9 tiles missing");
});

test("a self-draw shows who pays what", async ({ page }) => {
  await page.goto("#/analyze?hand=123m456p2399s789s");
  await expect(page.locator(".waits li").first()).toContainText("Tsumo 1,500 = 400/700");
  await page.getByLabel("Seat").selectOption("east");
  await expect(page.locator(".waits li").first()).toContainText("Tsumo 2,100 = 700 all");
});

test("errors are in Japanese too", async ({ page }) => {
  await page.goto("");
  await page.getByLabel("Language").selectOption("ja");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("リーチ麻雀が強くなる");
  for (const [link, words] of [
    ["analyze?hand=123x", "数字のあとに"],
    ["analyze?hand=1111123456789m", "4枚まで"],
    ["analyze?hand=1m chi:135p", "連続する3枚"],
    ["analyze?hand=123456789m123456p", "13枚"],
    ["analyze?hand=1m&seat=up", "自風"],
    ["analyze?hand=1m&kita=1", "抜きドラ"],
    ["waits?level=9", "範囲外"],
  ]) {
    await page.goto(`#/${link}`);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByRole("alert")).not.toContainText(/[a-z]{2,} [a-z]{2,}/);
  }
});

test.describe("without the network", () => {
  test.use({ serviceWorkers: "block", expectedFault: /load|fetch|wasm|abort/i });

  for (const file of ["advice.worker", ".wasm"]) {
    test(`a search that cannot load its ${file} says so, and can be tried again`, async ({
      page,
      context,
    }) => {
      await page.goto("#/analyze");
      await expect(field(page)).toBeVisible();
      await context.route(
        (url) => url.pathname.includes(file),
        (route) => route.abort(),
      );
      await field(page).fill("23456m456p11777z");
      await expect(page.locator(".advice .problem")).toContainText("could not be loaded");
      await context.unrouteAll();
      await button(page, "Try again").click();
      await expect(page.locator(".chart")).toBeVisible();
    });
  }
});

test("a poor hand is told to cut a lone honour", async ({ page }) => {
  await page.goto("#/analyze?hand=258m147p369s12345z");
  await expect(page.locator(".recommended").first()).toContainText("a lone honour");
  await expect(page.locator(".discards tbody th .tile").first()).toHaveAttribute("data-tile", /z$/);
});

test("a tile that has passed makes every panel say furiten, whoever lists it", async ({ page }) => {
  for (const passed of [
    "passed=4m&west=1m&discarder=west",
    "discards=9m&west=4m&north=1z&east=2z 1m&discarder=east",
  ]) {
    await page.goto(`#/analyze?hand=23456m789p23499s&dora=3z&${passed}`);
    await expect(page.locator(".waits li").first()).toContainText("Ron not allowed: furiten");
    await expect(page.getByText("You can neither call that tile").or(page.locator(".options"))).toBeVisible();
    await expect(page.locator(".options .move", { hasText: "Ron" })).toHaveCount(0);
  }
});

test("danger counts the tiles in sight", async ({ page }) => {
  const danger = page.locator('.rack > :has([data-tile="7z"]) small');
  const link = "#/analyze?hand=3568m356p24567s7z4m&dora=3z&west=1s 9m 2z 8p 2m 3s 1z riichi:4p";
  await page.goto(link);
  await expect(danger).toHaveText(/in[1-9]/);
  await page.goto(`${link}&seen=777z`);
  await expect(danger).toHaveText(/in(0|<1)%/);
});

test("a red five is not best beside the plain one", async ({ page }) => {
  await page.goto("#/analyze?hand=123m789m4056p1199s");
  const row = (tile) => page.locator(`.discards tr:has(th [data-tile="${tile}"])`);
  await expect(row("5p")).toContainText("best");
  await expect(row("0p")).toContainText("widestgives up a dora");
});

test("the tile of a ron is one tile, though the discarder lists it", async ({ page }) => {
  await page.goto("#/analyze?hand=23456m789p23499s1m&dora=3z&west=1m&seen=11m");
  await expect(page.locator("div.good").last()).toContainText("Ron 1,000");
  await expect(page.locator(".options .move", { hasText: "Ron" })).toBeVisible();
});

test("the points table follows the rules of the win", async ({ page }) => {
  await page.goto("#/analyze?hand=234m567p34588s67m8m&riichi=1&dora=1m&rules=m-league");
  await page.getByText("How the ron is scored").click();
  await page.getByRole("link", { name: "Find it in the points table" }).last().click();
  const cell = page.locator(".points tr", { has: page.getByRole("rowheader", { name: "30", exact: true }) });
  await expect(cell.first().locator("td").last()).toContainText("8000");
  await page.getByLabel("Rules").selectOption("tenhou");
  await expect(cell.first().locator("td").last()).toContainText("7700");
});
