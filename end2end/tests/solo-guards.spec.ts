import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { inspect } from "./looks.ts";
import { alike } from "./packs.ts";
import { agreeing, answerField, button, expectAttempts, expectScore, guess, heading, startGame, verdict } from "./solo.ts";

const TRANSFERS = ["copy", "cut", "paste", "drop"];
const DEV_TOOLS = ["contextmenu", "F12", "Ctrl+Shift+I", "Ctrl+U"];

/** Which of the guarded events the page cancels, when they reach the focused element. */
function cancelled(page: Page): Promise<string[]> {
  return page.evaluate((names) => {
    const event = (name: string): Event => {
      const options = { bubbles: true, cancelable: true };
      if (/^[a-z]/.test(name)) return new Event(name, options);
      const key = name.split("+").at(-1);
      return new KeyboardEvent("keydown", { ...options, key, ctrlKey: name.includes("Ctrl"), shiftKey: name.includes("Shift") });
    };
    return names.filter((name) => !document.activeElement?.dispatchEvent(event(name)));
  }, [...TRANSFERS, ...DEV_TOOLS]);
}

async function paste(page: Page, text: string): Promise<void> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await answerField(page).press("ControlOrMeta+V");
}

test("S5: nothing that the browser gets holds an answer, an alias or an unbought hint", async ({ page, server }) => {
  const received = new Map<string, string>();
  await page.route("**/*", async (route) => {
    const response = await route.fetch();
    const path = new URL(route.request().url()).pathname;
    received.set(path, (received.get(path) ?? "") + (await response.body()).toString("latin1"));
    await route.fulfill({ response });
  });
  const holding = (secret: RegExp): string[] => [...received].filter(([, body]) => secret.test(body)).map(([path]) => path);
  await startGame(page, server, "Mia", alike(3, { accept: ["Isoetes"], hint: "An old pen.", explanation: "A lycophyte." }));
  await page.reload();
  await guess(page, "Reed");
  await expectAttempts(page, 2);
  await button(page, "Skip").click();
  await expect(verdict(page)).toHaveText("Skipped.");

  expect(holding(/Which plant grows/)).toEqual(expect.arrayContaining(["/", "/api/solo/start", "/api/solo/skip"]));
  expect([...received.keys()]).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(holding(/quillwort|isoetes|an old pen|lycophyte/i)).toEqual([]);
  await page.unrouteAll({ behavior: "wait" });
  await inspect(page, "solo-guarded");
});

test("pasting and the developer tools are blocked only during play, and input methods still work", async ({ page, server }) => {
  await startGame(page, server, "Noa", alike(3, { answer: "東京" }));
  await paste(page, "東京");
  await expect(answerField(page)).toBeEmpty();
  expect(await cancelled(page)).toEqual([...TRANSFERS, ...DEV_TOOLS]);

  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "とうきょう", selectionStart: 5, selectionEnd: 5 });
  // This Enter only picks a candidate; were it sent, the review would show a miss.
  await page.keyboard.press("Enter");
  await input.send("Input.insertText", { text: "東京" });
  await expect(answerField(page)).toHaveValue("東京");
  await page.keyboard.press("Enter");
  await expectScore(page, "2 points");

  await button(page, "Pause").click();
  await expect(button(page, "Resume")).toBeFocused();
  expect(await cancelled(page)).toEqual([]);
  await agreeing(page, "Finish");
  await expect(page.getByRole("listitem").first()).toContainText("?✓ 東京");
  expect(await cancelled(page)).toEqual([]);
  await inspect(page, "solo-review-script");
});

test("an operator can lift the deterrents; a guess or skip before the least time costs nothing", async ({ page, startServer }) => {
  const server = await startServer("--allow-paste", "--allow-dev-tools", "--min-answer-ms", "600000");
  await startGame(page, server, "Ola", alike(3));
  await paste(page, "Quillwort");
  await expect(answerField(page)).toHaveValue("Quillwort");
  expect(await cancelled(page)).toEqual([]);

  const question = await heading(page).innerText();
  for (const name of ["Submit", "Skip"]) {
    const reply = page.waitForResponse((response) => response.request().method() === "POST");
    await button(page, name).click();
    expect((await (await reply).json()).code).toBe("too_fast");
    await expect(verdict(page)).toContainText("That was too fast.");
  }
  await expect(heading(page)).toHaveText(question);
  expect.soft(await answerField(page).inputValue(), "the refused guess").toBe("Quillwort");
  await expectAttempts(page, 3);
  await expectScore(page, "0 points");
  await inspect(page, "solo-too-fast");
});
