import { expect, type Locator, type Page } from "@playwright/test";
import type { Server } from "./server.ts";
import { button } from "./solo.ts";

export const card = (page: Page, title: string): Locator =>
  page.getByRole("article").filter({ has: page.getByRole("heading", { name: title }) });
export const field = (puzzle: Locator): Locator => puzzle.getByLabel("Your answer");
export const submit = (puzzle: Locator): Locator => puzzle.getByRole("button", { name: "Submit" });
export const remaining = (puzzle: Locator): Locator => puzzle.getByText(/attempts? remaining/);
export const countdown = (puzzle: Locator): Locator => puzzle.getByRole("timer");
export const guesses = (puzzle: Locator): Locator => puzzle.getByRole("list", { name: "guesses" }).getByRole("listitem");
export const team = (page: Page): Locator => page.getByRole("region", { name: "Your team" });

export const stored = (page: Page, number: number): Promise<string | null> =>
  page.evaluate((key) => localStorage.getItem(key), `puzzle_cooldown_${number}`);

export async function answer(puzzle: Locator, text: string): Promise<void> {
  await field(puzzle).fill(text);
  await submit(puzzle).click();
}

/** Waits for each verdict, since a card sends one guess at a time. */
export async function miss(puzzle: Locator, ...texts: string[]): Promise<void> {
  for (const text of texts) {
    await answer(puzzle, text);
    await expect(guesses(puzzle).filter({ hasText: `✗ ${text}` })).toBeVisible();
    await expect(puzzle.getByRole("alert")).toHaveText("Wrong answer.");
  }
}

export async function expectCooling(puzzle: Locator): Promise<void> {
  await expect(countdown(puzzle)).toHaveText(/^Try again in \d+:\d\d$/);
  await expect(field(puzzle)).toBeDisabled();
  await expect(submit(puzzle)).toBeHidden();
}

export async function expectFresh(puzzle: Locator): Promise<void> {
  await expect(field(puzzle)).toBeEnabled();
  await expect(submit(puzzle)).toBeVisible();
  await expect(countdown(puzzle).or(remaining(puzzle)).or(puzzle.getByRole("alert"))).toHaveCount(0);
}

export async function secondsToWait(puzzle: Locator): Promise<number> {
  const [minutes, seconds] = (await countdown(puzzle).innerText()).replace("Try again in", "").split(":").map(Number);
  return minutes * 60 + seconds;
}

/** A team member's page is awake once the WASM has enabled Invite. */
export async function expectAwake(page: Page): Promise<void> {
  await expect(button(page, "Invite")).toBeEnabled();
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await expectAwake(page);
}

export async function createTeam(page: Page, link: string, teamName: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Team name").fill(teamName);
  await button(page, "Create team").click();
  await expectAwake(page);
}

export const teamCode = async (page: Page): Promise<string> =>
  (await team(page).getByText("Team code").innerText()).replace("Team code", "").trim();

export async function joinTeam(page: Page, link: string, code: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Team code").fill(code);
  await button(page, "Join team").click();
  await expectAwake(page);
}

const tokens = new WeakMap<Server, string>();

/** Calls the API as the administrator, and returns the reply's data. */
export async function asAdmin(server: Server, method: "POST" | "PUT", path: string, body: object): Promise<unknown> {
  const token = tokens.get(server) ?? (await server.command("admin", "token")).trim();
  tokens.set(server, token);
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const response = await fetch(`${server.url}/api/${path}`, { method, headers, body: JSON.stringify(body) });
  const reply = await response.json();
  expect(reply).toMatchObject({ success: true });
  return reply.data;
}

export type Hunt = { id: number; link: string; act: (action: unknown) => Promise<unknown> };

/** A running hunt of two open puzzles: Pond, whose answer is "newt", and Hedge, "wren". */
export async function startHunt(server: Server, setup: { attempts?: number; cooldown_seconds?: number }): Promise<Hunt> {
  const title = "Garden hunt";
  const id = (await asAdmin(server, "POST", "organiser/hunts", { title })) as number;
  const act = (action: unknown): Promise<unknown> => asAdmin(server, "POST", "organiser/hunt", { hunt: id, action });
  await act({ hunt: { configure: { title, ...setup } } });
  for (const [at, [name, right]] of [["Pond", "newt"], ["Hedge", "wren"]].entries()) {
    await act({ hunt: { save_puzzle: { number: at + 1, title: name, body: "Who lives here?", answers: [right], xp: 50 } } });
  }
  await act({ hunt: { set_state: "IN_PROGRESS" } });
  return { id, link: `${server.url}/hunt?hunt=${id}`, act };
}
