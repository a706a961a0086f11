import { COMMON } from '@parlor/server/words/lexicon';
import type { BotLevel } from '@parlor/shared/game';
import { describe, expect, test } from 'vitest';
import { resultOf } from '../../../test/support/boggle.ts';
import { lexicon } from '../../../test/support/lexicon.ts';
import { Table } from '../../../test/support/table.ts';
import type { BoggleTypes } from '../info.ts';

const SEEDS = [...Array(30).keys()];
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The bots play while the host, in seat 0, looks on. */
function watch(bots: BotLevel[], seed: number, settings = {}) {
  const { scores, review } = resultOf(new Table<BoggleTypes>({ game: 'boggle', settings, bots, seed }).start());
  return { points: scores.slice(1).map(({ points }) => points), sheets: review.sheets.slice(1) };
}

describe.each([
  ['easy', 10],
  ['medium', 20],
  ['hard', 40],
] as const)('a bot at %s', (level, pace) => {
  const sheets = SEEDS.slice(0, 12).map((seed) => watch([level], seed).sheets[0]!);

  test(`finds about ${pace} words, spread over the three minutes`, () => {
    expect(Math.abs(mean(sheets.map(({ words }) => words.length)) / pace - 1)).toBeLessThan(0.15);
    for (const { times } of sheets) {
      expect(new Set(times.map((tenths) => Math.ceil(tenths / 600)))).toEqual(new Set([1, 2, 3]));
    }
  });

  test('finds common words first, and none that offends', () => {
    const share = (words: string[]) => mean(words.map((word) => Number(lexicon.commonness(word) >= COMMON)));
    expect(share(sheets.flatMap(({ words }) => words.slice(0, 8)))).toBeGreaterThan(0.75);
    expect(sheets.flatMap(({ words }) => words).filter(lexicon.isOffensive)).toEqual([]);
  });
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
] as const)('%s beats %s in over seven decided matches out of ten', (stronger, weaker) => {
  const margins = SEEDS.map((seed) => watch([stronger, weaker], seed).points).map(([a, b]) => a! - b!);
  expect(mean(margins.filter((margin) => margin !== 0).map((margin) => Number(margin > 0)))).toBeGreaterThan(0.7);
});

test('an easy bot finds a word even in the shortest round', () => {
  for (const seed of SEEDS) expect(watch(['easy'], seed, { seconds: 15 }).sheets[0]!.words).not.toEqual([]);
});

test('a bot keeps to everyday words in a room that wants them, however long the round', () => {
  const { words } = watch(['hard'], 1, { seconds: 600, words: 'everyday' }).sheets[0]!;
  expect(words.length).toBeGreaterThanOrEqual(30);
  expect(words.every((word) => lexicon.board.everyday.has(word))).toBe(true);
});
