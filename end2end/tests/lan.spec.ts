import type { Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { test as base, expect } from "./fixtures.ts";
import { answer, card, createTeam, guesses, joinTeam, miss, startHunt, team, teamCode } from "./hunt.ts";
import { alike } from "./packs.ts";
import { playShortRoom, RIGHT } from "./room.ts";
import { answerWith, button, startGame } from "./solo.ts";

// Browsers count 127.0.0.1 as secure. Under this name they withhold what they do on a LAN:
// Secure cookies, crypto.randomUUID, the clipboard and the Sec-Fetch headers.
const HOST = "quizhall.test";
const onLan = (url: string): string => url.replace("127.0.0.1", HOST);

const test = base.extend({
  launchOptions: [
    async ({ launchOptions }, use) => {
      const args = [...(launchOptions.args ?? []), `--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"];
      await use({ ...launchOptions, args });
    },
    { scope: "worker" },
  ],
});

async function expectInsecure(page: Page): Promise<void> {
  expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
}

test("a solo game is played from an insecure origin", async ({ page, server }) => {
  await startGame(page, server.seenAt(onLan(server.url)), "Lana", alike(2));
  await expectInsecure(page);
  await answerWith(page, RIGHT);
  await answerWith(page, RIGHT);
  await expect(button(page, "Play again")).toBeVisible();
  await page.getByRole("link", { name: "Leaderboard" }).first().click();
  await expect(page.getByRole("row").filter({ hasText: "Lana" })).toContainText("100%");
  await expectAccessible(page);
});

test("a room is played from an insecure origin", async ({ page, server, newVisitor }) => {
  const guest = await newVisitor();
  await playShortRoom(server.seenAt(onLan(server.url)), [page, "Lars"], [guest, "Lena"]);
  await expectInsecure(guest);
  await expectAccessible(guest);
});

test("a hunt is played from an insecure origin", async ({ page, server, newVisitor }) => {
  const link = onLan((await startHunt(server, {})).link);
  const mate = await newVisitor();
  await createTeam(page, link, "Locals", "Lou");
  await expectInsecure(page);
  await joinTeam(mate, link, await teamCode(page), "Liv");
  await expect(team(page)).toContainText("Liv, Lou");
  await miss(card(page, "Pond"), "frog");
  await expect(guesses(card(mate, "Pond"))).toContainText(["frog"]);
  await answer(card(mate, "Pond"), "newt");
  await expect(card(page, "Pond")).toContainText("Solved");
  await expectAccessible(page);
});
