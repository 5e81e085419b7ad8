import { Visitor } from "./client.ts";
import { Crowd } from "./crowd.ts";
import { expect, test } from "./fixtures.ts";
import { guest, manage, openHostPage, openRoom, region } from "./host.ts";
import { inspectSizes } from "./looks.ts";
import { LONG_TEAM_NAMES, PUPILS } from "./names.ts";
import { expectOnlyWholeNumbers, fill } from "./organiser.ts";
import { alike, packFile } from "./packs.ts";
import { button } from "./solo.ts";

const SPELLINGS = ["EARTH", "Earth", "earth"];

test("a group is split by spelling, one spelling is rejected, and one player's answer counts", async ({ page: host, server, newVisitor }) => {
  await server.importPack("planets", packFile("Planets", [{ text: "On which planet is cobalt mined?", answer: "Earth" }]));
  await openHostPage(host, server);
  await host.getByLabel("Pack").selectOption({ label: "Planets" });
  const crowd = await Crowd.gather(await newVisitor(), server, await openRoom(host), PUPILS);
  await button(host, "Start").click();
  await Promise.all(PUPILS.map((name, at) => crowd.answer(name, "cobalt", SPELLINGS[at % 3])));

  const rows = region(host, "Marking").getByRole("listitem");
  const expectPoints = (points: number[]) =>
    Promise.all(points.map((own, at) => expect(guest(host, PUPILS[at]).locator("b")).toHaveText(String(own))));
  await expect(rows).toHaveText([/× 30/]);
  await button(host, "Split").click();
  await expect(rows).toHaveText([/× 30/, /EARTH × 10/, /Earth × 10/, /earth × 10/]);
  await rows.filter({ hasText: /EARTH × 10/ }).getByRole("button", { name: "Reject" }).click();
  await expectPoints([0, 100, 100, 0]);

  const own = button(host, `Count the answer of ${PUPILS[0]}`);
  await own.click();
  await expect(own).toHaveAttribute("aria-pressed", "true");
  await expectPoints([100, 100, 100, 0]);
  await expect(rows.first()).toContainText("21 of 30 counted");
  await expect(region(host, "Your marks").getByRole("listitem")).toHaveText([/Amara Okafor: counts/, /the spelling "EARTH" does not count/]);
  await inspectSizes(host, "marking-split");
});

test("a paper score that is not a whole number is refused, and not stored", async ({ page: host, server }) => {
  const [paper, ...others] = LONG_TEAM_NAMES;
  await server.importPack("on-paper", packFile("On paper", alike(2)));
  await openHostPage(host, server);
  await host.getByLabel("Pack").selectOption({ label: "On paper" });
  await host.getByLabel("Teams").check();
  const game = await openRoom(host);
  for (const name of others) await new Visitor(name).get(server.url, "rooms/join", { game, name });
  await host.getByText("Add a table that plays on paper").click();
  await fill(host, { "Table's name": paper });
  await button(host, "Add table").click();
  await button(host, "Start").click();

  await manage(host, paper);
  await expectOnlyWholeNumbers(host, "Round's score", button(host, "Enter score"));
  await inspectSizes(host, "paper-score-refused");
  await fill(host, { "Round's score": "100" });
  await button(host, "Enter score").click();
  await expect(region(host, "Your marks").getByRole("listitem")).toHaveText([/100 in round 1/]);
});
