import { execFileSync } from "node:child_process";
import { Table } from "tenpai/table";
import { button, engine, expect, expectToFit, test } from "./fixtures.js";

const SCREEN = { width: 360, height: 640 };
const PRESETS = ["tenhou", "majsoul", "wrc-2025", "ema-2025", "m-league", "tenhou-3p", "majsoul-3p"];
const number = (value) => value.toLocaleString("en");
const tilesOf = (text) => engine.request({ op: "read", hand: text }).tiles;

/** A win of self-play. Every other one is spoilt: by another tile, by a discard, or by leaving out its riichi. */
function claimOf(seed) {
  const rules = PRESETS[seed % PRESETS.length];
  const table = new Table({ rules, seed });
  while (!table.result?.winners.length)
    table.result ? table.nextRound() : table.apply(table.choose("simple"));
  const [{ seat, from, tile }] = table.result.winners;
  const { players, indicators } = table.state();
  const { hand, melds, wind, riichi, kita } = players[seat];
  const tiles = from === seat ? hand.tiles.toSpliced(hand.tiles.lastIndexOf(tile), 1) : hand.tiles;
  const spoilt = seed % 2 ? ["tile", "discard", "riichi"][(seed >> 1) % 3] : undefined;
  table.free();
  return {
    rules,
    tiles,
    melds,
    win:
      spoilt === "tile"
        ? tilesOf("1234567z19p19s28p").find(
            (each) =>
              each !== tile &&
              ![...tiles, ...indicators, ...melds.flatMap((meld) => meld.tiles)].includes(each),
          )
        : tile,
    seat: wind,
    dora: indicators,
    discards: spoilt === "discard" && !tiles.includes(tile) && tile[0] !== "0" ? [tile] : [],
    tsumo: from === seat && spoilt === undefined,
    riichi: riichi && spoilt !== "riichi",
    honba: seed % 3,
    sticks: seed % 4,
    kita,
  };
}

/** Runs in the page. Enters the claim as a finger would, and gives the verdict. */
async function tapIn(claim) {
  const settled = () => new Promise((resolve) => setTimeout(resolve));
  async function tap(selector) {
    const control = [...document.querySelectorAll(selector)].at(-1);
    if (!control) throw new Error(`nothing to tap at ${selector} for ${JSON.stringify(claim)}`);
    control.click();
    await settled();
  }
  const key = (tile) => tap(`.keypad [data-tile="${tile}"]`);
  async function select(label, value) {
    const field = [...document.querySelectorAll(".field")].find(
      (each) => each.firstChild.textContent === label,
    );
    field.lastChild.value = value;
    field.lastChild.dispatchEvent(new Event("change", { bubbles: true }));
    await settled();
  }
  await tap(".back-keys > :last-child");
  await select("Rules", claim.rules);
  for (const tile of [claim.win, ...claim.tiles.toReversed()]) await key(tile);
  for (const { type, tiles } of claim.melds) {
    const red = tiles.find((tile) => tile[0] === "0");
    await tap(`input[value=${type === "chi" && red ? "redChi" : type}]`);
    await key(type === "chi" ? tiles.map((tile) => tile.replace("0", "5")).sort()[0] : (red ?? tiles[0]));
  }
  await tap(`.claimed > * > [data-tile="${claim.win}"]`);
  for (const pile of ["dora", "discards"]) {
    for (const tile of claim[pile]) {
      await tap(`input[value=${pile}]`);
      await key(tile);
    }
  }
  await tap("input[value=hand]");
  for (const flag of ["tsumo", "riichi"]) if (claim[flag]) await tap(`input[value=${flag}]`);
  await select("Winner's seat", claim.seat);
  await select("Counters", claim.honba);
  await select("Sticks", claim.sticks);
  if (claim.kita) await select("Kita", claim.kita);
  return [...document.querySelectorAll(".ruling h2, .ruling .payments, .ruling .problem")].map(
    (each) => each.textContent,
  );
}

