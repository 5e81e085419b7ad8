import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { Server } from "./server.ts";

const EXAMPLE = join(import.meta.dirname, "../../deploy/nginx.conf");

/** nginx cannot take port 0 and say what it got. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function makeCertificate(folder: string): Promise<void> {
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1";
  await promisify(execFile)("openssl", [...request.split(" "), "-keyout", "privkey.pem", "-out", "fullchain.pem"], { cwd: folder });
}

/** The example, with only its addresses and paths changed, inside a main file that needs no root. */
async function configuration(folder: string, port: number, nodes: Server[]): Promise<string> {
  const changes: [RegExp, string][] = [
    [/listen \[::\].*/g, ""],
    [/listen 80\b/g, `listen unix:${folder}/http.sock`],
    [/listen 443\b/g, `listen 127.0.0.1:${port}`],
    [/server 127\.0\.0\.1:3000;/g, nodes.map((node) => `server ${new URL(node.url).host};`).join(" ")],
    [/\/etc\/ssl\/quizhall|\/var\/log\/nginx/g, folder],
  ];
  let site = await readFile(EXAMPLE, "utf8");
  for (const [pattern, replacement] of changes) {
    // A missed change could open a port to the network.
    if (!site.match(pattern)) throw new Error(`deploy/nginx.conf has no ${pattern}`);
    site = site.replace(pattern, replacement);
  }
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder}/${kind};`);
  // Under root, worker processes would become a user who cannot enter the folder.
  return `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log off; ${temporary.join(" ")}\n${site}}`;
}

/** A real nginx on a free port of the loopback address, with a self-signed certificate. */
export class Nginx {
  private constructor(
    readonly url: string,
    private readonly folder: string,
    private readonly process: ChildProcess,
  ) {}

  static async start(...nodes: Server[]): Promise<Nginx> {
    const folder = await mkdtemp(join(tmpdir(), "quizhall-nginx-"));
    await makeCertificate(folder);
    const port = await freePort();
    await writeFile(join(folder, "nginx.conf"), await configuration(folder, port, nodes));

    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const child = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env });
    let output = "";
    let closed = false;
    child.stderr.on("data", (chunk: Buffer) => (output += chunk.toString()));
    child.on("error", (error) => (output += error.message));
    child.on("close", () => (closed = true));
    const nginx = new Nginx(`https://127.0.0.1:${port}`, folder, child);
    // nginx writes this file once it listens.
    while (!existsSync(join(folder, "pid"))) {
      if (closed) {
        await nginx.stop();
        throw new Error(`nginx stopped: ${output}`);
      }
      await sleep(20);
    }
    return nginx;
  }

  certificate(): Promise<string> {
    return readFile(join(this.folder, "fullchain.pem"), "utf8");
  }

  async stop(): Promise<void> {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
    await rm(this.folder, { recursive: true, force: true });
  }
}
