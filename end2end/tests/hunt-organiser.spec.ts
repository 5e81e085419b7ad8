import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { answer, card, createTeam, expectCooling, expectFresh, joinTeam, miss, remaining } from "./hunt.ts";
import { stored, team, teamCode } from "./hunt.ts";
import { inspect, NARROW } from "./looks.ts";
import { fill, openTab } from "./organiser.ts";
import { agreeing, button, heading } from "./solo.ts";

test.use({ viewport: NARROW });

const PASSWORD = "correct horse battery";
const PICTURE = {
  name: "pond.gif",
  mimeType: "image/gif",
  buffer: Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64"),
};

async function expectPicture(within: Locator): Promise<void> {
  await expect(within.getByRole("img", { name: "the pond" })).toHaveJSProperty("naturalWidth", 1);
}

async function expectStandings(board: Page, rows: string[][]): Promise<void> {
  await expect(board.getByRole("cell")).toHaveText(rows.flat());
}

async function makeAccount(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await fill(page, { Name: name, Password: PASSWORD });
  await button(page, "Create account").click();
}

const firstLink = (output: string): string => /http\S+invitation=\S+/.exec(output)![0];

test("a new organiser sets up and runs a hunt through the pages alone", async ({ page: desk, startServer, newVisitor }) => {
  test.slow();
  const server = await startServer();
  const [ada, ben, cyd] = [await newVisitor(), await newVisitor(), await newVisitor()];
  const [pond, hedge] = [card(ada, "Pond"), card(ada, "Hedge")];
  let link = "";

  await test.step("make the account and a hunt with its settings", async () => {
    await makeAccount(desk, firstLink(server.output), "Olive");
    await fill(desk, { "Title of a new hunt": "Garden hunt" });
    await inspect(desk, "account-home");
    await button(desk, "Create hunt").click();
    await expect(heading(desk)).toHaveText("Garden hunt");
    link = await desk.getByRole("link", { name: "/hunt?hunt=" }).innerText();
    await inspect(desk, "desk-new");
    await openTab(desk, "Settings");
    await fill(desk, { Rules: "Keep **off** the grass.", Attempts: "0", Cooldown: "600", "XP per level": "60" });
    await button(desk, "Save settings").click();
    await expect(desk.getByRole("alert")).toHaveText('"Attempts" must be from 1 to 1000, as a whole number.');
    await inspect(desk, "desk-refused");
    await fill(desk, { Attempts: "2" });
    await button(desk, "Save settings").click();
    await expect(desk.getByText("The settings are saved.")).toBeVisible();
    await inspect(desk, "desk-settings");
  });

  await test.step("write two puzzles", async () => {
    await openTab(desk, "Puzzles");
    await button(desk, "Add puzzle").click();
    await fill(desk, { "Puzzle title": "Pond", Body: "Who lives here?", Answers: "crested newt", Solution: "It has a crest." });
    await button(desk, "Add a hint").click();
    await fill(desk, { Hint: "It is an amphibian.", Cost: "10", "Keep-going replies": "newt | Which kind?" });
    await button(desk, "Save puzzle").click();
    await button(desk, "Edit 1. Pond").click();
    await expect(desk.getByRole("heading", { name: "Edit puzzle" })).toBeFocused();
    await desk.getByLabel("Add a picture or file").setInputFiles(PICTURE);
    await expect(desk.getByRole("link", { name: PICTURE.name })).toBeVisible();
    await fill(desk, { Body: "Who lives *here*? ![the pond](pond.gif)" });
    await button(desk, "Preview").click();
    const preview = desk.getByRole("region", { name: "Preview" });
    await expect(preview.getByRole("emphasis")).toHaveText("here");
    await expectPicture(preview);
    await inspect(desk, "desk-puzzle-editor");
    await button(desk, "Save puzzle").click();

    await button(desk, "Add puzzle").click();
    await fill(desk, { "Puzzle title": "Hedge", Body: "Who sings here?", Answers: "wren", Solution: "Small and loud." });
    await desk.getByLabel("Unlocks").selectOption("After given puzzles");
    await fill(desk, { "Numbers of those puzzles": "1" });
    await desk.getByLabel("Puzzle title").press("Enter");
    await expect(button(desk, "Edit 2. Hedge")).toBeVisible();
    await expect(desk.getByRole("heading", { name: "Puzzles" })).toBeFocused();
  });

  await test.step("try them as the test team", async () => {
    await button(desk, "Play as the test team").click();
    await expect(team(desk)).toContainText("hidden test team");
    await expect(team(desk).getByText("Team code").or(button(desk, "Invite"))).toHaveCount(0);
    await expect(desk.getByRole("article")).toHaveCount(1);
    await answer(card(desk, "Pond"), "crested newt");
    await expect(card(desk, "Hedge")).toBeVisible();
    await desk.getByRole("link", { name: "Back to the desk" }).click();
    await desk.getByRole("link", { name: "All hunts" }).click();
    await desk.getByRole("link", { name: "Garden hunt" }).click();
  });

  await test.step("players gather, and see the puzzles when the hunt starts", async () => {
    await createTeam(ada, link, "Moles", "Ada");
    await joinTeam(ben, link, await teamCode(ada), "Ben");
    await createTeam(cyd, link, "Rude Name", "Cyd");
    await expect(team(ada)).toContainText("Ada, Ben");
    await expect(ada.getByText("Keep off the grass.")).toBeVisible();
    await expect(ada.getByRole("article")).toHaveCount(0);
    await inspect(ada, "hunt-not-started");
    await button(desk, "Start hunt").click();
    await expectPicture(pond);
    await expect(ada.getByText("1 puzzle still to unlock.")).toBeVisible();
    await ben.getByRole("link", { name: "Scoreboard" }).click();
  });

  await test.step("a partial answer is free, and a hint is not", async () => {
    await answer(pond, "newt");
    await expect(pond.getByText("Which kind?")).toBeVisible();
    await expect(remaining(pond)).toBeHidden();
    await button(ada, "Hint 1 (costs 10 XP)").click();
    await expect(pond.getByText("It is an amphibian.")).toBeVisible();
  });

  await test.step("reply to a message, and publish an erratum", async () => {
    await pond.getByText("Write to the organisers").click();
    await pond.getByLabel("Ask for a hint, or report an error").fill("Is it one word?");
    await button(ada, "Send").click();
    await openTab(desk, "Messages (1)");
    await expect(desk.getByText("Ada: Is it one word?")).toBeVisible();
    await fill(desk, { "Your reply": "No, two." });
    await button(desk, "Reply").click();
    await expect(pond.getByText("Organisers: No, two.")).toBeVisible();
    await expect(desk.getByLabel("Your reply")).toBeEmpty();
    await inspect(ada, "hunt-hint-and-reply");
    await desk.getByLabel("Kind").selectOption("Correction to 1. Pond");
    await fill(desk, { Text: "The answer has two words." });
    await button(desk, "Announce").click();
    await expect(card(cyd, "Pond")).toContainText("Correction: The answer has two words.");
    await expect(card(cyd, "Pond")).not.toContainText("No, two.");
    await inspect(desk, "desk-messages");
  });

  await test.step("lift a cooldown, and accept a guess during the next", async () => {
    await miss(pond, "frog", "toad");
    await expectCooling(pond);
    await openTab(desk, "Teams");
    await button(desk, "Lift cooldown on 1. Pond").click();
    await expectFresh(pond);
    await miss(pond, "carp", "warty newt");
    await expectCooling(pond);
    await openTab(desk, "Guesses");
    desk.once("dialog", (dialog) => dialog.accept());
    await desk.getByRole("listitem").filter({ hasText: "warty newt" }).getByRole("button", { name: "Accept", exact: true }).click();
    await expect(pond.getByText("Solved")).toBeVisible();
    await expectFresh(hedge);
    await expect.soft.poll(() => stored(ada, 1), { message: "a solved puzzle's stored cooldown" }).toBeNull();
    await inspect(desk, "desk-guesses");
  });

  await test.step("rename a team", async () => {
    await openTab(desk, "Teams");
    await desk.getByRole("group").getByText("Rude Name").click();
    await fill(desk, { "New name": "Voles" });
    await button(desk, "Rename").click();
    await expect(team(cyd).getByRole("heading")).toHaveText("Voles");
    await inspect(desk, "desk-team");
  });

  await test.step("an award empties its form", async () => {
    for (const [xp, total] of [["5", 5], ["-5", 0]] as const) {
      await fill(desk, { "XP to give or take": xp, Reason: "Tidiness" });
      await button(desk, "Award").click();
      await expect(desk.getByLabel("XP to give or take")).toBeEmpty();
      await expect(desk.getByRole("group").filter({ hasText: "Voles" })).toContainText(`, ${total} XP`);
    }
  });

  await test.step("freeze and unfreeze the live scoreboard", async () => {
    const early = [["1", "Moles", "40", "1", "1"], ["2", "Voles", "0", "1", "0"]];
    await expectStandings(ben, early);
    await button(desk, "Freeze scoreboard").click();
    await expect(ben.getByText("The scoreboard is frozen.")).toBeVisible();
    await answer(hedge, "wren");
    await expect(team(ada)).toContainText("Level 2");
    await ben.reload();
    await expectStandings(ben, early);
    await button(desk, "Unfreeze scoreboard").click();
    await expectStandings(ben, [["1", "Moles", "90", "2", "2"], early[1]]);
    await expect(ben.getByRole("img", { name: "XP over time" })).toBeVisible();
    await inspect(ben, "hunt-scoreboard");
  });

  await test.step("finish, which opens solutions and unscored checking", async () => {
    await expect(cyd.getByText("Solution")).toHaveCount(0);
    desk.once("dialog", (dialog) => dialog.accept());
    await button(desk, "Finish hunt").click();
    const missed = card(cyd, "Hedge");
    await missed.getByText("Solution").click();
    await expect(missed.getByText("Small and loud.")).toBeVisible();
    await answer(missed, "wren");
    await expect(missed.getByText("Correct! The hunt is over, so this is not scored.")).toBeVisible();
    await inspect(cyd, "hunt-finished");
    await cyd.getByRole("link", { name: "Scoreboard" }).click();
    await expectStandings(cyd, [["1", "Moles", "90", "2", "2"], ["2", "Voles", "0", "1", "0"]]);
    await openTab(desk, "Puzzles");
    await expect(desk.getByText("Solved by")).toHaveCount(2);
    await expect(desk.getByText("Solved by").first()).toHaveText("Solved by 1 of 2 (50%)");
    await inspect(desk, "desk-puzzles");
  });
});

