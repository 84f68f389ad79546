// Real Firefox and WebKit. Playwright only runs these tests: it cannot drive a stock browser, so WebDriver does.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.engine.js",
  outputDir: "../test-results/engines",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  projects: [
    { name: "firefox", workers: 1 },
    { name: "webkit", workers: 1 },
  ],
});
