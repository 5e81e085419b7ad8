// What people would otherwise write: a Socket.IO room server that keeps its scores in memory.
// Its payloads have the shapes of docs/socket.md, so that one driver reads both servers alike.
// It has no chat and no count of who has answered, and stores nothing: all to its advantage.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server, type Socket } from "socket.io";

const POINTS = 100;
const REVEAL_MS = 4000;
const QUESTIONS = [
  { text: "Which gas do plants give off in sunlight?", choices: ["Oxygen", "Argon", "Methane", "Neon"], right: 0 },
  { text: "Who set out the three laws of motion?", choices: ["Kepler", "Isaac Newton", "Galileo", "Hooke"], right: 1 },
  { text: "Who won Nobel Prizes in two sciences?", choices: ["Bohr", "Meitner", "Marie Curie", "Fermi"], right: 2 },
];

type Options = { count: number; seconds: number; typed: boolean };
type Greeting = { game: string; player: string; name: string; options: Options };
type Answer = { choice?: number; text?: string };
type Reply = (refusal?: string) => void;
type Player = {
  name: string;
  score: number;
  rank: number;
  socket?: Socket;
  answer?: { turn: number; answer: Answer; points?: number };
};

class Room {
  id: string;
  options: Options;
  players = new Map<string, Player>();
  phase: object = { lobby: {} };
  turn = 0;
  answered = 0;
  isOpen = false;
  timer?: NodeJS.Timeout;

  constructor(id: string, options: Options) {
    this.id = id;
    this.options = options;
  }

  get current() {
    return QUESTIONS[this.turn % QUESTIONS.length];
  }

  get question() {
    const { count, seconds, typed } = this.options;
    const { text, choices } = this.current;
    return { turn: this.turn, of: count, seconds, text, choices: typed ? [] : choices, pick: "one" };
  }

  show(phase: object) {
    this.phase = phase;
    io.to(this.id).emit("stage", { phase });
  }

  ask() {
    this.turn += 1;
    this.answered = 0;
    this.isOpen = true;
    this.timer = setTimeout(() => this.reveal(), this.options.seconds * 1000);
    this.show({ question: this.question });
  }

  answer(player: Player, turn: number, answer: Answer, reply: Reply) {
    // A repeat after reconnecting.
    if (player.answer?.turn === turn) return reply();
    if (!this.isOpen || turn !== this.turn) return reply("stale_question");
    player.answer = { turn, answer };
    reply();
    if (++this.answered >= this.players.size) this.reveal();
  }

  reveal() {
    clearTimeout(this.timer);
    this.isOpen = false;
    const { choices, right } = this.current;
    const spread = choices.map((text, place) => ({ text, count: 0, right: place === right }));
    const typed = choices.map((text) => text.toLowerCase());
    for (const player of this.players.values()) {
      const given = player.answer;
      if (given?.turn !== this.turn) continue;
      const place = given.answer.choice ?? typed.indexOf(given.answer.text?.trim().toLowerCase() ?? "");
      if (spread[place]) spread[place].count += 1;
      given.points = place === right ? POINTS : 0;
      player.score += given.points;
    }
    const ranked = [...this.players.values()].sort((a, b) => b.score - a.score);
    ranked.forEach((player, place) => {
      player.rank = place + 1;
      player.socket?.emit("you", you(player));
    });
    const top = ranked.slice(0, 10).map(row);
    this.show({ reveal: { question: this.question, reveal: { answer: choices[right], spread }, top } });
    const next = () => (this.turn < this.options.count ? this.ask() : this.show({ results: { top } }));
    this.timer = setTimeout(next, REVEAL_MS);
  }
}

const row = ({ name, score, rank }: Player) => ({ name, score, rank });
const you = (player: Player) => ({ row: row(player), answer: player.answer });

const rooms = new Map<string, Room>();
const http = createServer();
const io = new Server(http, { transports: ["websocket"], serveClient: false });

io.on("connection", (socket) => {
  const { game, player: id, name, options } = socket.handshake.auth as Greeting;
  const room = rooms.get(game) ?? new Room(game, options);
  rooms.set(game, room);
  const player = room.players.get(id) ?? { name, score: 0, rank: 1 };
  room.players.set(id, player);
  player.socket = socket;
  socket.join(game);
  socket.emit("view", { stage: { phase: room.phase }, you: you(player) });

  socket.on("start", (reply: Reply) => {
    if (room.turn === 0) room.ask();
    reply();
  });
  socket.on("answer", (turn: number, answer: Answer, reply: Reply) => room.answer(player, turn, answer, reply));
  socket.on("disconnect", () => {
    if (player.socket === socket) player.socket = undefined;
    if (io.sockets.adapter.rooms.has(game)) return;
    clearTimeout(room.timer);
    rooms.delete(game);
  });
});

http.listen(Number(process.env.PORT ?? 0), "127.0.0.1", () => {
  console.log(`The baseline is ready at http://127.0.0.1:${(http.address() as AddressInfo).port}`);
});
