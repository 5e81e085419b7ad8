import { type Browser, type BrowserContext, chromium, type Locator, type Page } from "@playwright/test";
import config from "../playwright.config.ts";
import { packFile } from "../tests/packs.ts";
import { Server } from "../tests/server.ts";

/** Browsers count 127.0.0.1 as secure, and offer Brotli to it. Under this name they do not. */
export const LAN_HOST = "quizhall.test";
export const PATIENCE_MS = 180_000;
export const [RIGHT, NEAR] = ["Quillwort", "Merlin's grass"];
const WRONG = ["Hornwort", "Frogbit", "Duckweed"];
export const QUESTIONS = [
  { text: "Which plant grows in the first pond?", answer: RIGHT, wrong: WRONG },
  { text: "Which plant grows in the second pond?", answer: RIGHT },
  { text: "Which plant grows in the third pond?", answer: RIGHT, wrong: WRONG },
];

export type Room = { game: string; pin: string };

/** Runs `measure` on a fresh server and browser, and prints its result as JSON for benchmarks/measures. */
export async function report(flags: string[], measure: (server: Server, browser: Browser) => Promise<object>): Promise<void> {
  const server = await Server.start("--log-level", "warn", ...flags);
  try {
    await server.importPack("ponds", packFile("Ponds", QUESTIONS));
    const options = config.use?.launchOptions;
    // Players' browsers run WASM with the default settings.
    const usual = (options?.args ?? []).filter((flag) => !flag.startsWith("--js-flags"));
    const args = [...usual, `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, "--no-proxy-server"];
    const browser = await chromium.launch({ ...options, args });
    console.log(JSON.stringify(await measure(server, browser).finally(() => browser.close())));
  } finally {
    await server.stop();
  }
}

/** A page with cookies and an empty cache of its own. */
export async function newPage(browser: Browser, viewport = { width: 390, height: 780 }, locale = "en"): Promise<Page> {
  const context = await browser.newContext({ viewport, locale });
  context.setDefaultTimeout(PATIENCE_MS);
  return context.newPage();
}

/** Only Next closes a question, since the clock outlasts any crowd. */
export async function openRoom(server: Server, host: BrowserContext): Promise<Room> {
  const choice = { pack: "ponds", count: QUESTIONS.length, seconds: 300 };
  const reply = await (await host.request.post(`${server.url}/api/host/open`, { data: { choice } })).json();
  if (!reply.success) throw new Error(`no room was opened: ${reply.message}`);
  return reply.data;
}

// These selectors hold in every language.
/** Every page has the Sound switch, which the last of its WASM enables. */
export const AWAKE = "button.sound:enabled";
export const [NAME_FIELD, JOIN_BUTTON] = ["input[name=name]:enabled", "button[name=join]:enabled"];
export const seatOf = (page: Page, name: string): Locator => page.locator(".badge").getByText(name);

export const awake = (page: Page): Promise<void> => page.locator(AWAKE).first().waitFor({ state: "attached" });

export async function join(page: Page, name: string): Promise<void> {
  await page.locator(NAME_FIELD).pressSequentially(name);
  await page.locator(JOIN_BUTTON).click();
}
