import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { load } from "tenpai";

export { expect };
export const engine = await load();

/** Every test also fails on a console error, a request to another host, or a serious finding of axe at its end. */
export const test = base.extend({
  page: async ({ page, context, baseURL }, use) => {
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
    await use(page);
    await expectAccessible(page);
    expect(faults).toEqual([]);
  },
});

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).exclude(".tile-art").analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** The first seed whose graded question passes the test. */
export function findSeed(fields, suits) {
  for (let seed = 1; ; seed++) {
    const question = engine.drill({ ...fields, seed });
    if (suits(question))
      return { ...question, seed, link: `#/${fields.drill}?level=${fields.level}&seed=${seed}` };
  }
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const outcome = (page) => page.locator("#outcome");
