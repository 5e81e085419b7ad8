import { expect, test } from "./fixtures.ts";
import { listen } from "./listener.ts";
import { alike } from "./packs.ts";
import { chatLines, choiceQuestions, createGame, messageField, RIGHT } from "./room.ts";
import { answerWith, button, heading, startGame } from "./solo.ts";

const BURST = ["One", "Two", "Three", "Four"];
const isChat = (text: string): boolean => /^(Nora|Trivia Page):/.test(text);

test("a room announces its question, one warning, the verdict and a little of the chat", async ({ page, server }) => {
  const [heard, questions] = [await listen(page), choiceQuestions(1)];
  await createGame(page, server, "Nora", { questions, seconds: 9 });
  await button(page, "Start").click();

  // By the warning, the chat has been quiet for long enough.
  await expect.poll(heard).toContain("Time is nearly up.");
  await messageField(page).focus();
  await page.keyboard.type(BURST.map((text) => `${text}\n`).join(""));
  await expect(chatLines(page).last()).toHaveText("Nora: Four");

  await expect.poll(heard).toContain("The round is over.");
  await expect(heading(page)).toHaveText("No winner");
  const all = await heard();
  expect(all.filter((text) => !isChat(text))).toEqual([
    questions[0].text,
    "Time is nearly up.",
    `You didn't answer. It was ${RIGHT}.`,
    "The round is over.",
  ]);
  expect(all.filter((text) => text.startsWith("Nora:"))).toEqual(["Nora: One"]);

  await page.reload();
  await expect(chatLines(page).last()).toHaveText("Nora: Four");
  expect((await heard()).filter(isChat)).toEqual([]);
});

test("solo announces each verdict, even the same one twice, and the last with the result", async ({ page, server }) => {
  const heard = await listen(page);
  await startGame(page, server, "Noel", alike(3));
  for (let answers = 0; answers < 3; answers++) await answerWith(page, RIGHT);
  await expect(heading(page)).toBeFocused();
  await expect(heading(page)).toHaveAccessibleDescription(/Correct/);
  expect((await heard()).filter((text) => text.includes("Correct")).length).toBeGreaterThanOrEqual(2);
});
