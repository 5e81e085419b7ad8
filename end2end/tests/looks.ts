import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";

export const NARROW = { width: 320, height: 640 };
/** A window of 1280 by 800 at 200% zoom. */
const ZOOMED = { width: 640, height: 400 };
export const PHONE = { width: 360, height: 740 };
export const LAPTOP = { width: 1280, height: 800 };
export const PROJECTOR = { width: 1920, height: 1080 };

/** Keeps a picture in the folder that QUIZHALL_SHOTS names, for a person to look at. */
export async function keep(page: Page, name: string, fullPage: boolean): Promise<void> {
  const folder = process.env.QUIZHALL_SHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, animations: "disabled", fullPage });
}

export async function expectNoSidewaysScroll(page: Page, name: string): Promise<void> {
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), `${name} is too wide`).toBeLessThanOrEqual(0);
}

/** The page does not scroll sideways at its own size, at 200% zoom or at 320 px. */
export async function expectReflow(page: Page, name: string): Promise<void> {
  const own = page.viewportSize()!;
  for (const size of [...[ZOOMED, NARROW].filter(({ width }) => width !== own.width), own]) {
    await page.setViewportSize(size);
    await expectNoSidewaysScroll(page, `${name} at ${size.width} px`);
  }
}

/** A page is accessible in both themes, and never scrolls sideways. */
export async function inspect(page: Page, name: string): Promise<void> {
  await keep(page, name, true);
  await expectReflow(page, name);
  await expectAccessible(page);
}

/** As `inspect`, with a picture at a phone's size and one at a laptop's. */
export async function inspectSizes(page: Page, name: string): Promise<void> {
  const own = page.viewportSize()!;
  await page.setViewportSize(LAPTOP);
  await keep(page, `${name}-laptop`, true);
  await expectNoSidewaysScroll(page, `${name} on a laptop`);
  await page.setViewportSize(PHONE);
  await inspect(page, `${name}-phone`);
  await page.setViewportSize(own);
}

/** The big screen has one theme, and nobody can scroll it, so everything must fit its box. */
export async function inspectScreen(screen: Page, name: string): Promise<void> {
  await keep(screen, `screen-${name}`, false);
  await screen.emulateMedia({ reducedMotion: "reduce" });
  const spilling = (): Promise<string[]> =>
    screen.locator(".boards, .split, .posed, .asked, .listing, .standings, .arrivals").evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollHeight > box.clientHeight + 8 || box.scrollWidth > box.clientWidth + 8).map((box) => box.className),
    );
  await expect.configure({ soft: true }).poll(spilling, { message: `${name} overflows`, timeout: 2000 }).toEqual([]);
  await expectAccessible(screen);
}
