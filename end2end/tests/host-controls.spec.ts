import { Crowd } from "./crowd.ts";
import { expect, test } from "./fixtures.ts";
import { enter, expectSeat, guessGroup, guest, manage, next, onShow, openHostPage, openRoom, region, result, seat, signUp } from "./host.ts";
import { answer, card, createTeam, miss, startHunt } from "./hunt.ts";
import { inspect, LAPTOP, PHONE } from "./looks.ts";
import { alike, packFile } from "./packs.ts";
import { chatLines, openLobby, say, stage } from "./room.ts";
import { answerField, button, guess, heading, secondsShown } from "./solo.ts";

// No name here is matched exactly or within a part of the page: a second match would break such a script.
test("a script outside the project hosts and plays by the promised labels", async ({ page: host, server, newVisitor }) => {
  const phone = await newVisitor();
  await server.importPack("labels", packFile("Labels", alike(2)));
  await Promise.all([host.goto(`${server.url}/host`), phone.goto(`${server.url}/play`)]);
  await host.getByLabel("Pack").selectOption({ label: "Labels" });
  const pin = await openRoom(host);
  await phone.getByLabel("Your name").fill("Ada");
  await phone.getByLabel("Game ID").fill(pin);
  await phone.getByRole("button", { name: "Join" }).click();
  await expect(host.getByText("Ada").first()).toBeVisible();
  await host.getByRole("button", { name: "Start" }).click();
  await guess(phone, "Merlin's grass");
  await expect(host.getByRole("button", { name: "Accept" })).toBeVisible();
  await expect(phone.getByText("Correct")).toHaveCount(0);
  await host.getByRole("button", { name: "Accept" }).click();
  await expect(phone.getByText("Correct")).toBeVisible();
  await host.getByRole("button", { name: "Next" }).click();
  await guess(phone, "Quillwort");
  await expect(seat(phone)).toContainText("200 points");
  await expect(phone.getByText("Correct")).toBeVisible();
});

