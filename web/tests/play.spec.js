import { readFileSync } from "node:fs";
import { rank, review, sit } from "tenpai/table";
import {
  button,
  changeRecord,
  expect,
  expectAccessible,
  expectToFit,
  goOffline,
  limitDatabase,
  PHONE,
  prefer,
  test,
  textbox,
} from "./fixtures.js";
import { openWhere, savedGames, start } from "./sittings.js";

/** What the player below says, by preference: every kan, and in every other round every call. */
const wordsIn = (round) => [
  "ron",
  "tsumo",
  "kan",
  "kita",
  "riichi",
  ...(round % 2 ? [] : ["pon", "chi"]),
  "pass",
];

/** What the person did in a log. */
const ownEvents = (log) =>
  log
    .trim()
    .split("\n")
    .map(JSON.parse)
    .filter(({ actor = 0 }) => actor === 0)
    .map(({ type, reason }) => reason ?? type);

/** The first game from this seed on in which a false tsumo, and then that play, bring all these events. */
function gameWith(events, rules, seed) {
  let sitting = sit({ rules, length: "east", bots: "casual", seed });
  if (sitting.waiting !== "turn") return gameWith(events, rules, seed + 1);
  sitting = sit(sit(sitting.saved, { move: "tsumo" }).saved, { go_on: true });
  for (let round = 0; sitting.waiting !== "nobody"; round += Number(Boolean(sitting.result))) {
    const ways = (word) =>
      sitting.moves.map(({ move }) => move).filter((move) => move.replace("open_", "").startsWith(word));
    const word = wordsIn(round).find((each) => ways(each).length > 0);
    const [move] =
      word === "riichi" ? ways(word) : word ? ways(word).sort((a, b) => a.localeCompare(b)) : ways("");
    sitting = sit(sitting.saved, move ? { move } : { go_on: true });
  }
  const made = ownEvents(sit(sitting.saved, { log: true }).log);
  return events.every((event) => made.includes(event)) ? { seed, made } : gameWith(events, rules, seed + 1);
}

/** Runs in the page. Says the first of the words that it can, or discards as the coach says. */
async function playRound(words) {
  const find = (selector) => document.querySelector(selector);
  // Of two copies the drawn one goes, as in `gameWith`. The bots read a discard from the hand otherwise.
  const advised = () => [...document.querySelectorAll(".rack [data-mark=good]")].at(-1);
  const offers = new Set();
  while (!find(".ending")) {
    // The first costly move is taken back once, and then made again.
    if (find(".take-back")) offers.add(find(".take-back"));
    const control =
      find(`.take-back button${offers.size === 1 ? ".primary" : ":not(.primary)"}`) ??
      find(".actions:not(.checking) > button:not([data-move])") ??
      (find('.own [aria-pressed="true"]') && advised()) ??
      words.map((word) => find(`[data-move=${word}]`)).find(Boolean) ??
      advised();
    control?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

// The search for a seed begins where today's bot has one.
for (const [rules, firstSeed, events] of [
  ["tenhou", 348, ["chi", "pon", "daiminkan", "ankan", "reach"]],
  ["majsoul-3p", 201, ["pon", "kakan", "kita", "reach", "fanpai"]],
]) {
  test(`a ${rules} game, offline and with a chombo and reloads, saves a log that verifies`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE);
    await prefer(page, { pace: "instant", coach: "always" });
    await goOffline(page);
    const { seed, made } = gameWith(events, rules, firstSeed);
    await start(page, seed, rules);

    await page.getByText("Settings").click();
    await page.getByLabel("Table").selectOption("real");
    await button(page, "Tsumo").click();
    await expect(page.locator(".cause")).toContainText("does not complete the hand");
    await page.getByLabel("Table").selectOption("guided");
    await button(page, "Next round").click();

    for (let round = 0; ; round++) {
      await page.locator(".rack").waitFor();
      await page.evaluate(playRound, wordsIn(round));
      await page.reload();
      await expect(page.locator(".round-end")).toBeVisible();
      await expectToFit(page);
      if (await page.locator(".game-end").isVisible()) break;
      await button(page, "Next round").click();
    }

    const [saving] = await Promise.all([page.waitForEvent("download"), button(page, "Save the log").click()]);
    const log = readFileSync(await saving.path(), "utf8");
    const [report] = review(log).games;
    expect([report.error, report.disagreements]).toEqual([undefined, []]);
    expect(ownEvents(log)).toEqual(made);
    expect(made).toContain("chombo");
    await expectAccessible(page);

    await button(page, "Review this game").click();
    await expect(page.getByRole("heading", { name: "Review: You" })).toBeVisible();
    await expect(page.locator(".jumps button").first()).toBeVisible();
  });
}

