import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { eventually, type Tab, Visitor } from "./client.ts";
import { Nats, Postgres } from "./daemons.ts";
import { expect } from "./fixtures.ts";
import { enter, expectSeat, next, openDoor, openHostPage, openRoom, openScreen } from "./host.ts";
import { card, createTeam, startHunt, team, teamCode } from "./hunt.ts";
import { packFile } from "./packs.ts";
import { answerRight, test as base, expectQuestion, type Party } from "./party.ts";
import { BufferingProxy, Link } from "./relays.ts";
import { chatLines, choice, choiceQuestions, expectPoints, joinByLink, offlineBanner, onAll, openQuestion, RIGHT } from "./room.ts";
import { Server } from "./server.ts";
import { button } from "./solo.ts";
import { Squid } from "./squid.ts";

/** How soon a page is back is measured by bench/networks.ts. */
const PATIENT = { timeout: 45_000 };
/** Half the time between a hunt page's own refreshes, so that it takes a nudge. */
const NUDGED = { timeout: 10_000 };

const test = base.extend<{ link: Link; nodes: Server[]; bufferingProxy: BufferingProxy }>({
  link: async ({ server }, use) => {
    const link = await new Link(server).open();
    await use(link);
    link.close();
  },
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  nodes: async ({}, use) => {
    const [postgres, nodes] = [await Postgres.start(), [] as Server[]];
    let nats: Nats | undefined;
    try {
      nats = await Nats.start();
      while (nodes.length < 2) nodes.push(await Server.start("--database-url", postgres.url, "--nats-url", nats.url));
      await use(nodes);
    } finally {
      await Promise.allSettled(nodes.map((node) => node.stop()));
      await Promise.all([nats?.kill(), postgres.stop()]);
    }
  },
  bufferingProxy: async ({ nodes }, use) => {
    const proxy = await new BufferingProxy(nodes).open();
    await use(proxy);
    proxy.close();
  },
});

const behindSquid = base.extend<{ ownServer: Server; squid: Squid }>({
  ownServer: async ({ startServer }, use) => use(await startServer()),
  squid: async ({ ownServer }, use) => {
    const squid = await Squid.start(ownServer);
    await use(squid);
    await squid.stop();
  },
  // Without this rule, Chromium goes straight to the loopback address.
  proxy: ({ squid }, use) => use({ server: squid.url, bypass: "<-loopback>" }),
});

/** What these pages' WebSockets carry from now on. */
function watchFrames(...pages: Page[]): { sent: string[]; received: string[] } {
  const [sent, received] = [[] as string[], [] as string[]];
  for (const page of pages) {
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => sent.push(String(payload)));
      socket.on("framereceived", ({ payload }) => received.push(String(payload)));
    });
  }
  return { sent, received };
}

/** Seats the page, which comes by `url`, beside a light client with a sound network, and opens the first question. */
async function startRoom(page: Page, url: string, server: Server, party: Party, questions: number): Promise<Tab> {
  const { game, tabs } = await party.gather(server, ["Ada"], questions);
  await joinByLink(page, `${url}/play?game=${game}`, "Wren");
  await tabs[0].acknowledged(tabs[0].send("start"));
  await expectQuestion(tabs, 1);
  await openQuestion(page, 1);
  return tabs[0];
}

/** The page comes by `url`, and its teammate goes straight to the server. */
async function expectNudgedByTeammate(page: Page, url: string, server: Server): Promise<void> {
  const [{ id }, mate] = [await startHunt(server, {}), new Visitor("Liv")];
  await createTeam(page, `${url}/hunt?hunt=${id}`, "Newts", "Lou");
  await mate.get(server.url, `hunt/join?hunt=${id}`, { code: await teamCode(page), name: "Liv" });
  await expect(team(page)).toContainText("Liv, Lou", NUDGED);
  // Two solves, since the first may be fetched along with the connection or by a refresh that happens to be due.
  for (const [at, [title, guess]] of [["Pond", "newt"], ["Hedge", "wren"]].entries()) {
    await mate.get(server.url, `hunt/answer?hunt=${id}`, { puzzle: at + 1, guess, request: randomUUID() });
    await expect(card(page, title)).toContainText("Solved", NUDGED);
  }
}

