import { expect, test } from "./fixtures.ts";
import { inspect } from "./looks.ts";
import { alike } from "./packs.ts";
import {
  answerField, answerWith, button, closeQuestion, expectScore, heading, secondsLeft, secondsShown, startGame, timer,
} from "./solo.ts";

for (const [seconds, alert] of [[300, "5 minutes remaining!"], [60, "1 minute remaining!"]] as const) {
  test(`"${alert}" is announced at ${seconds} s`, async ({ page, startServer }) => {
    await startGame(page, await startServer("--solo-seconds", String(seconds + 2)), "Gus", alike(2));
    await expect(page.getByRole("alert")).toHaveText(alert);
    expect(await secondsShown(page)).toBeLessThanOrEqual(seconds);
    await inspect(page, `solo-alert-${seconds}`);
  });
}

test("S4: after the last alert the game ends at zero, whether its tab is open or closed", async ({ page, startServer, newVisitor }) => {
  const server = await startServer("--solo-seconds", "11", "--min-answer-ms", "0");
  const closed = await newVisitor();
  await startGame(closed, server, "Ines", alike(3));
  await answerWith(closed, "Quillwort");
  await closed.close();

  await startGame(page, server, "Hal", alike(3));
  await answerField(page).fill("Quillwort");
  await expect(page.getByRole("alert")).toHaveText("10 seconds left!");
  expect(await secondsShown(page)).toBeLessThanOrEqual(10);
  await expect(heading(page)).toHaveText("Time's up!", { timeout: 30_000 });
  await expect(page.getByRole("listitem")).toHaveText([/^Not finished\s*0 points/]);

  // Ines began first, so her time is over too, and she ranks before she is back.
  await page.goto(`${server.url}/leaderboard?pack=ines`);
  await expect(page.getByRole("cell")).toHaveText(["1", "Ines", "2", "1", "100%", "11s"]);

  const back = await closed.context().newPage();
  await back.goto(server.url);
  await expect(back.getByRole("region", { name: "Your last game" })).toContainText("Time's up! Ines scored 2 points");
  await expect(timer(back)).toBeHidden();
  await inspect(back, "solo-last-game");
  await button(back, "Play again").click();
  await expectScore(back, "0 points");
});

test("each of two pauses stops the clock and costs the question; a game given up does not rank", async ({ page, server }) => {
  await startGame(page, server, "Jo", alike(5));
  const first = await closeQuestion(page, () => button(page, "Pause").click());
  await expect(heading(page)).toHaveText("Paused");
  await expect(page.getByText(first)).toBeHidden();
  await expect(answerField(page)).toBeHidden();
  const stopped = await secondsShown(page);
  // Only time passing can show that a clock stands still.
  await Promise.all([page.waitForTimeout(1500), inspect(page, "solo-paused")]);
  expect([await secondsShown(page), await secondsLeft(page)]).toEqual([stopped, stopped]);

  await button(page, "Resume").click();
  await expect(heading(page)).toContainText("Which plant");
  await expect(heading(page)).not.toHaveText(first);
  await expect.poll(() => secondsShown(page)).toBeLessThan(stopped);
  await button(page, "Pause").click();
  await button(page, "Resume").click();
  await expect(answerField(page)).toBeVisible();
  await expect(button(page, "Pause")).toBeDisabled();

  await answerWith(page, "Quillwort");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Give up").click();
  await expect(heading(page)).toHaveText("Game abandoned");
  await expect(page.getByRole("listitem")).toHaveText([/^Skipped/, /^Skipped/, /^Right/, /^Not finished/]);
  await page.getByRole("link", { name: "See the ranking" }).click();
  await expect(page.getByText("Nobody is here yet.")).toBeVisible();
  await inspect(page, "solo-board-empty");
});
