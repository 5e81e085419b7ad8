import { expect, test } from "./fixtures.ts";
import { expectSeat, guessGroup, guest, manage, next, onShow, openScreen, region, seat } from "./host.ts";
import { card, createTeam, field as guessField, startHunt, team } from "./hunt.ts";
import { doubleTap, hostRoom, loseReply, settle, smallNight } from "./hurry.ts";
import { expectNoSidewaysScroll, inspect, inspectScreen, inspectSizes, keep } from "./looks.ts";
import { PUPILS } from "./names.ts";
import { confirming, fill } from "./organiser.ts";
import { alike, packFile } from "./packs.ts";
import { chatLines, choice, choiceQuestions, createGame, expectSeated, joinByLink, messageField, openLobby, RIGHT, say, stage } from "./room.ts";
import { agreeing, answerField, button, expectAttempts, expectScore, fillStartForm, guess, heading, open, secondsLeft, startGame, timer } from "./solo.ts";

/** A small phone with its keyboard up. */
const CRAMPED = { width: 320, height: 300 };

test("solo takes a double tap, and a double Enter, as one", async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await fillStartForm(page, server, "Hasty", alike(3));
  await page.getByLabel("Your name").fill("Anne-Marie O'Brien");
  await doubleTap(button(page, "Play solo"));
  await expect(timer(page)).toBeInViewport({ ratio: 1 });
  await expect(heading(page)).toBeInViewport({ ratio: 1 });
  await expect(answerField(page)).toHaveAttribute("autocorrect", "off");
  await answerField(page).fill("Moss");
  await doubleTap(button(page, "Submit"));
  await expectAttempts(page, 2);
  await answerField(page).press("Enter");
  await settle(page);
  await expectAttempts(page, 2);

  await page.setViewportSize(CRAMPED);
  await guess(page, "Quillwort");
  await expectScore(page, "2 points");
  await expect(timer(page)).toBeInViewport({ ratio: 1 });
  await expect(answerField(page)).toBeInViewport();
  await page.setViewportSize({ width: 360, height: 640 });
  expect(await confirming(page, "Finish", "dismiss")).toContain("Finish now?");
  await agreeing(page, "Finish");
  await doubleTap(button(page, "Play again"));
  await settle(page);
  await expect(button(page, "Hint")).toBeEnabled();
  await expect(button(page, "Pause")).toBeVisible();
});

test("a solo guess that stalls says so and counts once, and an outage's time is given back", async ({ page, startServer }) => {
  const server = await startServer("--min-answer-ms", "0");
  await startGame(page, server, "Patient", alike(3));
  // Twice, since the notice would otherwise be gone in half a second.
  await page.route("**/api/solo/answer", (route) => route.fetch(), { times: 2 });
  await guess(page, "Moss");
  await expect(button(page, "Submit")).toHaveAttribute("aria-busy", "true");
  await expect(page.getByText("No reply yet.")).toBeInViewport();
  await expectAttempts(page, 2);
  await expect(page.getByText("No reply yet.")).toHaveCount(0);

  const before = await secondsLeft(page);
  await server.kill();
  await page.waitForTimeout(8000);
  await server.launch();
  expect(await secondsLeft(page)).toBeGreaterThan(before - 5);
});

test("a quick room forgives Enter, a pasted link, a double Start, a reload and a long line", async ({ page, server, newVisitor }) => {
  const [link, ben] = [await createGame(page, server, "Hurried", { questions: choiceQuestions(2), seconds: 120 }), await newVisitor()];
  await openLobby(ben, `${server.url}/play`);
  await ben.getByLabel("Your name").fill("100% Wrong");
  await ben.keyboard.press("Enter");
  await expect(ben.getByLabel("Game ID")).toBeFocused();
  await ben.getByLabel("Game ID").fill(link);
  await ben.keyboard.press("Enter");
  await expectSeated(ben, "100% Wrong");
  await joinByLink(await newVisitor(), link, "W".repeat(50));
  for (const letter of "abc") await say(page, `${letter} long line `.repeat(21));
  await expect(chatLines(ben).last()).toContainText("c long line");
  await expect.poll(() => ben.getByRole("log").evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight)).toBeLessThan(2);
  await expectNoSidewaysScroll(ben, "a room with a long name");

  await ben.getByLabel("Recipient").selectOption({ label: "Privately to Hurried" });
  await messageField(ben).fill("half a secret");
  await ben.reload();
  await expect(messageField(ben)).toHaveValue("half a secret");
  await expect(ben.getByLabel("Recipient").locator(":checked")).toHaveText("Privately to Hurried");

  await ben.setViewportSize(CRAMPED);
  await messageField(ben).click();
  await doubleTap(button(page, "Start"));
  await settle(page);
  await expect(choice(page, RIGHT)).toBeEnabled();
  await button(ben, "A question is open").click();
  await expect(stage(ben).getByRole("heading")).toBeInViewport();
  expect(await confirming(ben, "Leave", "dismiss")).toContain("Your score");
});

