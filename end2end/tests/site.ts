import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getCACertificates, setDefaultCACertificates } from "node:tls";
import { Nats, Postgres } from "./daemons.ts";
import { freePort, Nginx } from "./nginx.ts";
import { Server } from "./server.ts";

/** Three nodes behind nginx, with one database, one NATS server and a mock of Open Trivia DB. */
export type Site = {
  /** The address of nginx. */
  url: string;
  nodes: Server[];
  nats: Nats;
  /** When the mock was called, in milliseconds. */
  triviaCalls: number[];
};

export const metricsFlags = async (): Promise<string[]> => ["--metrics-addr", `127.0.0.1:${await freePort()}`];

export async function metric(node: Server, name: string): Promise<number> {
  const text = await (await fetch(`http://${node.flag("--metrics-addr")}/metrics`)).text();
  const found = new RegExp(`^quizhall_${name} (\\S+)$`, "m").exec(text);
  if (!found) throw new Error(`there is no metric ${name} in:\n${text}`);
  return Number(found[1]);
}

export const metrics = (nodes: Server[], name: string): Promise<number[]> => Promise.all(nodes.map((node) => metric(node, name)));

/** Always the same question, so that the pool stays low and every node keeps wanting to call. */
const TRIVIA = JSON.stringify({
  response_code: 0,
  token: "mock",
  results: [
    { type: "boolean", difficulty: "easy", category: "Animals", question: "Newts swim.", correct_answer: "True", incorrect_answers: ["False"] },
  ],
});

/** Whatever was started is stopped again, even if the rest does not start. */
export async function withSite(use: (site: Site) => Promise<void>): Promise<void> {
  const stops: (() => unknown)[] = [];
  try {
    const postgres = await Postgres.start();
    stops.push(() => postgres.stop());
    const nats = await Nats.start();
    stops.push(() => nats.kill());

    const triviaCalls: number[] = [];
    const trivia = createServer((_, response) => {
      triviaCalls.push(performance.now());
      response.end(TRIVIA);
    });
    await once(trivia.listen(0, "127.0.0.1"), "listening");
    stops.push(() => trivia.close());

    const flags = Object.entries({
      "--database-url": postgres.url,
      "--nats-url": nats.url,
      "--opentdb-url": `http://127.0.0.1:${(trivia.address() as AddressInfo).port}`,
      "--trusted-proxy": "127.0.0.1",
      "--min-answer-ms": "0",
    }).flat();
    // All at once on the empty database, as Compose starts them.
    const starting = Array.from({ length: 3 }, async () => {
      const node = await Server.start(...flags, ...(await metricsFlags()));
      stops.push(() => node.stop());
      return node;
    });
    await Promise.allSettled(starting);
    const nodes = await Promise.all(starting);

    const nginx = await Nginx.start(...nodes);
    stops.push(() => nginx.stop());
    setDefaultCACertificates([...getCACertificates(), await nginx.certificate()]);
    await use({ url: nginx.url, nodes, nats, triviaCalls });
  } finally {
    for (const stop of stops.toReversed()) await Promise.allSettled([stop()]);
  }
}
