import { readFileSync } from "node:fs";
import { needs } from "tenpai/table";
import { button, engine, expect, expectAccessible, expectToFit, goOffline, test } from "./fixtures.js";

const NAMES = ["Ann", "Bo", "<b>Cy", "Di"];
const scores = (page) => page.locator(".corner strong");
const pick = (page, question, name) => page.getByRole("group", { name: question }).getByLabel(name).check();

async function start(page, rules = "tenhou") {
  await page.goto("#/keeper");
  for (const [seat, name] of NAMES.entries()) await page.locator(".names input").nth(seat).fill(name);
  await page.getByLabel("Rules").selectOption(rules);
  await page.getByLabel("Length").selectOption("east");
  await button(page, "Start").click();
}

async function enter(page) {
  await expect(button(page, "Enter")).toBeInViewport();
  await expectToFit(page);
  await button(page, "Enter").click();
}

async function win(page, winners, from, han, fu) {
  await button(page, "Win").click();
  for (const winner of winners) await pick(page, "Who won?", winner);
  await pick(page, "From whom?", from);
  for (const index of winners.keys()) {
    await page.getByRole("combobox", { name: "Han", exact: true }).nth(index).selectOption(`${han} han`);
    if (fu) await page.getByRole("combobox", { name: "Fu" }).nth(index).selectOption(String(fu));
  }
  await enter(page);
}

test("a whole game is kept offline on a small phone, through a closed tab", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 553 });
  await goOffline(page);
  await start(page);
  await expect(button(page, "Chombo")).toBeInViewport();
  await page.getByRole("region", { name: "Bo" }).getByRole("button").click();
  await expect(scores(page)).toHaveText(["25,000", "24,000", "25,000", "25,000"]);
  await expectAccessible(page);
  await button(page, "Draw").click();
  await pick(page, "Who was ready?", "Ann");
  await page.goto("about:blank");
  await page.goto("#/keeper");
  await enter(page);
  await expect(page.locator(".round")).toHaveText("East 11 counter1 stick");
  await expect(scores(page)).toHaveText(["26,500", "25,500", "23,500", "23,500"]);

  // The nearer winner takes the counter and the stick.
  await win(page, ["Di", "Bo"], "<b>Cy", 3, 30);
  await expect(scores(page)).toHaveText(["26,500", "29,400", "15,400", "28,700"]);
  await expect(page.locator(".history li").first()).toContainText(
    "Di wins 3,900 from <b>Cy, plus 300 for counters, plus 1,000 in sticks.",
  );

  await button(page, "Win").click();
  await pick(page, "Who won?", "Ann");
  await pick(page, "From whom?", "Tsumo");
  await button(page, "Count from the tiles").click();
  for (const tile of engine.request({ op: "read", hand: "234m567p34588s678m" }).tiles)
    await page.locator(`.keypad [data-tile="${tile}"]`).click();
  await page.locator('.claimed [data-tile="8m"]').click();
  await button(page, "Use this win").click();
  await enter(page);
  await expect(scores(page)).toHaveText(["29,200", "28,100", "14,700", "28,000"]);

  await button(page, "Chombo").click();
  await pick(page, "Who made the chombo?", "Di");
  await enter(page);
  await expect(scores(page)).toHaveText(["31,200", "30,100", "18,700", "20,000"]);
  await button(page, "Undo").first().click();
  await win(page, ["Bo"], "Ann", 1, 30);

  const { ways } = needs([28_000, 28_200, 29_100, 14_700], { seat: "north", length: "east" });
  await page.getByText("What <b>Cy needs").click();
  await expect(page.locator("details[open] td")).toHaveCount(ways.length);
  await expect(page.locator("details[open] td").nth(1)).toContainText(
    ways[1].least.points.toLocaleString("en"),
  );
  await expectToFit(page);
  await win(page, ["Ann"], "Di", 5);
  await expect(page.locator(".placings tbody tr")).toHaveText([
    "1. Ann36,200+46.2+6.2 +40",
    "2. Bo29,100+9.1−0.9 +10",
    "3. Di20,000−20−10 −10",
    "4. <b>Cy14,700−35.3−15.3 −20",
  ]);

  // A change to the first win settles the later rounds again, and Cancel leaves all as it was.
  for (const [word, first] of [
    ["Cancel", "1. Ann36,200"],
    ["Enter", "1. Ann36,200"],
  ]) {
    await button(page, "Change").nth(-2).click();
    await page.getByRole("combobox", { name: "Han", exact: true }).first().selectOption("2 han");
    await expect(page.locator(".net")).toContainText("Di +3,300");
    await button(page, word).click();
    await expect(page.locator(".placings tbody tr").first()).toContainText(first);
    await expect(page.locator(".placings")).toContainText(word === "Enter" ? "Di18,100" : "Di20,000");
  }

  // Without the draw, no counter and no stick were on the table.
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Undo").last().click();
  await expect(page.locator(".history li.panel").last()).toContainText("Di wins 2,000 from <b>Cy.");
});

test("a riichi that was forgotten can be ticked beside the tiles, and Back keeps them", async ({ page }) => {
  await start(page);
  await button(page, "Win").click();
  await pick(page, "Who won?", "Bo");
  await pick(page, "From whom?", "Di");
  await button(page, "Count from the tiles").click();
  for (const tile of engine.request({ op: "read", hand: "234m56799p234678s" }).tiles)
    await page.locator(`.keypad [data-tile="${tile}"]`).click();
  await page.locator('.claimed [data-tile="3s"]').click();
  await expect(page.locator(".ruling h2")).toHaveText("No: it has no yaku");
  await page.goBack();
  await button(page, "Count from the tiles").click();
  await page.getByLabel("Riichi", { exact: true }).check();
  await expect(page.locator(".payments")).toHaveText("Di pays 1,300");
  await button(page, "Use this win").click();
  await expect(page.locator(".net li")).toHaveText(["Ann 0", "Bo +1,300", "<b>Cy 0", "Di −1,300"]);
});

test("a score in format 1 opens, and one that is damaged or newer is left alone", async ({ page }) => {
  const text = readFileSync("tests/fixtures/keeper-1.json", "utf8");
  await page.goto("#/keeper");
  for (const [stored, shown] of [
    [text.replace('"version": 1', '"version": 2'), /newer version/],
    [text.slice(0, 99), /damaged/],
    [text, /Cy wins 32,000 by tsumo/],
  ]) {
    await page.evaluate((value) => localStorage.setItem("tenpai.keeper", value), stored);
    await page.reload();
    await expect(page.locator("main")).toContainText(shown);
    expect(await page.evaluate(() => localStorage.getItem("tenpai.keeper"))).toBe(stored);
  }
  await expect(scores(page)).toHaveText(["2,000", "35,000", "67,000"]);
});
