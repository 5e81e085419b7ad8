import { readFile } from "node:fs/promises";
import { Crowd } from "./crowd.ts";
import { expect, test } from "./fixtures.ts";
import { enter, expectSeat, openDoor, openHostPage, openRoom, openScreen } from "./host.ts";
import { inspectSizes } from "./looks.ts";
import { LONG_TEAM_NAMES } from "./names.ts";
import { packFile } from "./packs.ts";
import { button } from "./solo.ts";

const QUESTIONS = [
  { text: "Which herb grows in the tarn?", answer: "Quillwort" },
  { text: "Which bird stands in the reeds?", answer: "Heron" },
];

test("a quiz moves on by itself while its host is away, and its report comes in their language", async ({ page: host, server, newVisitor }) => {
  await server.importPack("tarns", packFile("Tarns", QUESTIONS));
  const [phone, screen] = [await newVisitor(), await newVisitor()];
  await openHostPage(host, server);
  await host.getByLabel("Pack").selectOption({ label: "Tarns" });
  await host.getByLabel("Move on by itself").check();
  const pin = await openRoom(host);
  await openScreen(screen, host);
  const crowd = await Crowd.gather(await newVisitor(), server, pin, LONG_TEAM_NAMES);
  await openDoor(phone, server, pin);
  await enter(phone, "Ann");
  await expectSeat(phone, "Ann", 0);
  await expect(host.getByLabel("Move on by itself")).toBeChecked();
  await button(host, "Start").click();
  await expect(phone.getByLabel("Your answer")).toBeVisible();
  await inspectSizes(host, "console-moving-on");
  const address = host.url();
  await host.goto("about:blank");

  for (const { text, answer } of QUESTIONS) {
    await expect(screen.getByRole("heading", { name: text })).toBeVisible({ timeout: 15_000 });
    await phone.getByLabel("Your answer").fill(answer);
    await button(phone, "Submit").click();
    await Promise.all(LONG_TEAM_NAMES.map((name) => crowd.answer(name, text, "Moss")));
  }
  await expect(screen.getByRole("heading", { name: "Final results" })).toBeVisible({ timeout: 15_000 });
  await expectSeat(phone, "Ann", 200);

  await host.goto(address);
  await host.getByRole("link", { name: "See the report" }).click();
  await expect(host).toHaveURL(/\/report/);
  await button(host, "Deutsch").click();
  await expect(host.locator("html")).toHaveAttribute("lang", "de");
  const [file] = await Promise.all([host.waitForEvent("download"), host.getByRole("link", { name: /CSV/ }).click()]);
  expect(await readFile(await file.path(), "utf8")).toContain('"Quillwort","richtig"');
});

test("a sheet gets a clock while the quiz moves on by itself, and keeps what is being typed", async ({ page: host, server, newVisitor }) => {
  await server.importPack("reeds", packFile("Reeds", QUESTIONS));
  const [phone, screen] = [await newVisitor(), await newVisitor()];
  await openHostPage(host, server);
  await host.getByLabel("Pack").selectOption({ label: "Reeds" });
  await host.getByText("Questions and time").click();
  await host.getByLabel("All on one sheet").check();
  const pin = await openRoom(host);
  await openScreen(screen, host);
  await openDoor(phone, server, pin);
  await enter(phone, "Ann");
  await expectSeat(phone, "Ann", 0);
  await button(host, "Start").click();
  const field = phone.getByLabel("Your answer").first();
  await field.fill("Quill");
  await expect(phone.getByRole("timer")).toHaveCount(0);

  await host.getByLabel("Move on by itself").check();
  for (const page of [phone, screen, host]) await expect(page.getByRole("timer")).toHaveText(/^0?(1:00|0:[45]\d)$/);
  await expect(field).toHaveValue("Quill");
  await inspectSizes(phone, "sheet-with-clock");
  await inspectSizes(screen, "screen-sheet-with-clock");
  await host.getByLabel("Move on by itself").uncheck();
  await expect(phone.getByRole("timer")).toHaveCount(0);
});
