import { chown, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Daemon, unprivilegedUser } from "./daemons.ts";
import { freePort } from "./nginx.ts";
import type { Server } from "./server.ts";

/** A browser asks a proxy for a WebSocket with CONNECT, so denying that refuses them all. */
const configuration = (folder: string, port: number, server: Server): string => `
  http_port 127.0.0.1:${port}
  acl loopback dstdomain -n 127.0.0.1
  acl server_port port ${new URL(server.url).port}
  http_access deny CONNECT
  http_access allow loopback server_port
  http_access deny all

  # No name is looked up, but squid opens a socket for it all the same.
  dns_nameservers 127.0.0.1
  udp_incoming_address 127.0.0.1
  pinger_enable off
  visible_hostname squid.test

  logformat brief %>Hs %rm %ru
  access_log stdio:${folder}/access.log brief
  cache_log ${folder}/cache.log
  pid_filename none
  shutdown_lifetime 0 seconds
`;

/** A real squid on a free port of the loopback address. Like a school's, it passes no WebSocket. It reaches only `server`. */
export class Squid {
  url = "";
  private daemon?: Daemon;

  private constructor(private readonly folder: string) {}

  static async start(server: Server): Promise<Squid> {
    const squid = new Squid(await mkdtemp(join(tmpdir(), "quizhall-squid-")));
    try {
      await squid.launch(server);
    } catch (error) {
      await squid.stop();
      throw error;
    }
    return squid;
  }

  private async launch(server: Server): Promise<void> {
    const [port, user, file] = [await freePort(), await unprivilegedUser(), join(this.folder, "squid.conf")];
    await writeFile(file, configuration(this.folder, port, server));
    if (user) await Promise.all([this.folder, file].map((path) => chown(path, user.uid, user.gid)));
    const options = { ...user, cwd: this.folder, env: { PATH: `${process.env.PATH}:/usr/sbin` } };
    // Its shared memory is named after the service, and two of one name would clash.
    this.daemon = new Daemon(["squid", "-N", "-d1", "-n", `quizhall${port}`, "-f", file], "Accepting HTTP Socket connections", options);
    await this.daemon.launch();
    this.url = `http://127.0.0.1:${port}`;
  }

  /** A line for each finished request, such as "403 CONNECT 127.0.0.1:3000". */
  log(): Promise<string> {
    return readFile(join(this.folder, "access.log"), "utf8");
  }

  async stop(): Promise<void> {
    // Unlike SIGKILL, this frees its shared memory.
    await this.daemon?.kill("SIGINT");
    await rm(this.folder, { recursive: true, force: true });
  }
}