test("the host's double taps count once, and each slip has a way back", async ({ page: host, server, newVisitor }) => {
  const ann = await newVisitor();
  await smallNight(host, ann, server, alike(4));
  await doubleTap(button(host, "Start"));
  await guess(ann, "Quillwort");
  await doubleTap(button(host, "Next"));
  await settle(host);
  await expect(stage(ann)).toContainText("Correct!");
  await doubleTap(button(host, "Next"));
  await settle(host);
  await guess(ann, "Moss");
  await expect(stage(ann)).toContainText("Answer locked in.");
  await doubleTap(button(host, "Skip"));
  await settle(host);
  await expect(stage(ann)).toContainText("Question 3 of 4");
  await button(host, "Back").click();
  await expect(answerField(ann)).toHaveValue("Moss");
  await next(host, "Closes the question");

  await button(ann, "Appeal").click();
  await guessGroup(host, "Moss").getByRole("button", { name: "Turn down" }).click();
  await expect(stage(ann)).toContainText("Appeal turned down");
  await expect(region(host, "Marking")).not.toContainText("⚑");
  await doubleTap(guessGroup(host, "Moss").getByRole("button", { name: "Accept" }));
  await settle(host);
  await expectSeat(ann, "Ann", 200);

  await fill(await manage(host, "Ann"), { "Points, or minus points": "5", Reason: "Cheer" });
  await doubleTap(button(host, "Give points"));
  await settle(host);
  await expectSeat(ann, "Ann", 205);
  await button(host, "Remove").click();
  await expect(guest(host, "Ann")).toHaveCount(0);
  await inspectSizes(host, "console-ways-back");
  await button(host, "Restore Ann").click();
  await expect(guest(host, "Ann")).toContainText("205");
  await button(ann, "Back to the lobby").click();
  await expectSeat(ann, "Ann", 205);

  await next(host, "Asks a question");
  await answerField(ann).fill("Quill");
  await ann.reload();
  await expect(answerField(ann)).toHaveValue("Quill");
  await button(host, "Mark question 3").click();
  await host.getByText("Change the key").click();
  await button(host, "Void question").click();
  await expect(stage(ann)).toContainText("This question is void");
  await expect(timer(ann)).toHaveCount(0);
});