test("the host sets the pace, mends the marks and looks after the seats", async ({ page: host, server, newVisitor }) => {
  test.setTimeout(240_000);
  const [phone, spare, extras] = [await newVisitor(), await newVisitor(), await newVisitor()];
  await server.importPack("controls", packFile("Controls", alike(4)));
  await openHostPage(host, server);
  await host.setViewportSize(PHONE);
  await host.getByLabel("Pack").selectOption({ label: "Controls" });
  await host.getByText("Questions and time").click();
  await host.getByLabel("Seconds each").fill("200");
  await host.getByLabel("Hold the clock while I read out").check();
  const pin = await openRoom(host);
  const crowd = await Crowd.gather(extras, server, pin, ["Bram"]);

  await test.step("the home page takes the PIN, and a locked room takes nobody", async () => {
    await phone.setViewportSize(PHONE);
    await Promise.all([phone.goto(server.url), openLobby(spare, `${server.url}/play`)]);
    await inspect(phone, "phone-home");
    await phone.getByLabel("PIN").fill(`${pin.slice(0, 3)} ${pin.slice(3)}`);
    await button(phone, "Join").click();
    await expect(heading(phone)).toHaveText("Controls");
    await inspect(phone, "phone-door");
    await enter(phone, "Rude Name");
    await expect(heading(phone)).toHaveText("You're in!");
    await button(host, "Lock room").click();
    await expect(button(host, "Unlock room")).toBeVisible();
    await spare.getByLabel("Game ID").fill(pin);
    await enter(spare, "Late");
    await expect(spare.getByRole("alert")).toContainText("locked");
  });

  await test.step("a player is renamed and muted", async () => {
    await manage(host, "Rude Name");
    await host.getByLabel("New name").fill("Wren");
    await button(host, "Rename").click();
    await expect(seat(phone)).toContainText("Wren");
    await button(host, "Mute").click();
    await expect(guest(host, "Wren")).toContainText("muted");
    await say(phone, "Boo");
    await expect(phone.getByRole("alert")).toContainText("muted");
    await button(host, "Unmute").click();
    await expect(button(host, "Mute")).toBeVisible();
    await say(phone, "Sorry");
    await expect(chatLines(host).last()).toContainText("Sorry");
    await expect(chatLines(host).filter({ hasText: "Boo" })).toHaveCount(0);
  });

  await test.step("the clock waits to be read out, pauses and grows, through the host's reload", async () => {
    await button(host, "Start").click();
    await expect(stage(phone)).toContainText("The clock starts once the question has been read out.");
    await inspect(phone, "phone-read-out");
    expect(await secondsShown(phone)).toBe(200);
    await next(host, "Read it out");
    await expect.poll(() => secondsShown(phone)).toBeLessThan(200);
    await answerField(phone).fill("Bulr");
    await button(host, "Pause").click();
    await expect(answerField(phone)).toBeDisabled();
    const paused = await secondsShown(phone);
    await inspect(phone, "phone-paused");
    await host.reload();
    await expect(onShow(host)).toContainText(`PIN ${pin}`);
    await inspect(host, "host-paused");
    await button(host, "Add 15 seconds").click();
    await expect.poll(() => secondsShown(phone)).toBe(paused + 15);
    await button(host, "Resume").click();
    await expect(answerField(phone)).toHaveValue("Bulr");
    await guess(phone, "Bulrush");
    await crowd.answer("Bram", "pond 1", "Quillwort");
    await expect(guest(host, "Bram")).toContainText("100");
  });

  await test.step("scores follow a new key, a void, a skip and points with a reason", async () => {
    await host.getByText("Change the key, or void the question").click();
    await host.getByLabel("New key").fill("Bulrush");
    await button(host, "Change key").click();
    await expect(seat(phone)).toContainText("100 points");
    await expect(guessGroup(host, "Quillwort").getByRole("img", { name: "does not count" })).toBeVisible();
    await button(host, "Void question").click();
    await expect(stage(phone)).toContainText("This question is void.");
    await expectSeat(phone, "Wren", 0);
    await inspect(phone, "phone-void");
    await inspect(host, "host-void");
    await next(host, "Asks a question");
    await guess(phone, "Quillwort");
    await expect(stage(phone)).toContainText("Answer locked in.");
    await button(host, "Skip").click();
    await expect(stage(phone)).toContainText("Question 3 of 4");
    await manage(host, "Wren");
    await host.getByLabel("Points, or minus points").fill("25");
    await host.getByLabel("Reason").fill("Best hat");
    await button(host, "Give points").click();
    await expect(phone.getByText("+25 Best hat")).toBeVisible();
    await expectSeat(phone, "Wren", 25);
    await inspect(phone, "phone-award");
  });

  await test.step("a code moves a seat once, even in a locked room, and a removed player stays out", async () => {
    await button(host, "Move to another device").click();
    const code = (await host.getByText("one-time code").innerText()).split(": ")[1];
    await inspect(host, "host-on-a-phone");
    await spare.getByText("I have a code").click();
    await enter(spare, "Late", code);
    await expectSeat(spare, "Wren", 25);
    await button(phone, "Back to the lobby").click();
    await phone.getByText("I have a code").click();
    await enter(phone, "Wren", code);
    await expect(phone.getByRole("alert")).toContainText("code");
    await button(host, "Unlock room").click();
    await button(host, "Remove").click();
    await expect(guest(host, "Wren")).toHaveCount(0);
    await expect(button(spare, "Back to the lobby")).toBeVisible();
    await inspect(spare, "phone-removed");
    await button(spare, "Back to the lobby").click();
    await enter(spare, "Wren again");
    await expect(spare.getByRole("alert")).toContainText("removed");
  });
});

test("a hunt has a report of its teams and their wrong answers", async ({ page, startServer }) => {
  const server = await startServer();
  await signUp(page, server);
  const hunt = await startHunt(server, {});
  await createTeam(page, hunt.link, "Moles", "Mo");
  await miss(card(page, "Hedge"), "robin");
  await answer(card(page, "Pond"), "newt");
  await expect(card(page, "Pond").getByLabel("Your answer")).toHaveCount(0);
  await page.setViewportSize(LAPTOP);
  await page.goto(`${server.url}/account/hunt?hunt=${hunt.id}`);
  await page.getByRole("link", { name: "Report" }).click();
  await expect(result(page, "Moles")).toContainText(/1 \/ 2\s*50%/);
  await expect(region(page, "The commonest wrong answers")).toContainText('"robin" to question 2');
  await page.setViewportSize(PHONE);
  await inspect(page, "hunt-report-on-a-phone");
});
