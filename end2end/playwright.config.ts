import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The shell opens a page in two thirds of the time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? onPath.find(existsSync);
}

export default defineConfig({
  testDir: "tests",
  // The tests run on a debug build, often on two cores.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  // A test that passes only when tried again is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 390, height: 780 },
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        // A test runs little of the large debug WASM, so checking and optimising all of it is waste.
        "--js-flags=--wasm-lazy-validation --liftoff-only",
      ],
    },
  },
});
