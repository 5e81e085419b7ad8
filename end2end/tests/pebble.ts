import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { get } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { Daemon } from "./daemons.ts";
import { freePort } from "./nginx.ts";

type Issuing = { challengePort: number; validitySeconds: number };

/** For pebble's own HTTPS. Two certificates, since rustls takes no authority's as a server's. */
async function makeCertificates(folder: string): Promise<void> {
  await writeFile(join(folder, "extensions"), "subjectAltName=IP:127.0.0.1\nextendedKeyUsage=serverAuth\n");
  for (const command of [
    "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=authority -keyout authority.key -out authority.pem",
    "req -newkey rsa:2048 -nodes -subj /CN=pebble -keyout pebble.key -out pebble.csr",
    "x509 -req -in pebble.csr -CA authority.pem -CAkey authority.key -set_serial 1 -days 1 -extfile extensions -out pebble.pem",
  ]) {
    await promisify(execFile)("openssl", command.split(" "), { cwd: folder });
  }
}

/** A real ACME server on free ports of the loopback address, to which its name server sends every name too. */
export class Pebble {
  directoryUrl = "";
  /** The root of the certificates that it issues, as PEM. */
  root = "";
  private readonly daemons: Daemon[] = [];

  private constructor(private readonly folder: string) {}

  static async start(issuing: Issuing): Promise<Pebble> {
    const pebble = new Pebble(await mkdtemp(join(tmpdir(), "quizhall-pebble-")));
    try {
      await pebble.launch(issuing);
    } catch (error) {
      await pebble.stop();
      throw error;
    }
    return pebble;
  }

  /** What a client must trust to reach `directoryUrl`. */
  get authorityFile(): string {
    return join(this.folder, "authority.pem");
  }

  private async launch({ challengePort, validitySeconds }: Issuing): Promise<void> {
    await makeCertificates(this.folder);
    const addresses = Array.from({ length: 4 }, async () => `127.0.0.1:${await freePort()}`);
    const [acme, management, names, namesManagement] = await Promise.all(addresses);
    const pebble = {
      listenAddress: acme,
      managementListenAddress: management,
      certificate: "pebble.pem",
      privateKey: "pebble.key",
      httpPort: challengePort,
      tlsPort: challengePort,
      certificateValidityPeriod: validitySeconds,
    };
    await writeFile(join(this.folder, "pebble.json"), JSON.stringify({ pebble }));

    // By default it also answers challenges itself, on every address.
    const unused = ["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6="];
    await this.run(["pebble-challtestsrv", "-dns01", names, "-management", namesManagement, ...unused], "Starting challenge servers");
    await this.run(["pebble", "-config", "pebble.json", "-dnsserver", names], "ACME directory available");
    this.directoryUrl = `https://${acme}/dir`;
    // It says so just before it listens.
    await expect(async () => {
      await this.read(this.directoryUrl);
      this.root = await this.read(`https://${management}/roots/0`);
    }).toPass({ timeout: 15_000 });
  }

  private run(command: string[], ready: string): Promise<void> {
    const env = { PATH: process.env.PATH, PEBBLE_VA_NOSLEEP: "1", PEBBLE_WFE_NONCEREJECT: "0" };
    const daemon = new Daemon(command, ready, { cwd: this.folder, env });
    this.daemons.push(daemon);
    return daemon.launch();
  }

  private async read(url: string): Promise<string> {
    const [response] = await once(get(url, { ca: await readFile(this.authorityFile), headers: { "user-agent": "quizhall-tests" } }), "response");
    return text(response);
  }

  async kill(): Promise<void> {
    await Promise.all(this.daemons.map((daemon) => daemon.kill()));
  }

  async stop(): Promise<void> {
    await this.kill();
    await rm(this.folder, { recursive: true, force: true });
  }
}
