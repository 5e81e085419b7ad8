import type { Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { test as base, expect } from "./fixtures.ts";
import { startHunt } from "./hunt.ts";
import { Nginx } from "./nginx.ts";
import { playShortRoom } from "./room.ts";
import type { Server } from "./server.ts";

const test = base.extend<{ behindNginx: (server: Server) => Promise<Server> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  behindNginx: async ({}, use) => {
    const proxies: Nginx[] = [];
    await use(async (server) => {
      const nginx = await Nginx.start(server);
      proxies.push(nginx);
      return server.seenAt(nginx.url);
    });
    await Promise.all(proxies.map((nginx) => nginx.stop()));
  },
});

test.use({ ignoreHTTPSErrors: true });

async function expectPlayerCookie(page: Page, server: Server, secure: boolean): Promise<void> {
  // Not a page, which would still be fetching its WASM when nginx stops.
  await page.goto(`${server.url}/healthz`);
  const cookies = await page.context().cookies();
  expect(cookies.find(({ name }) => name === "quizhall_player")).toMatchObject({ secure, httpOnly: true });
}

test("a room is played through nginx, over TLS", async ({ page, server, behindNginx, newVisitor }) => {
  const site = await behindNginx(server);
  const sockets = new Set<string>();
  page.on("websocket", (socket) => sockets.add(new URL(socket.url()).origin));
  const link = await playShortRoom(site, [page, "Tess"], [await newVisitor(), "Theo"]);
  expect(new URL(link).origin).toBe(site.url);
  expect([...sockets]).toEqual([site.url.replace("https:", "wss:")]);
  await expectAccessible(page);
});

test("a file above nginx's default limit of 1 MB is uploaded", async ({ request, server, behindNginx }) => {
  const site = await behindNginx(server);
  const { id } = await startHunt(server, {});
  const headers = { authorization: `Bearer ${(await server.command("admin", "token")).trim()}` };
  const [address, data] = [`${site.url}/api/hunt/files/${id}/1/map.bin`, Buffer.alloc(2 << 20)];
  await expect(await request.put(address, { headers, data })).toBeOK();
  expect((await (await request.get(address, { headers })).body()).length).toBe(data.length);
});

test("cookies are Secure behind a trusted proxy, and only through it", async ({ page, startServer, behindNginx, newVisitor }) => {
  const server = await startServer("--trusted-proxy", "127.0.0.1");
  await expectPlayerCookie(page, await behindNginx(server), true);
  await expectPlayerCookie(await newVisitor(), server, false);
});

test("a proxy that was not named is not believed", async ({ page, server, behindNginx }) => {
  await expectPlayerCookie(page, await behindNginx(server), false);
});
