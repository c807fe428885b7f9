import { defineConfig } from "@playwright/test";

// The app is served under a path, as a host might.
const url = "http://localhost:4179/some/path/";

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/web-tests",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  webServer: { command: "vite preview --port 4179 --strictPort --base /some/path/", url },
  use: {
    baseURL: url,
    locale: "en",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
