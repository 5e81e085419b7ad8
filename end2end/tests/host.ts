import { expect, type Locator, type Page } from "@playwright/test";
import { LAPTOP, PHONE, PROJECTOR } from "./looks.ts";
import type { Server } from "./server.ts";
import { button } from "./solo.ts";

export const region = (page: Page, name: string): Locator => page.getByRole("region", { name, exact: true });
export const onShow = (host: Page): Locator => region(host, "Now on show");
export const seat = (phone: Page): Locator => region(phone, "Your seat");
export const guest = (host: Page, name: string): Locator => region(host, "Players").getByRole("listitem").filter({ hasText: name });
export const guessGroup = (host: Page, guess: string): Locator => region(host, "Marking").getByRole("listitem").filter({ hasText: guess });
export const places = (page: Page): Locator => region(page, "Leaderboard").locator("tbody").getByRole("row");
export const result = (page: Page, name: string): Locator =>
  page.getByRole("region", { name: /Results by (player|team)/ }).getByRole("row").filter({ hasText: name });

/** Makes the server's first account, from the invitation that it printed. */
export async function signUp(page: Page, server: Server): Promise<void> {
  await page.goto(/http\S+invitation=\S+/.exec(server.output)![0]);
  await page.getByLabel("Name", { exact: true }).fill("Olive");
  await page.getByLabel("Password", { exact: true }).fill("correct horse battery");
  await button(page, "Create account").click();
  await expect(page.getByRole("link", { name: "Write or import questions" })).toBeVisible();
}

export async function openHostPage(host: Page, server: Server): Promise<void> {
  host.on("dialog", (dialog) => dialog.accept());
  await host.setViewportSize(LAPTOP);
  await host.goto(`${server.url}/host`);
  await expect(button(host, "Open room")).toBeEnabled();
}

/** Returns the PIN, read as a script outside the project reads it. */
export async function openRoom(host: Page): Promise<string> {
  await host.getByRole("button", { name: "Open room" }).click();
  await expect(host.locator("body")).toContainText(/PIN\s*\d{6}/);
  return /PIN\D*(\d+)/.exec(await host.locator("body").innerText())![1];
}

/** In a browser of its own, since the projector needs no sign-in. */
export async function openScreen(screen: Page, host: Page): Promise<void> {
  const address = await host.getByRole("link", { name: "Open the big screen" }).getAttribute("href");
  await screen.setViewportSize(PROJECTOR);
  await screen.goto(new URL(address!, host.url()).href);
  await expect(screen.getByRole("heading", { name: "Join at" })).toBeVisible();
}

export async function openDoor(phone: Page, server: Server, pin: string): Promise<void> {
  phone.on("dialog", (dialog) => dialog.accept());
  await phone.setViewportSize(PHONE);
  await phone.goto(`${server.url}/play?game=${pin}`);
}

export async function enter(phone: Page, name: string, code?: string): Promise<void> {
  await phone.getByLabel(/(Your|Team) name/).fill(name);
  if (code) await phone.getByRole("textbox", { name: "code" }).fill(code);
  await button(phone, "Join game").click();
}

/** Presses Next once its caption says this, since a press for an earlier step is refused. */
export async function next(host: Page, caption: string): Promise<void> {
  await expect(onShow(host)).toContainText(caption);
  await host.getByRole("button", { name: "Next" }).click();
}

/** Opens the host's controls for one seat. */
export async function manage(host: Page, name: string): Promise<Locator> {
  await guest(host, name).getByRole("button", { name }).click();
  return region(host, "Players");
}

export async function expectSeat(phone: Page, name: string, points: number): Promise<void> {
  await expect(seat(phone)).toContainText(new RegExp(`^${name}\\s*${points} points`));
}
