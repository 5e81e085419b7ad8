import { expect, holdWasm, test } from "./fixtures.ts";
import { inspect } from "./looks.ts";
import { alike } from "./packs.ts";
import { agreeing, answerField, answerWith, button, expectAttempts, expectScore, fillStartForm, heading, openHome, skip, timer } from "./solo.ts";

test("a name is checked and trimmed, and is held by one browser while its game lasts", async ({ page, server, newVisitor }) => {
  await openHome(page, server);
  await expect(page.getByLabel("Pack").getByRole("option", { selected: true })).toHaveText("All built-in questions");
  for (const name of ["", " Z ", "<b>Zoë</b>", "z".repeat(51)]) {
    await page.getByLabel("Your name").fill(name);
    const reply = page.waitForResponse("**/api/solo/start");
    await button(page, "Play solo").click();
    expect((await reply).status(), name).toBe(400);
    await expect(page.getByRole("alert")).toHaveText("A name has 2 to 50 letters, digits, spaces and ordinary punctuation.");
  }
  await inspect(page, "solo-bad-name");

  await page.getByLabel("Your name").fill("  Zoë 李 7 ");
  await page.getByLabel("Your name").press("Enter");
  await expect(timer(page)).toHaveText(/^(30:00|29:\d\d)$/);
  await expectAttempts(page, 3);
  await expectScore(page, "0 points");

  const rival = await newVisitor();
  await openHome(rival, server);
  await rival.getByLabel("Your name").fill("ZOË   李 7");
  await button(rival, "Play solo").click();
  await expect(rival.getByRole("alert")).toContainText("Someone is playing under that name");

  await agreeing(page, "Finish");
  await expect(page.getByRole("definition").first()).toHaveText(/^Zoë 李 7$/);
  await button(rival, "Play solo").click();
  await expect(answerField(rival)).toBeVisible();
});

test("the start form works as a plain post before the WASM arrives", async ({ page, server }) => {
  const releaseWasm = await holdWasm(page);
  await page.goto(server.url, { waitUntil: "commit" });
  await page.getByLabel("Your name").fill("?");
  await button(page, "Play solo").click();
  await expect(page.getByRole("alert")).toHaveText("That name can't be used. Try 2 to 50 letters, digits and spaces.");

  await page.getByLabel("Your name").fill("Early Bird");
  await page.getByLabel("Pack").selectOption({ label: "Space" });
  const post = page.waitForRequest((request) => request.method() === "POST");
  await button(page, "Play solo").click();
  expect((await post).isNavigationRequest()).toBe(true);
  await expect(page.getByText("Space", { exact: true })).toBeVisible();
  await expect(button(page, "Skip")).toBeDisabled();
  const question = await heading(page).innerText();

  releaseWasm();
  await expect(answerField(page)).toBeFocused();
  expect(await skip(page)).toBe(question);
  await inspect(page, "solo-skipped");
});

test("a quick game is one tap away, has ten questions, and ends with a result to share", async ({ page, server }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openHome(page, server);
  await button(page, "Quick game").click();
  for (let number = 1; number <= 10; number++) {
    await expect(page.getByText(`Question ${number} of 10`)).toBeVisible();
    await skip(page);
  }
  await expect(heading(page)).toHaveText("Game complete!");
  await expect(page.getByRole("listitem")).toHaveCount(10);
  const name = await page.getByRole("definition").first().innerText();
  expect(name).toMatch(/^[\p{L}\d ]{2,50}$/u);

  await button(page, "Share result").click();
  await expect(page.getByRole("status")).toHaveText("Copied.");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toBe(`Quizhall: 0 points, 0 of 10 right\n${"⬜".repeat(10)}\n${server.url}`);

  await page.getByRole("link", { name: "See the ranking" }).click();
  await expect(page.getByRole("link", { name: "Quick" })).toHaveAttribute("aria-current", "true");
  await expect(page.getByRole("cell", { name })).toBeVisible();
  await inspect(page, "solo-board-quick");
});

test("adaptive questions get harder with success, and fall back when a level is used up", async ({ page, server }) => {
  const levels = [["easy", 3], ["medium", 3], ["hard", 2]] as const;
  const questions = levels.flatMap(([difficulty, count]) =>
    alike(count, { difficulty }).map((question) => ({ ...question, text: `${difficulty}: ${question.text}` })),
  );
  await fillStartForm(page, server, "Ada", questions);
  await page.getByLabel("Adaptive difficulty").check();
  await button(page, "Play solo").click();
  await expect(answerField(page)).toBeFocused();
  const dealt: string[] = [];
  while (dealt.length < questions.length) dealt.push((await answerWith(page, "Quillwort")).split(":")[0]);
  expect(dealt).toEqual(["easy", "easy", "medium", "medium", "hard", "hard", "medium", "easy"]);
  await expect(heading(page)).toHaveText("Game complete!");
  await inspect(page, "solo-adaptive-results");
});
