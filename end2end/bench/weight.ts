// What a first visit transfers, and how soon it is usable on a slow phone. Usage: weight.ts VISITS
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { startHunt } from "../tests/hunt.ts";
import type { Server } from "../tests/server.ts";
import { AWAKE, awake, join, JOIN_BUTTON, LAN_HOST, NAME_FIELD, newPage, openRoom, report, seatOf } from "./stage.ts";

const QUIET_MS = 1000;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;
const DOOR = "/play?game=PIN";
/** Polish has the largest catalogue, and more letters of the font. */
const LOCALES = ["en", "pl"];
const ORIGINS = { secure: "127.0.0.1", insecure: LAN_HOST };

let visitors = 0;
const newName = (): string => `Visitor ${++visitors}`;

/** Counts on the wire, since DevTools leaves out the browser's own fetches, such as icons. */
async function meter(server: Server) {
  let [bytes, heardAt] = [0, 0];
  const relay = createServer((near) => {
    const far = connect(Number(new URL(server.url).port), "127.0.0.1");
    far.on("data", (chunk) => ([bytes, heardAt] = [bytes + chunk.length, performance.now()]));
    far.on("error", () => near.destroy());
    near.on("error", () => far.destroy());
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    port: (relay.address() as AddressInfo).port,
    close: () => relay.close(),
    /** Waits for the line to fall idle, and returns the bytes since the last call. */
    async take(): Promise<number> {
      do await sleep(QUIET_MS / 4);
      while (performance.now() - heardAt < QUIET_MS);
      const taken = bytes;
      bytes = 0;
      return taken;
    },
  };
}

/** Visits `paths` in turn with one cache, and returns what the last of them cost, and all together. */
async function weigh(server: Server, page: Page, host: string, pin: string, paths: string[]) {
  const line = await meter(server);
  const wasm = page.waitForResponse(/\.wasm/).then((response) => response.headerValue("content-encoding"));
  let [bytes, total] = [0, 0];
  for (const path of paths) {
    await page.goto(`http://${host}:${line.port}${path.replace("PIN", pin)}`);
    await awake(page);
    if (path === DOOR) {
      const name = newName();
      await join(page, name);
      await seatOf(page, name).waitFor();
    }
    bytes = await line.take();
    total += bytes;
  }
  const weight = { bytes, total, encoding: (await wasm) ?? "none", language: await page.locator("html").getAttribute("lang") };
  await page.context().close();
  line.close();
  return weight;
}

async function slowPage(browser: Browser): Promise<Page> {
  const page = await newPage(browser);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return page;
}

/** Runs in the page, so that Playwright's own delays are not counted. */
function markMoments([field, button, awakened]: string[]): void {
  const markWhen = (name: string, isSo: () => unknown): void => {
    // A timer set in a frame's callback runs once that frame is painted.
    requestAnimationFrame(() => (isSo() ? setTimeout(() => performance.mark(name)) : markWhen(name, isSo)));
  };
  const shows = (selector: string): unknown => document.querySelector(selector)?.checkVisibility();
  markWhen("form", () => document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.sheet && shows(field) && shows(button));
  markWhen("wasm", () => document.querySelector(awakened));
}

async function time(browser: Browser, address: string) {
  const page = await slowPage(browser);
  await page.addInitScript(markMoments, [NAME_FIELD, JOIN_BUTTON, AWAKE]);
  await page.goto(address, { waitUntil: "commit" });
  const moment = async (name: string): Promise<number> => {
    const entry = await page.waitForFunction((wanted) => performance.getEntriesByName(wanted)[0]?.startTime, name, { polling: 500 });
    return entry.jsonValue();
  };
  const times = { usable_ms: Math.max(await moment("form"), await moment("first-contentful-paint")), wasm_ms: await moment("wasm") };
  await page.context().close();
  return times;
}

/** The WASM is held back until the server has seated the player, so that it cannot win the race. */
async function joinsEarly(browser: Browser, origin: string, path: string, pin: string): Promise<boolean> {
  const [page, name] = [await slowPage(browser), newName()];
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\.wasm/, (route) => released.then(() => route.continue()));
  await page.goto(origin + path.replace("PIN", pin), { waitUntil: "commit" });
  if (path !== DOOR) await page.locator("input[name=game]").fill(pin);
  await Promise.all([page.waitForEvent("framenavigated"), join(page, name)]);
  const isSeated = await page.evaluate(async () => (await (await fetch("/api/rooms/entrance")).json()).data.seated !== null);
  release();
  if (isSeated) await seatOf(page, name).waitFor();
  await page.context().close();
  return isSeated;
}

await report([], async (server, browser) => {
  await (await startHunt(server, {})).act("feature");
  const { pin } = await openRoom(server, await browser.newContext());
  const [first, extra, slow]: object[][] = [[], [], []];
  for (const [origin, host] of Object.entries(ORIGINS)) {
    for (const locale of LOCALES) {
      console.error(`  weighing: ${origin}, ${locale}`);
      const visit = async (...paths: string[]): Promise<object> => {
        const weight = await weigh(server, await newPage(browser, undefined, locale), host, pin, paths);
        return { path: paths.at(-1), origin, ...weight };
      };
      for (const path of ["/", "/play", DOOR, "/hunt"]) first.push(await visit(path));
      for (const path of [DOOR, "/host"]) extra.push(await visit("/", path));
    }
    const url = server.url.replace("127.0.0.1", host);
    for (const path of ["/play", DOOR]) {
      console.error(`  throttled: ${origin}, ${path}`);
      const visits = [];
      while (visits.length < Number(process.argv[2])) visits.push(await time(browser, url + path.replace("PIN", pin)));
      slow.push({ path, origin, visits, joins_early: await joinsEarly(browser, url, path, pin) });
    }
  }
  return { first, extra, slow };
});
