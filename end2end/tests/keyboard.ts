import { expect, type Locator } from "@playwright/test";

const MOST_TABS = 40;

/** Goes back with Shift where the control is behind, since past the page's end is the browser's own bar. */
async function tabTo(control: Locator): Promise<void> {
  await expect(control).toBeEnabled();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const key = await control.evaluate((target) => {
      const focused = document.activeElement ?? document.body;
      if (focused === target) return null;
      return focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
    });
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`Tab does not reach ${control}`);
}

/** A newline presses Enter. In a select, typing picks the option that begins so. */
export async function typeIn(control: Locator, text: string): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.type(text);
}

export const press = (control: Locator): Promise<void> => typeIn(control, "\n");
