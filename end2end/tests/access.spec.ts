import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { card, expectAwake, field, remaining, startHunt } from "./hunt.ts";
import { press, typeIn } from "./keyboard.ts";
import { expectNoSidewaysScroll, expectReflow, inspect, NARROW } from "./looks.ts";
import { packFile } from "./packs.ts";
import { chatLines, choice, choiceQuestions, expectSeated, messageField, openQuestion, RIGHT, stage, WRONG } from "./room.ts";
import { answerField, button, expectAttempts, expectScore, heading, open } from "./solo.ts";

test.use({ viewport: NARROW });

const navLink = (page: Page, name: string): Locator => page.getByRole("navigation", { name: "Main" }).getByRole("link", { name });

test("all three modes are played by keyboard alone at 320 px", async ({ page, server }) => {
  const [{ link }] = await Promise.all([startHunt(server, {}), server.importPack("keyboard", packFile("Keyboard", choiceQuestions(3)))]);

  await test.step("a hunt", async () => {
    const pond = card(page, "Pond");
    await open(page, link);
    await inspect(page, "narrow-hunt-entrance");
    await typeIn(page.getByLabel("Your name"), "Tabitha");
    await typeIn(page.getByLabel("Team name"), "Tab Stops");
    await press(button(page, "Create team"));
    await expectAwake(page);
    await typeIn(field(pond), "frog\n");
    await expect(remaining(pond)).toHaveText("2 attempts remaining");
    await expectNoSidewaysScroll(page, "a missed puzzle");
    // A miss leaves the guess selected, so this replaces it.
    await typeIn(field(pond), "newt\n");
    await expect(pond.getByText("Solved:")).toBeVisible();
    await inspect(page, "narrow-hunt-solved");
  });

  await test.step("solo", async () => {
    await press(navLink(page, "Solo"));
    await expect(button(page, "Play solo")).toBeVisible();
    await expectNoSidewaysScroll(page, "the start form");
    await typeIn(page.getByLabel("Your name"), "Tabitha");
    await typeIn(page.getByLabel("Pack"), "Keyboard");
    await expect(page.getByLabel("Pack")).toHaveValue("keyboard");
    await press(button(page, "Play solo"));
    await expect(answerField(page)).toBeFocused();
    await typeIn(answerField(page), `${WRONG}\n`);
    await expectAttempts(page, 2);
    await expectNoSidewaysScroll(page, "a missed question");
    await typeIn(answerField(page), `${RIGHT}\n`);
    await expectScore(page, "2 points");
    await expect(answerField(page)).toBeEmpty();
    await expectNoSidewaysScroll(page, "the next question");
    await press(button(page, "Pause"));
    await expect(button(page, "Resume")).toBeFocused();
    await inspect(page, "narrow-solo-paused");
    await press(button(page, "Resume"));
    await expect(answerField(page)).toBeFocused();
    page.once("dialog", (dialog) => dialog.accept());
    await press(button(page, "Finish"));
    await expect(heading(page)).toHaveText("Game complete!");
    await expectNoSidewaysScroll(page, "the review");
  });

  await test.step("a quick room", async () => {
    await press(navLink(page, "Rooms"));
    await expect(button(page, "Create game")).toBeVisible();
    await typeIn(page.getByLabel("Your name"), "Tabitha");
    await press(page.getByText("Options for a new game"));
    await typeIn(page.getByLabel("Category or pack"), "Keyboard");
    await expect(page.getByLabel("Category or pack")).toHaveValue("pack:keyboard");
    // Tab selects what a field holds, so these replace the defaults.
    await typeIn(page.getByRole("spinbutton", { name: "Questions" }), "1");
    await typeIn(page.getByLabel("Seconds each"), "120");
    await expectNoSidewaysScroll(page, "the lobby");
    await press(button(page, "Create game"));
    await expectSeated(page, "Tabitha");
    await typeIn(messageField(page), "No mouse here\n");
    await expect(chatLines(page).last()).toHaveText("Tabitha: No mouse here");
    await expectNoSidewaysScroll(page, "the waiting room");
    await press(button(page, "Start"));
    await openQuestion(page, 1);
    await inspect(page, "narrow-room-question");
    await press(choice(page, RIGHT));
    await expect(stage(page)).toContainText("You have 100 points");
    await expectNoSidewaysScroll(page, "the reveal");
    await expect(heading(page)).toHaveText("Winner");
    await expectNoSidewaysScroll(page, "the final scores");
  });
});

test.describe("in German, whose words are longest", () => {
  test.use({ locale: "de-DE" });

  test("no page scrolls sideways at 320 px or at 200% zoom", async ({ page, server }) => {
    const expectFit = async (name: string): Promise<void> => {
      await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
      await expectReflow(page, name);
    };
    await page.goto((await startHunt(server, {})).link);
    await expect(button(page, "Ton")).toBeEnabled();
    await expectFit("/hunt");

    // By the links, which spares loading the WASM for each page.
    for (const path of ["/", "/play", "/host", "/leaderboard", "/account"]) {
      const before = await heading(page).first().textContent();
      await page.locator(`:is(.site-header nav, .site-footer) a[href="${path}"]`).click();
      await expect(heading(page).first()).not.toHaveText(before!);
      await expectFit(path);
    }
    await inspect(page, "german-sign-in");

    expect((await page.goto(`${server.url}/no-such-page`))?.status()).toBe(404);
    await expectFit("a missing page");
    await inspect(page, "german-not-found");

    await page.goto(`${server.url}/hunt?hunt=999999`);
    await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
    await inspect(page, "german-not-loaded");
  });
});
