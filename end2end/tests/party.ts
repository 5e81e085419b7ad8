import { expect } from "@playwright/test";
import { eventually, Tab, Visitor } from "./client.ts";
import { test as base } from "./fixtures.ts";
import { packFile } from "./packs.ts";
import { choiceQuestions, RIGHT } from "./room.ts";
import type { Server } from "./server.ts";

/** Opens light clients' sockets, and closes them after the test. */
export class Party {
  private readonly tabs: Tab[] = [];

  async open(visitor: Visitor, url: string, game: string, role?: string): Promise<Tab> {
    const tab = new Tab(visitor, url, game, role);
    this.tabs.push(tab);
    await eventually(() => tab.isOnline, `a view for ${visitor.name}`).toBe(true);
    return tab;
  }

  async join(name: string, url: string, game: string): Promise<Tab> {
    const visitor = new Visitor(name);
    await visitor.get(url, "rooms/join", { game, name });
    return this.open(visitor, url, game);
  }

  /** A quick room with a tab for each name. Its questions stay open until all have answered. */
  async gather(server: Server, [name, ...others]: string[], count: number): Promise<{ game: string; tabs: Tab[] }> {
    await server.importPack("party", packFile("Party", choiceQuestions(count)));
    const [creator, options] = [new Visitor(name), { pack: "party", count, seconds: 600 }];
    const { game } = await creator.get<{ game: string }>(server.url, "rooms/create", { name, options });
    const tabs = [await this.open(creator, server.url, game)];
    for (const other of others) tabs.push(await this.join(other, server.url, game));
    return { game, tabs };
  }

  close(): void {
    this.tabs.forEach((tab) => tab.close());
  }
}

export const test = base.extend<{ party: Party }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  party: async ({}, use) => {
    const party = new Party();
    await use(party);
    party.close();
  },
});

export async function expectQuestion(tabs: Tab[], number: number): Promise<void> {
  await eventually(() => tabs.map((tab) => tab.question?.number), "the open question").toEqual(tabs.map(() => number));
}

export async function answerRight(tabs: Tab[]): Promise<void> {
  await Promise.all(tabs.map((tab) => tab.acknowledged(tab.choose(RIGHT))));
}

/** Each of the tabs shows this score for each of these players. */
export async function expectScores(tabs: Tab[], names: string[], score: number): Promise<void> {
  const scores = Object.fromEntries(names.map((name) => [name, score]));
  await eventually(() => tabs.map((tab) => tab.scores), "the scores").toEqual(tabs.map(() => scores));
  expect(tabs.map((tab) => tab.gaps), "skipped numbers").toEqual(tabs.map(() => 0));
}
