import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { Crowd } from "./crowd.ts";
import { expect, test } from "./fixtures.ts";
import { enter, expectSeat, guessGroup, next, openDoor, openHostPage, openRoom, openScreen, places, region, result, seat } from "./host.ts";
import { inspect, inspectScreen } from "./looks.ts";
import { packFile } from "./packs.ts";
import { stage } from "./room.ts";
import { button, guess, heading, secondsShown } from "./solo.ts";

const LIST = "Name\nAmara Okafor +50%\nBen Whitlock\nChloe Marsh\nDev Raman\nEsme Fairley";
const SECRETS = /Okafor|Whitlock|Marsh|Raman|Fairley|Pollywog|SUM\(/i;
const ANSWERS: Record<string, string> = { "What does a tadpole become?": "Frog", "What is a young swan called?": "Cygnet" };
const [TADPOLE, SWAN] = Object.keys(ANSWERS);

const codeOf = (host: Page, pupil: string): Promise<string> =>
  region(host, "Class list").getByRole("row", { name: pupil }).getByRole("cell").first().innerText();

/** All that the page is ever sent, which is more than it shows. */
function eavesdrop(page: Page): string[] {
  const frames: string[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))));
  return frames;
}

test("a class goes from its list to its download, does homework, and is deleted", async ({ page: host, server, newVisitor }) => {
  test.setTimeout(240_000);
  const [screen, tablet, extras] = [await newVisitor(), await newVisitor(), await newVisitor()];
  const frames = eavesdrop(screen);
  await server.importPack("year-five", packFile("Year five", Object.entries(ANSWERS).map(([text, answer]) => ({ text, answer }))));
  await openHostPage(host, server);
  await host.getByLabel("Pack").selectOption({ label: "Year five" });
  await host.getByLabel("Class").check();
  await host.getByText("Questions and time").click();
  await host.getByLabel("Seconds each").fill("200");
  await host.getByText("Scoring and chat").click();
  await host.getByLabel("Speed bonus").check();
  await host.getByText("Personal codes for pupils").click();
  await host.getByLabel("Pupils' names").fill(LIST);
  await inspect(host, "class-open");
  const pin = await openRoom(host);
  const crowd = await Crowd.gather(extras, server, pin);

  await test.step("pupils join by their codes, and a shared tablet is freed", async () => {
    await expect(region(host, "Class list").getByRole("rowheader")).toHaveCount(5);
    await expect(host.getByLabel("Extra time for Amara Okafor")).toHaveValue("50");
    await Promise.all([openScreen(screen, host), openDoor(tablet, server, pin)]);
    await enter(tablet, "Stranger");
    await expect(tablet.getByRole("alert")).toContainText("code");
    await inspect(tablet, "class-phone-door");
    await enter(tablet, "Badger", await codeOf(host, "Ben"));
    await expect(seat(tablet)).toContainText("Badger");
    await button(tablet, "Not you?").click();
    await enter(tablet, "Kestrel", await codeOf(host, "Amara"));
    await expect(seat(tablet)).toContainText("Kestrel");
    for (const [pupil, name] of [["Ben", "Badger"], ["Chloe", "Vole"], ["Dev", "Stoat"]]) await crowd.join(name, await codeOf(host, pupil));
    await expect(screen.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveText(["Stoat", "Vole", "Badger", "Kestrel"]);
    await expect(region(tablet, "Chat")).toHaveCount(0);
    await inspect(host, "class-host-list");
  });

  await test.step("extra time is the pupil's own, and the wall shows no wrong answer or last place", async () => {
    await button(host, "Start").click();
    await expect.poll(() => secondsShown(tablet)).toBeGreaterThan(200);
    expect(await secondsShown(screen)).toBeLessThanOrEqual(200);
    await guess(tablet, "frog");
    await crowd.answer("Badger", TADPOLE, "Frog");
    await crowd.answer("Vole", TADPOLE, "Frog");
    await crowd.answer("Stoat", TADPOLE, "Pollywog");
    await expect(guessGroup(host, "Pollywog")).toBeVisible();
    await expect(places(screen)).toHaveCount(3);
    await expect(screen.getByText("Stoat")).toHaveCount(0);
    await inspectScreen(screen, "18-class-reveal");
    await next(host, "Asks a question");
    await expect(heading(tablet)).toHaveText(SWAN);
    await guess(tablet, "Cygnet");
    await expect(stage(tablet)).toContainText("Answer locked in.");
    await crowd.answer("Badger", SWAN, "=SUM(1)");
    await next(host, "Closes the question");
    await next(host, "Shows the final results");
    await expect(screen.getByRole("list", { name: "Podium" }).getByRole("listitem").first()).toContainText("Kestrel");
    await expect(screen.getByText("Stoat")).toHaveCount(0);
    await inspectScreen(screen, "19-class-podium");
  });

  await test.step("the download has real names, marks without the bonus, and absent apart from wrong", async () => {
    await host.getByRole("link", { name: "See the report" }).click();
    await expect(result(host, "Esme Fairley")).toContainText("Absent");
    await inspect(host, "class-report");
    const [file] = await Promise.all([host.waitForEvent("download"), host.getByRole("link", { name: "Download CSV" }).click()]);
    const rows = (await readFile(await file.path(), "utf8")).replaceAll('"', "").trim().split(/\r?\n/).slice(1).toSorted();
    expect(rows).toEqual([
      expect.stringMatching(/^Amara Okafor,Kestrel,present,1,2\d\d,2,2,100,frog,right,Cygnet,right$/),
      expect.stringMatching(/^Ben Whitlock,Badger,present,\d,1\d\d,1,2,50,Frog,right,'=SUM\(1\),wrong$/),
      expect.stringMatching(/^Chloe Marsh,Vole,present,\d,1\d\d,1,2,50,Frog,right,,no answer$/),
      "Dev Raman,Stoat,present,4,0,0,2,0,Pollywog,wrong,,no answer",
      "Esme Fairley,,absent,,,,,,,absent,,absent",
    ]);
    await host.goBack();
  });

  await test.step("homework in the same room is one go each, with the answers held until it closes", async () => {
    await host.getByText("Play another quiz").click();
    await host.getByLabel("Pack").selectOption({ label: "Year five" });
    await host.getByText("Questions and time").click();
    await host.getByLabel("Self-paced until").fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 16));
    await inspect(host, "class-host-next-quiz");
    await button(host, "Load quiz").click();
    for (const number of [1, 2]) {
      await expect(stage(tablet)).toContainText(`Question ${number} of 2`);
      if (number === 2) await inspect(tablet, "class-phone-homework");
      await guess(tablet, ANSWERS[await heading(tablet).innerText()]);
    }
    await expect(heading(tablet)).toHaveText("All handed in");
    await tablet.reload();
    await expect(heading(tablet)).toHaveText("All handed in");
    await expectSeat(tablet, "Kestrel", 0);
    await crowd.answer("Stoat", TADPOLE, "Pollywog");
    await inspect(tablet, "class-phone-handed-in");
    await inspect(host, "class-host-homework");
    await inspectScreen(screen, "20-homework");
    await button(host, "End quiz").click();
    await expect(stage(tablet).getByText("Correct!")).toHaveCount(2);
    await inspect(tablet, "class-phone-review");
  });

  await test.step("deleting a game closes its room, and each quiz has its own report to delete", async () => {
    await expect(places(screen)).toHaveText([/Kestrel/]);
    expect(frames.join()).toContain("Kestrel");
    expect(frames.filter((frame) => SECRETS.test(frame))).toEqual([]);
    await host.getByRole("link", { name: "See the report" }).click();
    await expect(result(host, "Amara Okafor")).toContainText("2 / 2");
    const csv = new URL((await host.getByRole("link", { name: "Download CSV" }).getAttribute("href"))!, server.url).href;
    expect((await tablet.request.get(csv)).ok(), "a pupil gets the report").toBe(false);
    await button(host, "Delete this game").click();
    await expect(button(host, "Open room")).toBeVisible();
    expect((await host.request.get(csv)).status()).toBe(404);
    await expect(button(tablet, "Back to the lobby")).toBeVisible();
    await inspect(host, "host-with-reports");
    await host.getByRole("link", { name: "Year five" }).click();
    await expect(result(host, "Ben Whitlock")).toContainText("1 / 2");
    await button(host, "Delete this game").click();
    await expect(button(host, "Open room")).toBeVisible();
    await expect(host.getByRole("link", { name: "Year five" })).toHaveCount(0);
  });
});
