// How the pages of a player, the host and the big screen fare in a crowd. Usage: pages.ts BOTS SPREAD_SECONDS
import { setTimeout as sleep } from "node:timers/promises";
import { expect, type Page } from "@playwright/test";
import { button, guess } from "../tests/solo.ts";
import { Bots } from "./bots.ts";
import { awake, join, NEAR, newPage, openRoom, PATIENCE_MS, QUESTIONS, report, RIGHT, seatOf } from "./stage.ts";

/** A reveal stays up this long, so that its animations are measured too. */
const LOOK_MS = 2000;
const [count, spreadSeconds] = process.argv.slice(2).map(Number);

type Noted = { longTasks: number[]; nextAt: number };
declare const noted: Noted;

/** Runs in the page. */
function takeNotes(): void {
  const notes: Noted = { longTasks: [], nextAt: 0 };
  Object.assign(window, { noted: notes });
  new PerformanceObserver((list) => notes.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  addEventListener("click", () => (notes.nextAt = Date.now()), { capture: true });
}

/** Returns a function that gives the page's figures since it was last called. */
async function watch(page: Page) {
  let [messages, bytes] = [0, 0];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => ([messages, bytes] = [messages + 1, bytes + Buffer.byteLength(payload)])),
  );
  await page.addInitScript(takeNotes);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  let before = { Timestamp: 0, TaskDuration: 0, ThreadTime: 0 };
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const now = Object.fromEntries(metrics.map(({ name, value }) => [name, value])) as typeof before;
    const seconds = now.Timestamp - before.Timestamp;
    const figures = {
      messages_per_second: messages / seconds,
      bytes_per_second: bytes / seconds,
      busy: (now.TaskDuration - before.TaskDuration) / seconds,
      cpu: (now.ThreadTime - before.ThreadTime) / seconds,
    };
    [before, messages, bytes] = [now, 0, 0];
    return { ...figures, long_tasks_ms: await page.evaluate(() => noted.longTasks.splice(0)) };
  };
}

const until = (what: string, read: () => number) => expect.poll(read, { message: what, timeout: PATIENCE_MS, intervals: [100] });

// Room for the real pages too, and one address may hold only a share of the seats and sockets.
await report(["--max-room-players", `${2 * count}`, "--max-connections", `${2 * count + 10}`], async (server, browser) => {
  const [player, host, screen] = [await newPage(browser), await newPage(browser, { width: 1280, height: 800 }), await newPage(browser, { width: 1920, height: 1080 })];
  const watches = Object.entries({ Player: await watch(player), Host: await watch(host), "Big screen": await watch(screen) });
  const lap = (phase: string) => Promise.all(watches.map(async ([page, read]) => ({ page, phase, ...(await read()) })));

  const { game, pin } = await openRoom(server, host.context());
  await host.goto(`${server.url}/host?game=${game}`);
  await button(host, "Start").waitFor();
  await screen.goto(`${server.url}/screen?game=${game}`);
  await screen.getByRole("heading", { name: "Join at" }).waitFor();
  await player.goto(`${server.url}/play?game=${pin}`);
  await awake(player);
  await join(player, "Ada");
  await seatOf(player, "Ada").waitFor();
  await lap("Loading");

  const bots = new Bots(spreadSeconds * 1000);
  try {
    console.error(`  ${count} bots are joining`);
    await bots.join(server.url, game, count);
    await sleep(LOOK_MS);
    const joining = await lap("Joining");

    // Plain selectors from here on: a search by role is slow enough to count as the page's own work.
    const cue = host.locator(".cue");
    const next = (caption: RegExp): Promise<void> => cue.filter({ hasText: caption }).locator("button").click();
    const questionMs = [];
    for (const at of QUESTIONS.keys()) {
      console.error(`  question ${at + 1}`);
      await next(/Begins the quiz|Asks a question/);
      await until("bots with the question", () => (bots.asked[at]?.bots ?? 0) + bots.dropped).toBeGreaterThanOrEqual(count);
      const { question, lastAt } = bots.asked[at];
      questionMs.push(lastAt - (await host.evaluate(() => noted.nextAt)));
      const isTyped = question.choices.length === 0;
      await until("replies to the bots", () => bots.acknowledged + bots.refused + bots.dropped * (at + 1)).toBeGreaterThanOrEqual(count * (at + 1));
      // The last answer closes the question.
      await (isTyped ? guess(player, NEAR) : player.locator("button", { hasText: RIGHT }).click());
      await screen.locator(".key").waitFor();
      if (isTyped) {
        await host.locator("li", { hasText: NEAR }).locator("button", { hasText: "Accept" }).click();
        await host.locator(".chip", { hasText: "Overruled" }).waitFor();
      }
      await player.locator(".badge", { hasText: `${100 * (at + 1)} points` }).waitFor();
      await sleep(LOOK_MS);
    }
    const pages = [...joining, ...(await lap("Playing"))];
    return { pages, question_ms: questionMs, lost: await bots.lost(), acknowledged: bots.acknowledged, refused: bots.refused, dropped: bots.dropped };
  } finally {
    bots.leave();
  }
});
