import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

async function check(page: Page, colorScheme: "light" | "dark", rules?: string[]): Promise<void> {
  // Text that is fading in has too little contrast for a moment.
  await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
  // Legacy mode spares a second tab for each check; the pages have no frames.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect.soft(found, `axe, ${colorScheme}`).toEqual([]);
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}

/** The themes differ only in colour, so the second needs only the rules that look at colour. */
export async function expectAccessible(page: Page): Promise<void> {
  await check(page, "light");
  await check(page, "dark", ["color-contrast", "link-in-text-block"]);
}
