import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

export async function expectAccessible(page: Page, colorScheme: "light" | "dark" = "light"): Promise<void> {
  // Text that is fading in has too little contrast for a moment.
  await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
  // Legacy mode spares a second tab for each check; the pages have no frames.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect.soft(found, `axe, ${colorScheme}`).toEqual([]);
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}
