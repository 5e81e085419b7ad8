import { expect, test } from "./fixtures.ts";
import { inspect } from "./looks.ts";
import { alike, packFile } from "./packs.ts";
import { button, heading, verdict } from "./solo.ts";

test.use({ locale: "fr-CA" });

test("the browser chooses the language until the visitor does", async ({ page, server }) => {
  const address = `${server.url}/leaderboard?kind=quick&period=week`;
  await page.goto(address);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(heading(page)).toHaveText("Classement");
  await expect(page.getByLabel("Paquet")).toBeEnabled();
  await inspect(page, "leaderboard-french");

  await button(page, "Deutsch").click();
  await expect(heading(page)).toHaveText("Bestenliste");
  await expect(page).toHaveURL(address);
  await expect(page.getByLabel("Paket")).toBeEnabled();
  await page.getByRole("link", { name: "Solo" }).click();
  await expect(page.getByLabel("Dein Name")).toBeVisible();

  await button(page, "Español").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page.getByLabel("Tu nombre")).toBeVisible();
  await inspect(page, "home-spanish");
  await page.getByRole("link", { name: "Clasificación" }).first().click();
  await expect(heading(page)).toHaveText("Clasificación");
  await expect(page.getByLabel("Paquete")).toBeEnabled();

  await button(page, "English").click();
  await expect(heading(page)).toHaveText("Leaderboard");
  await expect(page.locator("script[src^='/locales/']")).toHaveCount(0);
});

test("a solo game has French plurals and verdicts", async ({ page, server }) => {
  await server.importPack("maelle", packFile("Mares", alike(3)));
  await page.goto(server.url);
  await page.getByLabel("Ton nom").fill("Maelle");
  await page.getByLabel("Paquet").selectOption({ label: "Mares" });
  await button(page, "Jouer en solo").click();
  const [field, score] = [page.getByLabel("Ta réponse"), page.getByText("Score actuel")];
  await expect(field).toBeFocused();
  await expect(score).toHaveText(/\s0 point$/);

  await field.fill("Quillwort");
  await field.press("Enter");
  await expect(verdict(page)).toContainText("Bonne réponse.");
  await expect(score).toHaveText(/\s2 points$/);
});
