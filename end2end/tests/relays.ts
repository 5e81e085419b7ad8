// No parameter properties: the benchmarks run this file in Node, which only strips types.
import { once } from "node:events";
import { createServer as createHttpServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect, createServer, type Server as Listener, type Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "./server.ts";

const portOf = ({ url }: { url: string }): number => Number(new URL(url).port);

/** Listens on a free port of the loopback address. */
abstract class Relay {
  url = "";
  /** How many WebSockets have been asked for. */
  upgrades = 0;
  protected abstract readonly listener: Listener;
  private readonly connections = new Set<Socket>();

  /** After `close`, on the same port. */
  async open(): Promise<this> {
    await once(this.listener.listen(this.url ? portOf(this) : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
    return this;
  }

  /** Ends the connections that it has, and refuses new ones. */
  close(): void {
    this.listener.close();
    this.cut();
  }

  cut(): void {
    this.connections.forEach((connection) => connection.destroy());
  }

  protected track(connection: Socket): Socket {
    this.connections.add(connection);
    // A reset is followed by "close", which is handled.
    return connection.on("error", () => {}).on("close", () => this.connections.delete(connection));
  }
}

/** The network between a browser and one server. */
export class Link extends Relay {
  /** Each way, and once more for connecting. */
  delayMs = 0;
  /** A connection that has lost anything stays silent for good, as when a router has forgotten it. */
  swallowsAll = false;
  /** What becomes of a request for a WebSocket. Those that are held wait for `passSockets`. */
  sockets: "passed" | "refused" | "held" = "passed";
  protected readonly listener = createServer({ noDelay: true }, (near) => this.accept(this.track(near)));
  private readonly held: (() => void)[] = [];
  private readonly server: Server;

  constructor(server: Server) {
    super();
    this.server = server;
  }

  passSockets(): void {
    this.sockets = "passed";
    this.held.splice(0).forEach((release) => release());
  }

  private accept(near: Socket): void {
    const far = this.track(connect({ host: "127.0.0.1", port: portOf(this.server), noDelay: true }));
    const connectedAt = performance.now() + this.delayMs;
    let isDead = this.swallowsAll;

    /** Keeps the order, even if the delay changes. */
    const carry = (from: Socket, to: Socket): void => {
      let queue: Promise<unknown> = Promise.resolve();
      const later = (deliver: () => unknown): void => {
        isDead ||= this.swallowsAll;
        if (isDead) return;
        const dueAt = Math.max(performance.now(), connectedAt) + this.delayMs;
        queue = queue.then(() => (dueAt > performance.now() ? sleep(dueAt - performance.now()) : undefined)).then(deliver);
      };
      from.on("close", () => later(() => to.end()));
      from.on("data", (chunk: Buffer) => {
        const isUpgrade = from === near && chunk.toString("latin1", 0, 8) === "GET /ws/";
        if (isUpgrade) this.upgrades++;
        if (isUpgrade && this.sockets === "refused") return later(() => near.end("HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n"));
        if (isUpgrade && this.sockets === "held") queue = new Promise<void>((release) => this.held.push(release));
        later(() => to.write(chunk));
      });
    };
    carry(near, far);
    carry(far, near);
  }
}

/** Says nothing to a request for a WebSocket, holds each response until it is whole, and takes its nodes in turn. */
export class BufferingProxy extends Relay {
  /** The requests that were answered with success. */
  readonly served: { node: Server; path: string }[] = [];
  protected readonly listener = createHttpServer((asked, reply) => this.forward(asked, reply).catch(() => reply.destroy()))
    .on("connection", (connection) => this.track(connection))
    .on("upgrade", () => this.upgrades++);
  private readonly nodes: Server[];
  private turn = 0;

  constructor(nodes: Server[]) {
    super();
    this.nodes = nodes;
  }

  private async forward(asked: IncomingMessage, reply: ServerResponse): Promise<void> {
    const [node, body] = [this.nodes[this.turn++ % this.nodes.length], await buffer(asked)];
    const { method, url: path = "/", headers } = asked;
    const onward = request({ host: "127.0.0.1", port: portOf(node), method, path, headers, agent: false }).end(body);
    onward.on("error", () => reply.destroy());
    reply.on("close", () => onward.destroy());
    const [response] = (await once(onward, "response")) as [IncomingMessage];
    const [status, whole] = [response.statusCode ?? 502, await buffer(response)];
    if (status < 300) this.served.push({ node, path });
    reply.writeHead(status, response.headers).end(whole);
  }
}
