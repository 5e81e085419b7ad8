import type { Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { test as base, expect } from "./fixtures.ts";
import { expectSeat, onShow, openHostPage, seat } from "./host.ts";
import { answer, card, createTeam, guesses, joinTeam, miss, startHunt, team, teamCode } from "./hunt.ts";
import { press, typeIn } from "./keyboard.ts";
import { listen } from "./listener.ts";
import { alike, packFile } from "./packs.ts";
import { choice, choiceQuestions, onAll, playShortRoom, RIGHT, WRONG } from "./room.ts";
import { answerField, answerWith, button, heading, startGame } from "./solo.ts";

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

test("a hosted game is played from an insecure origin, by keyboard alone", async ({ page: host, server, newVisitor }) => {
  const [lan, phone] = [server.seenAt(onLan(server.url)), await newVisitor()];
  const [heard, questions] = [await listen(phone), [...choiceQuestions(1), { text: "What does a tadpole become?", answer: "Frog" }]];
  const next = async (caption: string): Promise<void> => {
    await expect(onShow(host)).toContainText(caption);
    await press(button(host, "Next"));
  };
  await server.importPack("village-hall", packFile("Village hall", questions));
  await openHostPage(host, lan);
  await typeIn(host.getByLabel("Pack"), "Village hall");
  await expect(host.getByLabel("Pack")).toHaveValue(/village-hall/);
  await press(button(host, "Open room"));
  const pin = await onShow(host).getByText(/^\d{6}$/).innerText();
  const [screen] = await Promise.all([
    host.context().waitForEvent("page"),
    press(host.getByRole("link", { name: "Open the big screen" })),
    phone.goto(`${lan.url}/play?game=${pin}`),
  ]);
  await typeIn(phone.getByLabel("Your name"), "Lotte\n");
  await expect(seat(phone)).toContainText("Lotte");
  await expect(screen.getByRole("list", { name: "Players" })).toContainText("Lotte");
  await onAll([host, phone, screen], expectInsecure);

  await press(button(host, "Start"));
  await expect(heading(screen)).toHaveText(questions[0].text);
  await press(choice(phone, WRONG));
  await next("Asks a question");
  await typeIn(answerField(phone), "frog\n");
  await next("Shows the final results");
  await expectSeat(phone, "Lotte", 100);
  await expect(screen.getByRole("list", { name: "Podium" })).toContainText("Lotte");

  const news = async (): Promise<string[]> => (await heard()).filter((text) => /\?$|It was|is over/.test(text));
  await expect
    .poll(news)
    .toEqual([questions[0].text, `Not this time. It was ${RIGHT}.`, questions[1].text, "Correct! It was Frog.", "The quiz is over."]);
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
