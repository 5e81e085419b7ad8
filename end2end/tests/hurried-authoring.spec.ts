import type { Page } from "@playwright/test";
import { Visitor } from "./client.ts";
import { expect, test } from "./fixtures.ts";
import { guest, manage, next, onShow, region, signUp } from "./host.ts";
import { card, createTeam, startHunt } from "./hunt.ts";
import { doubleTap, hostRoom, loseReply, settle } from "./hurry.ts";
import { inspectSizes, LAPTOP } from "./looks.ts";
import { asOrganiser, confirming, field, fill, importOwnPack, openTab } from "./organiser.ts";
import { alike } from "./packs.ts";
import type { Server } from "./server.ts";
import { agreeing, button, heading, open } from "./solo.ts";

/** A picture that is so many dots wide. */
function gif(name: string, width: number) {
  const buffer = Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64");
  buffer[6] = width;
  return { name, mimeType: "image/gif", buffer };
}

async function ownPack(page: Page, server: Server, count: number) {
  await signUp(page, server);
  const slug = await importOwnPack(page, server, "Ponds", alike(count));
  const stored = async (): Promise<Record<string, string>[]> =>
    (await asOrganiser(page, server, "GET", `pack?slug=${slug}`)).questions.map(([, draft]: [number, object]) => draft);
  return { slug, stored, editor: `${server.url}/account/pack?slug=${slug}` };
}

