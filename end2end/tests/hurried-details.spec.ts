import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { enter, expectSeat, manage, openDoor, openScreen, region, signUp } from "./host.ts";
import { card, createTeam } from "./hunt.ts";
import { doubleTap, hostRoom, settle, smallNight } from "./hurry.ts";
import { inspectScreen, keep, LAPTOP, PHONE } from "./looks.ts";
import { asOrganiser, field, fill, holdSave, importOwnPack } from "./organiser.ts";
import { alike, packFile } from "./packs.ts";
import { chatLines, choiceQuestions, messageField, RIGHT, say } from "./room.ts";
import { answerField, button, open } from "./solo.ts";

/** A PNG of 800 by 600. */
async function flag(canvas: Page): Promise<Buffer> {
  await canvas.setViewportSize({ width: 800, height: 600 });
  await canvas.setContent('<html style="height: 100%; background: linear-gradient(#ae1c28 33%, #fff 0 67%, #21468b 0)">');
  return canvas.screenshot();
}

/** Presses a button whose command is refused: on a laptop and a phone, in the window's middle and at its foot. */
async function expectRefusalBy(control: Locator, message: string, name: string): Promise<void> {
  const page = control.page();
  const banner = page.locator(".by-control .banner");
  for (const size of [LAPTOP, PHONE]) {
    await page.setViewportSize(size);
    for (const block of ["center", "end"] as const) {
      const where = `${name}-${size.width}-${block}`;
      // A click that has to wait for its button scrolls the page as it likes, so the waiting comes first.
      await control.click({ trial: true });
      await control.evaluate((own, to) => own.scrollIntoView({ block: to, behavior: "instant" }), block);
      await control.click();
      await settle(page);
      await expect(banner).toContainText(message);
      await keep(page, where, false);
      await expect(banner, where).toBeInViewport({ ratio: 0.99 });
      const [said, pressed] = [(await banner.boundingBox())!, (await control.boundingBox())!];
      const gap = Math.max(said.y - pressed.y - pressed.height, pressed.y - said.y - said.height);
      expect(gap, `${where} covers its button`).toBeGreaterThanOrEqual(0);
      expect(gap, `${where} is far from its button`).toBeLessThan(60);
      expect(Math.abs(said.x + said.width / 2 - pressed.x - pressed.width / 2), `${where} is off to one side`).toBeLessThan(said.width / 2);
    }
  }
}

test("a hasty private message reaches nobody that it was not meant for", async ({ page: cyd, server, newVisitor }) => {
  const [host, ann, marie] = [await newVisitor(), await newVisitor(), await newVisitor()];
  const { pin } = await smallNight(host, ann, server, alike(1));
  for (const [phone, name] of [[marie, "Ann Marie"], [cyd, "Cyd"]] as const) {
    await openDoor(phone, server, pin);
    await enter(phone, name);
    await expectSeat(phone, name, 0);
  }
  await say(cyd, "/pmAnn newt");
  await say(cyd, "/pm Ann Marie is late");
  await expect(cyd.getByRole("alert")).toContainText("That could be for two players.");
  await expect(messageField(cyd)).toHaveValue("/pm Ann Marie is late");
  await say(cyd, "/pm Ann: Marie is slow");
  // Once this has come, so has all that was sent before it.
  await say(cyd, "Good luck");
  const heard = (phone: Page): Locator => chatLines(phone).filter({ hasText: /newt|late|slow|luck/ });
  await expect(heard(ann)).toHaveText(["PM from Cyd: newt", "PM from Cyd: Marie is slow", "Cyd: Good luck"]);
  await expect(heard(marie)).toHaveText(["Cyd: Good luck"]);
});

test("homework sends a second device back to the first, not to another name", async ({ page: second, server, newVisitor }) => {
  const { pin } = await smallNight(await newVisitor(), await newVisitor(), server, alike(2), { closes_at: Date.now() + 3_600_000 });
  await openDoor(second, server, pin);
  // A form that is sent before the WASM runs gets only its refusal's general words.
  await expect(second.locator("button.sound").first()).toBeEnabled();
  await enter(second, "Ann");
  await expect(second.getByRole("alert")).toContainText("If it was you, go on with the first device");
  await expect(second.getByText(/choose another/i)).toHaveCount(0);
});

test("the console shows a refusal by the button that was pressed", async ({ page: host, server }) => {
  await server.importPack("refusals", packFile("Refusals", alike(1)));
  const { command } = await hostRoom(host, server, { choice: { pack: "refusals" } });
  for (const name of ["Bram", "Cyd", "Dot", "Eve", "Fay", "Gus"]) await command({ add_paper_table: { name } });
  await host.getByText("Add a table that plays on paper").click();
  await fill(host, { "Table's name": "Bram" });
  await expectRefusalBy(button(host, "Add table"), "That name is taken", "refusal-console");
  await fill(await manage(host, "Cyd"), { "New name": "Bram" });
  await expectRefusalBy(button(host, "Rename"), "That name is taken", "refusal-rename");
});

