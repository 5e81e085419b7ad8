import { expect, type Locator, type Page } from "@playwright/test";
import { Tab, Visitor } from "./client.ts";
import { openDoor, enter, expectSeat } from "./host.ts";
import { LAPTOP } from "./looks.ts";
import { packFile, type Question } from "./packs.ts";
import type { Server } from "./server.ts";

/** Two taps on one spot, whatever is there by the second. */
export async function doubleTap(control: Locator, isOver = (): boolean => false): Promise<void> {
  await control.click({ trial: true, timeout: 5000 });
  const { x, y, width, height } = (await control.boundingBox())!;
  const tap = (): Promise<void> => control.page().mouse.click(x + width / 2, y + height / 2);
  const first = tap();
  // Not after the first has been handled, which a busy machine would stretch into two separate taps.
  await new Promise((resolve) => setTimeout(resolve, 150));
  await Promise.all([first, isOver() || tap()]);
}

/** Long enough for whatever a second tap has set off to show. */
export const settle = (page: Page): Promise<void> => page.waitForTimeout(700);

/** The server carries out the next POST to this route, but its reply never arrives. */
export async function loseReply(page: Page, route: string): Promise<void> {
  let isLost = false;
  await page.route(`**/api/${route}`, async (request) => {
    if (isLost || request.request().method() !== "POST") return request.fallback();
    isLost = true;
    await request.fetch();
    await request.abort();
  });
}

type Hosted = { pin: string; game: string; command: (command: object) => Promise<void>; pace: (name: string) => Promise<void> };

/** Opens a room as this page's browser, with a socket of the host's beside the page. */
export async function hostRoom(host: Page, server: Server, body: object): Promise<Hosted> {
  await host.setViewportSize(LAPTOP);
  const reply = await (await host.request.post(`${server.url}/api/host/open`, { data: body })).json();
  expect(reply).toMatchObject({ success: true });
  const [{ pin, game }, visitor] = [reply.data, new Visitor("Host")];
  visitor.cookie = (await host.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  const tab = new Tab(visitor, server.url, game, "host");
  host.on("close", () => tab.close());
  await expect.poll(() => tab.isOnline).toBe(true);
  const command = async (own: object): Promise<void> => {
    const request = tab.send("host", { command: own });
    await expect.poll(() => tab.replies.get(request), { intervals: [10] }).toBeDefined();
    if (tab.replies.get(request) !== "rate_limited") return expect(tab.replies.get(request), JSON.stringify(own)).toBe("ack");
    await host.waitForTimeout(1000);
    await command(own);
  };
  const pace = async (name: string): Promise<void> => {
    const { step } = tab.seen.scene!;
    await command({ [name]: { step } });
    await expect.poll(() => tab.seen.scene!.step, { intervals: [10] }).toBeGreaterThan(step);
  };
  await host.goto(`${server.url}/host?game=${game}`);
  return { pin, game, command, pace };
}

let packs = 0;

/** A room with these questions, in which `phone` is seated as Ann, and Bram never answers. */
export async function smallNight(host: Page, phone: Page, server: Server, questions: Partial<Question>[], choice: object = {}): Promise<Hosted> {
  const pack = `night-${++packs}`;
  await server.importPack(pack, packFile(`Night ${packs}`, questions));
  host.on("dialog", (dialog) => dialog.accept());
  const room = await hostRoom(host, server, { choice: { pack, seconds: 300, ...choice } });
  await room.command({ add_paper_table: { name: "Bram" } });
  await openDoor(phone, server, room.pin);
  await enter(phone, "Ann");
  await expectSeat(phone, "Ann", 0);
  return room;
}
