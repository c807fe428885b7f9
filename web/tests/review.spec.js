import { gzipSync } from "node:zlib";
import { question, review } from "tenpai/table";
import released from "./fixtures/progress-1.json" with { type: "json" };
import {
  button,
  expect,
  expectAccessible,
  expectToFit,
  goOffline,
  outcome,
  PHONE,
  startWith,
  stored,
  test,
} from "./fixtures.js";
import { choose, gameLog, paste, playedGame } from "./logs.js";

async function answer(page, { move, action, tiles }) {
  const type = action.split(" ")[0];
  if (type !== "discard") await page.locator(`[data-move=${type}]`).click();
  if (move.includes(" ") && tiles.length === 1)
    await page.locator(`.rack [data-tile="${tiles[0]}"]`).first().click();
}

for (const rules of ["tenhou", "majsoul-3p"]) {
  test(`offline on a phone, a ${rules} log leads to its worst finding and to a drill that comes back`, async ({
    page,
  }) => {
    const log = gameLog(rules);
    const findings = review(log, { player: 1 })
      .games[0].decisions.filter(({ habit }) => habit)
      .sort((a, b) => b.cost - a.cost);
    await page.setViewportSize(PHONE);
    await page.clock.install();
    await goOffline(page);
    await page.goto("#/review");
    await choose(page, gzipSync(log));
    await page.locator(".seats a").nth(1).click();
    await expect(page.locator(".jumps").first().locator("b")).toHaveText(
      findings.map(({ cost, error }) => new RegExp(`−${cost.toLocaleString("en")}\\s±\\s${error}$`)),
      { timeout: 90_000 },
    );

    await page.locator(".jumps button").first().click();
    await page.reload();
    await expect(page.locator(".step h2")).toContainText(`Turn ${findings[0].turn}: ${findings[0].grade}`, {
      ignoreCase: true,
      timeout: 90_000,
    });
    await expect(page.locator(".options [data-chosen]")).toContainText(findings[0].reason.text, {
      ignoreCase: true,
    });
    await expectToFit(page);
    await expectAccessible(page);
    await button(page, "Add to my drills").dblclick();
    expect(JSON.parse(await stored(page))).toMatchObject({ version: 3, missed: [{ drill: "mistake" }] });

    await page.goto("#/mistake");
    await expect(page.getByText("Nothing is due now")).toBeVisible();
    await page.clock.fastForward("03:01");
    await page.getByRole("link", { name: "Practice" }).click();
    await page.getByRole("link", { name: /Your mistakes.*1 to retry/ }).click();
    await answer(page, findings[0].options[0]);
    await expect(outcome(page)).toHaveText("Right");
    expect(JSON.parse(await stored(page)).missed[0].streak).toBe(1);
    await expectToFit(page);
    await button(page, "Next question").click();
    await expect(page.getByText("Nothing is due now")).toBeVisible();
  });
}

test("the notes on furiten and no yaku are listed with their turn", async ({ page }) => {
  let log;
  let seat;
  const notesOf = (player) => review(log, { player, quick: true }).games[0].notes;
  for (let seed = 0; seat === undefined; seed++) {
    log = playedGame("tenhou", seed).log();
    seat = [0, 1, 2, 3].find((player) => notesOf(player).length > 0);
  }
  await page.goto("#/review");
  await paste(page, log);
  await page.locator(".seats a").nth(seat).click();
  const listed = page.locator("h2:has-text('Furiten and missing yaku') + ol button");
  await expect(listed).toHaveCount(notesOf(seat).length);
  await expect(listed.first()).toContainText(`turn ${notesOf(seat)[0].turn}`, { ignoreCase: true });
});

test("what cannot be reviewed gets its cause", async ({ page }) => {
  await page.goto("#/review");
  await paste(page, "hello");
  await expect(page.getByRole("alert")).toContainText("not a log in a known format");
  await expect(page.getByRole("heading", { name: "Getting a log" })).toBeVisible();
  await choose(page, "PK\x03\x04");
  await expect(page.getByRole("alert")).toHaveText([/could not be read, or is cut off/]);
  await choose(page, gzipSync(Buffer.alloc(17 * 1024 * 1024)));
  await expect(page.getByRole("alert")).toHaveText([/over 16 MB/]);
  const log = gameLog();
  await choose(page, log.slice(0, log.length / 2));
  await expect(page.getByRole("alert")).toHaveText([/damaged after \d rounds?/]);
  await expect(page.locator(".seats a")).toHaveCount(4);
});

test("a game's link is recognised however it is pasted", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("#/review");
  const tenhou = "2024010100gm-00a9-0000-01234567";
  const majsoul = "240101-0a1b2c3d-4e5f-6a7b-8c9d-0e1f2a3b4c5d";
  for (const [text, site] of [
    [`https://tenhou.net/0/?log=${tenhou}&tw=1`, "Tenhou"],
    [`Mahjong Soul Game Log:https://mahjongsoul.game.yo-star.com/?paipu=${majsoul}_a123`, "Mahjong Soul"],
    [`tenhou.net/3/?log=${tenhou}`, "Tenhou"],
    [`[雀魂牌譜] game.mahjongsoul.com/?paipu=${majsoul}`, "Mahjong Soul"],
    [tenhou, "Tenhou"],
    [` ${majsoul}\n`, "Mahjong Soul"],
  ]) {
    await paste(page, text);
    await expect(page.getByRole("alert")).toContainText(
      `only a game's id, and this page fetches nothing.${site}`,
    );
  }
  await expect(page.getByRole("alert")).toContainText("we have not run them");
  await expect(page.getByRole("alert").getByRole("link").first()).toHaveAttribute("href", /github.com/);
  await expectToFit(page);
  await paste(page, gameLog("tenhou", [majsoul, tenhou, "Cy", "Di"]));
  await expect(page.locator(".seats a")).toHaveCount(4);
});

