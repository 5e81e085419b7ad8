import { expect, test } from "./fixtures.ts";
import { inspect, inspectSizes } from "./looks.ts";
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
  await expect(page.locator("script[src^='/locales/']")).toHaveAttribute("src", "/locales/en.js");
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

test.describe("in Polish", () => {
  test.use({ locale: "pl-PL" });

  test("a score takes each plural, a refusal is translated, and a player fetches no organiser's words", async ({ page, startServer }) => {
    const server = await startServer("--min-answer-ms", "0");
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
    await server.importPack("stawy", packFile("Stawy", alike(4)));
    await page.goto(server.url);
    await inspectSizes(page, "home-polish");
    await page.getByLabel("Zestaw").selectOption({ label: "Stawy" });
    await page.getByLabel("Twoje imię").fill("<");
    await button(page, "Graj solo").click();
    await expect(page.getByRole("alert")).toContainText("od 2 do 50");
    await page.getByLabel("Twoje imię").fill("Zofia");
    await button(page, "Graj solo").click();
    const [field, score] = [page.getByLabel("Twoja odpowiedź"), page.getByText("Obecny wynik")];
    await expect(verdict(page)).toContainText("4 pytania");
    for (const points of ["0 punktów", "2 punkty", "4 punkty"]) {
      await expect(score).toHaveText(new RegExp(`\\s${points}$`));
      await field.fill("Quillwort");
      await field.press("Enter");
    }
    await expect(score).toHaveText(/\s6 punktów$/);
    expect(fetched.filter((path) => path.startsWith("/locales/pl.json"))).toEqual([]);

    await page.getByRole("link", { name: "Prowadź" }).click();
    await expect(button(page, "Otwórz pokój")).toBeEnabled();
    await inspectSizes(page, "host-polish");
  });
});
