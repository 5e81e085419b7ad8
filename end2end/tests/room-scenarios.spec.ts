import { expect, test } from "./fixtures.ts";
import { inspect } from "./looks.ts";
import {
  chatLines, choice, choiceQuestions, createGame, expectPoints, expectSameTimeLeft, expectSeated, inspectPassing, joinByLink,
  offlineBanner, onAll, openLobby, openQuestion, player, players, RIGHT, say, stage, WRONG,
} from "./room.ts";
import { answerField, button, guess, heading, secondsShown } from "./solo.ts";

test("R1, S6: Bram keeps his place through a reload and 20 s offline, in a round cut to its pack's 6 questions", async ({ page: bram, server, newVisitor }) => {
  const wren = await newVisitor();
  const both = [bram, wren];
  await joinByLink(wren, await createGame(bram, server, "Bram", { questions: choiceQuestions(6), count: 10, seconds: 120 }), "Wren");
  await onAll(both, (page) => expect(stage(page)).toContainText("It has only 6 questions."));
  await button(bram, "Start").click();

  const asked: string[] = [];
  for (let number = 1; number <= 6; number++) {
    const question = await openQuestion(bram, number);
    asked.push(question);
    if (number === 1) await inspect(bram, "room-question");
    if (number === 3) await bram.reload();
    if (number === 4) {
      const before = await secondsShown(wren);
      await bram.context().setOffline(true);
      await expect(offlineBanner(bram)).toBeVisible();
      // Bram is still waited for, so Wren's answer does not end the question.
      await choice(wren, WRONG).click();
      await inspect(wren, "room-answered");
      await expect.poll(() => secondsShown(wren), { timeout: 40_000, intervals: [250] }).toBeLessThanOrEqual(before - 20);
      await expect(offlineBanner(bram)).toBeVisible();
      await bram.context().setOffline(false);
      await expect(offlineBanner(bram)).toBeHidden();
      await expect(player(bram, "Wren").getByRole("img", { name: "has answered" })).toBeVisible();
    }
    if (number === 3 || number === 4) {
      expect(await openQuestion(bram, number)).toBe(question);
      await expectSeated(bram, "Bram");
      await expect(players(wren)).toHaveText([/Bram/, /Wren/]);
      await expectPoints(bram, "Bram", (number - 1) * 100);
      await expectSameTimeLeft(both);
    }
    await expect(stage(bram)).toContainText(`Question ${number} of 6`);
    if (number !== 4) await choice(wren, WRONG).click();
    await choice(bram, RIGHT).click();
  }
  await expectPoints(wren, "Bram", 600);
  expect(new Set(asked).size).toBe(6);
  await Promise.all([inspectPassing(bram, "room-right"), inspectPassing(wren, "room-wrong")]);
});

test("R7, R11: typed answers score by the server's clock whatever a device says, and text is never markup", async ({ page: eda, server, newVisitor }) => {
  const [finn, gus] = [await newVisitor(), await newVisitor()];
  const all = [eda, finn, gus];
  // A browser would read this as "Gus & Co" if it were markup.
  const name = "Gus &amp Co";
  const remark = "3 < 5 & <i>so on</i>";
  await eda.clock.setSystemTime(Date.now() + 90_000);
  await finn.clock.setSystemTime(Date.now() - 3_600_000);
  const link = await createGame(eda, server, "Eda", { questions: choiceQuestions(1), seconds: 20, typed: true });
  await Promise.all([joinByLink(finn, link, "Finn"), openLobby(gus, link)]);
  expect((await eda.evaluate(() => Date.now())) - Date.now()).toBeGreaterThan(60_000);
  expect((await finn.evaluate(() => Date.now())) - Date.now()).toBeLessThan(-3_500_000);

  await test.step("R11: a name with tags is refused with a reason; the rest is shown as typed", async () => {
    await gus.getByLabel("Your name").fill("<b>Ivy</b>");
    await button(gus, "Join game").click();
    await expect(gus.getByRole("alert")).toContainText("letters, digits, spaces and ordinary punctuation");
    await gus.getByLabel("Your name").fill(name);
    await button(gus, "Join game").click();
    await expectSeated(gus, name);
    await say(gus, remark);
    await onAll(all, (page) => expect(chatLines(page).last()).toHaveText(`${name}: ${remark}`));
  });

  await test.step("R7: all see the same time left", async () => {
    // A headless tab is never in the background; the debugger stops its timers as a phone would.
    const tab = await gus.context().newCDPSession(gus);
    await tab.send("Debugger.enable");
    await button(eda, "Start").click();
    await onAll(all, (page) => openQuestion(page, 1));
    await Promise.all([new Promise((paused) => tab.once("Debugger.paused", paused)), tab.send("Debugger.pause")]);
    const before = await secondsShown(eda);
    await expect.poll(() => secondsShown(eda), { intervals: [100] }).toBeLessThanOrEqual(before - 3);
    await tab.send("Debugger.disable");
    await expectSameTimeLeft(all);
  });

  await expect(choice(eda, RIGHT)).toBeHidden();
  await guess(eda, "quillwort");
  await expect(stage(eda)).toContainText("Answer locked in.");
  await expect(answerField(eda)).toBeDisabled();
  await guess(finn, " QUILLWORT ");
  await guess(gus, "<b>Reed</b>");
  const spread = eda.getByRole("list", { name: "How everyone answered" }).getByRole("listitem");
  await expect(spread).toHaveText([/✓ Quillwort\s*2/, /<b>Reed<\/b>\s*1/]);
  await expect(heading(finn)).toHaveText("Winners");
  await expect(stage(finn).getByRole("listitem")).toHaveText([/Eda\s*100/, /Finn\s*100/, /Gus &amp Co\s*0/]);
  await inspectPassing(finn, "room-winners");
});
