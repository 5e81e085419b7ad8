import { test as base, type BrowserContext, expect, type Page } from "@playwright/test";
import { Server } from "./server.ts";

type TestFixtures = {
  /** Page errors and policy violations in any of the test's browsers; any of them fails it. */
  faults: string[];
  /** Opens a page in another browser, with cookies of its own. */
  newVisitor: () => Promise<Page>;
  /** Starts a server for this test alone. */
  startServer: (...flags: string[]) => Promise<Server>;
};

type WorkerFixtures = {
  /** Shared by a worker's tests, so each needs its own names and packs. It takes a guess at once. */
  server: Server;
};

function watch(context: BrowserContext, faults: string[]): void {
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => {
    if (/Content.Security.Policy|panicked/i.test(message.text())) faults.push(message.text());
  });
}

/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */
export const test = base.extend<TestFixtures, WorkerFixtures>({
  server: [
    async ({}, use) => {
      const server = await Server.start("--min-answer-ms", "0");
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  startServer: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (...flags) => {
      const server = await Server.start(...flags);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  context: async ({ context, faults }, use) => {
    watch(context, faults);
    await use(context);
  },
  newVisitor: async ({ browser, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      watch(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Keeps the WASM from the page until the returned function is called. */
export async function holdWasm(page: Page, files = /\.wasm$/): Promise<() => void> {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(files, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

export { expect };
