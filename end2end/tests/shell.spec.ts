import { expect, holdWasm, test } from "./fixtures.ts";
import { alike } from "./packs.ts";
import { answerWith, button, open, startGame } from "./solo.ts";

const SPLIT_WASM = /\/split_([a-z]+)_[^/]*\.wasm/;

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

test("each mode fetches its own WASM, and no other's", async ({ page, server }) => {
  const pieces: string[] = [];
  page.on("request", (request) => pieces.push(...(SPLIT_WASM.exec(request.url())?.slice(1) ?? [])));
  const pages = { "/leaderboard": "solo", "/play": "room", "/hunt": "hunt", "/hunt/scoreboard": "hunt" };
  for (const [path, piece] of Object.entries(pages)) {
    await open(page, server.url + path);
    expect(new Set(pieces.splice(0)), path).toEqual(new Set([piece]));
  }
  await page.getByRole("link", { name: "Host", exact: true }).click();
  await expect(button(page, "Open room")).toBeEnabled();
  expect(pieces).toEqual(["organiser"]);
});

test("a link works while the page's own WASM is still on its way", async ({ page, server }) => {
  const release = await holdWasm(page, /split_solo/);
  await page.addInitScript(() => {
    const { addEventListener } = window;
    window.addEventListener = (type: string, listener: EventListenerOrEventListenerObject) => {
      if (type === "popstate") performance.mark("router");
      addEventListener(type, listener);
    };
  });
  await page.goto(`${server.url}/leaderboard`, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("router").length > 0);
  await page.getByRole("link", { name: "Rooms" }).click();
  release();
  await expect(page).toHaveURL(`${server.url}/play`);
  await expect(button(page, "Send")).toBeEnabled();
});

test("a page whose WASM can't be fetched offers to reload", async ({ browser, server }) => {
  // Not the fixture's page, where the panic would fail the test.
  const page = await browser.newPage();
  const reload = page.getByRole("alert").getByRole("link", { name: "Reload" });
  await open(page, server.url);
  await page.route(SPLIT_WASM, (route) => route.abort());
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

test("no page leads to what is not there", async ({ page, server, startServer }) => {
  const link = page.getByRole("link", { name: "Leaderboard" });
  await open(page, `${server.url}/hunt?hunt=999`);
  await expect(button(page, "Try again")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Back to the hall" })).toBeVisible();
  await expect(link).toBeVisible();
  await open(page, (await startServer("--no-leaderboards")).url);
  await expect(link).toBeHidden();
});
