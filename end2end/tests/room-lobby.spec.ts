import type { Page } from "@playwright/test";
import { expect, holdWasm, test } from "./fixtures.ts";
import { inspect, LAPTOP, NARROW } from "./looks.ts";
import { chatLines, expectSeated, gameId, onAll, openLobby, players, say, stage } from "./room.ts";
import { agreeing, button, heading } from "./solo.ts";

async function defaultName(page: Page): Promise<string> {
  const greeting = await page.getByText("You are in the lobby as").innerText();
  return greeting.replace(/^You are in the lobby as (.+)\.$/, "$1");
}

async function enter(page: Page, name: string, action: "Create game" | "Join game"): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await button(page, action).click();
}

test("the lobby gives a default name, keeps chat shut, explains refusals, and lets players in and out", async ({ page, server, newVisitor }) => {
  const guest = await newVisitor();
  await Promise.all([page.setViewportSize(LAPTOP), guest.setViewportSize(NARROW)]);
  await onAll([page, guest], (each) => openLobby(each, `${server.url}/play`));
  const name = await defaultName(page);

  await test.step("chat outside a game shows an alert and sends nothing", async () => {
    const sent: string[] = [];
    page.on("request", (request) => ["fetch", "xhr", "document"].includes(request.resourceType()) && sent.push(request.url()));
    page.on("websocket", (socket) => sent.push(socket.url()));
    await say(page, "Anyone here?");
    await expect(page.getByRole("alert")).toHaveText("Create or join a game to chat.");
    expect(sent).toEqual([]);
    await inspect(page, "room-lobby");
  });

  await button(page, "Create game").click();
  await expectSeated(page, name);
  const id = await gameId(page);
  const link = `${server.url}/play?game=${id}`;
  await expect(chatLines(page)).toHaveText([`Trivia Page: Welcome, ${name}!`]);
  await expect(stage(page)).toContainText("5 questions, 20 seconds each.");
  await expect(stage(page)).toContainText("From the built-in packs");
  await expect(stage(page).getByRole("link")).toHaveAttribute("href", link);
  await expect(page.getByRole("img", { name: "QR code" }).locator("svg")).toBeVisible();

  await test.step("an unknown ID and a taken name each get their own message", async () => {
    await guest.getByLabel("Game ID").fill([...id].toReversed().join(""));
    await enter(guest, "Anne-Marie", "Join game");
    await expect(guest.getByRole("alert")).toContainText("No game has that Game ID.");
    await guest.getByLabel("Game ID").fill(id);
    await enter(guest, name.toUpperCase(), "Join game");
    await expect(guest.getByRole("alert")).toContainText("That name is taken in this game.");
    await guest.getByText("Options for a new game").click();
    await inspect(guest, "room-refused");
    await enter(guest, "Anne-Marie", "Join game");
    await expectSeated(guest, "Anne-Marie");
    await expect(players(page)).toContainText([name, "Anne-Marie"]);
  });

  await test.step("Leave frees the seat, and the link leads back in without typing the ID", async () => {
    await agreeing(guest, "Leave");
    await expect(heading(guest)).toHaveText("Play with friends.");
    await expect(players(page)).toHaveCount(1);
    await openLobby(guest, link);
    await inspect(guest, "room-invited");
    await enter(guest, "trivia page", "Join game");
    await expect(guest.getByRole("alert")).toContainText("That name is taken");
    await enter(guest, "O'Brien", "Join game");
    await expectSeated(guest, "O'Brien");
    await expect(chatLines(page).last()).toHaveText("Trivia Page: Welcome, O'Brien!");
  });

  await test.step("another room takes the same name, and has a chat of its own", async () => {
    await agreeing(guest, "Leave");
    await enter(guest, name, "Create game");
    await expectSeated(guest, name);
    expect(await gameId(guest)).not.toBe(id);
    await say(page, "First room");
    await expect(chatLines(page).last()).toHaveText(`${name}: First room`);
    await say(guest, "Second room");
    await expect(chatLines(guest)).toHaveText([`Trivia Page: Welcome, ${name}!`, `${name}: Second room`]);
  });
  await inspect(page, "room-waiting-laptop");

  await test.step("leaving in one tab ends the game in another", async () => {
    const tab = await guest.context().newPage();
    await tab.goto(guest.url());
    await expectSeated(tab, name);
    await agreeing(tab, "Leave");
    await expect(button(guest, "Back to the lobby")).toBeVisible();
    await inspect(guest, "room-ended");
  });
});

test("creating and joining work as plain posts before the WASM arrives", async ({ page, server, newVisitor }) => {
  const guest = await newVisitor();
  const releases = await Promise.all([page, guest].map((each) => holdWasm(each)));
  const posts: boolean[] = [];
  await onAll([page, guest], (each) => {
    each.on("request", (request) => request.method() === "POST" && posts.push(request.isNavigationRequest()));
    return each.goto(`${server.url}/play`, { waitUntil: "commit" });
  });
  await page.getByText("Options for a new game").click();
  await page.getByLabel("Questions").fill("3");
  await enter(page, "Early Bird", "Create game");
  const id = await gameId(page);

  await guest.getByLabel("Game ID").fill(id);
  await enter(guest, "early bird", "Join game");
  await expect(guest.getByRole("alert")).toContainText("That name is taken in this game.");
  await expect(guest.getByLabel("Game ID")).toHaveValue(id);
  await enter(guest, "Worm", "Join game");
  expect(await gameId(guest)).toBe(id);
  expect(posts).toEqual([true, true, true]);

  for (const release of releases) release();
  await expectSeated(page, "Early Bird");
  await expectSeated(guest, "Worm");
  await expect(stage(guest)).toContainText("3 questions");
  await inspect(guest, "room-waiting");
});