const saved = (page: Page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();

test("the editor stores no half-typed key, and outlasts a lost reply, a slow upload and other changes", async ({ page, startServer }) => {
  const server = await startServer();
  const { slug, stored, editor } = await ownPack(page, server, 2);
  await open(page, `${server.url}/account/packs`);
  await page.getByRole("link", { name: "Ponds" }).click();
  await button(page, "Edit question 1").click();
  await fill(page, { "Right answer": "Santiago de Chil" });
  await page.waitForTimeout(1600);
  await page.goBack();
  await expect(heading(page)).toHaveText("Your packs");
  await page.goForward();
  await expect(field(page, "Right answer")).toHaveValue("Santiago de Chil");
  await fill(page, { Hint: "A capital." });
  await page.waitForTimeout(1600);
  expect((await stored())[0].answer).toBe("Quillwort");
  await fill(page, { "Right answer": "Santiago de Chile" });
  await page.getByRole("link", { name: "All packs" }).click();
  await expect.poll(async () => (await stored())[0].answer).toBe("Santiago de Chile");

  await open(page, editor);
  
  await loseReply(page, "organiser/pack");
  await button(page, "Add question").click();
  await fill(page, { Question: "Who has spines?", "Right answer": "Hedgehog", Hint: "It rolls up." });
  await saved(page);
  expect(await stored()).toHaveLength(3);

  const seen = (await stored())[2];
  await asOrganiser(page, server, "POST", "pack", { slug, edit: { change: { seen, to: { ...seen, accept: "Urchin" } } } });
  await fill(page, { Hint: "It sleeps all winter." });
  await expect(field(page, "Also accept when typed")).toHaveValue("Urchin");
  await saved(page);

  await page.route("**/api/organiser/media/image", (route) => void setTimeout(() => route.continue(), 1500));
  for (const width of [1, 2]) await field(page, "Add a picture").setInputFiles(gif("pond.gif", width));
  await expect(page.getByText("Uploading:")).toBeVisible();
  await button(page, "Done").click();
  await button(page, "Edit question 3").click();
  await expect(region(page, "Preview").getByRole("img")).toHaveJSProperty("naturalWidth", 2);
  expect((await stored())[2]).toMatchObject({ hint: "It sleeps all winter.", accept: "Urchin" });

  await fill(page, { Question: "", "Right answer": "", "Also accept when typed": "", Hint: "" });
  await expect(page.getByRole("alert")).toContainText("Not saved.");
  await agreeing(page, "Done");

  await button(page, "Tick all on this page").click();
  await field(page, "Tick question 2").uncheck();
  await fill(page, { "New value": "Wildlife" });
  await inspectSizes(page, "editor-many");
  await agreeing(page, "Change 2 questions");
  await expect.poll(async () => (await stored()).map(({ theme }) => theme)).toEqual(["Wildlife", "Fixtures", "Wildlife"]);
});

test("mending one flagged row leaves the others as they were typed", async ({ page, startServer }) => {
  const server = await startServer();
  await signUp(page, server);
  await field(page, "Or bring a hunt's zip").setInputFiles({ name: "hunt.zip", mimeType: "application/zip", buffer: Buffer.from("only words") });
  await expect(page.getByRole("alert")).toContainText("not a zip");
  await page.getByRole("link", { name: "Write or import questions" }).click();
  const sheet = "Question,Answer\nWho has a crest?,\nWho croaks?,\nWho digs?,Mole\n";
  await field(page, "Choose a file").setInputFiles({ name: "Pond.csv", mimeType: "text/csv", buffer: Buffer.from(sheet) });
  for (const [at, answer] of ["Newt", "Frog"].entries()) {
    await page.getByText("Mend it").nth(at).click();
    await field(page, "Right answer").nth(at).fill(answer);
  }
  await button(page, "Use this").first().click();
  await expect(page.getByRole("list", { name: "Mended" })).toContainText("Newt");
  await expect(field(page, "Right answer")).toHaveValue("Frog");
});

test("a night is built from the start page, tried with made-up players and copied", async ({ page, startServer }) => {
  const server = await startServer();
  await page.setViewportSize(LAPTOP);
  const { editor } = await ownPack(page, server, 151);
  await open(page, editor);
  await page.getByRole("link", { name: "Set as homework" }).click();
  await expect(page.getByLabel("Pack").locator(":checked")).toHaveText("Ponds");
  await expect(page.getByLabel("Self-paced until")).not.toBeEmpty();
  await inspectSizes(page, "set-homework");
  await page.getByRole("link", { name: "Host a quiz" }).click();
  await fill(page, { "Title of a new quiz": "Tuesday" });
  await button(page, "Create quiz").click();
  await button(page, "Add a round").click();
  const items = region(page, "Part 1").getByRole("listitem").filter({ has: page.getByLabel("Points") });

  await page.getByText("Add questions").click();
  await page.getByLabel("From the pack").selectOption({ label: "Ponds" });
  await button(page, "Find").click();
  await expect(page.getByText("These are the first 100.")).toBeVisible();
  await button(page, "Show more").click();
  await expect(button(page, "Add")).toHaveCount(151);
  await fill(page, { "That mention": "pond 150" });
  await button(page, "Add all").click();
  await expect(items).toHaveText([/pond 150/]);
  await fill(page, { "How many": "2" });
  await button(page, "Draw from the pack at random").click();
  await expect(items).toHaveCount(3);
  await page.getByText("Write a question").click();
  await fill(page, { Question: "Who croaks?", "Right answer": "Frog" });
  await loseReply(page, "organiser/quiz");
  await button(page, "Add to this round").click();
  await expect(items.last()).toContainText("4. Who croaks? Frog");
  await page.getByText("Add questions").click();
  await items.nth(2).evaluate((item) => item.scrollIntoView());
  await items.last().locator(".handle").dragTo(items.nth(2).getByRole("paragraph"), { steps: 5 });
  await expect(items.nth(2)).toContainText("3. Who croaks?");
  await doubleTap(items.first().getByRole("button", { name: "Remove" }));
  await settle(page);
  await expect(items).toHaveCount(3);
  await button(page, "Undo").click();
  await expect(items).toHaveCount(4);
  await fill(region(page, "Tie-breaks"), { "Tie-break question": "How many steps has the mill?", "The right number": "212" });
  await button(page, "Add tie-break").click();

  await fill(page, { "Round's name": "Pond life", Title: "" });
  await expect(page.getByRole("alert")).toBeVisible();
  await page.reload();
  await expect(field(page, "Round's name")).toHaveValue("Pond life");
  await fill(page, { Title: "Tuesday at the Heron" });
  await expect(page.getByRole("link", { name: "Host this quiz" })).toBeVisible();
  await inspectSizes(page, "builder-full");
  const id = Number(new URL(page.url()).searchParams.get("id"));
  const other = await asOrganiser(page, server, "GET", `quiz?id=${id}`);
  await asOrganiser(page, server, "POST", "quiz", { ...other, quiz: { ...other.quiz, title: "From another tab" } });
  await fill(page, { "Round's name": "Reeds" });
  await button(page, "Keep my version").click();
  await expect(page.getByRole("link", { name: "Host this quiz" })).toBeVisible();
  await button(page, "Copy quiz").click();
  await expect(field(page, "Title")).toHaveValue(/Heron.*copy/i);
  await expect(items).toHaveCount(4);

  await button(page, "Try it with made-up players").click();
  await expect(region(page, "Players").getByRole("listitem")).toHaveCount(8);
  await button(page, "Start").click();
  await expect(onShow(page)).toContainText("The answer was");
  await agreeing(page, "End quiz");
  await expect(field(page, "Tie-break question").first()).toHaveValue("How many steps has the mill?");
  await page.getByRole("link", { name: "For organisers" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: /PIN \d{6}/ })).toContainText("Tuesday at the Heron");
  await inspectSizes(page, "start-page");
});

