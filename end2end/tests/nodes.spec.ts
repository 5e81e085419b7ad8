import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { get } from "node:http";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expectAccessible } from "./axe.ts";
import { eventually, type Tab, Visitor } from "./client.ts";
import { expect } from "./fixtures.ts";
import { startHunt } from "./hunt.ts";
import { alike, packFile } from "./packs.ts";
import { answerRight, test as base, expectQuestion, expectScores } from "./party.ts";
import { chatLines, choice, choiceQuestions, expectPoints, joinByLink, offlineBanner, openQuestion, RIGHT, WRONG } from "./room.ts";
import type { Server } from "./server.ts";
import { metric, metrics, metricsFlags, type Site, withSite } from "./site.ts";

const test = base.extend<object, { site: Site }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: [async ({}, use) => withSite(use), { scope: "worker", timeout: 120_000 }],
});

test.use({ ignoreHTTPSErrors: true });

const NAMES = ["Ada", "Bram", "Cleo", "Dara", "Eda", "Finn", "Gus", "Hana", "Ivo"];
/** Three times the promise, for a loaded machine; the time that it took is printed. */
const TAKEOVER_SECONDS = 30;

const readiness = ({ nodes }: Site): Promise<number[]> => Promise.all(nodes.map(async ({ url }) => (await fetch(`${url}/readyz`)).status));

/** The node that runs the site's one room, once one of these does. */
async function ownerAmong(nodes: Server[]): Promise<Server> {
  await eventually(async () => (await metrics(nodes, "rooms")).filter(Boolean), "rooms on each node").toEqual([1]);
  return nodes[(await metrics(nodes, "rooms")).indexOf(1)];
}

function stopwatch(fault: string): (event: string) => number {
  const start = performance.now();
  return (event) => {
    const seconds = (performance.now() - start) / 1000;
    console.log(`    ${fault}: ${event} after ${seconds.toFixed(1)} s`);
    return seconds;
  };
}

test("metrics are served on their own address, and not on the public one", async ({ site }) => {
  for (const name of ["players", "rooms", "commit_batch_events_count", "commit_seconds_count", "dropped_clients_total"]) {
    expect(await metric(site.nodes[0], name)).toBeGreaterThanOrEqual(0);
  }
  for (const url of [site.url, site.nodes[0].url]) expect((await fetch(`${url}/metrics`)).status).toBe(404);
});

test("a solo game moves between nodes, and a guess sent to all three counts once", async ({ site: { nodes } }) => {
  type Game = { score: number; question: { id: number } };
  await nodes[0].importPack("solo", packFile("Solo", alike(5)));
  const ada = new Visitor("Ada");
  const { question } = await ada.get<Game>(nodes[0].url, "solo/start", { name: "Ada", pack: "solo" });
  expect(await new Visitor("Ada").call(nodes[1].url, "solo/start", { name: "Ada" })).toMatchObject({ code: "name_in_use" });

  const guess = { question: question.id, guess: RIGHT, elapsed_ms: 0, request: randomUUID() };
  const [first, ...repeats] = await Promise.all(nodes.map(({ url }) => ada.get<Game>(url, "solo/answer", guess)));
  expect(first.score).toBeGreaterThan(0);
  expect(repeats).toEqual([first, first]);
  expect(await ada.call(nodes[1].url, "solo/answer", { ...guess, request: randomUUID() })).toMatchObject({ code: "stale_question" });
  expect(await ada.get(nodes[2].url, "solo/game")).toMatchObject({ score: first.score, question: { id: first.question.id } });
  await ada.get(nodes[1].url, "solo/finish", {});
  expect(await ada.get(nodes[0].url, "leaderboard?pack=solo")).toMatchObject([{ player: "Ada", score: first.score }]);
});

