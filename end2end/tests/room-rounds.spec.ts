import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { inspect, LAPTOP, NARROW } from "./looks.ts";
import {
  chatLines, choice, choiceQuestions, createGame, expectPoints, expectSameTimeLeft, expectSeated, inspectPassing, joinByLink,
  offlineBanner, onAll, openQuestion, player, players, RIGHT, say, stage, statistics, WRONG,
} from "./room.ts";
import { button, heading, secondsShown } from "./solo.ts";

const ORANGE = "rgb(255, 160, 51)";
const OUTAGE_SECONDS = 5;

/** Exactly these players are orange, and exactly they have the mark. */
async function expectAnswered(page: Page, names: string[]): Promise<void> {
  const marked = players(page).filter({ has: page.getByRole("img", { name: "has answered" }) });
  await expect(marked).toHaveText(names.map((name) => new RegExp(name)));
  const orange = (): Promise<(string | undefined)[]> =>
    players(page).evaluateAll(
      (rows, colour) => rows.filter((row) => getComputedStyle(row).backgroundColor === colour).map((row) => row.querySelector("bdi")?.innerText),
      ORANGE,
    );
  await expect.poll(orange).toEqual(names);
}

async function expectResults(page: Page, title: string, winners: string, scores: RegExp[]): Promise<void> {
  await expect(heading(page)).toHaveText(title);
  await expect(stage(page).getByRole("paragraph").first()).toHaveText(winners);
  await expect(stage(page).getByRole("listitem")).toHaveText(scores);
}

test("three players play two rounds, through private messages, a reload and kill -9", async ({ page: ada, startServer, newVisitor }) => {
  const server = await startServer();
  const [ben, cy] = [await newVisitor(), await newVisitor()];
  const all = [ada, ben, cy];
  await Promise.all([ben.setViewportSize(LAPTOP), cy.setViewportSize(NARROW)]);
  const link = await createGame(ada, server, "Ada", { questions: choiceQuestions(4), count: 2, seconds: 120 });
  await joinByLink(ben, link, "Ben");
  await joinByLink(cy, link, "Cy Young");
  const asked: string[] = [];
  const next = async (number: number): Promise<void> => {
    const texts = await Promise.all(all.map((page) => openQuestion(page, number)));
    expect(new Set(texts).size).toBe(1);
    asked.push(texts[0]);
  };
  const expectChat = async (): Promise<void> => {
    const welcomes = ["Ada", "Ben", "Cy Young"].map((name) => `Trivia Page: Welcome, ${name}!`);
    await expect(chatLines(ada)).toHaveText([...welcomes, "PM to Ben: Team up?", "Cy Young: Good luck"]);
    await expect(chatLines(ben)).toHaveText([...welcomes, "PM from Ada: Team up?", "PM to Cy Young: Ada plots", "Cy Young: Good luck"]);
    await expect(chatLines(cy)).toHaveText([...welcomes, "PM from Ben: Ada plots", "Cy Young: Good luck"]);
  };

  await test.step("private messages, by the list and by /pm, reach only their two", async () => {
    await ada.getByLabel("Recipient").selectOption({ label: "Privately to Ben" });
    await say(ada, "Team up?");
    await expect(chatLines(ben).last()).toContainText("Team up?");
    await say(ben, "/pm Nobody Ada plots");
    await expect(ben.getByRole("alert")).toContainText("Nobody in this game has that name.");
    await say(ben, "/pm cy young Ada plots");
    await expect(chatLines(cy).last()).toContainText("Ada plots");
    await say(cy, "Good luck");
    await expectChat();
  });

  await test.step("those who have answered turn orange, and a reload keeps the answer", async () => {
    await button(ben, "Start").click();
    await next(1);
    await choice(ada, RIGHT).click();
    await onAll(all, (page) => expectAnswered(page, ["Ada"]));
    await choice(ben, WRONG).click();
    await expect(stage(ben)).toContainText("Answer locked in. Waiting for 1 player.");
    await ben.reload();
    expect(await openQuestion(ben, 1)).toBe(asked[0]);
    await expectSeated(ben, "Ben");
    await expect(choice(ben, WRONG)).toHaveAttribute("aria-pressed", "true");
    await expect(choice(ben, RIGHT)).toBeDisabled();
    await onAll(all, (page) => expectAnswered(page, ["Ada", "Ben"]));
    await expectPoints(ada, "Ada", 0);
    await expectChat();
    await inspect(ben, "room-answered-laptop");
  });

  await test.step("the last answer brings the reveal, and the colours reset", async () => {
    await choice(cy, RIGHT).click();
    const spread = ben.getByRole("list", { name: "How everyone answered" }).getByRole("listitem");
    await Promise.all([
      expect(stage(ada)).toContainText("Correct!"),
      expect(stage(ben)).toContainText(/Not this time.*The answer was Quillwort/),
      expect(spread.filter({ hasText: RIGHT })).toHaveText(/✓ Quillwort\s*2/),
      expect(spread.filter({ hasText: WRONG })).toHaveText(/^Bulrush\s*1/),
    ]);
    await next(2);
    await onAll(all, (page) => expectAnswered(page, []));
  });

  await test.step("a tie shares the win, and the next round starts by itself from nothing", async () => {
    await onAll(all, (page) => choice(page, RIGHT).click());
    await onAll(all, (page) => expectResults(page, "Winners", "Ada, Cy Young", [/Ada\s*200/, /Cy Young\s*200/, /Ben\s*100/]));
    await next(1);
    await expect(statistics(ada)).toContainText("Round 2, 3 players");
    await expectPoints(ada, "Ada", 0);
    await Promise.all([choice(ada, WRONG).click(), choice(ben, RIGHT).click(), choice(cy, WRONG).click()]);
    await next(2);
  });

  await test.step("after kill -9 all are back without a click, with their time, answers and chat", async () => {
    await choice(ben, RIGHT).click();
    await expect(stage(ben)).toContainText("Answer locked in.");
    const [before, readAt] = [await secondsShown(ada), performance.now()];
    await server.kill("SIGKILL");
    const killedAt = performance.now();
    await onAll(all, (page) => expect(offlineBanner(page)).toBeVisible());
    await choice(cy, RIGHT).click();
    await expect(stage(cy)).toContainText("Sending your answer…");
    await inspect(cy, "room-offline");
    // The outage must be long enough to tell from the rounding of the clock.
    await ada.waitForTimeout(Math.max(0, killedAt + OUTAGE_SECONDS * 1000 - performance.now()));
    const outage = performance.now() - killedAt;
    await server.launch();
    await onAll(all, (page) => expect(offlineBanner(page)).toBeHidden());

    const after = await secondsShown(ada);
    const inService = (performance.now() - readAt - outage) / 1000;
    expect(after).toBeGreaterThanOrEqual(before - inService - 1);
    expect(after).toBeLessThanOrEqual(before + 2);
    await expectSameTimeLeft(all);
    await expect(heading(ada)).toHaveText(asked[3]);
    await expect(choice(ben, RIGHT)).toHaveAttribute("aria-pressed", "true");
    await onAll(all, (page) => expectAnswered(page, ["Ben", "Cy Young"]));
    await expectPoints(ada, "Ben", 100);
    await expectChat();
  });

  await choice(ada, WRONG).click();
  await onAll(all, (page) => expectResults(page, "Winner", "Ben", [/Ben\s*200/, /Cy Young\s*100/, /Ada\s*0/]));
  await expect(player(cy, "Ada")).toContainText("1 win");
  expect(new Set(asked).size).toBe(4);
  await inspectPassing(ada, "room-winner");
});
