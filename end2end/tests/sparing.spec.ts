import { randomUUID } from "node:crypto";
import { Tab, Visitor } from "./client.ts";
import { expect, test } from "./fixtures.ts";
import { region, result } from "./host.ts";
import { answer, card, createTeam, field, guesses, startHunt, teamCode } from "./hunt.ts";
import { inspectSizes } from "./looks.ts";
import { alike, packFile } from "./packs.ts";

test("a hunt of long puzzles folds most of them, and fetches no text twice", async ({ page, server }) => {
  const hunt = await startHunt(server, {});
  for (let number = 3; number <= 8; number++) {
    const body = `Clue ${number} is here.\n\n<!-- ${"padding ".repeat(5500)} -->`;
    await hunt.act({ hunt: { save_puzzle: { number, title: `Long riddle ${number}`, body, answers: ["moth"], xp: 50 } } });
  }
  await createTeam(page, hunt.link, "Moths", "Mo");
  const [near, far] = [card(page, "Long riddle 3"), card(page, "Long riddle 7")];
  await expect(near).toContainText("Clue 3");
  await expect(far).not.toContainText("Clue 7");
  await far.getByRole("button", { name: "Show the puzzle" }).click();
  await expect(far).toContainText("Clue 7");
  await inspectSizes(page, "hunt-folded");

  const replies: Promise<string>[] = [];
  page.on("response", (response) => response.url().includes("/api/hunt") && replies.push(response.text()));
  await answer(far, "wasp");
  await expect(guesses(far)).toHaveText([/wasp/]);
  const mate = new Visitor("Liv");
  await mate.get(server.url, `hunt/join?hunt=${hunt.id}`, { code: await teamCode(page), name: "Liv" });
  await mate.get(server.url, `hunt/answer?hunt=${hunt.id}`, { puzzle: 7, guess: "moth", request: randomUUID() });
  await expect(far).toContainText("Solved");
  await expect(guesses(far)).toHaveText([/moth/, /wasp/]);
  await expect(far).toContainText("Clue 7");
  expect((await Promise.all(replies)).join()).not.toMatch(/Clue \d|Long riddle [^7]/);
});

test("what is typed at a puzzle stays with it when the puzzles are renumbered", async ({ page, server }) => {
  const hunt = await startHunt(server, {});
  await createTeam(page, hunt.link, "Wrens", "Wyn");
  await field(card(page, "Pond")).fill("for the pond");
  for (const [id, number, title] of [[1, 12, "Pond"], [2, 1, "Hedge"]] as const) {
    await hunt.act({ hunt: { save_puzzle: { id, revision: 1, number, title, body: "Who lives here?", answers: ["newt"], xp: 50 } } });
  }
  await expect(page.getByRole("article").first()).toContainText("Hedge");
  await expect(card(page, "Hedge").locator(".number")).toHaveText("1");
  await expect(field(card(page, "Pond"))).toHaveValue("for the pond");
  await expect(field(card(page, "Hedge"))).toHaveValue("");
});

test("the home page fetches solo's code only for a game, and tries again if that fails", async ({ page, server }) => {
  let tries = 0;
  await page.route(/split_solo_pages/, (route) => (++tries === 1 ? route.abort() : route.continue()));
  await page.goto(server.url);
  await expect(page.getByRole("button", { name: "Sound" })).toBeEnabled();
  await page.getByLabel("PIN").fill("123");
  expect(tries).toBe(0);
  await page.getByRole("button", { name: "Quick game" }).click();
  await expect(page.getByLabel("Your answer")).toBeFocused();
  expect(tries).toBe(2);
});

test("a report of 60 by 100 is shown in parts", async ({ page, server }) => {
  await server.importPack("hundred", packFile("Hundred", alike(100, { answer: "Quillwort" })));
  const host = new Visitor("Host");
  const choice = { pack: "hundred", count: 100, closes_at: Date.now() + 3_600_000 };
  const { game } = await host.get<{ game: string }>(server.url, "host/open", { choice });
  for (let number = 1; number <= 60; number++) {
    await new Visitor("Pupil").get(server.url, "rooms/join", { game, name: `Pupil ${String(number).padStart(2, "0")}` });
  }
  const desk = new Tab(host, server.url, game, "host");
  await desk.acknowledged(desk.send("host", { command: { end: { step: 0 } } }));
  desk.close();
  const [name, value] = host.cookie.split("=");
  await page.context().addCookies([{ name, value, url: server.url }]);
  await page.goto(`${server.url}/report?id=${game}-1`);
  const [grid, parts] = [region(page, "Results by player"), (label: string) => page.getByRole("navigation", { name: label })];
  await expect(result(page, "Pupil 01")).toContainText("0 / 100");
  await expect(result(page, "Pupil 60")).toHaveCount(0);
  await parts("Players").getByRole("link", { name: "Next part" }).click();
  await expect(result(page, "Pupil 60")).toBeVisible();
  await parts("Questions").getByRole("link", { name: "Next part" }).click();
  await expect(grid.getByRole("columnheader").last()).toHaveText("60");
  await expect(result(page, "Pupil 60")).toContainText("0 / 100");
  await inspectSizes(page, "report-parts");
});