test("after a costly move the coach offers to take it back", async ({ page }) => {
  await prefer(page, { pace: "instant" });
  const before = await openWhere(
    page,
    ({ waiting, moves }) => waiting === "turn" && moves.at(-1).grade === "blunder",
  );
  await page
    .locator(`.rack [data-tile="${before.moves.at(-1).tiles[0]}"]`)
    .first()
    .click();
  const { move } = before.moves.at(-1);
  const { hand, ...fields } = before.position;
  const played = rank(hand, { ...fields, move }).find((option) => option.move === move);
  await expect(page.getByRole("alert")).toHaveText(
    `Played out, that move costs ${played.cost.toLocaleString("en")} ± ${played.error} points.`,
  );
  const { tiles } = before.state.players[before.seat].hand;
  await expect(page.locator(".rack [data-tile]")).toHaveCount(tiles.length);
  await expect(page.locator(".rack [data-mark=bad]")).toHaveAttribute(
    "data-tile",
    before.moves.at(-1).tiles[0],
  );
  // The best move's reason speaks of the second.
  await expect(page.locator(".take-back > .options > li")).toHaveCount(3);
  await expectAccessible(page);
  await button(page, "Take it back").click();
  await expect(page.getByText("Your turn")).toBeVisible();
  expect((await savedGames(page))[0].steps).toEqual(JSON.parse(before.saved).steps);
});

for (const [word, rules] of [
  ["Tsumo", "tenhou"],
  ["Riichi", "tenhou"],
  ["Kan", "tenhou"],
  ["Kita", "tenhou-3p"],
]) {
  test(`where ${word} is best, the coach says so and marks no discard`, async ({ page }) => {
    await prefer(page, { coach: "always" });
    const isBest = ({ moves }) => moves.length > 1 && moves[0].move.startsWith(word.toLowerCase());
    const { moves } = await openWhere(page, isBest, rules);
    await expect(page.locator(".outlook .move")).toContainText(word);
    await expect(page.locator(".actions .primary")).toHaveText(word);
    await expect(page.locator(".rack [data-mark=good]")).toHaveCount(0);
    if (word !== "Riichi") return;
    await button(page, word).click();
    await expect(page.locator(".rack [data-mark=good]").first()).toHaveAttribute(
      "data-tile",
      moves[0].discard,
    );
  });
}

test("the coach warns before a call that leaves no yaku", async ({ page }) => {
  const { moves, state, seat } = await openWhere(
    page,
    ({ moves }) => moves.length === 2 && moves[0].move === "pass" && moves[1].no_yaku,
  );
  await page.locator(`[data-move=${moves[1].action.split(" ")[0]}]`).click();
  await expect(page.getByRole("alert")).toContainText("no yaku");
  await button(page, "Call anyway").click();
  await expect(
    page
      .getByRole("region", { name: `${state.players[seat].wind} seat` })
      .locator(".meld")
      .last(),
  ).toBeVisible();
});

