import { type ChildProcess, execFile, spawn, type SpawnOptions } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./nginx.ts";

const run = promisify(execFile);

/** A program that says in its log when it is ready. */
export class Daemon {
  private process?: ChildProcess;

  constructor(
    private readonly command: string[],
    private readonly ready: string,
    private readonly options: SpawnOptions,
  ) {}

  launch(): Promise<void> {
    const child = spawn(this.command[0], this.command.slice(1), { ...this.options, stdio: ["ignore", "pipe", "pipe"] });
    this.process = child;
    let log = "";
    return new Promise((resolve, reject) => {
      const read = (chunk: Buffer): void => {
        log += chunk.toString();
        if (log.includes(this.ready)) resolve();
      };
      child.stdout?.on("data", read);
      child.stderr?.on("data", read);
      child.on("error", reject);
      child.on("close", () => reject(new Error(`${this.command[0]} stopped: ${log}`)));
    });
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (this.process?.kill(signal)) await once(this.process, "exit");
  }
}

/** A real nats-server on a free port of the loopback address; after `kill`, `launch` takes the same one. */
export class Nats extends Daemon {
  readonly url: string;

  private constructor(port: number) {
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    super(["nats-server", "--addr", "127.0.0.1", "--port", String(port)], "Server is ready", { env });
    this.url = `nats://127.0.0.1:${port}`;
  }

  static async start(): Promise<Nats> {
    const nats = new Nats(await freePort());
    await nats.launch();
    return nats;
  }
}

/** Looks where the server does. */
function postgresFolder(): string {
  const debian = "/usr/lib/postgresql";
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...(existsSync(debian) ? readdirSync(debian).toReversed() : []).map((version) => join(debian, version, "bin")),
    ...["/var/cache", cache].map((parent) => join(parent, "quizhall/postgres/bin")),
  ];
  const found = folders.find((folder) => existsSync(join(folder, "initdb")));
  if (!found) throw new Error("PostgreSQL's programs were not found");
  return found;
}

/** PostgreSQL and squid refuse to run as root. */
export async function unprivilegedUser(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string): Promise<number> => Number((await run("id", [flag, "nobody"])).stdout);
  return { uid: await id("-u"), gid: await id("-g") };
}

/** An empty PostgreSQL cluster on a free port of the loopback address. */
export class Postgres {
  url = "";
  private daemon?: Daemon;

  private constructor(private readonly folder: string) {}

  static async start(): Promise<Postgres> {
    const postgres = new Postgres(await mkdtemp(join(tmpdir(), "quizhall-postgres-")));
    try {
      await postgres.launch();
    } catch (error) {
      await postgres.stop();
      throw error;
    }
    return postgres;
  }

  private async launch(): Promise<void> {
    const [programs, user, password] = [postgresFolder(), await unprivilegedUser(), randomUUID()];
    await writeFile(join(this.folder, "password"), password);
    if (user) await Promise.all([".", "password"].map((name) => chown(join(this.folder, name), user.uid, user.gid)));
    const options = { ...user, cwd: this.folder, env: { LC_ALL: "C" } };
    await run(join(programs, "initdb"), "-D data -U quizhall -E UTF8 -A password --pwfile password --no-sync".split(" "), options);
    const port = await freePort();
    const flags = `-D data -h 127.0.0.1 -p ${port} -c unix_socket_directories=`.split(" ");
    this.daemon = new Daemon([join(programs, "postgres"), ...flags], "ready to accept connections", options);
    await this.daemon.launch();
    this.url = `postgres://quizhall:${password}@127.0.0.1:${port}/postgres?sslmode=disable`;
  }

  async stop(): Promise<void> {
    // An immediate shutdown, which unlike SIGKILL ends its children and frees its shared memory.
    await this.daemon?.kill("SIGQUIT");
    await rm(this.folder, { recursive: true, force: true });
  }
}