test("a paper table's form follows the round, and marking numbers questions as the screen does", async ({ page, startServer }) => {
  const server = await startServer();
  const { slug } = await ownPack(page, server, 4);
  const items = await asOrganiser(page, server, "GET", `quiz/items?slug=${slug}`);
  const parts = ["Reeds", "Lilies"].map((name, at) => ({ round: { name, sheet: true, questions: items.slice(2 * at, 2 * at + 2) } }));
  const quiz = await asOrganiser(page, server, "POST", "quizzes", { quiz: { title: "Tuesday", parts } });
  const { command, pace } = await hostRoom(page, server, { choice: { quiz } });
  await command({ add_paper_table: { name: "Bram" } });
  await manage(page, "Bram");
  for (const [steps, points] of [[3, "200"], [4, "100"]] as const) {
    for (let step = 0; step < steps; step++) await pace("next");
    await expect(field(page, "Round").locator(":checked")).toHaveText(points === "200" ? "Reeds" : "Lilies");
    await fill(page, { "Round's score": points });
    await button(page, "Enter score").click();
    await next(page, "Mark below");
    await expect(guest(page, "Bram")).toContainText(points === "200" ? "200" : "300");
  }
  await expect(region(page, "Marking").getByRole("group", { name: "Question 1" })).toContainText("1. Which plant grows in pond 3?");
});

test("the desk asks before what cannot be undone, merges its own changes, and says when it is out of date", async ({ page: desk, startServer, newVisitor }) => {
  const [server, ada] = [await startServer(), await newVisitor()];
  await signUp(desk, server);
  const { id, link } = await startHunt(server, { attempts: 9 });
  await createTeam(ada, link, "Moles", "Ada");
  await open(desk, `${server.url}/account/hunt?hunt=${id}`);
  await doubleTap(button(desk, "Freeze scoreboard"));
  await settle(desk);
  await expect(button(desk, "Unfreeze scoreboard")).toBeVisible();

  await button(desk, "Edit 1. Pond").click();
  await fill(desk, { Body: `![the pond](old pond.gif)\n\n${"| Heading ".repeat(12)}|\n${"|---".repeat(12)}|` });
  await desk.route("**/api/hunt/files/**", (route) => void setTimeout(() => route.continue(), 800), { times: 1 });
  await desk.getByLabel("Add a picture or file").setInputFiles(gif("old pond.gif", 1));
  await button(desk, "Save puzzle").click();
  const picture = card(ada, "Pond").getByRole("img", { name: "the pond" });
  await expect(picture).toHaveJSProperty("naturalWidth", 1);
  await inspectSizes(ada, "hunt-wide-table");
  await button(desk, "Edit 1. Pond").click();
  await desk.getByLabel("Add a picture or file").setInputFiles(gif("old pond.gif", 2));
  await expect(picture).toHaveJSProperty("naturalWidth", 2);
  expect(await confirming(desk, "Remove", "dismiss")).toContain("old pond.gif");
  await fill(desk, { "Puzzle title": "The pond" });

  const other = new Visitor("Cyd");
  await other.get(server.url, "hunt/team", { hunt: id, team: "Voles", name: "Cyd" });
  await other.call(server.url, "hunt/answer", { hunt: id, puzzle: 1, guess: "eft" });
  await openTab(desk, "Guesses");
  await button(desk, "Accept for all teams").hover();
  await ada.request.post(`${server.url}/api/hunt/answer`, { data: { hunt: id, puzzle: 1, guess: "toad" } });
  await settle(desk);
  await expect(button(desk, "Accept for all teams")).toHaveCount(1);
  expect(await confirming(desk, "Accept for all teams")).toContain("“eft” on 1. Pond");
  await expect(desk.getByText("toad")).toBeVisible();
  await openTab(desk, "Puzzles");
  await desk.getByLabel("Unlocks").selectOption("After a number of solves");
  await fill(desk, { "How many solves": "40" });
  await button(desk, "Save puzzle").click();
  await expect(desk.getByRole("alert")).toContainText("the hunt has 1 other puzzle");
  await desk.getByLabel("Unlocks").selectOption("From the start");
  await button(desk, "Save puzzle").click();
  await button(desk, "Edit 1. The pond").click();
  await expect(field(desk, "Answers")).toHaveValue("newt\neft");
  await button(desk, "Cancel").click();

  await button(desk, "Play as the test team").click();
  await desk.getByRole("link", { name: "Back to the desk" }).click();
  await agreeing(desk, "Reset the test team");
  await expect(button(desk, "Reset the test team")).toHaveCount(0);

  await desk.context().setOffline(true);
  await expect(desk.getByText("You are offline")).toBeInViewport();
  await desk.context().setOffline(false);
  await expect(desk.getByText("You are offline")).toHaveCount(0);
  await desk.request.post(`${server.url}/api/account/sign-out`, { data: {} });
  await expect(desk.getByRole("link", { name: "Sign in" })).toBeVisible();
  await expect(button(desk, "Pause hunt")).toBeHidden();
});
