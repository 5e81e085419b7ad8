import { type APIRequestContext, request } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { inspect } from "./looks.ts";
import { alike, packFile } from "./packs.ts";
import type { Server } from "./server.ts";
import { agreeing, answerWith, button, heading, openHome, skip } from "./solo.ts";

async function post(player: APIRequestContext, action: string, data: object): Promise<{ question: { id: number } }> {
  const reply = await player.post(`/api/solo/${action}`, { data });
  await expect(reply).toBeOK();
  return (await reply.json()).data;
}

/** Plays by the API, one skip and then right answers, and returns the way to finish. */
async function play(server: Server, name: string, right: number): Promise<() => Promise<void>> {
  const player = await request.newContext({ baseURL: server.url });
  let game = await post(player, "start", { name, pack: "ladder" });
  game = await post(player, "skip", { question: game.question.id });
  for (let count = 0; count < right; count++) {
    game = await post(player, "answer", { question: game.question.id, guess: "Quillwort" });
  }
  return async () => {
    await post(player, "finish", {});
    await player.dispose();
  };
}

test("the top ten go by score and then time, with the player's own rank under them", async ({ page, server }) => {
  await server.importPack("ladder", packFile("Ladder", alike(8)));
  // Slow's game spans Swift's, so it is the longer on any machine.
  const finishSlow = await play(server, "Slow", 6);
  await (await play(server, "Swift", 6))();
  for (let number = 1; number <= 9; number++) await (await play(server, `Rival ${number}`, 2))();
  await finishSlow();

  await openHome(page, server);
  await page.getByLabel("Your name").fill("Quin");
  await page.getByLabel("Pack").selectOption({ label: "Ladder" });
  await button(page, "Play solo").click();
  await expect(heading(page)).toContainText("Which plant");
  await answerWith(page, "Quillwort");
  await skip(page);
  await agreeing(page, "Finish");
  await page.getByRole("link", { name: "See the ranking" }).click();

  const rows = page.getByRole("row");
  const duration = /^\d+[sm]$/;
  await expect(page.getByRole("columnheader")).toHaveText(["Rank", "Player", "Score", "Questions", "Success Rate", "Duration"]);
  await expect(rows).toHaveCount(12);
  await expect(rows.nth(1).getByRole("cell")).toHaveText(["1", "Swift", "12", "7", "86%", duration]);
  await expect(rows.nth(2).getByRole("cell")).toHaveText(["2", "Slow", "12", "7", "86%", duration]);
  await expect(rows.nth(10).getByRole("cell")).toHaveText(["10", /^Rival/, "4", "3", "67%", duration]);
  await expect(rows.last().getByRole("cell")).toHaveText(["12", "Quin", "2", "2", "50%", duration]);
  await inspect(page, "solo-board");

  // Rows are not counted for a period, since a day or a week may end in mid-test.
  for (const name of ["Today", "This week", "All time", "Adaptive"]) {
    await page.getByRole("link", { name }).click();
    await expect(page.getByRole("link", { name })).toHaveAttribute("aria-current", "true");
  }
  await expect(page.getByText("Nobody is here yet.")).toBeVisible();
  await page.getByRole("link", { name: "Standard" }).click();
  await expect(rows).toHaveCount(12);
  await page.getByLabel("Pack").selectOption({ label: "All built-in questions" });
  await expect(page.getByRole("cell", { name: "Swift" })).toBeHidden();
});
