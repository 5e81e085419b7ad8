import type { Page } from "@playwright/test";
import { Visitor } from "./client.ts";
import { expect, test } from "./fixtures.ts";
import { signUp } from "./host.ts";
import { answer, card, createTeam, startHunt } from "./hunt.ts";
import { inspectSizes } from "./looks.ts";
import { LONG_TEAM_NAMES } from "./names.ts";
import { confirming, expectOnlyWholeNumbers, field, fill, holdSave, openTab } from "./organiser.ts";
import type { Server } from "./server.ts";
import { button, open } from "./solo.ts";

async function openDesk(desk: Page, server: Server) {
  await signUp(desk, server);
  const hunt = await startHunt(server, {});
  await open(desk, `${server.url}/account/hunt?hunt=${hunt.id}`);
  return hunt;
}

test("two tabs' settings both hold, unless they are the same one, and a past end is refused", async ({ page: one, context, startServer }) => {
  await openDesk(one, await startServer());
  const [two, address] = [await context.newPage(), one.url()];
  const openSettings = async (tab: Page) => {
    await open(tab, address);
    await openTab(tab, "Settings");
  };
  const save = async (tab: Page) => {
    await button(tab, "Save settings").click();
    await expect(tab.getByText("The settings are saved.")).toBeVisible();
  };
  for (const tab of [one, two]) await openSettings(tab);
  await fill(one, { Attempts: "5" });
  await fill(two, { Cooldown: "90" });
  for (const tab of [one, two]) await save(tab);
  for (const tab of [one, two]) {
    await openSettings(tab);
    await expect(field(tab, "Attempts")).toHaveValue("5");
    await expect(field(tab, "Cooldown")).toHaveValue("90");
  }

  await fill(one, { Attempts: "6" });
  await fill(two, { Attempts: "7" });
  await save(one);
  await button(two, "Save settings").click();
  await expect(two.getByRole("alert")).toContainText("Someone else has changed this");
  await expect(field(two, "Attempts")).toHaveValue("7");
  await inspectSizes(two, "desk-conflict");

  await openSettings(one);
  await expect(field(one, "Attempts")).toHaveValue("6");
  await fill(one, { "Ends at": "2020-01-01T10:00" });
  await button(one, "Save settings").click();
  await expect(one.getByRole("alert")).toContainText("The end is in the past.");
});

test("a bought hint stays bought when it is reworded and another is put above it", async ({ page: desk, startServer, newVisitor }) => {
  const { link } = await openDesk(desk, await startServer());
  const ada = await newVisitor();
  const [pond, row] = [card(ada, "Pond"), (number: number) => desk.getByRole("group", { name: `Hint ${number}` })];
  await button(desk, "Edit 1. Pond").click();
  await button(desk, "Add a hint").click();
  await fill(row(1), { Hint: "It is an amphibian", Cost: "10" });
  await button(desk, "Save puzzle").click();
  await createTeam(ada, link, "Moles", "Ada");
  await button(ada, "Hint 1 (costs 10 XP)").click();
  await expect(pond.getByText("It is an amphibian")).toBeVisible();

  await button(desk, "Edit 1. Pond").click();
  await fill(row(1), { Hint: "It is an amphibian, and the male grows a crest in spring." });
  await button(desk, "Add a hint").click();
  await fill(row(2), { Hint: "Look under the lily pads, on the side that is nearest to the shed.", Cost: "5" });
  await row(2).getByRole("button", { name: "Move up" }).click();
  await expect(field(row(1), "Cost")).toHaveValue("5");
  await inspectSizes(desk, "desk-hints");
  await button(desk, "Save puzzle").click();

  await button(ada, "Hint 1 (costs 5 XP)").click();
  await expect(pond.locator(".hint")).toHaveText([/^Look under/, /^It is an amphibian/]);
  await expect(pond.getByRole("button", { name: "costs" })).toHaveCount(0);
  await answer(pond, "newt");
  await openTab(desk, "Teams");
  await expect(desk.getByRole("group").filter({ hasText: "Moles" })).toContainText(", 35 XP");
});

test("a puzzle's XP that is not a whole number is refused, and not stored", async ({ page: desk, startServer }) => {
  await openDesk(desk, await startServer());
  await button(desk, "Edit 1. Pond").click();
  await expectOnlyWholeNumbers(desk, "XP", button(desk, "Save puzzle"));
  await inspectSizes(desk, "desk-xp-refused");
  await open(desk, desk.url());
  await confirming(desk, "Cancel");
  await button(desk, "Edit 1. Pond").click();
  await expect(field(desk, "XP")).toHaveValue("50");
});

test("many teams are deleted at once, but none that has solved a puzzle", async ({ page: desk, startServer }) => {
  const server = await startServer();
  const { id } = await openDesk(desk, server);
  const flood = Array.from({ length: 19 }, (_, at) => `Gatecrasher ${at + 1}`);
  for (const team of [...LONG_TEAM_NAMES, ...flood]) {
    const member = new Visitor("Ada");
    await member.get(server.url, `hunt/team?hunt=${id}`, { team, name: member.name });
    if (team === flood[0]) await member.get(server.url, "hunt/answer", { hunt: id, puzzle: 1, guess: "newt" });
  }
  await openTab(desk, "Teams");
  await expect(desk.getByRole("heading", { name: "31 teams" })).toBeVisible();
  await desk.getByText("Delete many at once").click();
  await fill(desk, { "Whose names hold": "gatecrasher" });
  await desk.getByRole("group").getByText(LONG_TEAM_NAMES[0]).click();
  await inspectSizes(desk, "desk-delete-teams");
  expect(await confirming(desk, "Delete these")).toContain("Delete 18 teams");
  await expect(desk.getByRole("heading", { name: "13 teams" })).toBeVisible();
  await expect(desk.getByRole("group").filter({ hasText: "Gatecrasher" })).toHaveText([/1 solved/]);
});

test("settings are not called saved while a later change is not, and a mistyped year is refused", async ({ page, startServer }) => {
  await openDesk(page, await startServer());
  await openTab(page, "Settings");
  await fill(page, { Title: "Night walk" });
  const release = await holdSave(page, "hunt", () => button(page, "Save settings").click());
  await fill(page, { Attempts: "9" });
  await button(page, "Save settings").click();
  await release();
  await expect(page.getByRole("heading", { name: "Night walk" })).toBeVisible();
  await expect(page.getByText("The settings are saved.")).toBeHidden();
  await expect(field(page, "Attempts")).toHaveValue("9");

  await fill(page, { "Ends at": "3027-01-05T10:00" });
  await expect(page.locator("[name=ends]:invalid")).toHaveCount(1);
});
