import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { inspect } from "./looks.ts";
import { alike, packFile } from "./packs.ts";
import {
  agreeing,  answerField, answerWith, button, closeQuestion, expectAttempts, expectScore, guess, heading, openHome, skip, startGame, timer, verdict,
} from "./solo.ts";

test("guesses, hints and skips are scored, and the end page reviews them", async ({ page, server }) => {
  const [hint, explanation] = ["Think of an old pen.", "It is a relative of the club mosses."];
  await startGame(page, server, "Bram", alike(5, { theme: "Ponds", accept: ["Isoetes"], hint, explanation }));
  const asked: string[] = [];

  await test.step("the card", async () => {
    await expect(page.getByText("Ponds", { exact: true })).toBeVisible();
    await expect(timer(page)).toHaveText(/^\d\d:\d\d$/);
    await expect(heading(page)).toHaveText(/^Which plant grows in pond \d\?$/);
    await expect(button(page, "Hint")).toHaveAccessibleDescription("costs 1 point");
  });
  await test.step("an empty guess is free, and the third attempt is worth as much as the first", async () => {
    await guess(page, "  ");
    await guess(page, "Reed");
    await expect(verdict(page)).toHaveText("That's not it.");
    await expectAttempts(page, 2);
    await guess(page, "Sedge");
    await expectAttempts(page, 1);
    asked.push(await answerWith(page, "isoetes"));
    await expectScore(page, "2 points");
    await expectAttempts(page, 3);
    await expect(answerField(page)).toBeEmpty();
  });
  await test.step("the one hint costs a point", async () => {
    await button(page, "Hint").click();
    await expect(page.getByText(hint)).toBeVisible();
    await expect(button(page, "Hint")).toBeDisabled();
    await inspect(page, "solo-hint");
    asked.push(await answerWith(page, "QUILLWORT"));
    await expectScore(page, "3 points");
    await expect(page.getByText(hint)).toBeHidden();
  });
  await test.step("the third miss shows the answer and moves on", async () => {
    for (const left of [2, 1]) {
      await guess(page, `Lily ${left}`);
      await expectAttempts(page, left);
    }
    asked.push(await answerWith(page, "Rush"));
    await expect(verdict(page)).toContainText("The answer was Quillwort.");
    await expect(verdict(page)).toContainText(explanation);
    await expectScore(page, "3 points");
    await inspect(page, "solo-missed");
  });
  await test.step("a skip counts as a question and shows no answer", async () => {
    asked.push(await skip(page));
    await expect(verdict(page)).toHaveText("Skipped.");
    await expect(page.getByText("Question 5 of 5")).toBeVisible();
    await expectScore(page, "3 points");
  });
  await test.step("the review", async () => {
    asked.push(await closeQuestion(page, () => agreeing(page, "Finish")));
    await expect(heading(page)).toHaveText("Game complete!");
    await expect(page.getByRole("definition")).toContainText(["Bram", "2 of 4", "50%"]);
    const review = page.getByRole("listitem");
    await expect(review).toContainText(asked);
    await expect(review).toHaveText([
      /^Right\s*2 points.*✗ Reed✗ Sedge✓ isoetesAnswer: Quillwort/,
      /^Right, with the hint\s*1 point.*✓ QUILLWORTAnswer: Quillwort/,
      /^Missed\s*0 points.*✗ Lily 2✗ Lily 1✗ RushAnswer: Quillwort/,
      /^Skipped\s*0 points.*\?$/,
      /^Not finished\s*0 points.*\?$/,
    ]);
    await inspect(page, "solo-results");
  });
  await button(page, "Play again").click();
  await expectScore(page, "0 points");
  await expect(page.getByText("Question 1 of 5")).toBeVisible();
});

