import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { region, signUp } from "./host.ts";
import { inspectSizes } from "./looks.ts";
import { asOrganiser, confirming, expectOnlyWholeNumbers, fill, holdSave, importOwnPack } from "./organiser.ts";
import { alike } from "./packs.ts";
import type { Server } from "./server.ts";
import { button, open } from "./solo.ts";

/** Signs up, and saves a quiz of one round with all ten questions of a new pack. */
async function saveQuiz(page: Page, server: Server) {
  await signUp(page, server);
  const slug = await importOwnPack(page, server, "Ponds", alike(10));
  const questions = await asOrganiser(page, server, "GET", `quiz/items?slug=${slug}`);
  const quiz = { title: "Tuesday at the Heron", parts: [{ round: { name: "Pond life", sheet: false, questions } }] };
  const id = await asOrganiser(page, server, "POST", "quizzes", { quiz });
  return { id, editor: `${server.url}/account/pack?slug=${slug}`, builder: `${server.url}/account/quiz?id=${id}` };
}

const items = (page: Page) => region(page, "Part 1").getByRole("listitem").filter({ has: page.getByLabel("Points") });
const hostLink = (page: Page) => page.getByRole("link", { name: "Host this quiz" });

test("the builder follows a pack's edits and marks all that is deleted, of which the pack warns", async ({ page, startServer }) => {
  const { editor, builder } = await saveQuiz(page, await startServer());
  await open(page, editor);
  await button(page, "Edit question 1").click();
  await fill(page, { Question: "Who lives under the lily pads?", "Right answer": "Newt" });
  await button(page, "Done").click();
  await expect(page.getByRole("listitem").filter({ hasText: "lily pads" })).toContainText("Newt");
  for (const left of [9, 8]) {
    expect(await confirming(page, "Delete question 2")).toContain("These quizzes use it: Tuesday at the Heron");
    await expect(page.getByRole("heading", { name: `${left} questions` })).toBeVisible();
  }
  await page.getByText("Export, rename or delete").click();
  expect(await confirming(page, "Delete pack", "dismiss")).toContain("Tuesday at the Heron");

  await open(page, builder);
  const missing = items(page).filter({ hasText: "No longer in its pack" });
  await expect(items(page).first()).toContainText("1. Who lives under the lily pads? Newt");
  await expect(missing).toHaveText([/pond 2\?/, /pond 3\?/]);
  await expect(page.getByText("2 questions are no longer in their packs.")).toBeVisible();
  await expect(hostLink(page)).toBeHidden();
  await inspectSizes(page, "builder-missing");

  await page.getByText("Add questions").click();
  await page.getByLabel("From the pack").selectOption({ label: "Ponds" });
  await button(page, "Find").click();
  await expect(button(page, "In the quiz")).toHaveCount(8);
  for (const left of [1, 0]) {
    await missing.first().getByRole("button", { name: "Remove" }).click();
    await expect(missing).toHaveCount(left);
  }
  await expect(hostLink(page)).toBeVisible();
});

test("points and seconds that are not whole numbers are refused, and not stored", async ({ page, startServer }) => {
  const server = await startServer();
  const { id, builder } = await saveQuiz(page, server);
  const stored = async () => (await asOrganiser(page, server, "GET", `quiz?id=${id}`)).quiz;
  await open(page, builder);
  const first = items(page).first();
  await expectOnlyWholeNumbers(first, "Points");
  await expectOnlyWholeNumbers(first, "Seconds (0: untimed)");
  // Once a later edit is stored, these would have been.
  await fill(page, { Title: "Wednesday" });
  await expect.poll(stored).toMatchObject({ title: "Wednesday" });
  expect((await stored()).parts[0].round.questions[0].terms).toMatchObject({ points: 100, seconds: 30 });
  await expect(page.getByText("Not saved yet…")).toBeVisible();
  await expect(hostLink(page)).toBeHidden();
  await inspectSizes(page, "builder-refused");

  await fill(first, { Points: "25", "Seconds (0: untimed)": "45" });
  await expect(first.getByRole("alert")).toHaveCount(0);
  await expect(hostLink(page)).toBeVisible();
  expect((await stored()).parts[0].round.questions[0].terms).toMatchObject({ points: 25, seconds: 45 });
});

test("an edit that is made during a slow save is stored even if the page is left at once", async ({ page, startServer }) => {
  const server = await startServer();
  const { id, builder } = await saveQuiz(page, server);
  await open(page, builder);
  const release = await holdSave(page, "quiz", () => fill(items(page).first(), { Points: "70" }));
  await fill(items(page).first(), { Points: "80" });
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(region(page, "Part 1")).toHaveCount(0);
  await release();
  const points = async () => (await asOrganiser(page, server, "GET", `quiz?id=${id}`)).quiz.parts[0].round.questions[0].terms.points;
  await expect.poll(points).toBe(80);
});
