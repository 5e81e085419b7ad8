import { expect, type Locator, type Page } from "@playwright/test";
import { inspect } from "./looks.ts";
import { alike, packFile, type Question } from "./packs.ts";
import type { Server } from "./server.ts";
import { button, secondsShown } from "./solo.ts";

export const RIGHT = "Quillwort";
export const WRONG = "Bulrush";

export type Game = { questions: Question[]; count?: number; seconds?: number; typed?: boolean };

export const stage = (page: Page): Locator => page.getByRole("region", { name: "Stage" });
export const statistics = (page: Page): Locator => page.getByRole("region", { name: "Statistics" });
export const players = (page: Page): Locator => page.getByRole("list", { name: "Players" }).getByRole("listitem");
export const player = (page: Page, name: string): Locator => players(page).filter({ hasText: name });
export const chatLines = (page: Page): Locator => page.getByRole("log").getByRole("paragraph");
export const messageField = (page: Page): Locator => page.getByLabel("Message", { exact: true });
export const offlineBanner = (page: Page): Locator => page.getByText("You are offline");
export const choice = (page: Page, text: string): Locator => stage(page).getByRole("button", { name: text });

export const choiceQuestions = (count: number): Question[] => alike(count, { answer: RIGHT, wrong: [WRONG, "Sedge", "Frogbit"] });

export async function onAll(pages: Page[], action: (page: Page) => Promise<unknown>): Promise<void> {
  await Promise.all(pages.map(action));
}

/** Opens the lobby, and waits for the WASM, which enables Send. */
export async function openLobby(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await expect(button(page, "Send")).toBeEnabled();
}

export async function gameId(page: Page): Promise<string> {
  const title = statistics(page).getByRole("heading");
  await expect(title).toHaveText(/^Game ID [A-Za-z0-9]{16}$/);
  return (await title.innerText()).slice(-16);
}

export async function expectSeated(page: Page, name: string): Promise<void> {
  await expect(player(page, "(you)")).toContainText(`${name} (you)`);
}

/** Creates a game from a pack that is named after its creator, and returns the link to it. */
export async function createGame(page: Page, server: Server, name: string, game: Game): Promise<string> {
  await server.importPack(`room-${name.toLowerCase()}`, packFile(`${name}'s room pack`, game.questions));
  await openLobby(page, `${server.url}/play`);
  await page.getByLabel("Your name").fill(name);
  await page.getByText("Options for a new game").click();
  await page.getByLabel("Category or pack").selectOption({ label: `${name}'s room pack` });
  await page.getByLabel("Questions").fill(String(game.count ?? game.questions.length));
  if (game.seconds) await page.getByLabel("Seconds each").fill(String(game.seconds));
  if (game.typed) await page.getByLabel("Type answers").check();
  await button(page, "Create game").click();
  await expectSeated(page, name);
  return page.url();
}

export async function joinByLink(page: Page, link: string, name: string): Promise<void> {
  await openLobby(page, link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join game").click();
  await expectSeated(page, name);
}

export async function say(page: Page, text: string): Promise<void> {
  await messageField(page).fill(text);
  await button(page, "Send").click();
}

/** Waits until this question takes answers, and returns its text. */
export async function openQuestion(page: Page, number: number): Promise<string> {
  const open = stage(page).filter({ has: page.getByRole("timer"), hasText: `Question ${number} of` });
  return open.getByRole("heading").innerText({ timeout: 30_000 });
}

export async function expectPoints(page: Page, name: string, points: number): Promise<void> {
  await expect(player(page, name).getByText(String(points), { exact: true })).toBeVisible();
}

/** A clock that has run out agrees with any other that has, so that does not count. */
export async function expectSameTimeLeft(pages: Page[]): Promise<void> {
  await expect(async () => {
    const shown = await Promise.all(pages.map(secondsShown));
    expect(Math.min(...shown)).toBeGreaterThan(1);
    expect(Math.max(...shown) - Math.min(...shown), `seconds shown: ${shown}`).toBeLessThanOrEqual(1);
  }).toPass({ timeout: 3000, intervals: [100] });
}

/** For a stage that lasts only seconds: the page is left offline, so that it stays as it is. */
export async function inspectPassing(page: Page, name: string): Promise<void> {
  await page.context().setOffline(true);
  await inspect(page, name);
}

/** Two players play a round of one question, which the first wins. Returns the link to the game. */
export async function playShortRoom(server: Server, [host, hostName]: [Page, string], [guest, guestName]: [Page, string]): Promise<string> {
  const link = await createGame(host, server, hostName, { questions: choiceQuestions(1), seconds: 120 });
  await expect(stage(host).getByRole("link", { name: link })).toBeVisible();
  await joinByLink(guest, link, guestName);
  await button(host, "Start").click();
  await onAll([host, guest], (page) => openQuestion(page, 1));
  await choice(host, RIGHT).click();
  await choice(guest, WRONG).click();
  await onAll([host, guest], (page) => expectPoints(page, hostName, 100));
  await expectPoints(guest, guestName, 0);
  return link;
}
