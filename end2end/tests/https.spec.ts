import { once } from "node:events";
import { connect, type TLSSocket } from "node:tls";
import { test as base, expect } from "./fixtures.ts";
import { freePort } from "./nginx.ts";
import { Pebble } from "./pebble.ts";
import { playShortRoom } from "./room.ts";
import { Server } from "./server.ts";

const DOMAIN = "quizhall.test";

type Site = { server: Server; pebble: Pebble; port: number; redirectPort: number };

const test = base.extend<{ validitySeconds: number; site: Site }>({
  launchOptions: [
    async ({ launchOptions }, use) => {
      const args = [...(launchOptions.args ?? []), `--host-resolver-rules=MAP ${DOMAIN} 127.0.0.1`, "--no-proxy-server"];
      await use({ ...launchOptions, args });
    },
    { scope: "worker" },
  ],
  validitySeconds: [90 * 24 * 60 * 60, { option: true }],
  site: async ({ validitySeconds }, use) => {
    const [port, redirectPort] = await Promise.all([freePort(), freePort()]);
    const pebble = await Pebble.start({ challengePort: port, validitySeconds });
    try {
      const flags = ["--domain", DOMAIN, "--acme-url", pebble.directoryUrl, "--redirect-addr", `127.0.0.1:${redirectPort}`];
      const server = await Server.startWith({ port, environment: { SSL_CERT_FILE: pebble.authorityFile } }, ...flags);
      await use({ server, pebble, port, redirectPort });
      await server.stop();
    } finally {
      await pebble.stop();
    }
  },
});

// Chromium does not know pebble's root, so `servedCertificate` checks the chain.
test.use({ ignoreHTTPSErrors: true });

/** Waits for a chain that verifies against pebble's root for the domain, and returns its fingerprint. */
async function servedCertificate({ port, pebble }: Site, otherThan?: string): Promise<string> {
  let fingerprint = "";
  await expect(async () => {
    const socket: TLSSocket = connect({ host: "127.0.0.1", port, servername: DOMAIN, ca: pebble.root });
    try {
      await once(socket, "secureConnect", { signal: AbortSignal.timeout(5000) });
      fingerprint = socket.getPeerCertificate().fingerprint256;
    } finally {
      socket.destroy();
    }
    expect(fingerprint).not.toBe(otherThan);
  }).toPass({ timeout: 60_000, intervals: [250] });
  return fingerprint;
}

test("--domain gets a certificate, serves a room with it, and keeps it through a restart", async ({ page, newVisitor, site }) => {
  const { server, pebble, port, redirectPort } = site;
  expect(server.url).toBe(`https://${DOMAIN}:${port}`);
  const certificate = await servedCertificate(site);

  await test.step("plain HTTP is redirected, except for health checks", async () => {
    for (const plain of [port, redirectPort].map((its) => `http://127.0.0.1:${its}`)) {
      const get = (path: string): Promise<Response> => fetch(plain + path, { redirect: "manual" });
      const { status, headers } = await get("/play?game=123456&name=A%20B");
      expect([status, headers.get("location")]).toEqual([308, `${server.url}/play?game=123456&name=A%20B`]);
      for (const path of ["/healthz", "/readyz"]) expect((await get(path)).status, plain + path).toBe(200);
    }
  });

  await test.step("a room is played over wss, with a Secure cookie", async () => {
    const heardFrom = new Set<string>();
    page.on("websocket", (socket) => socket.on("framereceived", () => heardFrom.add(new URL(socket.url()).origin)));
    const link = await playShortRoom(server, [page, "Tess"], [await newVisitor(), "Theo"]);
    expect(new URL(link).origin).toBe(server.url);
    expect([...heardFrom]).toEqual([`wss://${DOMAIN}:${port}`]);
    const cookies = await page.context().cookies();
    expect(cookies.find(({ name }) => name === "quizhall_player")).toMatchObject({ secure: true, httpOnly: true });
  });

  await test.step("a restart needs no ACME server", async () => {
    await pebble.kill();
    await server.kill("SIGTERM");
    await server.launch();
    expect(await servedCertificate(site)).toBe(certificate);
  });
});

test.describe("with certificates that last 15 seconds", () => {
  test.use({ validitySeconds: 15 });

  test("a new one takes over with no restart", async ({ site }) => {
    const first = await servedCertificate(site);
    expect(await servedCertificate(site, first)).not.toBe(first);
  });
});
