// What solving a board and finishing a round cost: npx tsx test/bench/boggle-cost.ts

import { seededRandom } from '@parlor/server/game/random';
import { roll } from '../../games/boggle/server/dice.ts';
import boggle from '../../games/boggle/server/index.ts';
import { wordsOn } from '../support/boggle.ts';
import { lexicon } from '../support/lexicon.ts';

const random = seededRandom('boggle-cost');

/** CPU microseconds for each item: the median of five passes. */
function cost<T>(items: T[], work: (item: T) => unknown) {
  const passes = Array.from({ length: 5 }, () => {
    const before = process.cpuUsage();
    for (const item of items) work(item);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / items.length;
  });
  return passes.sort((a, b) => a - b)[2]!;
}

for (const size of [4, 5] as const) {
  const boards = Array.from({ length: 4000 }, () => roll(lexicon.dice[size], random));
  console.log(`${size}×${size}: ${Math.round(1e6 / cost(boards, wordsOn))} boards solved a second`);

  for (const count of [4, 100]) {
    const players = Array.from({ length: count }, (_, seat) => ({ seat, bot: false, handicap: {} }));
    const setup = { settings: { ...boggle.info.defaults, size }, players, lexicon, list: [], clues: [], filter: true };
    const context = { ...setup, random, number: 1, startedAt: 0, now: 90_000 };
    const rounds = Array.from({ length: 200 }, () => {
      let round = boggle.deal(context, null, { used: '', earlier: '' });
      const words = wordsOn(round.board);
      for (const { seat } of players) {
        for (const move of random.shuffled(words).slice(0, 25)) {
          const answer = boggle.play(round, seat, move, context);
          if (answer.ok) round = answer.round;
        }
      }
      return round;
    });
    const ms = cost(rounds, (round) => boggle.finish(round, context)) / 1000;
    const bytes = JSON.stringify(rounds.map((round) => boggle.finish(round, context).review)).length / rounds.length;
    console.log(`  ${count} players: finished in ${ms.toFixed(2)} ms, review of ${Math.round(bytes / 1000)} KB`);
  }
}