test("a hunt's pages on one node are nudged by changes on the others", async ({ site: { nodes } }) => {
  const [{ id, act }, ada] = [await startHunt(nodes[0], {}), new Visitor("Ada")];
  await ada.get(nodes[1].url, `hunt/team?hunt=${id}`, { team: "Newts", name: "Ada" });
  const socket = ada.socket(nodes[2].url, `/ws/hunt?hunt=${id}`);
  let nudges = 0;
  socket.addEventListener("message", () => nudges++);
  // Every socket begins with one.
  await expect.poll(() => nudges).toBeGreaterThan(0);
  const guess = { puzzle: 1, guess: "newt", request: randomUUID() };
  const changes = [() => ada.get(nodes[1].url, `hunt/answer?hunt=${id}`, guess), () => act({ hunt: { set_state: "PAUSED" } })];
  for (const change of changes) {
    const before = nudges;
    await change();
    await expect.poll(() => nudges).toBeGreaterThan(before);
  }
  expect(await ada.get(nodes[2].url, `hunt/puzzles?hunt=${id}`)).toMatchObject([{ solved: true }, { solved: false }]);
  socket.close();
});

test("a hosted room is joined, played, continued and closed through other nodes than its owner", async ({ site, party }) => {
  const [owner, second, third] = site.nodes;
  await owner.importPack("hosted", packFile("Hosted", choiceQuestions(2)));
  const [hana, quiz, names] = [new Visitor("Hana"), { pack: "hosted", seconds: 0 }, NAMES.slice(0, 4)];
  const before = await metrics(site.nodes, "rooms");
  const { game, pin } = await hana.get<{ game: string; pin: string }>(owner.url, "host/open", { choice: quiz });
  const [host, screen] = [await party.open(hana, second.url, game, "host"), await party.open(hana, third.url, game, "screen")];
  const tabs = await Promise.all(
    names.map(async (name, at) => {
      const [visitor, { url }] = [new Visitor(name), at % 2 ? second : third];
      await visitor.get(url, "rooms/join", { game: pin, name });
      return party.open(visitor, url, game);
    }),
  );
  await eventually(() => metrics(site.nodes, "players")).toEqual([0, 3, 3]);
  expect(await metrics(site.nodes, "rooms")).toEqual([before[0] + 1, before[1], before[2]]);

  const moveOnUntil = async (isThere: () => unknown): Promise<void> => {
    while (!isThere()) await host.acknowledged(host.send("host", { command: { next: { step: host.seen.scene?.step } } }));
  };
  await moveOnUntil(() => host.question);
  for (const number of [1, 2]) {
    await expectQuestion([...tabs, screen], number);
    await answerRight(tabs);
    await moveOnUntil(() => host.question?.number === number + 1 || "podium" in (host.seen.scene?.act ?? {}));
    await expectScores([...tabs, host, screen], names, 100 * number);
  }
  expect(await tabs[0].visitor.call(third.url, "host/next", { game, choice: quiz })).toMatchObject({ code: "not_host" });
  await hana.get(third.url, "host/next", { game, choice: quiz });
  await expectScores([...tabs, screen], names, 0);

  host.send("host", { command: { close: {} } });
  await eventually(() => tabs.filter((tab) => tab.reconnects).length, "players not told of the end").toBe(0);
  await eventually(() => metrics(site.nodes, "rooms")).toEqual(before);
});

