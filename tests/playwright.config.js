import { defineConfig } from "@playwright/test";

const port = Number(process.env.PORT ?? 8123);

export default defineConfig({
  testMatch: "**/*.spec.js",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [["list"], ["./support/skipped.js"]],
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1280, height: 800 },
    // Figures then rest on their last frame. Tests of motion ask for it.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: {
    command: `cargo xtask serve --no-build --port ${port}`,
    port,
    reuseExistingServer: Boolean(process.env.PORT),
    timeout: 600_000,
  },
});
