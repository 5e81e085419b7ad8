import type { Locator } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { answer, card, countdown, createTeam, expectCooling, expectFresh, field, miss } from "./hunt.ts";
import { reload, remaining, secondsToWait, startHunt, stored } from "./hunt.ts";
import { listen } from "./listener.ts";
import { inspect } from "./looks.ts";

async function colourOf(banner: Locator): Promise<string> {
  const fill = await banner.evaluate((element) => getComputedStyle(element).backgroundColor);
  const [red, green, blue] = fill.match(/[\d.]+/g)!.map(Number);
  if (red < green || red <= blue) return fill;
  return green - blue > red - green ? "yellow" : "red";
}

test("misses count down to a cooldown that survives a reload and binds one puzzle", async ({ page, server }) => {
  const { link } = await startHunt(server, { cooldown_seconds: 150 });
  await createTeam(page, link, "Moles", "Ada");
  const [pond, hedge] = [card(page, "Pond"), card(page, "Hedge")];

  await test.step("a wrong answer shows a red alert and a yellow count", async () => {
    await miss(pond, "frog");
    await expect(remaining(pond)).toHaveText("2 attempts remaining");
    expect(await colourOf(pond.getByRole("alert"))).toBe("red");
    expect(await colourOf(remaining(pond))).toBe("yellow");
    await answer(pond, "frog");
    await expect(pond.getByRole("alert")).toHaveText("You already tried that.");
    await expect(remaining(pond)).toHaveText("1 attempt remaining");
  });

  const before = Date.now();
  await test.step("the last miss closes the card, and is mirrored in storage", async () => {
    await miss(pond, "toad");
    await expectCooling(pond);
    await expect(remaining(pond)).toBeHidden();
    await expect(countdown(pond).locator("svg")).toBeVisible();
    expect(await colourOf(countdown(pond))).toBe("red");
    const mirror = JSON.parse((await stored(page, 1))!);
    expect(mirror).toEqual({ endTime: expect.any(Number), attempts: 3 });
    expect(mirror.endTime).toBeGreaterThanOrEqual(before + 149_000);
    expect(mirror.endTime).toBeLessThanOrEqual(Date.now() + 150_000);
  });

  await test.step("another puzzle has its own count", async () => {
    await expectFresh(hedge);
    await miss(hedge, "robin");
    await expect(remaining(hedge)).toHaveText("2 attempts remaining");
    expect(await stored(page, 2)).toBeNull();
    await inspect(page, "hunt-cooldown");
  });

  await test.step("a reload continues the countdown", async () => {
    await expect.poll(() => secondsToWait(pond)).toBeLessThan(146);
    await reload(page);
    await expectCooling(pond);
    expect(await secondsToWait(pond)).toBeLessThan(146);
    expect(await secondsToWait(pond)).toBeGreaterThanOrEqual(149 - (Date.now() - before) / 1000);
    await expect(remaining(hedge)).toHaveText("2 attempts remaining");
  });

  await test.step("a right answer clears its own card's alerts and count", async () => {
    await miss(hedge, "thrush");
    await answer(hedge, "Wren");
    await expect(hedge.getByText("Solved")).toBeVisible();
    expect(await hedge.getByRole("alert").or(remaining(hedge)).or(field(hedge)).count()).toBe(0);
    await expectCooling(pond);
  });
});

test("on expiry the field opens with all its attempts, the stored value goes, and a screen reader is told", async ({ page, server }) => {
  const heard = await listen(page);
  const { link } = await startHunt(server, { cooldown_seconds: 4 });
  await createTeam(page, link, "Moles", "Ada");
  const pond = card(page, "Pond");
  await miss(pond, "frog", "toad", "carp");
  expect(await stored(page, 1)).not.toBeNull();
  const loadedAt = await page.evaluate(() => performance.timeOrigin);

  await expectFresh(pond);
  expect(await stored(page, 1)).toBeNull();
  await miss(pond, "heron");
  await expect(remaining(pond)).toHaveText("2 attempts remaining");
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);

  await answer(pond, "newt");
  const news = async (): Promise<string[]> => (await heard()).filter((text) => /wait|Solved|Try again/.test(text));
  await expect.poll(news).toEqual(["The wait has begun.", "The wait is over.", "✓ Solved: newt"]);
});

test("corrupt stored values and those of another team or hunt do no harm", async ({ page, server }) => {
  const { link } = await startHunt(server, { attempts: 1, cooldown_seconds: 600 });
  await createTeam(page, link, "Moles", "Ada");
  const [pond, hedge] = [card(page, "Pond"), card(page, "Hedge")];
  await page.evaluate(() => {
    localStorage.setItem("puzzle_cooldown_1", '{"endTime":');
    localStorage.setItem("puzzle_cooldown_2", JSON.stringify({ endTime: Date.now() + 3_600_000, attempts: 3 }));
  });
  await reload(page);
  await expectFresh(pond);
  await expectFresh(hedge);
  await miss(pond, "frog");
  await expectCooling(pond);
  expect(JSON.parse((await stored(page, 1))!).attempts).toBe(1);

  await createTeam(page, (await startHunt(server, {})).link, "Moles", "Ada");
  await expectFresh(pond);
  await page.goto(link);
  await expectCooling(pond);
});

test("the cooldown works with storage blocked", async ({ page, server }) => {
  await page.addInitScript(() => {
    const get = (): never => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  const { link } = await startHunt(server, { attempts: 1, cooldown_seconds: 600 });
  await createTeam(page, link, "Moles", "Ada");
  await expect(stored(page, 1)).rejects.toThrow("Access is denied");
  await miss(card(page, "Pond"), "frog");
  await expectCooling(card(page, "Pond"));
  await reload(page);
  await expectCooling(card(page, "Pond"));
  await answer(card(page, "Hedge"), "wren");
  await expect(card(page, "Hedge").getByText("Solved")).toBeVisible();
});
