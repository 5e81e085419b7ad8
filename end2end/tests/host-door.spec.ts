import type { Page } from "@playwright/test";
import { Visitor } from "./client.ts";
import { expect, test } from "./fixtures.ts";
import { onShow, openHostPage, openRoom, openScreen, region, signUp } from "./host.ts";
import { inspectScreen, inspectSizes, PROJECTOR } from "./looks.ts";
import { LONG_TEAM_NAMES, PUPILS } from "./names.ts";
import { confirming, field, fill } from "./organiser.ts";
import { button, heading, open } from "./solo.ts";

/** Opens the big screen by the Game ID alone. */
async function expectTurnedAway(stranger: Page, host: Page): Promise<void> {
  const address = new URL((await host.getByRole("link", { name: "Open the big screen" }).getAttribute("href"))!, host.url());
  address.searchParams.delete("key");
  await stranger.setViewportSize(PROJECTOR);
  await stranger.goto(address.href);
  await expect(heading(stranger)).toHaveText("This room is private. Open the big screen from the host's console.");
  await expect(stranger.getByText("PIN")).toHaveCount(0);
}

test("a class list is read as teachers write it, can be corrected, and keeps strangers' screens out", async ({ page: host, server, newVisitor }) => {
  const endings = [" (+25%)", " +25", " +12.5%"];
  await openHostPage(host, server);
  await host.getByText("Personal codes for pupils").click();
  await host.getByLabel("Pupils' names").fill(PUPILS.map((name, at) => name + (endings[at] ?? "")).join("\n"));
  await openRoom(host);
  const list = region(host, "Class list");
  await expect(list.getByRole("rowheader")).toHaveText(PUPILS);
  for (const [at, percent] of ["25", "25", "12.5", "0"].entries()) await expect(field(list, `Extra time for ${PUPILS[at]}`)).toHaveValue(percent);
  await expect(region(host, "Chat"), "a list makes a class, which has no chat").toHaveCount(0);

  await button(host, `${PUPILS[0]}`).click();
  await fill(list, { "New name": "Amara Okafor-Reid" });
  await inspectSizes(host, "class-list-edit");
  await button(host, "Rename").click();
  await expect(field(list, "Extra time for Amara Okafor-Reid")).toHaveValue("25");
  await button(host, `${PUPILS[1]}`).click();
  await button(host, "Remove").click();
  await expect(list.getByRole("rowheader")).toHaveText(["Amara Okafor-Reid", ...PUPILS.slice(2)]);
  await expect(field(list, `Extra time for ${PUPILS[2]}`)).toHaveValue("12.5");

  const screen = await newVisitor();
  await expectTurnedAway(screen, host);
  await inspectScreen(screen, "21-private");
  await openScreen(screen, host);
});

test("a flood of seats is removed by a search, and a locked room keeps strangers' screens out", async ({ page: host, server, newVisitor }) => {
  await open(host, `${server.url}/host`);
  const game = await openRoom(host);
  const flood = Array.from({ length: 18 }, (_, at) => `Gatecrasher ${at + 1}`);
  for (const name of [...LONG_TEAM_NAMES, ...flood]) await new Visitor(name).get(server.url, "rooms/join", { game, name });
  const [seats, search] = [region(host, "Players").getByRole("listitem"), field(host, "Find a name")];
  await expect(seats).toHaveCount(30);
  await search.fill("gatecrasher");
  await search.press("Enter");
  await expect(seats).toHaveCount(18);
  await inspectSizes(host, "seats-found");
  expect(await confirming(host, "Remove all 18 found")).toContain('the 18 seats whose names hold "gatecrasher"');
  await expect(seats).toHaveCount(0);
  await search.clear();
  await search.press("Enter");
  await expect(seats).toHaveCount(12);

  await button(host, "Lock room").click();
  await expect(button(host, "Unlock room")).toBeVisible();
  await expectTurnedAway(await newVisitor(), host);
});

test("signing out in another tab ends the console", async ({ page: host, context, startServer }) => {
  const server = await startServer();
  await signUp(host, server);
  await openHostPage(host, server);
  await openRoom(host);
  const other = await context.newPage();
  await open(other, `${server.url}/account`);
  await button(other, "Sign out").click();
  await expect(heading(host)).toHaveText("You are signed out. Sign in again to host this room.");
  await expect(onShow(host).or(button(host, "Start"))).toHaveCount(0);
  await inspectSizes(host, "console-signed-out");
});
