// usage: page_text.mjs URL. Prints what the page writes into its <output>, or its first error.

import { chromium } from "@playwright/test";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
const failure = new Promise((resolve) => page.on("pageerror", resolve));
await page.goto(process.argv[2]);
console.log(await Promise.race([failure, page.locator("output").textContent({ timeout: 60_000 })]));
await browser.close();