test("the judge gives reasons, and prompts once for each question without spending an attempt", async ({ page, server }) => {
  const questions = [1, 2, 3].map((n) => ({ text: `Who composed ballet ${n}?`, answer: "Pyotr Tchaikovsky" }));
  await startGame(page, server, "Cleo", questions);
  await guess(page, "Pyotr");
  await expect(verdict(page)).toContainText("Be more specific.");
  await expectAttempts(page, 3);
  await inspect(page, "solo-prompt");
  await guess(page, "Pyotr");
  await expect(verdict(page)).toHaveText("That's still not enough.");
  await expectAttempts(page, 2);
  await guess(page, "Tchaikovsky or Glinka");
  await expect(verdict(page)).toHaveText("Give one answer at a time.");
  await expectAttempts(page, 1);
  await answerWith(page, "Pyotr Tchaikovski");
  await expect(verdict(page)).toContainText("Correct. It's spelled Pyotr Tchaikovsky.");
  await expectScore(page, "2 points");

  await guess(page, "Pyotr");
  await expect(verdict(page)).toContainText("Be more specific.");
  await expectAttempts(page, 3);
  await answerWith(page, "Tchaikovsky");
  await expectScore(page, "4 points");
});

test("the classic judge takes a guess that is more than 85% similar, and no other", async ({ page, server }) => {
  await startGame(page, server, "Pia", alike(2, { judge: "classic" }));
  await guess(page, "Quillwrot");
  await expectAttempts(page, 2);
  await answerWith(page, "Quilwort");
  await expectScore(page, "2 points");
  await inspect(page, "solo-typo");
});

test("a generated hint shows first letters, but none of a short answer, and leaves what was typed", async ({ page, server }) => {
  const hints: Record<string, string> = { "Which lake has a monster?": "L___ N___", "Which city had a ziggurat?": "__" };
  const [lake, city] = Object.keys(hints);
  await startGame(page, server, "Dov", [{ text: lake, answer: "Loch Ness" }, { text: city, answer: "Ur" }]);
  for (const number of [1, 2]) {
    await answerField(page).fill("Half a thou");
    await button(page, "Hint").click();
    await expect(page.getByText("__")).toHaveText(hints[await heading(page).innerText()]);
    expect.soft(await answerField(page).inputValue(), `typed before hint ${number}`).toBe("Half a thou");
    await skip(page);
  }
  await inspect(page, "solo-all-skipped");
});

test("S6: a pack of six is played to its end with no repeat, and the player is told its size", async ({ page, server }) => {
  const questions = alike(6);
  const playThrough = async (): Promise<void> => {
    await expect(verdict(page)).toHaveText("This pack has only 6 questions.");
    const asked: string[] = [];
    for (let number = 1; number <= 6; number++) {
      await expect(page.getByText(`Question ${number} of 6`)).toBeVisible();
      asked.push(await answerWith(page, "Quillwort"));
    }
    expect(asked.toSorted()).toEqual(questions.map((question) => question.text));
    await expect(heading(page)).toHaveText("Game complete!");
  };
  await startGame(page, server, "Eda", questions);
  await playThrough();
  await button(page, "Change game").click();
  await button(page, "Quick game").click();
  await playThrough();
  await inspect(page, "solo-quick-results");
});

async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 20; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

test("a game can be played by keyboard alone, and the focus follows it", async ({ page, server }) => {
  const press = async (name: string): Promise<void> => {
    await tabTo(page, button(page, name));
    await page.keyboard.press("Enter");
  };
  await server.importPack("keys", packFile("Keys", alike(6)));
  await openHome(page, server);
  await tabTo(page, page.getByLabel("Your name"));
  await page.keyboard.type("Finn");
  await tabTo(page, page.getByLabel("Pack"));
  await page.keyboard.type("Keys");
  await press("Play solo");
  await expect(answerField(page)).toBeFocused();

  await page.keyboard.type("Reed\n");
  await expectAttempts(page, 2);
  await press("Hint");
  await expect(page.getByText("Q________")).toBeVisible();
  await expect(answerField(page)).toBeFocused();
  // The missed guess is still selected, so typing replaces it.
  await page.keyboard.type("Quillwort\n");
  await expectScore(page, "1 point");

  await closeQuestion(page, () => press("Skip"));
  await expect(answerField(page)).toBeFocused();
  await press("Pause");
  await expect(button(page, "Resume")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(answerField(page)).toBeFocused();
  page.once("dialog", (dialog) => dialog.accept());
  await press("Finish");
  await expect(page.getByRole("heading", { name: "Game complete!" })).toBeFocused();
  await press("Play again");
  await expect(answerField(page)).toBeFocused();
  await inspect(page, "solo-again");
});
