import { expect, type Locator, type Page } from "@playwright/test";
import { packFile, type Question } from "./packs.ts";
import type { Server } from "./server.ts";

export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
export const heading = (page: Page): Locator => page.getByRole("heading", { level: 1 });
export const answerField = (page: Page): Locator => page.getByLabel("Your answer");
export const verdict = (page: Page): Locator => page.getByRole("status");
export const timer = (page: Page): Locator => page.getByRole("timer");

/** Opens a page, and waits for its WASM. */
export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await expect(button(page, "Sound")).toBeEnabled();
}

export async function openHome(page: Page, server: Server): Promise<void> {
  await open(page, server.url);
  await expect(page.getByLabel("Your name")).toBeVisible();
}

/** Imports a pack, and fills in the start form for it. The pack is named after the player. */
export async function fillStartForm(page: Page, server: Server, name: string, questions: Question[]): Promise<void> {
  await server.importPack(name.toLowerCase(), packFile(`${name}'s pack`, questions));
  await openHome(page, server);
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Pack").selectOption({ label: `${name}'s pack` });
}

export async function startGame(page: Page, server: Server, name: string, questions: Question[]): Promise<void> {
  await fillStartForm(page, server, name, questions);
  await button(page, "Play solo").click();
  await expect(answerField(page)).toBeFocused();
}

export async function guess(page: Page, text: string): Promise<void> {
  await answerField(page).fill(text);
  await answerField(page).press("Enter");
}

/** Does something that closes the open question, waits for what follows, and returns the question. */
export async function closeQuestion(page: Page, action: () => Promise<void>): Promise<string> {
  const question = await heading(page).innerText();
  await action();
  await expect(heading(page)).not.toHaveText(question);
  return question;
}

export const answerWith = (page: Page, text: string): Promise<string> => closeQuestion(page, () => guess(page, text));
export const skip = (page: Page): Promise<string> => closeQuestion(page, () => button(page, "Skip").click());

export async function expectAttempts(page: Page, left: number): Promise<void> {
  await expect(page.getByText("Attempts remaining")).toHaveText(`Attempts remaining: ${left}/3`);
}

export async function expectScore(page: Page, points: string): Promise<void> {
  await expect(page.getByText("Current score")).toHaveText(`Current score: ${points}`);
}

export async function secondsShown(page: Page): Promise<number> {
  const [minutes, seconds] = (await timer(page).innerText()).split(":").map(Number);
  return minutes * 60 + seconds;
}

/** The server's own count for this page's player. */
export async function secondsLeft(page: Page): Promise<number> {
  const reply = await page.request.get(new URL("/api/solo/game", page.url()).href);
  return (await reply.json()).data.seconds_left;
}

/** Presses a button, and agrees to what it asks. */
export async function agreeing(page: Page, name: string): Promise<void> {
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, name).click();
}
