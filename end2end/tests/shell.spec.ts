import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { alike } from "./packs.ts";
import { answerWith, button, startGame } from "./solo.ts";

const SPLIT_WASM = /\/split_[^/]*\.wasm/;

async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await expect(button(page, "Sound")).toBeEnabled();
}

test("the manifest and its icons are served", async ({ page, server }) => {
  await page.goto(server.url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const icons: { src: string; sizes: string; type: string }[] = JSON.parse(data!).icons;
  expect(icons.map((icon) => icon.sizes)).toEqual(["any", "192x192", "512x512"]);
  for (const { src, sizes, type } of icons) {
    const response = await page.request.get(server.url + src);
    expect([response.status(), response.headers()["content-type"]]).toEqual([200, type]);
    const bytes = await response.body();
    // A PNG's header holds its width and height here.
    if (type === "image/png") expect(`${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("only an organiser's page fetches more WASM", async ({ page, server }) => {
  const pieces: string[] = [];
  page.on("request", (request) => SPLIT_WASM.test(request.url()) && pieces.push(request.url()));
  for (const path of ["/", "/play", "/hunt", "/hunt/scoreboard", "/leaderboard"]) await open(page, server.url + path);
  expect(pieces).toEqual([]);
  await page.getByRole("link", { name: "Host", exact: true }).click();
  await expect(button(page, "Open room")).toBeEnabled();
  expect(pieces).not.toEqual([]);
  // Opened by its address, the page hydrates later than the header around it.
  await page.reload();
  await expect(button(page, "Open room")).toBeEnabled();
});

test("a page whose WASM can't be fetched offers to reload", async ({ browser, server }) => {
  // Not the fixture's page, where the panic would fail the test.
  const page = await browser.newPage();
  const reload = page.getByRole("alert").getByRole("link", { name: "Reload" });
  await page.route(SPLIT_WASM, (route) => route.abort());
  await open(page, server.url);
  await expect(reload).toBeHidden();
  await page.getByRole("link", { name: "Host", exact: true }).click();
  await expect(reload).toBeVisible();
  await page.goto(`${server.url}/host`);
  await expect(reload).toBeVisible();
  await page.unroute(SPLIT_WASM);
  await reload.click();
  await expect(button(page, "Open room")).toBeEnabled();
  await expect(reload).toBeHidden();
  await page.close();
});

test("the Sound switch is remembered, and nothing plays while it is off", async ({ page, server }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      performance.mark("tone");
      start.call(this, when);
    };
  });
  const tones = (): Promise<number> => page.evaluate(() => performance.getEntriesByName("tone").length);
  const sound = button(page, "Sound");
  await startGame(page, server, "Sonia", alike(4));
  await answerWith(page, "Quillwort");
  expect(await tones()).toBe(0);

  for (const isOn of [true, false]) {
    await sound.click();
    await open(page, page.url());
    await expect(sound).toHaveAttribute("aria-pressed", String(isOn));
    await answerWith(page, "Quillwort");
    await expect.poll(async () => (await tones()) > 0).toBe(isOn);
  }
});
