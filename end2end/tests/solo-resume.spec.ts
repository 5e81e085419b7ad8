import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { inspect } from "./looks.ts";
import { alike } from "./packs.ts";
import {
  answerField, answerWith, button, expectAttempts, expectScore, guess, heading, secondsLeft, secondsShown, startGame,
} from "./solo.ts";

async function expectResumed(page: Page, question: string): Promise<void> {
  await expect(answerField(page)).toBeEnabled();
  await expect(heading(page)).toHaveText(question);
  await expectAttempts(page, 2);
  await expect.poll(async () => Math.abs((await secondsShown(page)) - (await secondsLeft(page)))).toBeLessThanOrEqual(1);
}

test("S3: a reload and a second tab show the same question, time left and attempts", async ({ page, server }) => {
  await startGame(page, server, "Kit", alike(6));
  const question = await heading(page).innerText();
  await guess(page, "Reed");
  await expectAttempts(page, 2);
  // Three seconds, for the scenario's twenty, are enough to tell a clock that starts afresh.
  await expect.poll(() => secondsShown(page)).toBeLessThanOrEqual(1797);

  await page.reload();
  const second = await page.context().newPage();
  await second.goto(server.url);
  for (const tab of [page, second]) {
    await expectResumed(tab, question);
    expect(await secondsShown(tab)).toBeLessThanOrEqual(1797);
  }

  // The tab that was left behind can't score the question again, and catches up.
  await answerWith(second, "Quillwort");
  await answerWith(page, "Quillwort");
  await expect(heading(page)).toHaveText(await heading(second).innerText());
  await expectScore(page, "2 points");
  await expectAttempts(page, 3);
  await inspect(page, "solo-second-tab");
});

test("a game survives kill -9, and a guess made while the server is down counts once", async ({ page, startServer }) => {
  const server = await startServer("--min-answer-ms", "0");
  await startGame(page, server, "Lev", alike(6, { hint: "Think of an old pen." }));
  await answerWith(page, "Quillwort");
  const question = await heading(page).innerText();
  await button(page, "Hint").click();
  await expect(button(page, "Hint")).toBeDisabled();

  await server.kill();
  const failed = page.waitForEvent("requestfailed");
  await guess(page, "Reed");
  await failed;
  await server.launch();
  await expectAttempts(page, 2);

  await page.reload();
  await expectResumed(page, question);
  await expect(page.getByText("Think of an old pen.")).toBeVisible();
  await expectScore(page, "2 points");
  await answerWith(page, "Quillwort");
  await expectScore(page, "3 points");
  await inspect(page, "solo-resumed");
});
