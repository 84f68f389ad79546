import { defineConfig } from "@playwright/test";
import usual from "../playwright.config.js";

export default defineConfig({
  ...usual,
  testMatch: "*.made-up.js",
  outputDir: "../test-results/made-up",
  globalSetup: "./build.js",
  timeout: 180_000,
  webServer: undefined,
});
