// `npm run bench -- [scenario] [options]`. docs/performance.md has the method and the current figures.
// The script gives this process a large young generation, so that its own collections delay what it times less often.

import { cpus, totalmem } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { built } from '../support/build.ts';
import { pinGenerator, pinning } from './cores.ts';
import { progress } from './report.ts';
import { churn } from './scenarios/churn.ts';
import { cluster } from './scenarios/cluster.ts';
import { daily } from './scenarios/daily.ts';
import { homework } from './scenarios/homework.ts';
import { connections, crowd, disk, hangman, idle, moves, sweep } from './scenarios/moves.ts';
import { neighbour } from './scenarios/neighbour.ts';
import { records } from './scenarios/records.ts';
import { results } from './scenarios/results.ts';
import type { Scenario } from './scenarios/scenario.ts';
import { sketch } from './scenarios/sketch.ts';
import { startup } from './scenarios/startup.ts';
import { term } from './scenarios/term.ts';
import { weight } from './scenarios/weight.ts';

const SCENARIOS: Record<string, Scenario<any>> = {
  moves,
  sweep,
  disk,
  hangman,
  idle,
  crowd,
  connections,
  results,
  neighbour,
  sketch,
  churn,
  records,
  daily,
  term,
  homework,
  cluster,
  weight,
  startup,
};

const program = new Command('npm run bench --').addHelpText(
  'after',
  '\nExamples:\n  npm run bench -- --json\n  npm run bench -- crowd --runs 1 --only redis\n  npm run bench -- help churn',
);

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  const command = program.command(name, { isDefault: scenario === moves }).description(scenario.about);
  for (const [size, [usual, help]] of Object.entries<[number, string]>(scenario.sizes)) {
    command.option(`--${size} <number>`, help, readNumber, usual);
  }
  command
    .option('--only <names>', 'measure only these rows of the table, such as redis,colyseus')
    .option('--profile <dir>', "write each Parlor node's CPU profile there, which slows it")
    .option('--json', 'end with one line of JSON')
    .action(async (options) => {
      progress('Building');
      await built('server');
      pinGenerator();
      const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
      console.log(`${scenario.about}\nNode ${process.versions.node} on ${machine}; ${pinning}`);
      console.log(
        Object.keys(scenario.sizes)
          .map((size) => `--${size} ${options[size]}`)
          .join(' '),
      );
      const summary = await scenario.run(options);
      if (options.json) console.log(JSON.stringify(summary));
    });
}

function readNumber(text: string) {
  if (!(Number(text) > 0 && Number.isFinite(Number(text)))) throw new InvalidArgumentError('Give a number above 0.');
  return Number(text);
}

// Exiting is what ends the servers that were started.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
await program.parseAsync();
