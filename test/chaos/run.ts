// npm run chaos -- [--json] [--rooms 50] [--faults 30] [--seed TEXT] [--sqlite]

import { seededRandom } from '@parlor/server/game/random';
import { Command, InvalidArgumentError } from 'commander';
import { runChaos } from './chaos.ts';
import { type ALL_FAULTS, FAULTS, SQLITE_FAULTS } from './faults.ts';

const TARGETS = [
  ['killed', "A killed node's clients are back", 1000],
  ['frozen', "A frozen node's clients are back", 3000],
  ['exit', 'A node exits on SIGTERM', 10_000],
] as const;

function count(text: string) {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 9999.');
  return Number(text);
}

function percentile(values: number[], share: number) {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
  return value === undefined ? null : Math.round(value);
}

const { json, rooms, faults, seed, sqlite } = new Command('npm run chaos --')
  .description('Plays every game on three nodes and a Redis while breaking them, and audits what clients were told.')
  .option('--json', 'end with one line of JSON')
  .option('--rooms <n>', 'rooms of three players', count, 50)
  .option('--faults <n>', 'faults to strike, besides a desertion and two losses of data', count, 30)
  .option('--seed <text>', 'chooses the order of faults, their victims and the moves', String(Date.now()))
  .option('--sqlite', 'kill one server on SQLite instead')
  .parse()
  .opts();

const began = performance.now();
const say = (line: string) =>
  console.error(`${((performance.now() - began) / 1000).toFixed(0).padStart(4)} s  ${line}`);
const names = Object.keys(sqlite ? SQLITE_FAULTS : FAULTS) as (keyof typeof ALL_FAULTS)[];
const plan = seededRandom(seed).shuffled(Array.from({ length: faults }, (_, index) => names[index % names.length]!));
// Ctrl+C must run the exit handlers that end the servers.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
const report = await runChaos({ rooms, faults: plan, sqlite, deserters: !sqlite, seed, say });

const { acked, lost, doubled, diverged, problems, times } = report;
console.log(
  `\n${report.faults} faults, ${acked} moves and ${report.errands} other writes acknowledged, ${report.matches.length} matches, seed ${seed}`,
);
console.log(
  `${report.timedRounds} Boggle rounds timed; ${report.bystanders} clients disturbed by another node's death`,
);
for (const [key, what, target] of TARGETS) {
  const [median, p99, worst] = [0.5, 0.99, 1].map((share) => percentile(times[key], share));
  const verdict = (p99 ?? 0) > target ? 'MISSED' : 'within';
  if (worst !== null) console.log(`${what}: median ${median} ms, p99 ${p99}, worst ${worst} (${verdict} ${target})`);
}
const findings = Object.entries({ lost, doubled, diverged, problems });
for (const [kind, lines] of findings) {
  console.log(`${kind}: ${lines.length}`);
  for (const line of lines.slice(0, 10)) console.log(`  ${line}`);
}
if (json) {
  const counts = { lost: lost.length, doubled: doubled.length, diverged: diverged.length };
  console.log(
    JSON.stringify({ faults: report.faults, acked, ...counts, recoveryP99Ms: percentile(times.killed, 0.99) }),
  );
}
process.exitCode = findings.some(([, lines]) => lines.length > 0) ? 1 : 0;
