import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";

export type Reply<T> = { success: boolean; code?: string; data: T };
export type Question = { turn: number; number: number; choices: string[] };
export type Reveal = { spread: { text: string; count: number }[] };
type Stage = { phase: { question?: Question; reveal?: { question: Question; reveal: Reveal } } };
type Scene = { step: number; act: { question?: { question: Question; reveal: Reveal | null } } };
type Table = { rows: { seat: number; name: string; score: number }[] };
type Line = { text: string };

/** The parts of a room's messages that the tests read; a view holds several. */
type Seen = { stage?: Stage; table?: Table; scene?: Scene; board?: Table };
type View = Seen & { chat: Line[] };
type Message = Seen & { view?: View; hall?: View; chat?: Line; ack?: { request: string }; refused?: { request: string; code: string } };

/** Like the page's, but it gives up on a handshake sooner, having no line to fall back on. */
const [RETRY_MS, CONNECT_MS, QUIET_MS] = [1000, 2500, 4000];

/** Waits for something that may need a takeover first. */
export const eventually = <T>(read: () => T | Promise<T>, what?: string) =>
  expect.poll<unknown>(read, { message: what, timeout: 45_000, intervals: [50, 100] });

/** A browser's cookie, without the browser. */
export class Visitor {
  cookie = "";

  readonly name: string;

  // No parameter properties: the benchmarks run this file in Node, which only strips types.
  constructor(name: string) {
    this.name = name;
  }

  /** A POST if there is a body. */
  async call<T>(url: string, path: string, body?: object): Promise<Reply<T>> {
    const headers = { cookie: this.cookie, "content-type": "application/json" };
    const response = await fetch(`${url}/api/${path}`, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
    this.cookie ||= response.headers.getSetCookie()[0].split(";")[0];
    return response.json();
  }

  /** The data of a call that must succeed. */
  async get<T>(url: string, path: string, body?: object): Promise<T> {
    const reply = await this.call<T>(url, path, body);
    expect(reply).toMatchObject({ success: true });
    return reply.data;
  }

  socket(url: string, path: string): WebSocket {
    // Node's WebSocket takes headers, which the browser's type for it does not know.
    return new WebSocket(url.replace("http", "ws") + path, { headers: { cookie: this.cookie } } as never);
  }
}

/** A socket to a room. As the page does, it connects again and resends what has had no reply. */
export class Tab {
  seen: Seen = {};
  chat: string[] = [];
  /** "ack" or the refusal's code, for each request. */
  readonly replies = new Map<string, string>();
  /** Messages whose number was not the next on their socket. */
  gaps = 0;
  views = 0;
  isOnline = false;
  reconnects = true;
  private readonly pending = new Map<string, string>();
  private readonly watch = setInterval(() => this.check(), 250);
  private socket?: WebSocket;
  private numbers = { seq: 0, seat_seq: 0 };
  private heardAt = 0;
  private pinged = false;

  readonly visitor: Visitor;
  private readonly url: string;
  private readonly game: string;
  private readonly role: string;

  constructor(visitor: Visitor, url: string, game: string, role = "player") {
    [this.visitor, this.url, this.game, this.role] = [visitor, url, game, role];
    this.connect();
  }

  /** The question that takes answers. */
  get question(): Question | undefined {
    const card = this.seen.scene?.act.question;
    return this.seen.stage?.phase.question ?? (card?.reveal ? undefined : card?.question);
  }

  get scores(): Record<string, number> {
    return Object.fromEntries((this.seen.table ?? this.seen.board)?.rows.map(({ name, score }) => [name, score]) ?? []);
  }

  /** Returns the request's id. */
  send(type: string, fields: object = {}): string {
    const request = randomUUID();
    const text = JSON.stringify({ type, request, ...fields });
    this.pending.set(request, text);
    if (this.isOnline) this.socket?.send(text);
    return request;
  }

  choose(text: string): string {
    return this.send("answer", { turn: this.question?.turn, answer: { choice: this.question?.choices.indexOf(text) } });
  }

  async acknowledged(request: string): Promise<void> {
    await eventually(() => this.replies.get(request), `a reply to ${this.visitor.name}`).toBeDefined();
    expect(this.replies.get(request)).toBe("ack");
  }

  /** Drops the socket, as a network would. */
  lose(): void {
    const socket = this.socket;
    [this.socket, this.isOnline] = [undefined, false];
    socket?.close();
  }

  close(): void {
    clearInterval(this.watch);
    this.lose();
  }

  get isClosed(): boolean {
    return !this.socket;
  }

  private connect(): void {
    const socket = this.visitor.socket(this.url, `/ws/rooms/${this.game}?v=1&as=${this.role}`);
    [this.socket, this.heardAt, this.pinged] = [socket, performance.now(), false];
    socket.addEventListener("message", ({ data }) => socket === this.socket && this.receive(data));
    socket.addEventListener("error", () => socket === this.socket && this.lose());
    socket.addEventListener("close", ({ code }) => {
      if (socket !== this.socket) return;
      this.reconnects &&= code < 4000;
      this.lose();
    });
  }

  private check(): void {
    const quiet = performance.now() - this.heardAt;
    if (!this.reconnects) return;
    if (!this.socket) {
      if (quiet > RETRY_MS) this.connect();
    } else if (!this.isOnline) {
      if (quiet > (this.socket.readyState === WebSocket.OPEN ? 4 : 1) * CONNECT_MS) this.lose();
    } else if (quiet > QUIET_MS && this.pinged) {
      this.lose();
    } else if (quiet > QUIET_MS) {
      [this.pinged, this.heardAt] = [true, performance.now()];
      this.socket.send('{"type":"ping"}');
    }
  }

  private receive(text: string): void {
    const { message, ...numbers }: { message: Message; seq?: number; seat_seq?: number } = JSON.parse(text);
    [this.heardAt, this.pinged] = [performance.now(), false];
    const { view, hall, chat, ack, refused, ...changes } = message;
    const whole = view ?? hall;
    for (const kind of ["seq", "seat_seq"] as const) {
      if (!whole && numbers[kind] !== undefined && numbers[kind] !== this.numbers[kind] + 1) this.gaps++;
    }
    Object.assign(this.numbers, numbers);
    this.seen = whole ?? { ...this.seen, ...changes };
    if (whole) {
      this.chat = whole.chat.map((line) => line.text);
      this.views++;
      if (!this.isOnline) this.pending.forEach((request) => this.socket?.send(request));
      this.isOnline = true;
    }
    if (chat) this.chat.push(chat.text);
    const reply = ack ?? refused;
    if (reply && this.pending.delete(reply.request)) this.replies.set(reply.request, refused?.code ?? "ack");
  }
}