async function expectPolledThrough(squid: Squid, opening: string): Promise<void> {
  await expect.poll(() => squid.log()).toMatch(new RegExp(`^2\\d\\d POST \\S+${opening}`, "m"));
  await expect.poll(() => squid.log()).toMatch(/^2\d\d POST \S+\/poll\/lines\//m);
  expect(await squid.log()).toMatch(/^403 CONNECT /m);
  expect(await squid.log()).not.toMatch(/^(101|200 CONNECT) /m);
}

behindSquid("a hosted room is played through squid, and through a kill -9", async ({ page: host, newVisitor, ownServer: server, squid }) => {
  await server.importPack("marsh", packFile("Marsh", choiceQuestions(2)));
  const [phone, screen] = [await newVisitor(), await newVisitor()];
  const frames = watchFrames(host, phone, screen);
  await openHostPage(host, server);
  await host.getByLabel("Pack").selectOption({ label: "Marsh" });
  await host.getByText("Questions and time").click();
  await host.getByLabel("Seconds each").fill("120");
  const pin = await openRoom(host);
  await openScreen(screen, host);
  await openDoor(phone, server, pin);
  await enter(phone, "Ann");
  await expectSeat(phone, "Ann", 0);
  await button(host, "Start").click();
  await choice(phone, RIGHT).click();
  await expectSeat(phone, "Ann", 100);
  await next(host, "Asks a question");
  await openQuestion(phone, 2);

  await server.kill("SIGKILL");
  await choice(phone, RIGHT).click();
  await onAll([host, phone, screen], (page) => expect(offlineBanner(page)).toBeVisible());
  await server.launch();
  await onAll([host, phone, screen], (page) => expect(offlineBanner(page)).toBeHidden(PATIENT));
  await next(host, "Shows the final results");
  await expectSeat(phone, "Ann", 200);
  await expect(screen.getByRole("list", { name: "Podium" })).toContainText("200 points");

  await expectPolledThrough(squid, "/poll/rooms/");
  expect(frames.received).toEqual([]);
});

behindSquid("a hunt's page is nudged through squid", async ({ page, ownServer: server, squid }) => {
  const frames = watchFrames(page);
  await expectNudgedByTeammate(page, server.url, server);
  await expectPolledThrough(squid, "/poll/hunt");
  expect(frames.received).toEqual([]);
});

test("a room and a hunt pass a buffering proxy that swallows sockets and takes two nodes in turn", async ({ page, nodes, bufferingProxy, party }) => {
  const { url, served } = bufferingProxy;
  const ada = await startRoom(page, url, nodes[0], party, 1);
  await ada.acknowledged(ada.send("chat", { text: "Good luck" }));
  await choice(page, RIGHT).click();
  await answerRight([ada]);
  await expectPoints(page, "Wren", 100);
  await expect(chatLines(page).filter({ hasText: "Good luck" })).toHaveCount(1);

  await expectNudgedByTeammate(page, url, nodes[1]);
  const listenedOn = served.filter(({ path }) => path.startsWith("/poll/lines/")).map(({ node }) => node.url);
  expect(new Set(listenedOn)).toEqual(new Set(nodes.map((node) => node.url)));
  expect(bufferingProxy.upgrades).toBeGreaterThan(0);
});

test("with two seconds of delay each way, a phone connects, answers and stays connected", async ({ page, server, link, party }) => {
  const ada = await startRoom(page, link.url, server, party, 1);
  link.delayMs = 2000;
  link.cut();
  await expect(offlineBanner(page)).toBeVisible();
  await expect(offlineBanner(page)).toBeHidden(PATIENT);

  // Long enough for the page to ping a quiet room, and to give up if the pong is too slow for it.
  await expect(offlineBanner(page).waitFor({ timeout: 10_000 }), "the page stays online").rejects.toThrow("Timeout");
  await choice(page, RIGHT).click();
  await answerRight([ada]);
  await expectPoints(page, "Wren", 100);
  await expect(offlineBanner(page)).toBeHidden();
});

test("after an outage that swallows everything, the page is back and its answer counts", async ({ page, server, link, party }) => {
  const ada = await startRoom(page, link.url, server, party, 1);
  link.swallowsAll = true;
  await choice(page, RIGHT).click();
  await ada.acknowledged(ada.send("chat", { text: "Are you there?" }));
  await Promise.all([sleep(12_000), expect(offlineBanner(page)).toBeVisible(PATIENT)]);
  link.swallowsAll = false;

  await expect(offlineBanner(page)).toBeHidden(PATIENT);
  await expect(chatLines(page).filter({ hasText: "Are you there?" })).toHaveCount(1);
  await answerRight([ada]);
  await expectPoints(page, "Wren", 100);
});

test("reloads of a tab that polls do not push another out", async ({ page, server, link, party }) => {
  link.sockets = "refused";
  const ada = await startRoom(page, link.url, server, party, 1);
  const other = await page.context().newPage();
  for (let loads = 0; loads < 8; loads++) {
    await other.goto(page.url());
    await openQuestion(other, 1);
  }
  await choice(page, RIGHT).click();
  await answerRight([ada]);
  await expectPoints(page, "Wren", 100);
});

test("a page that polls moves to a socket that gets through late, and loses no answer", async ({ page, server, link, party }) => {
  const frames = watchFrames(page);
  link.sockets = "held";
  const ada = await startRoom(page, link.url, server, party, 2);
  expect(frames.received).toEqual([]);

  // So that the answer is still on its way when the socket opens.
  link.delayMs = 500;
  await choice(page, RIGHT).click();
  link.passSockets();
  await eventually(() => frames.received.length, "messages on a socket").toBeGreaterThan(0);
  link.delayMs = 0;
  await answerRight([ada]);
  await expectPoints(page, "Wren", 100);

  await openQuestion(page, 2);
  const polls: string[] = [];
  page.on("request", (request) => request.url().includes("/poll/") && polls.push(request.url()));
  frames.sent.length = 0;
  await choice(page, RIGHT).click();
  await expectQuestion([ada], 2);
  await answerRight([ada]);
  await expectPoints(page, "Wren", 200);
  expect(frames.sent).toContainEqual(expect.stringContaining('"type":"answer"'));
  expect(polls).toEqual([]);
});