test("a real table prompts nothing, names a missed win after the round, and asks for the count", async ({
  page,
}) => {
  await prefer(page, { pace: "instant", mode: "real", window: "open", coach: "off" });
  const won = await openWhere(page, ({ moves }) => moves[0]?.move === "ron");
  await expect(page.locator(".actions button")).toHaveText(["Chi", "Pon", "Kan", "Ron", "Pass"]);
  await page.keyboard.press("k");
  await expect(page.getByRole("status")).toContainText("Not allowed");
  await page.keyboard.press("w");
  const { han, fu, points } = sit(won.saved, { move: "ron" }).result.winners[0].score;
  await textbox(page, "Han").fill(String(han));
  await expect(page.locator(".yaku-list")).toBeHidden();
  if (han < 5) await textbox(page, "Fu").fill(String(fu));
  await textbox(page, "Points").fill(String(points + 100));
  await page.keyboard.press("Enter");
  await expect(page.locator("form .bad")).toHaveText(`✗ It is ${points.toLocaleString("en")}`);

  await page.evaluate((saved) => localStorage.setItem("tenpai.game.b", saved), won.saved);
  await page.goto("#/play?game=b");
  await button(page, "Pass").click();
  await page.evaluate(async () => {
    while (!document.querySelector(".ending")) {
      document.querySelector("[data-move=pass], [data-waiting=turn] .rack > :last-child")?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(page.getByText(/you could have won by ron/).first()).toContainText(
    points.toLocaleString("en"),
  );
});

test("a double tap discards once, and the keyboard alone plays on", async ({ page }) => {
  await prefer(page, { pace: "instant", coach: "off", mode: "real", window: "open" });
  await start(page, 0);
  const own = page.getByRole("region", { name: /East seat/ }).locator(".river .tile");
  await page.evaluate(async () => {
    // Both are stamped now, as if they came a moment apart, however slow the machine.
    const tap = () => new MouseEvent("click", { bubbles: true, detail: 1 });
    const taps = [tap(), tap()];
    for (const each of taps) {
      while (!document.querySelector("[data-waiting=turn]")) {
        document.querySelector("[data-move=pass]")?.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
      document.querySelector(".rack button").dispatchEvent(each);
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
  });
  await expect(page.locator("[data-waiting=turn]")).toBeVisible();
  await expect(own).toHaveCount(1);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(own).toHaveCount(2);
  await expect(button(page, "Pass")).toBeFocused();
});

test("a tapped tile rises before the table has answered, and none stays up", async ({ page }) => {
  await prefer(page, { pace: "slow", coach: "off" });
  await start(page, 0);
  const tile = page.locator("[data-waiting=turn] .rack button").first();
  const risen = await tile.evaluate(async (tapped) => {
    tapped.click();
    // React has drawn by the next microtask, and the worker cannot have answered.
    await Promise.resolve();
    return [...document.querySelectorAll("[data-leaving]")].map((each) => each === tapped);
  });
  expect(risen).toEqual([true]);
  await expect(page.locator(".rack button")).toHaveCount(13);
  await expect(page.locator("[data-leaving]")).toHaveCount(0);
});

test("two tabs never mix their games, and a damaged save costs only itself", async ({ page, context }) => {
  await prefer(page, { pace: "slow", coach: "off", mode: "real", window: "open" });
  await start(page, 0);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.locator(".rack button").first().click();
  await expect(other.locator(".river .tile").first()).toBeVisible();
  await page.locator(".rack button").nth(5).click();
  await expect(page).not.toHaveURL(other.url());
  const firstMoves = (await savedGames(page)).map(({ steps }) => steps[0]);
  expect(new Set(firstMoves).size).toBe(2);

  const id = new URL(other.url()).hash.split("=")[1];
  await other.close();
  await changeRecord(page, "saved", id, {
    text: JSON.stringify({ ...(await savedGames(page))[0], steps: [352] }),
  });
  await page.goto(`#/play?game=${id}`);
  await expect(page.getByRole("alert")).toContainText("damaged");
  await page.getByRole("link", { name: "New game" }).click();
  expect(await savedGames(page)).toHaveLength(2);
  await page.goBack();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Delete").click();
  await page.getByRole("link", { name: "Go on from East 1" }).click();
  await expect(page.locator(".river .tile").first()).toBeVisible();
});

test("no game is deleted unless the player asks and confirms", async ({ page }) => {
  await page.goto("");
  await page.evaluate(
    (saved) => {
      for (let id = 0; id < 30; id++) localStorage.setItem(`tenpai.game.${id}`, saved);
    },
    readFileSync("tests/fixtures/game-1.json", "utf8"),
  );
  await start(page, 0);
  await page.goto("#/play");
  await expect(page.locator(".saved-games li")).toHaveCount(31);
  for (const [answer, left] of [
    ["dismiss", 31],
    ["accept", 30],
  ]) {
    page.once("dialog", (dialog) => dialog[answer]());
    await button(page, "Delete").last().click();
    await expect.poll(() => savedGames(page)).toHaveLength(left);
  }
});

test("a game that full storage refuses stays in the tab, and is saved once there is room", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto("");
  await page.evaluate(
    (saved) => localStorage.setItem("tenpai.game.a", saved),
    readFileSync("tests/fixtures/game-1.json", "utf8"),
  );
  const lift = await limitDatabase(page);
  for (const seed of [0, 4]) {
    await start(page, seed);
    await expect(page.getByRole("alert")).toContainText("not being saved");
    await expect(page.getByRole("alert")).toBeInViewport();
  }
  const leavesUnasked = () =>
    page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await leavesUnasked()).toBe(false);

  await page.getByRole("link", { name: "Delete other games" }).click();
  await expect(page.getByRole("link", { name: "Back to the unsaved game" })).toHaveCount(2);
  await expectToFit(page);
  await lift();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Delete").click();
  await expect(page.getByRole("alert")).toBeHidden();
  expect((await savedGames(page)).map(({ seed }) => seed).sort()).toEqual(["0", "4"]);
  expect(await leavesUnasked()).toBe(true);
});

test("a chombo says whether the round is dealt again", async ({ page }) => {
  await prefer(page, { pace: "instant", mode: "real", coach: "off" });
  await start(page, 0);
  // The dealer's third mangan takes them below zero.
  for (let chombos = 1; chombos <= 3; chombos++) {
    await button(page, "Tsumo").click();
    await expect(page.locator(".round-end")).toContainText(
      chombos < 3
        ? /4,000 to each player.*The round is dealt again/
        : /4,000 to each player.*That ends the game/,
    );
    if (chombos < 3) await button(page, "Next round").click();
  }
});

for (const rules of ["tenhou", "tenhou-3p"]) {
  test(`the count of a ${rules} self-draw leaves out its counters`, async ({ page }) => {
    const wins = ({ moves, state }) => moves[0]?.move === "tsumo" && state.honba > 0;
    await prefer(page, { mode: "real", coach: "off" });
    const { saved, state } = await openWhere(page, wins, rules);
    const { han, fu, payments } = sit(saved, { move: "tsumo" }).result.winners[0].score;
    const shares = [...new Set(payments.map(({ points }) => points - 100 * state.honba))].sort(
      (a, b) => a - b,
    );
    const split = shares.length === 1 ? `${shares[0]} all` : shares.join("/");
    expect(sit(sit(saved, { move: "tsumo" }).saved, { count: `${han} ${fu} ${split}` }).count.correct).toBe(
      true,
    );

    await button(page, "Tsumo").click();
    await textbox(page, "Han").fill(String(han));
    if (han < 5) await textbox(page, "Fu").fill(String(fu));
    await textbox(page, "Points").fill("900");
    await page.keyboard.press("Enter");
    await expect(page.locator("form .bad")).toContainText(
      `= ${shares.map((share) => share.toLocaleString("en")).join("/")}`,
    );
  });
}

test("the coach does not call its own discard the player's", async ({ page }) => {
  await prefer(page, { coach: "ask" });
  const isCostlyPon = ({ move, grade, no_yaku }) =>
    move === "pon" && /mistake|blunder/.test(grade) && !no_yaku;
  const costlyPon = ({ moves, position: { hand, ...fields } = {} }) =>
    moves.some(isCostlyPon) && rank(hand, { ...fields, move: "pon" }).some(isCostlyPon);
  await openWhere(page, costlyPon);
  await button(page, "Pon").click();
  await expect(page.locator(".take-back [data-chosen] .move")).toContainText("bot's discard");
});

test("a game saved in format 1 opens", async ({ page }) => {
  await page.goto("");
  await page.evaluate(
    (saved) => localStorage.setItem("tenpai.game.a", saved),
    readFileSync("tests/fixtures/game-1.json", "utf8"),
  );
  await page.goto("#/play?game=a");
  await expect(page.locator(".game-end tbody tr")).toHaveText([
    /^1. Bot 142,800\+22.8/,
    /^2. Bot 237,200\+2.2/,
    /^3. You25,000−25/,
  ]);
});

test("a saved ema-2025 game opens, and each winner of its double ron keeps their stick", async ({ page }) => {
  await page.goto("");
  await page.evaluate(
    (saved) => localStorage.setItem("tenpai.game.a", saved),
    readFileSync("tests/fixtures/game-1-ema.json", "utf8"),
  );
  await page.goto("#/play?game=a");
  await expect(page.locator(".game-end tbody td:nth-of-type(1)")).toHaveText([
    "42,000",
    "33,600",
    "25,200",
    "19,200",
  ]);
});

test("on its side, a phone shows the board, the hand and the buttons at once", async ({ page }) => {
  await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
  await prefer(page, { mode: "real", language: "ja", theme: "dark" });
  await start(page, 0);
  for (const part of [".board", ".rack", ".actions"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  expect((await page.locator(".rack button").first().boundingBox()).width).toBeGreaterThan(40);
  await expectToFit(page);
});

/** Runs in the page. Returns how many taps the game took. */
async function tapAtRandom(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  let [taps, seen, changed] = [0, "", Date.now()];
  for (; !document.querySelector(".game-end"); taps++) {
    const controls = [...document.querySelectorAll(".game button")].filter(
      // Or chombo would follow chombo, and a game in which it costs no points at the table would never end.
      ({ dataset: { move } }) => (move !== "ron" && move !== "tsumo") || random() < 0.01,
    );
    const eager = controls.filter((control) => !control.closest(".rack"));
    const pool = eager.length > 0 && random() < 0.6 ? eager : controls;
    pool[Math.floor(random() * pool.length)]?.click();
    await new Promise((resolve) => setTimeout(resolve));
    const now = document.querySelector(".centre").textContent;
    if (now !== seen) [seen, changed] = [now, Date.now()];
    if (Date.now() - changed > 30_000) throw new Error(`stuck at ${now}`);
    if (document.querySelector("main > .problem"))
      throw new Error(document.querySelector("main > .problem").textContent);
  }
  return taps;
}

const PRESETS = ["tenhou", "majsoul-3p", "wrc-2025", "tenhou-3p", "majsoul"];
// Each kind of table plays these of the presets, or with `./dev test web_all` every one.
for (const [mode, coach, sample] of [
  ["guided", "always", [1]],
  ["guided", "off", [0, 2]],
  ["real", "ask", [3]],
  ["real", "off", [4]],
]) {
  test(`taps at random get through whole games at a ${mode} table with the coach ${coach}`, async ({
    page,
  }) => {
    test.setTimeout(600_000);
    // With no graphics card, drawing is most of the time.
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await prefer(page, { pace: "instant", mode, coach, window: "open" });
    for (const [index, rules] of PRESETS.entries()) {
      if (!process.env.TENPAI_ALL_GAMES && !sample.includes(index)) continue;
      const seed = 100 * mode.length + 10 * coach.length + index;
      await start(page, seed, rules);
      expect(await page.evaluate(tapAtRandom, seed)).toBeGreaterThan(5);
    }
  });
}
