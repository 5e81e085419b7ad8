// Times qb-answer-checker on the sets that `cargo bench -p quizhall-judge` reads, then runs that
// benchmark, and prints the ratio. Usage: node benchmarks/judge.mjs FOLDER
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const folder = resolve(process.argv[2] ?? ".");
const scratch = mkdtempSync(join(tmpdir(), "quizhall-bench-"));
execFileSync("npm", ["install", "--silent", "--prefix", scratch, "qb-answer-checker@1.1.9"]);
const { default: check } = await import(join(scratch, "node_modules/qb-answer-checker/src/check-answer.js"));

const ours = execFileSync("cargo", ["bench", "-q", "-p", "quizhall-judge", "--bench", "sets", "--", folder], { encoding: "utf8" });

/** @type {{ answers: string[], guess: string }[]} */
const lines = readdirSync(folder)
  .filter((name) => name.endsWith(".jsonl"))
  .flatMap((name) => readFileSync(join(folder, name), "utf8").trim().split("\n"))
  .map((line) => JSON.parse(line));
const times = lines.map(({ answers, guess }) => {
  const started = process.hrtime.bigint();
  answers.some((answer) => check(answer, guess).directive === "accept");
  return Number(process.hrtime.bigint() - started);
});
rmSync(scratch, { recursive: true });

const theirs = times.toSorted((a, b) => a - b)[times.length >> 1];
const ratio = theirs / Number(/(\d+) ns/.exec(ours)?.[1]);
console.log(`${ours}Median for qb-answer-checker: ${theirs} ns, ${ratio.toFixed(1)} times as long`);
