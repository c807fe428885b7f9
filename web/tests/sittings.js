import { sit } from "tenpai/table";
import { expect, records } from "./fixtures.js";

export async function start(page, seed, rules = "tenhou") {
  await page.goto(`#/play?seed=${seed}&rules=${rules}&length=east&bots=casual&version=2`);
  await page.locator("button.primary").click();
  await expect(page.locator(".board")).toBeVisible();
}

export const savedGames = async (page) => (await records(page, "saved")).map(({ text }) => JSON.parse(text));

/** Makes the best moves until `wanted(sitting)`, or the end of the game. */
function playUntil(seed, wanted, rules) {
  let sitting = sit({ rules, length: "east", bots: "casual", seed });
  while (!wanted(sitting) && sitting.waiting !== "nobody")
    sitting = sit(sitting.saved, sitting.moves[0] ? { move: sitting.moves[0].move } : { go_on: true });
  return sitting;
}

/** The first such point in the first game that has one. */
function firstWhere(wanted, rules = "tenhou") {
  for (let seed = 0; ; seed++) {
    const sitting = playUntil(seed, wanted, rules);
    if (wanted(sitting)) return sitting;
  }
}

let opened = 0;

export async function openGame(page, sitting) {
  const id = `g${opened++}`;
  await page.goto("");
  await page.evaluate((entry) => localStorage.setItem(...entry), [`tenpai.game.${id}`, sitting.saved]);
  await page.goto(`#/play?game=${id}`);
  return sitting;
}

/** Opens a game at the first point where `wanted(sitting)`. */
export const openWhere = (page, wanted, rules) => openGame(page, firstWhere(wanted, rules));
