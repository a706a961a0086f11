// How long Hangman's heaviest steps hold the event loop. Run with `npx tsx test/bench/hangman-stalls.ts`.

import type { BotLevel } from '@parlor/shared/game';
import hangman from '../../games/hangman/server/index.ts';
import { lexicon } from '../support/lexicon.ts';
import { must, Table } from '../support/table.ts';

const samples = new Map<string, number[]>();

/** The lesser of CPU and wall time: the one counts the compiler's threads, the other counts other processes. */
function timed<Args extends unknown[], Result>(name: string, work: (...args: Args) => Result) {
  return (...args: Args): Result => {
    const [cpu, wall] = [process.cpuUsage(), performance.now()];
    const result = work(...args);
    const { user, system } = process.cpuUsage(cpu);
    samples.set(name, [...(samples.get(name) ?? []), Math.min((user + system) / 1000, performance.now() - wall)]);
    return result;
  };
}

function play(name: string, seed: string, settings: object, bots: BotLevel[], list?: string[]) {
  const game = {
    ...hangman,
    deal: timed(`${name}: deal`, hangman.deal),
    play: timed(`${name}: guess`, hangman.play),
    finish: timed(`${name}: review`, hangman.finish),
    bot: { ...hangman.bot, move: timed(`${name}: bot`, hangman.bot.move) },
  };
  const table = new Table({ games: [game], game: 'hangman', settings, list, seed });
  must(table.send('Ann', { type: 'setPlaying', playing: false }));
  for (const level of bots) must(table.send('Ann', { type: 'addBot', level }));
  table.start().waitFor(() => table.match.finished);
}

function playAll(seed: string) {
  samples.clear();
  const sevens = lexicon.vocabulary(7).slice(0, 10_000);
  const evil = { rounds: 10, mode: 'turns', evil: true, source: 'list' };
  play('one hard bot', seed, { rounds: 20, difficulty: 'hard' }, ['hard']);
  play('one hard bot', seed, { rounds: 20, difficulty: 'easy' }, ['hard']);
  play('99 easy bots', seed, { rounds: 4 }, Array(99).fill('easy'));
  play('99 easy bots, Fragments', seed, { rounds: 2, rules: 'fragments' }, Array(99).fill('easy'));
  play(`evil, list of ${sevens.length}`, seed, evil, ['hard'], sevens);
  return new Map([...samples].map(([name, times]) => [name, times.toSorted((a, b) => a - b)]));
}

const at = (sorted: number[], share: number) => Number(sorted[Math.floor(share * (sorted.length - 1))]!.toFixed(1));

// As a server does at its start. The first pass still has code to compile.
hangman.bot.warmUp?.(lexicon);
const [cold, warm] = [playAll('cold'), playAll('warm')];
const rows = [...warm].map(([name, times]) => [
  name,
  { calls: times.length, 'median ms': at(times, 0.5), 'worst ms': at(times, 1), 'worst cold': at(cold.get(name)!, 1) },
]);
console.table(Object.fromEntries(rows));
