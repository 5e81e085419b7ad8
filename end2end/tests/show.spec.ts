import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { openScreen, signUp } from "./host.ts";
import { smallNight } from "./hurry.ts";
import { inspectScreen, inspectSizes } from "./looks.ts";
import { button } from "./solo.ts";

const pond = { text: "Which of these lives in a pond?", answer: "Newt", wrong: ["Camel", "Mole", "Swift"] };

/** The names that can be read this many seconds into the results. */
function namesAt(page: Page, seconds: number): Promise<string[]> {
  return page.evaluate((time) => {
    const counts = document.getAnimations().filter((own) => (own as CSSAnimation).animationName === "count-down");
    for (const count of counts) {
      count.pause();
      count.currentTime = time * 1000;
    }
    const covers = (part: Element): number => parseFloat(getComputedStyle(part).clipPath.replace("inset(", ""));
    const shown = [...document.querySelectorAll(".podium li, td.name")].filter((part) => covers(part) < 100);
    return shown.map((part) => part.querySelector("bdi")!.textContent!);
  }, seconds);
}

test("choices keep their colours at the reveal, and results come from the bottom up", async ({ page: host, server, newVisitor }) => {
  const [phone, screen] = [await newVisitor(), await newVisitor()];
  const room = await smallNight(host, phone, server, [pond]);
  await openScreen(screen, host);
  await room.command({ mark: { award: { seat: 1, points: 50, reason: "Best name" } } });
  await room.pace("next");
  await expect(screen.locator(".choice")).toHaveCount(4);
  const colours = await screen.locator(".choice").evaluateAll((all) => all.map((own) => getComputedStyle(own).backgroundColor));
  await button(phone, "Newt").click();
  await expect(phone.getByText("Answer locked in")).toBeVisible();
  await room.pace("next");
  for (const page of [phone, screen]) {
    const bars = page.getByRole("list", { name: "How everyone answered" }).getByRole("listitem");
    await expect(bars).toHaveCount(4);
    expect(await bars.evaluateAll((all) => all.map((own) => getComputedStyle(own).borderLeftColor))).toEqual(colours);
  }
  await inspectScreen(screen, "reveal-colours");
  await inspectSizes(phone, "reveal-colours");

  for (const page of [phone, screen]) await page.emulateMedia({ reducedMotion: "no-preference" });
  await room.pace("next");
  for (const page of [phone, screen]) {
    await expect(page.locator(".podium li")).toHaveCount(2);
    expect(await namesAt(page, 2)).toEqual([]);
    expect(await namesAt(page, 3.6)).toEqual(["Bram", "Bram"]);
    expect(await namesAt(page, 4.5)).toEqual(["Ann", "Bram", "Ann", "Bram"]);
  }
});

test("a phone in a room stays awake, also after it was put away, until it leaves", async ({ page: host, server, newVisitor }) => {
  const phone = await newVisitor();
  // A browser without a screen grants no lock.
  await phone.addInitScript(() => {
    const count = (by: number): void => void (document.documentElement.dataset.locks = `${Number(document.documentElement.dataset.locks ?? 0) + by}`);
    const request = async (): Promise<object> => {
      count(1);
      document.documentElement.dataset.asked = `${document.documentElement.dataset.asked ?? ""}x`;
      return { release: async () => count(-1) };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await smallNight(host, phone, server, [pond]);
  const root = phone.locator("html");
  await expect(root).toHaveAttribute("data-locks", "1");
  await phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(root).toHaveAttribute("data-asked", "xx");
  await expect(root).toHaveAttribute("data-locks", "1");
  await phone.getByRole("link", { name: "Quizhall" }).first().click();
  await expect(root).toHaveAttribute("data-locks", "0");
});

test("a large photo is scaled as it is uploaded", async ({ page, server }) => {
  await signUp(page, server);
  const photo = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 5120, height: 100 });
    canvas.getContext("2d")!.fillRect(0, 0, 50, 50);
    return canvas.toDataURL("image/jpeg").split(",")[1];
  });
  const reply = await page.request.put(`${server.url}/api/organiser/media/image`, { data: Buffer.from(photo, "base64") });
  await page.goto(`${server.url}/api/media/${(await reply.json()).data}`);
  expect(await page.locator("img").evaluate((own: HTMLImageElement) => [own.naturalWidth, own.naturalHeight])).toEqual([2560, 50]);
});
