// Tests that need the machine to themselves: a build, or a display.
import { defineConfig } from "@playwright/test";
import usual from "../playwright.config.js";

export default defineConfig({
  ...usual,
  testMatch: "*.machine.js",
  outputDir: "../test-results/machine",
  workers: 1,
  timeout: 600_000,
  webServer: undefined,
});
