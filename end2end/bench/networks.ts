// How many milliseconds a big screen takes to hear from its room on a bad network; null if it never does.
// Usage: networks.ts [OUTAGE_SECONDS]
import { setTimeout as sleep } from "node:timers/promises";
import { Visitor } from "../tests/client.ts";
import { Link } from "../tests/relays.ts";
import type { Server } from "../tests/server.ts";
import { findFirefox, type Viewer, withFirefox } from "./firefox.ts";
import { newPage, report, type Room } from "./stage.ts";

const OUTAGE_SECONDS = Number(process.argv[2] ?? 60);
const SLOW_LINK_DELAY_MS = 2000;
/** Longer than Firefox's longest back-off. */
const GIVE_UP_MS = 75_000;

async function timeUntil(isThere: () => unknown): Promise<number | null> {
  const start = performance.now();
  while (!(await isThere())) {
    if (performance.now() - start > GIVE_UP_MS) return null;
    await sleep(25);
  }
  return Math.round(performance.now() - start);
}

/** Each trial has a room and a port of its own, so that no back-off carries over. */
async function trial(server: Server, screen: Viewer, sockets: Link["sockets"], fault?: (link: Link) => unknown): Promise<number | null> {
  const { game, pin } = await new Visitor("Host").get<Room>(server.url, "host/open", { choice: { pack: "ponds" } });
  /** The page has loaded before the player joins, so it can learn the name only from the room. */
  const timeToSee = async (name: string): Promise<number | null> => {
    const joining = new Visitor(name).get(server.url, "rooms/join", { game: pin, name });
    const [ms] = await Promise.all([timeUntil(() => screen.evaluate(`document.body.innerText.includes("${name}")`)), joining]);
    return ms;
  };
  const link = await new Link(server).open();
  try {
    link.sockets = sockets;
    const [asked] = await Promise.all([timeUntil(() => link.upgrades), screen.goto(`${link.url}/screen?game=${game}`)]);
    if (asked === null) throw new Error("the page never asked for a socket");
    const firstMs = await timeToSee("Early Bird");
    if (!fault) return firstMs;
    await fault(link);
    return await timeToSee("Latecomer");
  } finally {
    await screen.goto("about:blank");
    link.close();
  }
}

function slowDown(link: Link): void {
  link.delayMs = SLOW_LINK_DELAY_MS;
  link.cut();
}

async function refuseForAWhile(link: Link): Promise<void> {
  link.close();
  await sleep(OUTAGE_SECONDS * 1000);
  await link.open();
}

/** The first three count from the page's first try at a socket, and the others from the change in the network. */
const measure = async (server: Server, screen: Viewer) => ({
  sound_ms: await trial(server, screen, "passed"),
  sockets_refused_ms: await trial(server, screen, "refused"),
  sockets_swallowed_ms: await trial(server, screen, "held"),
  slow_link_ms: await trial(server, screen, "passed", slowDown),
  after_outage_ms: await trial(server, screen, "passed", refuseForAWhile),
});

await report([], async (server, browser) => {
  const firefox = findFirefox();
  return {
    outage_seconds: OUTAGE_SECONDS,
    chromium: await measure(server, await newPage(browser)),
    firefox: firefox ? await withFirefox(firefox, (screen) => measure(server, screen)) : null,
  };
});