test("a pack takes a phone's recording, prints with a usable key, and fills the big screen", async ({ page, startServer, newVisitor }) => {
  const [server, screen] = [await startServer(), await newVisitor()];
  await signUp(page, server);

  await test.step("sounds", async () => {
    const slug = await importOwnPack(page, server, "Calls", alike(1));
    const sound = async (): Promise<string> => (await asOrganiser(page, server, "GET", `pack?slug=${slug}`)).questions[0][1].audio;
    const warning = page.getByText("Many iPhones cannot play Ogg.");
    await open(page, `${server.url}/account/pack?slug=${slug}`);
    await button(page, "Edit question 1").click();
    await field(page, "Add a sound").setInputFiles({ name: "wren.ogg", mimeType: "audio/ogg", buffer: Buffer.from("OggS....") });
    await expect(warning).toBeVisible();
    // Android's recorders give it the brand of a video.
    const buffer = Buffer.from("\0\0\0\x18ftypmp42\0\0\0\0isommp42\0\0\0\x21hdlr\0\0\0\0\0\0\0\0soun");
    await field(page, "Add a sound").setInputFiles({ name: "wren.m4a", mimeType: "audio/mp4", buffer });
    await expect.poll(sound).toMatch(/\.m4a$/);
    await expect(region(page, "Preview").locator("audio")).toHaveAttribute("src", /\.m4a$/);
    await expect(warning).toHaveCount(0);
  });

  await test.step("the printable quiz", async () => {
    // A shuffle leaves two items as they were half the time, so twelve such questions would show it.
    const orders = Array.from({ length: 12 }, (_, at) => ({ text: `Which comes first in pond ${at}?`, items: ["Spawn", "Frog"] }));
    const slug = await importOwnPack(page, server, "Paper", [...choiceQuestions(3), ...orders]);
    await page.goto(`${server.url}/api/organiser/export/${slug}/html`);
    const [asked, key] = [0, 1].map((at) => page.locator("body > ol").nth(at).locator("> li"));
    await expect(asked).toHaveCount(15);
    for (let at = 0; at < 3; at++) {
      const choices = await asked.nth(at).locator('[type="A"] li').allInnerTexts();
      await expect(key.nth(at)).toHaveText(`${"ABCD"[choices.indexOf(RIGHT)]}: ${RIGHT}`);
    }
    for (let at = 3; at < 15; at++) {
      await expect(asked.nth(at).getByRole("listitem")).toHaveText(["Frog", "Spawn"]);
      await expect(key.nth(at)).toHaveText(/^B, A: Spawn/);
    }
  });

  await test.step("a sheet of pictures", async () => {
    const image = (await (await page.request.put(`${server.url}/api/organiser/media/image`, { data: await flag(screen) })).json()).data;
    const pack = await importOwnPack(page, server, "Flags", choiceQuestions(4).map((own) => ({ ...own, image, image_alt: "Three stripes" })));
    const { pace } = await hostRoom(page, server, { choice: { pack, sheet: true, seconds: 300 } });
    await openScreen(screen, page);
    await pace("next");
    const entries = screen.locator(".listing li");
    await expect(entries).toHaveText(Array(4).fill(/A \w+B \w+C \w+D \w+/));
    await inspectScreen(screen, "sheet-with-pictures");
    for (const entry of await entries.all()) {
      await expect(entry.getByRole("img")).toHaveJSProperty("naturalWidth", 800);
      // The picture keeps its shape inside its box, so the box's height can limit its width.
      const { width, height } = (await entry.getByRole("img").boundingBox())!;
      expect(Math.min(width, (height * 4) / 3)).toBeGreaterThan(300);
      await expect(entry.getByText(RIGHT)).toBeInViewport({ ratio: 1 });
    }
  });
});