test("nameless players are not called by a wind, and a wrong payment is warned of", async ({ page }) => {
  const events = gameLog()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const win = events.find(({ type }) => type === "hora");
  win.deltas[win.actor] += 100;
  await page.setViewportSize(PHONE);
  await page.goto("#/review");
  await choose(page, events.map((event) => JSON.stringify(event)).join("\n"));
  await expect(page.locator(".seats bdi")).toHaveText(["Player 1", "Player 2", "Player 3", "Player 4"]);
  await expect(page.locator(".warnings")).toContainText(`the payments: the log has ${win.deltas.join(" ")}`);
  await expectToFit(page);
});

test("a rule of the log that is not followed is named", async ({ page }) => {
  const [start, ...events] = gameLog().split("\n");
  const stated = { ...JSON.parse(start), tenpai: { unfollowed: ["Local yaku are not counted."] } };
  await page.goto("#/review");
  await choose(page, [JSON.stringify(stated), ...events].join("\n"));
  await expect(page.locator(".warnings")).toHaveText(/does not follow.*Local yaku are not counted\.$/);
});

test("the chart ends on the final scores, with the sticks that go to first place", async ({ page }) => {
  let table;
  for (let seed = 0; !table?.result.sticks; seed++) table = playedGame("tenhou", seed);
  await page.goto("#/review");
  await choose(page, table.log());
  await page.locator(".seats a").first().click();
  await expect(page.locator(".legend small")).toHaveText(
    table.standings.scores.map((score) => score.toLocaleString("en")),
  );
});

test("reading can be cancelled", async ({ page }) => {
  await page.goto("#/review");
  await choose(page, gameLog().repeat(400));
  await button(page, "Cancel").click();
  await choose(page, gameLog());
  await expect(page.locator(".seats a")).toHaveCount(4);
});

for (const drill of ["push", "safe", "call"]) {
  test(`a missed ${drill} question is kept by its position, beside format 1's progress`, async ({ page }) => {
    const { choices, position } = question(drill, { level: 2, seed: 4 });
    const wrong = choices.findLastIndex(({ right }) => !right);
    await page.setViewportSize(PHONE);
    await startWith(page, JSON.stringify(released));
    await page.goto(`#/${drill}?level=2&seed=4`);
    if (drill === "safe") await answer(page, choices[wrong]);
    else await page.locator(".actions button").nth(wrong).click();
    await page.reload();
    await expect(outcome(page)).toHaveText("Not quite");
    await expectToFit(page);
    const { version, tallies, missed } = JSON.parse(await stored(page));
    expect([version, tallies.slice(0, -1), missed.slice(0, -1)]).toEqual([
      3,
      released.tallies,
      released.missed,
    ]);
    expect([tallies.at(-1).asked, JSON.parse(missed.at(-1).position)]).toEqual([1, position]);
  });
}

test("Analyze takes an opponent's riichi, and shows each tile's danger", async ({ page }) => {
  await page.goto("#/analyze?hand=3568m356p24567s2z4m&dora=3z");
  await page.getByText("Type the opponents' tiles").click();
  await page.getByLabel("West's discards and melds").fill("1s 3z 9m 2z 1p");
  await page.getByLabel("Riichi by West").check();
  await expect(page.locator(".options li").first()).toContainText("Safe against West's riichi");
  await expect(page.locator('.rack > :has([data-tile="2z"]) small')).toHaveText(/in0%$/);
  await expect(page.locator('.rack > :has([data-tile="5p"]) small')).toHaveClass("bad");
  await page.getByLabel("West's discards and melds").fill("1s* 3z ｒｉｉｃｈｉ：9m 2z");
  await page.getByLabel("Riichi by West").uncheck();
  await page.getByLabel("Riichi by West").check();
  await expect(page.getByLabel("West's discards and melds")).toHaveValue("1s* 3z 9m riichi:2z");
  await page.getByLabel("West's discards and melds").fill("1s riichi:3z pon:777z");
  await expect(page.getByRole("alert")).toContainText("in west's tiles, an open hand cannot be in riichi");
});

test("the safest-tile drill names an open hand that makes a genbutsu wrong", async ({ page }) => {
  const isTrap = ({ right, safety, reason }) => !right && safety === "genbutsu" && reason.is_open;
  let seed = 0;
  while (!question("safe", { level: 1, seed }).choices.some(isTrap)) seed++;
  const trap = question("safe", { level: 1, seed }).choices.find(isTrap);
  await page.setViewportSize(PHONE);
  await page.goto(`#/safe?level=1&seed=${seed}`);
  await answer(page, trap);
  const threat = new RegExp(`${trap.reason.wind}'s open hand`, "i");
  await expect(page.getByText(/Yours: Riskier against/)).toContainText(threat);
  await expect(page.getByRole("columnheader", { name: threat })).toBeVisible();
  await expectToFit(page);
});
