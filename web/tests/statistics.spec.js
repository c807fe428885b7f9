import { stats } from "tenpai/table";
import { button, expect, expectToFit, test } from "./fixtures.js";
import { chooseAll, ownLogs } from "./logs.js";

async function addAsAnn(page, logs) {
  await page.goto("#/review");
  await chooseAll(page, { ...logs.map(({ log }) => log) });
  await page.locator(".games a", { hasText: "Ann" }).first().click();
  await page.locator(".seats a", { hasText: "Ann" }).click();
  await page.getByRole("link", { name: "‹ Your games" }).click();
  await page.getByRole("link", { name: "Statistics" }).click();
}

test("the rates are the engine's, with three players and strangers kept apart", async ({ page }) => {
  const four = ownLogs(11);
  const strangers = ownLogs(2, "wrc-2025").map(({ log }) => ({ log: log.replace("Ann", "Eve") }));
  await page.setViewportSize({ width: 320, height: 640 });
  await addAsAnn(page, [...four, ...ownLogs(2, "tenhou-3p"), ...strangers]);
  const { figures, rounds } = stats(
    four.map(({ log }) => log),
    { player: "Ann" },
  );
  await expect(page.locator(".lead")).toHaveText(
    `11 games of four players, ${rounds} rounds. Left out: 2 games without your name.`,
  );
  const { value, error } = figures.find(({ name }) => name === "deal_in");
  await expect(page.getByRole("row", { name: "Deals in" }).locator("td").first()).toHaveText(
    `${(100 * value).toFixed(1)}% ± ${(100 * error).toFixed(1)}`,
  );
  await expect(page.locator(".rates .badge")).toHaveCount(figures.filter(({ clear }) => clear).length);
  await page.getByLabel("Figure").selectOption("win");
  await expect(page.getByRole("img", { name: /^Wins: / }).locator("circle")).toHaveCount(2);
  await expectToFit(page);
  await page.getByLabel("Which games").selectOption({ label: "Your logs, three players (2)" });
  await expect(page.getByRole("columnheader", { name: "The bot" })).toBeVisible();
});

test("a habit leads to its findings and its drill", async ({ page }) => {
  const logs = ownLogs(2);
  const { summary } = stats(
    logs.map(({ log }) => log),
    { player: "Ann", judge: true },
  );
  await addAsAnn(page, logs);
  await page.getByRole("button", { name: /not yet reviewed/ }).click();
  await expect(page.locator(".losses > p")).toContainText(
    new RegExp(
      `^${Math.round(summary.cost / summary.rounds).toLocaleString("en")}\\s±.* in 2 reviewed games`,
    ),
    { timeout: 90_000 },
  );
  await expect(button(page, "Stop")).toBeHidden();
  await expect(page.locator(".luck tr")).toHaveCount(7);
  await page.locator("a.habit").first().click();
  await expect(page.locator(".jumps a")).toHaveCount(summary.habits[0].findings);
  await expect(page.getByRole("link", { name: /^Practise: / }).first()).toBeVisible();
  const cost = (await page.locator(".jumps b").first().textContent()).split("−")[1];
  await page.locator(".jumps a").first().click();
  await expect(page.locator(".step")).toContainText(cost);
});
