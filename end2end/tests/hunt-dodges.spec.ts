import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { answer, card, createTeam, expectCooling, guesses, type Hunt, joinTeam, miss, reload } from "./hunt.ts";
import { remaining, secondsToWait, startHunt, stored, teamCode } from "./hunt.ts";
import { inspect } from "./looks.ts";
import { button } from "./solo.ts";

/** Sends the right answer past the closed card, with this browser's cookies. */
async function expectRefused(page: Page, hunt: Hunt): Promise<void> {
  const data = { hunt: hunt.id, puzzle: 1, guess: "newt" };
  const response = await page.request.post(new URL("/api/hunt/answer", hunt.link).href, { data });
  expect([response.status(), (await response.json()).code]).toEqual([429, "cooling_down"]);
}

test("teammates share attempts live, and a new browser finds the cooldown running", async ({ page, server, newVisitor }) => {
  const hunt = await startHunt(server, { cooldown_seconds: 600 });
  await createTeam(page, hunt.link, "Moles", "Ada");
  const [code, mate] = [await teamCode(page), await newVisitor()];
  await joinTeam(mate, hunt.link, code, "Ben");
  const [mine, theirs] = [card(page, "Pond"), card(mate, "Pond")];

  await miss(mine, "frog");
  await expect(remaining(theirs)).toHaveText("2 attempts remaining");
  await expect(guesses(theirs)).toHaveText(["✗ frog (Ada)"]);
  await expect(button(page, "Leave team")).toBeHidden();
  await miss(theirs, "toad");
  await expect(remaining(mine)).toHaveText("1 attempt remaining");
  await miss(mine, "carp");
  await expectCooling(theirs);
  await expectRefused(mate, hunt);
  await answer(card(mate, "Hedge"), "wren");
  await expect(card(page, "Hedge").getByText("Solved")).toBeVisible();

  const other = await newVisitor();
  await joinTeam(other, hunt.link, code, "Ada again");
  await expectCooling(card(other, "Pond"));
  await expectRefused(other, hunt);
  await inspect(other, "hunt-cooldown-joined");
});

test("clearing storage or changing the clock does not shorten a cooldown", async ({ page, server }) => {
  const hunt = await startHunt(server, { attempts: 1, cooldown_seconds: 600 });
  await page.clock.install();
  await createTeam(page, hunt.link, "Moles", "Ada");
  const pond = card(page, "Pond");
  await miss(pond, "frog");
  const expectStillCooling = async (): Promise<void> => {
    await expectCooling(pond);
    expect(await secondsToWait(pond)).toBeGreaterThan(480);
    expect(await secondsToWait(pond)).toBeLessThanOrEqual(600);
    await expectRefused(page, hunt);
  };

  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await expectStillCooling();
  await expect.poll(() => stored(page, 1)).not.toBeNull();

  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await expectStillCooling();
  await reload(page);
  await expectStillCooling();

  // This moves the monotonic clock too, so the card runs out and has to ask the server.
  const asked = page.waitForResponse(/\/api\/hunt\?/);
  await page.clock.fastForward("20:00");
  await asked;
  await expectStillCooling();
});
