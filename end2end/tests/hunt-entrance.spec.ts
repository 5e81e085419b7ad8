import { expect, holdWasm, test } from "./fixtures.ts";
import { card, expectAwake, miss, remaining, startHunt, team, teamCode } from "./hunt.ts";
import { inspect } from "./looks.ts";
import { button } from "./solo.ts";

test("the team form works as a plain post before the WASM arrives", async ({ page, server, newVisitor }) => {
  const { link } = await startHunt(server, {});
  const mate = await newVisitor();
  const release = await holdWasm(page);
  await holdWasm(mate);

  await page.goto(link, { waitUntil: "commit" });
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("Team name").fill("Early Birds");
  await button(page, "Create team").click();
  await expect(team(page).getByRole("heading")).toHaveText("Early Birds");

  await mate.goto(link, { waitUntil: "commit" });
  await mate.getByLabel("Your name").fill("Ben");
  await mate.getByLabel("Team code").fill("AAAAAAAA");
  await button(mate, "Join team").click();
  await expect(mate.getByRole("alert")).toHaveText("No team has that code.");
  await inspect(mate, "hunt-bad-code");
  // Enter with a code joins, although "Create team" is the first button in sight.
  await mate.getByLabel("Your name").fill("Ben");
  await mate.getByLabel("Team code").fill(await teamCode(page));
  await mate.getByLabel("Team code").press("Enter");
  await expect(team(mate)).toContainText("Ada, Ben");

  release();
  await expectAwake(page);
  await miss(card(page, "Pond"), "frog");
  await expect(remaining(card(page, "Pond"))).toHaveText("2 attempts remaining");
});
