// usage: page_text.mjs URL. Prints what the page writes into its <output>, or its first error.

import { execSync } from "node:child_process";
import { chromium } from "@playwright/test";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
const failure = new Promise((resolve) => page.on("pageerror", resolve));
await page.goto(process.argv[2]);
console.log(await Promise.race([failure, page.locator("output").textContent({ timeout: 60_000 })]));
await browser.close();
