import type { Route } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { answer, asAdmin, card, createTeam, expectCooling, field, miss, remaining } from "./hunt.ts";
import { secondsToWait, startHunt, team } from "./hunt.ts";
import { inspect } from "./looks.ts";

const withData = (data: object) => (route: Route) => route.fulfill({ json: { message: "", success: true, data } });
const BROKEN: Record<string, (route: Route) => Promise<void>> = {
  "cannot be reached": (route) => route.abort(),
  "answer with an error page": (route) => route.fulfill({ status: 502, body: "Bad gateway" }),
  "are zero": withData({ id: 1, state: "IN_PROGRESS", attemptsUntilCooldown: 0, cooldownDuration: 0 }),
  "are missing": withData({ id: 1 }),
};

for (const [fault, respond] of Object.entries(BROKEN)) {
  test(`when the settings ${fault}, cards use 3 and 60 but the server's replies win`, async ({ page, server }) => {
    const { link, act } = await startHunt(server, { attempts: 2, cooldown_seconds: 600 });
    await createTeam(page, link, "Moles", "Ada");
    const [pond, hedge] = [card(page, "Pond"), card(page, "Hedge")];
    // The real values come first, so that the defaults are a sign that the broken reply was read.
    await expect(pond).toContainText("A wait of 600 seconds follows 2 wrong answers.");
    await page.route("**/api/game-settings*", respond);
    await act({ hunt: { configure: { title: "Garden hunt", attempts: 2, cooldown_seconds: 660 } } });
    await expect(hedge).toContainText("A wait of 60 seconds follows 3 wrong answers.");

    await miss(pond, "frog");
    await expect(remaining(pond)).toHaveText("1 attempt remaining");
    await miss(pond, "toad");
    await expectCooling(pond);
    expect(await secondsToWait(pond)).toBeGreaterThan(480);
    await answer(hedge, "wren");
    await expect(hedge.getByText("Solved")).toBeVisible();
  });
}

test("an open page follows a PUT of the settings", async ({ page, server }) => {
  await (await startHunt(server, {})).act("feature");
  const put = (changes: object): Promise<unknown> => asAdmin(server, "PUT", "game-settings", changes);
  await createTeam(page, `${server.url}/hunt`, "Moles", "Ada");
  const pond = card(page, "Pond");
  await expect(team(page)).toContainText("100 more to level 2");
  await field(pond).fill("half a thought");

  await put({ attemptsUntilCooldown: 2, cooldownDuration: 300, xpperLevel: 40 });
  await expect(pond).toContainText("A wait of 300 seconds follows 2 wrong answers.");
  await expect(team(page)).toContainText("40 more to level 2");
  let reads = 0;
  page.on("request", (request) => request.url().includes("/api/game-settings") && reads++);
  await put({ state: "PAUSED" });
  await expect(page.getByText("The hunt is paused.")).toBeVisible();
  await expect(field(pond)).toBeDisabled();
  await inspect(page, "hunt-paused");
  await put({ state: "IN_PROGRESS" });
  await expect(field(pond)).toBeEnabled();
  await expect(field(pond)).toHaveValue("half a thought");

  await miss(pond, "frog", "toad");
  expect(await secondsToWait(pond)).toBeGreaterThan(200);
  expect(reads, "reads of settings that had not changed").toBe(0);
});