test("the first link works once, and the administrator signs in and makes and revokes a token", async ({ page, startServer, request }) => {
  const server = await startServer();
  const link = firstLink(server.output);
  await makeAccount(page, link, "Olive");
  await button(page, "Sign out").click();
  await expect(button(page, "Sign in")).toBeVisible();
  await makeAccount(page, link, "Latecomer");
  await expect(page.getByRole("alert")).toContainText("That link has been used");
  await inspect(page, "account-used-link");

  await page.getByRole("link", { name: "For organisers" }).click();
  await expect(button(page, "Sign in")).toBeVisible();
  await fill(page, { Name: "Olive", Password: "not the password" });
  await button(page, "Sign in").click();
  await expect(page.getByRole("alert")).toContainText("password");
  await inspect(page, "account-bad-password");
  await fill(page, { Password: PASSWORD });
  await button(page, "Sign in").click();
  await expect(heading(page)).toHaveText("Hello, Olive");

  await fill(page, { "What it is for": "Lobby screen" });
  await button(page, "Make token").click();
  const headers = { authorization: `Bearer ${await page.getByRole("code").innerText()}` };
  const put = async (): Promise<number> =>
    (await request.put(`${server.url}/api/game-settings`, { headers, data: { playersPerTeam: 5 } })).status();
  expect(await put()).toBe(200);
  await inspect(page, "account-token");
  await agreeing(page, "Revoke");
  await expect(page.getByText("Lobby screen")).toBeHidden();
  expect(await put()).toBe(401);
});