test("what a sheet shows is what is marked, and a collected sheet can be reopened", async ({ page: host, server, newVisitor }) => {
  const [ann, screen] = [await newVisitor(), await newVisitor()];
  const birds = { text: "Which of these are birds?", answer: "Heron", also_right: ["Coot"], wrong: ["Pike", "Otter"], pick_all: true };
  const { pace } = await smallNight(host, ann, server, [...alike(2), birds], { sheet: true });
  await openScreen(screen, host);
  await pace("next");
  await expect(screen.getByRole("listitem").last()).toContainText(/A \w+B \w+C \w+D \w+/);
  await inspectScreen(screen, "sheet-with-choices");
  await answerField(ann).first().fill("Quillwort");
  for (const name of ["Heron", "Pike", "Coot", "Pike"]) await choice(ann, name).click();
  await expect(ann.getByText("✓ Saved")).toHaveCount(2);
  await answerField(ann).first().clear();
  await expect(ann.getByText("✓ Saved")).toHaveCount(1);
  await answerField(ann).last().pressSequentially("Quillwort", { delay: 30 });
  await expect(ann.getByText("✓ Saved")).toHaveCount(2);
  await doubleTap(button(host, "Next"));
  await settle(host);
  await expect(stage(ann).getByRole("listitem")).toHaveText([/didn't answer/, /You said.*Quillwort/, /You said.*Heron, Coot/]);
  await inspect(ann, "sheet-handed-in");
  await button(host, "Reopen the sheet").click();
  await answerField(ann).first().fill("Quillwort");
  await expect(ann.getByText("✓ Saved")).toHaveCount(3);
  await pace("next");
  await pace("next");
  await expectSeat(ann, "Ann", 300);
});

test("a number on a sheet can be typed through what is no number yet", async ({ page: host, server, newVisitor }) => {
  const ann = await newVisitor();
  const { pace } = await smallNight(host, ann, server, [{ text: "How cold is the tarn?", answer: "-5", kind: "number" }], { sheet: true });
  await pace("next");
  await answerField(ann).pressSequentially("-");
  await expect(stage(ann)).toContainText("Not saved.");
  await answerField(ann).pressSequentially("5");
  await expect(stage(ann)).toContainText("✓ Saved");
  await expect(answerField(ann)).toHaveValue("-5");
});

test("a double tap in homework answers one question, and closed homework reopens", async ({ page: host, server, newVisitor }) => {
  const ann = await newVisitor();
  await smallNight(host, ann, server, choiceQuestions(3), { closes_at: Date.now() + 3_600_000 });
  await doubleTap(choice(ann, RIGHT));
  await settle(ann);
  await expect(stage(ann)).toContainText("Question 2 of 3");
  await button(host, "End quiz").click();
  await expectSeat(ann, "Ann", 100);
  await button(host, "Reopen for a day").click();
  await expect(stage(ann)).toContainText("Question 2 of 3");
});

test("the console shows pupils' extra time, and their slips say where to go", async ({ page: host, server, newVisitor }) => {
  await server.importPack("slips", packFile("Slips", alike(2)));
  const list = PUPILS.with(0, `${PUPILS[0]} +300%`).join("\n");
  const [{ pin, pace }, phone] = [await hostRoom(host, server, { choice: { pack: "slips", seconds: 4 }, class_list: list }), await newVisitor()];
  const code = await region(host, "Class list").getByRole("cell").first().innerText();
  await phone.request.post(`${server.url}/api/rooms/join`, { data: { game: pin, name: "Kestrel", code } });
  await open(phone, `${server.url}/play`);
  await expect(seat(phone)).toContainText("Kestrel");
  await pace("next");
  await expect(onShow(host).getByRole("timer")).toHaveText("00:00");
  await expect(onShow(host)).toContainText(/Pupils with extra time have 00:(0[1-9]|1\d) left/);

  await host.evaluate(() => {
    window.print = () => (document.title = `${document.querySelectorAll(".slips li").length} slips`);
  });
  await button(host, "Print codes").click();
  await expect(host).toHaveTitle("30 slips");
  await host.emulateMedia({ media: "print" });
  const slips = region(host, "Class list").getByRole("listitem");
  await expect(slips).toHaveCount(30);
  await expect(slips.first()).toHaveText(new RegExp(`${PUPILS[0]}.*:\\d+ · PIN ${pin}.*${code}`));
  await expect(slips.first().locator("svg")).toBeVisible();
  await keep(host, "slips", true);
});

test("a hunt's page brings news into view, keeps its place in the menu, and says when it is gone", async ({ page, server }) => {
  const { link, act } = await startHunt(server, {});
  await page.setViewportSize({ width: 320, height: 568 });
  await loseReply(page, "hunt/team");
  await createTeam(page, link, "E=MC Hammer", "Ada");
  expect(await confirming(page, "Leave team", "dismiss")).toContain("entry code");
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await page.getByRole("link", { name: "Hunt", exact: true }).click();
  await expect(team(page)).toContainText("E=MC Hammer");
  const { data } = await (await page.request.get(link.replace("/hunt", "/api/hunt"))).json();
  await act({ team: [data.team.id, { award: { xp: 5, reason: "Tidiest table" } }] });
  await expect(team(page)).toContainText("+5 Tidiest table");

  await guessField(card(page, "Hedge")).fill("x".repeat(150));
  await guessField(card(page, "Hedge")).press("Enter");
  await expect(card(page, "Hedge")).toContainText("Wrong answer.");
  await expectNoSidewaysScroll(page, "a long guess");
  await act({ hunt: { announce: { text: "The gate is open." } } });
  await button(page, "New announcement").click();
  await expect(page.getByText("The gate is open.")).toBeInViewport();
  await page.getByRole("link", { name: "For organisers" }).scrollIntoViewIfNeeded();
  await act({ hunt: { set_state: "PAUSED" } });
  await button(page, "Paused").click();
  await expect(page.getByText("The hunt is paused.")).toBeInViewport();

  await act("delete");
  await expect(page.getByRole("heading", { name: "That didn't load" })).toBeVisible({ timeout: 25_000 });
  await expect(team(page)).toBeHidden();
});

test("a German page names packs and made-up players in German, and an old browser is told", async ({ page, server, newVisitor }) => {
  await open(page, `${server.url}/play`);
  await button(page, "Deutsch").click();
  await expect(page.locator(".hero b")).toHaveText(/^\S+ \d{4}$/);
  await page.goto(server.url);
  await expect(page.locator("#pack")).toContainText("Weltgeschichte");
  await expect(page.getByText(/Fragen sind .*Englisch/)).toBeVisible();
  expect(await page.evaluate(async () => (await document.fonts.load("800 1em Nunito")).length)).toBe(1);

  const old = await newVisitor();
  await old.route("**/quizhall.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm from the future" }));
  // The failure that is being provoked is no fault.
  old.context().removeAllListeners("weberror");
  await old.goto(server.url);
  await expect(old.getByRole("alert")).toContainText("This browser cannot run Quizhall.");
  
});
