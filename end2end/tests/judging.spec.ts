import { expect, test } from "./fixtures.ts";
import { enter, openDoor, region, signUp } from "./host.ts";
import { doubleTap, hostRoom, settle, smallNight } from "./hurry.ts";
import { inspectSizes } from "./looks.ts";
import { asOrganiser, field, fill, importOwnPack } from "./organiser.ts";
import { packFile } from "./packs.ts";
import { createGame, expectPoints, joinByLink } from "./room.ts";
import { answerField, button, open, startGame, verdict } from "./solo.ts";

const CLOSE = "Close, but more is needed. You have one more try.";
const twins = { text: "Which twins founded the town?", answer: "Orm and Vey" };
const sang = { text: "Give the third person singular preterite of the Spanish verb cantar.", answer: "cantó" };

test("an author sets a pack's judging, language and credit, and takes the judge's suggestions", async ({ page, startServer }) => {
  const server = await startServer();
  await signUp(page, server);
  const slug = await importOwnPack(page, server, "Lands", [{ text: "Which country has its capital at Tehran?", answer: "Iran" }]);
  const stored = () => asOrganiser(page, server, "GET", `pack?slug=${slug}`);
  await open(page, `${server.url}/account/pack?slug=${slug}`);
  await page.getByText("Judging, language and credit").click();
  await field(page, "Typed answers").selectOption("Spelling counts");
  await field(page, "Language of the pack").selectOption("English");
  await fill(page, { Credit: "The Tuesday club" });
  await button(page, "Save these settings").click();
  await expect.poll(async () => (await stored()).about).toMatchObject({ judge: "spelling", language: "en", credit: "The Tuesday club" });
  await inspectSizes(page, "editor-about");
  await page.getByText("Judging, language and credit").click();

  await button(page, "Edit question 1").click();
  const judge = region(page, "The judge");
  await fill(page, { "Try a guess": "Irann" });
  await expect(judge.getByRole("status")).toContainText("Refused");
  await inspectSizes(page, "editor-suggestions");
  await judge.getByRole("group", { name: "Also accept?" }).getByRole("button", { name: "Persia" }).click();
  await judge.getByRole("group", { name: "Never accept?" }).getByRole("button", { name: "Iraq" }).click();
  await expect(field(page, "Also accept when typed")).toHaveValue("Persia");
  await expect(button(page, "Persia")).toBeHidden();
  await page.getByText("More", { exact: true }).click();
  await field(page, "Typed answers").last().selectOption("Forgiving");
  await expect(judge.getByRole("status")).toContainText("Accepted");
  await expect.poll(async () => (await stored()).questions[0][1]).toMatchObject({ accept: "Persia", reject: "Iraq", judge: "fair" });
});

test("a tried guess follows the pack's settings, and a suggestion leaves a half-typed line to be finished", async ({ page, startServer }) => {
  const server = await startServer();
  await signUp(page, server);
  const slug = await importOwnPack(page, server, "Lands", [{ text: "Which country has its capital at Tehran?", answer: "Iran" }]);
  const accepted = async () => (await asOrganiser(page, server, "GET", `pack?slug=${slug}`)).questions[0][1].accept ?? "";
  await open(page, `${server.url}/account/pack?slug=${slug}`);
  await button(page, "Edit question 1").click();
  const status = region(page, "The judge").getByRole("status");
  await fill(page, { "Try a guess": "Irann" });
  await expect(status).toContainText("Accepted");
  await page.getByText("Judging, language and credit").click();
  await field(page, "Typed answers").first().selectOption("Spelling counts");
  await button(page, "Save these settings").click();
  await expect(status).toContainText("Refused");

  await field(page, "Also accept when typed").fill("Land of the Ar");
  await button(page, "Persia").click();
  await page.waitForTimeout(1500);
  expect(await accepted()).toBe("");
  await page.keyboard.type("yans");
  await button(page, "Done").click();
  await expect.poll(accepted).toBe("Persia\nLand of the Aryans");
});

test("where accents count, the answer field offers the language's letters", async ({ page, server, newVisitor }) => {
  await startGame(page, server, "Lucía", [sang, { ...sang, text: `${sang.text} Again.` }]);
  await answerField(page).fill("cnt");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await button(page, "á").click();
  await expect(answerField(page)).toHaveValue("cánt");
  await expect(answerField(page)).toBeFocused();
  await answerField(page).fill("");
  await doubleTap(button(page, "é"));
  await expect(answerField(page)).toHaveValue("éé");
  await answerField(page).fill("cant");
  await button(page, "ó").click();
  await inspectSizes(page, "solo-letters");
  await answerField(page).press("Enter");
  await expect(verdict(page)).toContainText("Correct");

  const [host, phone] = [await newVisitor(), await newVisitor()];
  const room = await smallNight(host, phone, server, [sang, twins], { sheet: true });
  await room.pace("next");
  await expect(button(phone, "ó")).toHaveCount(1);
  const spanish = phone.locator("form").filter({ has: button(phone, "ó") });
  await spanish.getByLabel("Your answer").fill("cant");
  await button(phone, "ó").click();
  await inspectSizes(phone, "sheet-letters");
  await phone.reload();
  await expect(spanish.getByLabel("Your answer")).toHaveValue("cantó");
});

test("in a quick room a close answer gets one more try, or can be left as it is", async ({ page: ada, server, newVisitor }) => {
  const ben = await newVisitor();
  await joinByLink(ben, await createGame(ada, server, "Una", { questions: [twins], seconds: 120 }), "Ben");
  await button(ada, "Start").click();
  for (const page of [ada, ben]) {
    await answerField(page).fill("Orm");
    await answerField(page).press("Enter");
    await page.waitForTimeout(180);
    await page.keyboard.press("Enter");
    await settle(page);
    await expect(page.getByText(CLOSE)).toBeVisible();
  }
  await expect(answerField(ada)).toBeFocused();
  await inspectSizes(ada, "room-second-try");
  await ada.reload();
  await expect(answerField(ada)).toHaveValue("Orm");
  await answerField(ada).fill("Orm and Vey");
  await answerField(ada).press("Enter");
  await expect(ada.getByText("Answer locked in")).toBeVisible();
  await expect(answerField(ada)).toBeDisabled();
  await button(ben, "Submit").click();
  await expectPoints(ada, "Una", 100);
  await expectPoints(ada, "Ben", 0);
});

test("a teammate's close answer leaves what is being typed for the second try", async ({ page: host, server, newVisitor }) => {
  const [ann, bob] = [await newVisitor(), await newVisitor()];
  await server.importPack("twins", packFile("Twins", [twins]));
  const room = await hostRoom(host, server, { choice: { pack: "twins", seconds: 300 }, settings: { teams: true, second_try: true } });
  await Promise.all([openDoor(ann, server, room.pin), openDoor(bob, server, room.pin)]);
  await enter(ann, "Otters");
  await enter(bob, "Bob", (await ann.getByText(/^Team code \w+$/).innerText()).split(" ")[2]);
  await room.pace("next");
  await answerField(bob).fill("Orm and V");
  await answerField(ann).fill("Orm");
  await answerField(ann).press("Enter");
  await expect(bob.getByText(CLOSE)).toBeVisible();
  await bob.keyboard.type("ey\n");
  await expect(ann.getByText("You said: Orm and Vey")).toBeVisible();
});