function byTheProgram(claims) {
  const lines = claims.map(({ tiles, melds, ...fields }) =>
    JSON.stringify({
      op: "score",
      hand: [tiles.join(""), ...melds.map(({ type, tiles: laid }) => `${type}:${laid.join("")}`)].join(" "),
      ...fields,
    }),
  );
  const command = "../build/release/tenpai batch || true";
  return execFileSync("sh", ["-c", command], { input: lines.join("\n"), encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("200 wins and false wins, tapped in, get the program's verdict and payments", async ({ page }) => {
  const claims = Array.from({ length: 200 }, (_, seed) => claimOf(seed));
  const rulings = new Set();
  await page.setViewportSize(SCREEN);
  await page.goto("#/settle");
  await expect(page.locator(".keypad")).toBeVisible();
  for (const [index, { error, total, payments }] of byTheProgram(claims).entries()) {
    const [verdict, paid] = await page.evaluate(tapIn, claims[index]);
    const refusal =
      error &&
      ({ not_complete: "not complete", no_yaku: "no yaku" }[error.code] ??
        /furiten/.exec(error.message)?.[0] ??
        error.message);
    rulings.add(refusal);
    expect(verdict, JSON.stringify(claims[index])).toMatch(
      error ? new RegExp(`^No: .*${refusal}`) : `Yes: ${number(total)} in all`,
    );
    if (!error) expect(paid.match(/\d[\d,]*\d/g)).toEqual(payments.map(({ points }) => number(points)));
  }
  expect([...rulings].sort()).toEqual(["furiten", "no yaku", "not complete", undefined]);
});

test("an ordinary closed win takes 22 taps, with nothing to scroll to", async ({ page }) => {
  await page.setViewportSize(SCREEN);
  await page.goto("#/settle");
  const key = (tile) => `.keypad [data-tile="${tile}"]`;
  const taps = [
    ...tilesOf("8m2m3m4m5p6p7p3s4s5s8s8s6m7m").map(key),
    '.claimed [data-tile="8m"]',
    ...["input[value=riichi]", "input[value=dora]", key("1m"), "input[value=ura]", key("1z")],
  ];
  for (const [index, selector] of taps.entries()) {
    if (index === 14) await expect(page.locator(".ruling")).toHaveText(/tap the winning tile/);
    await page.locator(selector).click();
  }
  // Opening it, and the choice.
  await page.getByLabel("Counters").selectOption("2");
  expect(taps.length + 2).toBe(22);
  await expect(page.locator(".ruling h2")).toHaveText("Yes: 8,300 in all");
  await expect(page.locator(".assumed").getByRole("img")).toHaveCount(2);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const part of [".ruling", ".claimed", ".usual", ".assumed"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize({ width: 320, height: 553 });
  await expectToFit(page);
});

test("a hand with no yaku wins on the last discard, and a false win says what it costs", async ({ page }) => {
  await page.goto("#/settle?hand=123m456p789s2499s3s&win=3s&seat=east");
  await expect(page.locator(".ruling")).toContainText("No: it has no yaku");
  await expect(page.locator(".payments")).toHaveText(
    "Chombo: pay 4,000 to South, 4,000 to West, 4,000 to North.",
  );
  await page.getByLabel("Rules").selectOption("wrc-2025");
  await expect(page.locator(".payments")).toHaveText("Chombo: 30,000 off the final points.");
  await page.getByLabel("Last tile").check();
  await expect(page.locator(".ruling h2")).toHaveText("Yes: 2,000 in all");
  await page.getByText("House rules").click();
  await page.getByRole("spinbutton", { name: /fewer han/ }).fill("2");
  await expect(page.locator(".ruling h2")).toHaveText(/^No/);
});

test("Undo takes back the last tap, whatever it did, and Clear too", async ({ page }) => {
  await page.goto("#/settle?hand=123m456p789s2399s4s&win=4s&flags=riichi");
  const verdict = page.locator(".ruling h2");
  await page.locator("input[value=dora]").click();
  await page.locator('.keypad [data-tile="1m"]').click();
  await expect(verdict).toHaveText("Yes: 3,900 in all");
  await button(page, "Clear").click();
  await expect(page.locator(".claimed button")).toHaveCount(0);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(verdict).toHaveText("Yes: 2,000 in all");
});