test("the desk starts a hunt once, saves a puzzle as typed, and refuses by the button", async ({ page: desk, startServer, newVisitor }) => {
  const [server, ada] = [await startServer(), await newVisitor()];
  await signUp(desk, server);

  const id = await asOrganiser(desk, server, "POST", "hunts", { title: "Hasty hunt" });
  const puzzle = { number: 1, title: "Pond", body: "Who lives here?", answers: ["newt"], xp: 50 };
  await asOrganiser(desk, server, "POST", "hunt", { hunt: id, action: { hunt: { save_puzzle: puzzle } } });
  await open(desk, `${server.url}/account/hunt?hunt=${id}`);
  const lines = ["Near the bank", "Every spring", "What is 2*3*4?", "Then fill in:"];
  const body = `${lines.join("\n")}\n\n_ _ _\n\n![the flag](my old flag.png)`;

  await test.step("a double tap on Start hunt", async () => {
    await doubleTap(button(desk, "Start hunt"));
    await settle(desk);
    await expect(button(desk, "Pause hunt")).toBeVisible();
    expect((await asOrganiser(desk, server, "GET", `hunt?hunt=${id}`)).state).toBe("IN_PROGRESS");
  });

  await test.step("a slow save", async () => {
    await button(desk, "Edit 1. Pond").click();
    await desk.getByLabel("Add a picture or file").setInputFiles({ name: "my old flag.png", mimeType: "image/png", buffer: await flag(ada) });
    await expect(desk.getByRole("link", { name: "my old flag.png" })).toBeVisible();
    await fill(desk, { Body: body });
    const title = field(desk, "Puzzle title");
    const release = await holdSave(desk, "hunt", () => title.press("Enter"));
    await desk.keyboard.type("late");
    await title.click({ force: true });
    await desk.keyboard.type("later");
    await expect(title).toHaveValue("Pond");
    // Slow enough that a form which closed before the desk was read again would reopen on the old text.
    await desk.route("**/api/organiser/hunt?*", (route) => void setTimeout(() => route.continue(), 2000));
    await release();
    await expect(title).toHaveCount(0);
    await button(desk, "Edit 1. Pond").click();
    await expect(field(desk, "Body")).toHaveValue(body);
    await desk.unrouteAll({ behavior: "wait" });
  });

  await test.step("the team's view of its Markdown", async () => {
    await ada.setViewportSize(PHONE);
    await createTeam(ada, `${server.url}/hunt?hunt=${id}`, "Moles", "Ada");
    const prose = card(ada, "Pond").locator(".prose");
    expect((await prose.innerText()).split("\n").filter(Boolean)).toEqual([...lines, "_ _ _"]);
    await expect(prose.getByRole("img", { name: "the flag" })).toHaveJSProperty("naturalWidth", 800);
  });

  await test.step("a refusal", async () => {
    await desk.getByLabel("Unlocks").selectOption("After a number of solves");
    await fill(desk, { "How many solves": "40" });
    await expectRefusalBy(button(desk, "Save puzzle"), "other puzzle", "refusal-desk");
  });
});

test("after Back and Next a phone shows the answer that still counts", async ({ page: host, server, newVisitor }) => {
  const phone = await newVisitor();
  const room = await smallNight(host, phone, server, alike(2));
  for (let presses = 0; presses < 3; presses++) await room.pace("next");
  await answerField(phone).fill("Sedge");
  await answerField(phone).press("Enter");
  await expect(phone.getByText("Answer locked in")).toBeVisible();
  await room.pace("back");
  await expect(answerField(phone)).toBeHidden();
  await room.pace("next");
  await expect(answerField(phone)).toHaveValue("Sedge");
  await expect(answerField(phone)).toBeDisabled();

  await phone.getByLabel("Message", { exact: true }).fill("a secret");
  await room.command({ remove: { seat: 2 } });
  await button(phone, "Back to the lobby").click();
  await expect.poll(() => phone.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain("a secret");
});

test("on a slow network the builder loses no question, and what is half typed moves with its round", async ({ page, startServer }) => {
  const server = await startServer();
  await signUp(page, server);
  const round = (name: string) => ({ round: { name, sheet: false, questions: [] } });
  const id = await asOrganiser(page, server, "POST", "quizzes", { quiz: { title: "Slow", parts: [round("Ponds"), round("Hills")] } });
  await open(page, `${server.url}/account/quiz?id=${id}`);
  const [first, second] = [region(page, "Part 1"), region(page, "Part 2")];
  await second.getByText("Write a question").click();
  await fill(second, { Question: "Which hill is highest?", "Right answer": "Orm" });
  await page.route("**/api/organiser/pack", (route) => void setTimeout(() => route.continue(), 1500));
  await second.getByRole("button", { name: "Add to this round" }).click();
  await expect(button(page, "Add a round")).toBeDisabled();
  await fill(second, { Question: "Which is lowest?" });
  await expect(second.getByText("1. Which hill is highest?")).toBeVisible();
  await expect(field(second, "Right answer")).toHaveValue("");
  await second.getByRole("button", { name: "Move up" }).first().click();
  await expect(field(first, "Question")).toHaveValue("Which is lowest?");
  await expect(field(second, "Question")).toHaveValue("");

  await fill(page, { "Tie-break question": "How many sheep?", "The right number": "lots" });
  await button(page, "Add tie-break").click();
  await expect(page.getByRole("alert")).toHaveText("Give the answer in digits.");
});
