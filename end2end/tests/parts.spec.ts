import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { expectSeat, openScreen, region, signUp } from "./host.ts";
import { smallNight } from "./hurry.ts";
import { inspect, inspectScreen, inspectSizes } from "./looks.ts";
import { asOrganiser, field, fill, importOwnPack } from "./organiser.ts";
import type { Question } from "./packs.ts";
import { createGame, expectPoints } from "./room.ts";
import { button, open } from "./solo.ts";

const pairs = [["The common ash", "Bunches of winged keys"], ["The pedunculate oak", "Acorns on long stalks"], ["The horse chestnut", "Conkers in spiky cases"], ["The beech", "Three-sided nuts"]];
const match: Partial<Question> = { text: "Join each tree to its seeds.", pairs, wrong: ["Scaly cones"] };
const gaps: Partial<Question> = { kind: "gaps", text: "A young frog is a {{tadpole}}, and a young swan is a {{cygnet}}." };
const list: Partial<Question> = { text: "Name three seasons of the year.", items: ["Spring", "Summer", "Autumn|Fall", "Winter"], need: 3 };

async function join(page: Page, sides: string[][]): Promise<void> {
  for (const [left, right] of sides) await page.getByRole("combobox", { name: left }).selectOption(right);
}

/** Answers whichever is on show, and returns the points that this earns. */
async function answerInPart(phone: Page, kind: string): Promise<number> {
  if (kind === "match") {
    await join(phone, [...pairs.slice(0, 3), ["The beech", "Scaly cones"]]);
    return 75;
  }
  await expect(phone.getByLabel("Answer 1")).toBeFocused();
  await phone.keyboard.type(kind === "gaps" ? "a tadpol\nduckling" : "fall\nautumn\nthe winter");
  return kind === "gaps" ? 50 : 66;
}

for (const [kind, question] of Object.entries({ match, gaps, list })) {
  test(`${kind} earns part marks on a phone, with the big screen, through a crash`, async ({ page: host, startServer, newVisitor }) => {
    const [server, phone, screen] = [await startServer(), await newVisitor(), await newVisitor()];
    const heard: string[] = [];
    for (const page of [phone, screen]) page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(`${payload}`)));
    const room = await smallNight(host, phone, server, [question]);
    await openScreen(screen, host);
    await room.pace("next");
    const points = await answerInPart(phone, kind);
    await inspect(phone, `${kind}-phone`);
    await inspectScreen(screen, `${kind}-open`);
    expect(heard.join()).toContain("prompts");
    expect(heard.join()).not.toMatch(/cygnet|Summer|→/);
    await server.kill();
    await button(phone, "Submit").click();
    await server.launch();
    await expect(phone.getByText("Answer locked in")).toBeVisible({ timeout: 30_000 });
    await host.reload();
    await host.getByRole("button", { name: "Next" }).click();
    await expect(phone.getByText("Partly right", { exact: true })).toBeVisible();
    await expectSeat(phone, "Ann", points);
    await expect(screen.getByRole("list", { name: "How everyone answered" })).toBeVisible({ timeout: 30_000 });
    await inspect(phone, `${kind}-verdict`);
    await inspectScreen(screen, `${kind}-reveal`);
    await inspect(host, `${kind}-console`);
  });
}

test("a sheet keeps each part through a reload, and half-made pairs say that they are not saved", async ({ page: host, server, newVisitor }) => {
  const phone = await newVisitor();
  const room = await smallNight(host, phone, server, [match, gaps], { sheet: true });
  await room.pace("next");
  await join(phone, pairs.slice(1));
  await expect(phone.getByText("Not saved yet").filter({ visible: true })).toHaveCount(1);
  await join(phone, pairs.slice(0, 1));
  await phone.getByLabel("Answer 2").pressSequentially("a cygnet");
  await expect(phone.getByText("✓ Saved")).toHaveCount(2);
  await phone.reload();
  await expect(phone.getByLabel("Answer 2")).toHaveValue("a cygnet");
  await expect(phone.getByRole("combobox", { name: "The beech" }).locator(":checked")).toHaveText("Three-sided nuts");
  await inspectSizes(phone, "parts-sheet");
  await room.pace("next");
  await room.pace("next");
  await expectSeat(phone, "Ann", 150);
});

test("a quick room gives part marks", async ({ page, server }) => {
  await createGame(page, server, "Una", { questions: [list] as Question[], seconds: 120 });
  await button(page, "Start").click();
  await answerInPart(page, "list");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Partly right", { exact: true })).toBeVisible();
  await expectPoints(page, "Una", 66);
});

test("the editor writes pairs, a list and gaps", async ({ page, startServer }) => {
  const server = await startServer();
  await signUp(page, server);
  const slug = await importOwnPack(page, server, "Woods", [{ text: "Which?", answer: "Ash" }]);
  const stored = async () => (await asOrganiser(page, server, "GET", `pack?slug=${slug}`)).questions[0][1];
  await open(page, `${server.url}/account/pack?slug=${slug}`);
  await button(page, "Edit question 1").click();
  const write = async (kind: string, values: Record<string, string>): Promise<void> => {
    await field(page, "Kind").selectOption(kind);
    await fill(page, values);
    await field(page, "Hint").focus();
  };
  await write("Match pairs", { Pairs: "Ash\tKeys\nOak|Acorns" });
  await expect.poll(stored).toMatchObject({ kind: "match", pairs: "Ash | Keys\nOak | Acorns", answer: "" });
  await inspectSizes(page, "editor-match");
  await write("Name several", { "All the right answers": "Ash|Rowan\nOak", "How many to name, if not all": "1" });
  await expect.poll(stored).toMatchObject({ kind: "list", items: "Ash|Rowan\nOak", need: "1", pairs: "" });
  await write("Fill in the gaps", { Question: gaps.text! });
  await expect.poll(stored).toMatchObject({ kind: "gaps", text: gaps.text, items: "" });
  await fill(page, { "Try a guess": "cygnets" });
  await expect(region(page, "The judge").getByRole("status")).toContainText("Accepted");
  await inspectSizes(page, "editor-gaps");
});