test("a room on three nodes loses and doubles nothing through a kill, freezes and restarts", async ({ page, site, party }) => {
  test.setTimeout(240_000);
  const { nodes, nats } = site;
  const { game, tabs } = await party.gather(nodes[0].seenAt(site.url), NAMES, 6);
  await joinByLink(page, `${site.url}/play?game=${game}`, "Wren");
  await tabs[0].acknowledged(tabs[0].send("start"));
  const [early, racing, late] = [tabs.slice(0, 3), tabs.slice(3, 6), tabs.slice(6)];
  const said: string[] = [];
  let number = 0;

  /** An answer can count only once, so a line of chat goes with it, which would show twice. */
  const act = (group: Tab[]): Promise<unknown> =>
    Promise.all(
      group.flatMap((tab) => {
        const text = `${tab.visitor.name} at question ${number}`;
        said.push(text);
        return [tab.choose(RIGHT), tab.send("chat", { text })].map((request) => tab.acknowledged(request));
      }),
    );

  /** nginx sends sockets only to nodes that are up, so after a restart some are made to connect again. */
  const spreadOut = async (): Promise<void> => {
    let turn = 0;
    await expect(async () => {
      if ((await metrics(nodes, "players")).includes(0)) tabs[turn++ % tabs.length].lose();
      await eventually(() => tabs.every((tab) => tab.isOnline)).toBe(true);
      expect(await metrics(nodes, "players"), "the room's sockets on each node").not.toContain(0);
    }).toPass({ timeout: 30_000, intervals: [50] });
  };

  /** A third answer before the fault and a third as it strikes; `fault` has the rest answer during it. */
  const playThrough = (title: string, fault: (owner: Server, race: () => Promise<unknown>) => Promise<unknown>): Promise<void> =>
    test.step(title, async () => {
      await spreadOut();
      await expectQuestion(tabs, ++number);
      await openQuestion(page, number);
      await act(early);
      await fault(await ownerAmong(nodes), () => act(racing));
      await choice(page, RIGHT).click();
      await expectScores(tabs, [...NAMES, "Wren"], 100 * number);
      const lines = (tab: Tab): string[] => tab.chat.filter((line) => line.includes(" at question ")).toSorted();
      await eventually(() => tabs.map(lines), "the chat").toEqual(tabs.map(() => said.toSorted()));
      await expectPoints(page, "Wren", 100 * number);
      await expect(chatLines(page).filter({ hasText: " at question " })).toHaveCount(said.length);
    });

  await playThrough("the owner is killed", async (owner, race) => {
    const [racers, lap] = [race(), stopwatch("kill -9")];
    await owner.kill("SIGKILL");
    const answers = Promise.all([racers, act(late)]);
    await ownerAmong(nodes.filter((node) => node !== owner));
    expect(lap("taken over")).toBeLessThan(TAKEOVER_SECONDS);
    await answers;
    lap("all acknowledged");
    await owner.launch();
  });

  await playThrough("the owner is frozen past its lease, and its write is refused when it wakes", async (owner, race) => {
    const stale = await party.open(late[0].visitor, owner.url, game);
    stale.reconnects = false;
    const [racers, lap] = [race(), stopwatch("SIGSTOP")];
    owner.signal("SIGSTOP");
    const answers = Promise.all([racers, act(late)]);
    const heir = await ownerAmong(nodes.filter((node) => node !== owner));
    expect(lap("taken over")).toBeLessThan(TAKEOVER_SECONDS);
    await answers;
    lap("all acknowledged");
    // To the frozen node this player has not answered yet, so it would take this answer.
    const request = stale.choose(WRONG);
    owner.signal("SIGCONT");
    await eventually(() => stale.isClosed, "the stale owner's socket closes").toBe(true);
    expect(stale.replies.get(request)).toBeUndefined();
    // Its write is fenced, unless its next heartbeat tells it first; the API tests force the former.
    await eventually(() => metric(owner, "rooms"), "the stale owner gives the room up").toBe(0);
    expect(await ownerAmong(nodes)).toBe(heir);
  });

  await playThrough("another node is frozen, and its players find their way to the rest", async (owner, race) => {
    const players = await metrics(nodes, "players");
    const others = nodes.filter((node) => node !== owner);
    const [frozen] = others.toSorted((a, b) => players[nodes.indexOf(a)] - players[nodes.indexOf(b)]);
    const lap = stopwatch("SIGSTOP of another node");
    frozen.signal("SIGSTOP");
    await Promise.all([race(), act(late), ...early.map((tab) => tab.acknowledged(tab.send("chat", { text: "Still here" })))]);
    lap("all acknowledged");
    frozen.signal("SIGCONT");
    expect(await ownerAmong(nodes)).toBe(owner);
  });

  await playThrough("NATS is restarted, and meanwhile no node is ready", async (owner, race) => {
    expect(await readiness(site)).toEqual([200, 200, 200]);
    const [racers, views] = [race(), tabs.map((tab) => tab.views)];
    await nats.kill();
    const answers = Promise.all([racers, act(late)]);
    await eventually(() => readiness(site)).toEqual([503, 503, 503]);
    expect((await fetch(`${owner.url}/healthz`)).status).toBe(200);
    await eventually(() => tabs.some((tab, at) => !tab.isOnline || tab.views > views[at]), "a client sees the gap").toBe(true);
    await nats.launch();
    const lap = stopwatch("NATS back");
    await answers;
    lap("all acknowledged");
    await eventually(() => readiness(site)).toEqual([200, 200, 200]);
    expect(await ownerAmong(nodes)).toBe(owner);
  });

  await playThrough("the nodes are restarted one at a time", async (owner, race) => {
    const [answers, lap] = [[race()], stopwatch("rolling restart")];
    for (const [at, node] of [owner, ...nodes.filter((other) => other !== owner)].entries()) {
      await node.kill("SIGTERM");
      answers.push(act([late[at]]));
      await node.launch();
    }
    lap("all nodes back");
    await Promise.all(answers);
    lap("all acknowledged");
  });

  await expect(offlineBanner(page)).toBeHidden();
  await expectAccessible(page);
});

