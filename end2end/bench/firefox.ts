import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { WebSocket } from "ws";

/** The part of a Playwright page that both browsers offer. */
export type Viewer = { goto(url: string): Promise<unknown>; evaluate(expression: string): Promise<unknown> };

const PREFERENCES = {
  // Without names, nothing in the background can leave the machine.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  // The default, which is what is measured: a socket waits longer after each failure.
  "network.websocket.delay-failed-reconnects": true,
};

export function findFirefox(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return ["firefox-esr", "firefox"].flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

async function drive(address: string): Promise<Viewer> {
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  let calls = 0;
  const call = async (method: string, params: object) => {
    const id = ++calls;
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [data] of on(socket, "message", { close: ["close"] })) {
      const reply = JSON.parse(String(data));
      if (reply.id !== id) continue;
      if (reply.type === "error") throw new Error(`${method}: ${reply.message}`);
      return reply.result;
    }
    throw new Error(`Firefox stopped during ${method}`);
  };
  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  return {
    goto: (url) => call("browsingContext.navigate", { context, url, wait: "interactive" }),
    evaluate: async (expression) => (await call("script.evaluate", { expression, target: { context }, awaitPromise: false })).result?.value,
  };
}

/** The system's Firefox with a fresh profile, over WebDriver BiDi, since Playwright drives only its own build. */
export async function withFirefox<T>(program: string, use: (viewer: Viewer) => Promise<T>): Promise<T> {
  const profile = await mkdtemp(join(tmpdir(), "quizhall-firefox-"));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  await writeFile(join(profile, "user.js"), lines.join(""));
  const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
  const child = spawn(program, flags, { env: { PATH: process.env.PATH, HOME: profile }, stdio: ["ignore", "ignore", "pipe"] });
  try {
    let log = "";
    const address = await new Promise<string>((resolve, reject) => {
      child.stderr.on("data", (chunk: Buffer) => {
        const ready = /BiDi listening on (\S+)\s/.exec((log += chunk.toString()));
        if (ready) resolve(ready[1]);
      });
      child.on("error", reject).on("exit", () => reject(new Error(`Firefox stopped: ${log}`)));
    });
    return await use(await drive(address));
  } finally {
    if (child.kill()) await once(child, "exit");
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