test("the nodes together call Open Trivia DB at most once in five seconds", async ({ site: { triviaCalls } }) => {
  await eventually(() => triviaCalls.length).toBeGreaterThanOrEqual(3);
  const gaps = triviaCalls.slice(1).map((at, before) => at - triviaCalls[before]);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(5000);
});

test("at --max-connections newcomers are told that it is full, and those inside play on", async ({ startServer, party }) => {
  const [server, names] = [await startServer("--max-connections", "3"), NAMES.slice(0, 3)];
  const { game, tabs } = await party.gather(server, names, 2);
  const zoe = new Visitor("Zoe");
  const join = () => zoe.call(server.url, "rooms/join", { game, name: "Zoe" });
  expect(await join()).toMatchObject({ code: "full", message: expect.stringContaining("full") });
  expect(await zoe.call(server.url, "rooms/create", { name: "Zoe" })).toMatchObject({ code: "full" });

  // A reload, while the old socket still counts.
  await tabs[1].visitor.get(server.url, "rooms/join", { game, name: names[1] });
  const old = tabs[1];
  tabs[1] = await party.open(old.visitor, server.url, game);
  old.close();
  await tabs[0].acknowledged(tabs[0].send("start"));
  await expectQuestion(tabs, 1);
  await answerRight(tabs);
  await expectScores(tabs, names, 100);

  tabs[2].close();
  await expect.poll(join).toMatchObject({ success: true });
});

/** A room's socket that is never read. Node's WebSocket always reads. */
async function openDeaf({ visitor }: Tab, server: Server, game: string): Promise<Socket> {
  const upgrade = { connection: "upgrade", upgrade: "websocket", "sec-websocket-version": "13", "sec-websocket-key": btoa("sixteen letters.") };
  const [, socket] = await once(get(`${server.url}/ws/rooms/${game}`, { headers: { ...upgrade, cookie: visitor.cookie } }), "upgrade");
  // Being dropped shows as a reset.
  return socket.pause().on("error", () => {});
}

test("a client that never reads is dropped, and does not hold up its room", async ({ startServer, party }) => {
  const server = await startServer(...(await metricsFlags()));
  const { game, tabs } = await party.gather(server, NAMES, 1);
  // With this chat a view is about 150 KB, so a few dozen fill the kernel's buffers.
  const text = "🐸".repeat(500);
  await Promise.all(tabs.slice(1).flatMap((tab) => Array.from({ length: 9 }, () => tab.acknowledged(tab.send("chat", { text })))));
  const deaf = await openDeaf(tabs[0], server, game);
  const sync = '{"type":"sync"}';
  const frame = Buffer.concat([Buffer.from([0x81, 0x80 | sync.length, 0, 0, 0, 0]), Buffer.from(sync)]);
  // Within the rate limit, and never silent, so only the unread messages can be the reason.
  const asking = setInterval(() => deaf.write(frame), 250);
  deaf.write(Buffer.concat(Array.from({ length: 15 }, () => frame)));
  try {
    await tabs[1].acknowledged(tabs[1].send("start"));
    await expectQuestion(tabs, 1);
    let [lines, slowest] = [0, 0];
    await eventually(async () => {
      const [tab, sentAt] = [tabs[1 + (lines++ % 8)], performance.now()];
      await tab.acknowledged(tab.send("chat", { text }));
      slowest = Math.max(slowest, performance.now() - sentAt);
      // Eight players may say eight lines a second between them.
      await sleep(200);
      return metric(server, "dropped_clients_total");
    }, "dropped clients").toBe(1);
    // The server's write is stuck for ten seconds, and a room that waited for it would be too.
    expect(slowest).toBeLessThan(8000);
  } finally {
    clearInterval(asking);
  }
  await expect.poll(() => metric(server, "players")).toBe(tabs.length);
  deaf.destroy();
  await answerRight(tabs);
  await expectScores(tabs, NAMES, 100);
  expect(tabs.map((tab) => tab.views)).toEqual(tabs.map(() => 1));
});
