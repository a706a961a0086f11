import { BOT_LEVELS } from '@parlor/shared/game';
import { foldingOf } from '@parlor/shared/games/folding';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { benchmarkWords, hangmanWinRate } from '../../../test/bench/hangman-rate.ts';
import { lexicon } from '../../../test/support/lexicon.ts';
import { must } from '../../../test/support/table.ts';
import { shapeOf, uncover } from '../rules.ts';
import { fitting, indexOf, outlook } from '../server/fitting.ts';
import { bestLetter } from '../server/lookahead.ts';
import { HangmanTable } from './support.ts';

function botsAlone(...args: ConstructorParameters<typeof HangmanTable>) {
  const table = new HangmanTable(...args);
  must(table.send('Ann', { type: 'setPlaying', playing: false }));
  table.start().waitFor(() => table.match.finished);
  return table;
}

test('the index agrees with replaying the guesses against every word', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[a-c][a-c -][a-c]{2}$/), {
    minLength: 1,
    maxLength: 80,
    size: 'max',
  });
  const guesses = fc.array(fc.stringMatching(/^[a-d]{1,3}$/), { maxLength: 4 });
  fc.assert(
    fc.property(words, guesses, (words, guesses) => {
      const masks = (word: string) => {
        let mask = shapeOf(word);
        for (const text of guesses) mask = uncover(word, mask, text, foldingOf('en')) ?? mask;
        return mask;
      };
      const mask = masks(words[0]!);
      const expected = words.filter((word) => masks(word) === mask);
      const index = indexOf(words, 4, foldingOf('en'));
      const set = fitting(index, mask, guesses);
      expect(set.map((member) => words[member])).toEqual(expected);

      const hiding = (letter: string) =>
        expected.filter((word) => [...word].some((each, at) => each === letter && mask[at] === '_')).length;
      const [commonest] = [...'abc'].filter(hiding).sort((a, b) => hiding(b) - hiding(a));
      expect(outlook(index, set, mask)).toEqual({ fits: expected.length, best: commonest ?? null });
    }),
    { seed: 1, numRuns: 500 },
  );
});

describe('the review', () => {
  test('gives the words that still fitted and the best letter after each guess', () => {
    const list = ['lemon', 'demon', 'melon', 'berry', 'apple', 'fig'];
    const seed = [...Array(40).keys()].find(
      (seed) => new HangmanTable({}, { list, seed }).start().nextWord() === 'lemon',
    );
    const table = new HangmanTable({}, { list, seed }).start();
    table.guesses('eomdln');
    expect(table.review.opening).toEqual({ fits: 5, best: 'e' });
    expect(table.review.guesses.map(({ fits, best }) => `${fits} ${best}`)).toEqual([
      '4 m',
      '3 m',
      '2 n',
      '1 l',
      '1 n',
      '1 null',
    ]);
  });

  test('counts among everyday words, and a set word that is not one of them', () => {
    const table = new HangmanTable({ source: 'player' }, { people: ['Ann', 'Bo'] }).start();
    must(table.set('zzyzx', 'Ann', true));
    table.guesses('ezyx', 'Bo');
    const fives = lexicon.vocabulary(5);
    expect(table.review.opening.fits).toBe(fives.length + 1);
    expect(table.review.guesses[0]!.fits).toBe(fives.filter((word) => !word.includes('e')).length + 1);
    expect(table.review.guesses[1]).toMatchObject({ fits: 1, best: 'y' });
  });
});

describe('bots', () => {
  test('the hard bot passes over the commonest letter when another saves more words', () => {
    // With one miss left, x keeps four words but cannot tell them apart. y keeps three, and tells them all apart.
    const words = ['xaq', 'xbq', 'xcq', 'xdq', 'yeq', 'fyq', 'yyq'];
    expect(bestLetter(words, 'q', 1)).toBe('y');
  });

  test('told the list, the hard bot wins at least 93.5% of it', { timeout: 60_000 }, () => {
    expect(benchmarkWords()).toHaveLength(38_528);
    expect(hangmanWinRate()).toBeGreaterThanOrEqual(0.935);
  });

  test('the win rate is that of playing each word in a room', () => {
    const words = benchmarkWords().filter((word) => /^.(ill|ail|ake)$/.test(word));
    const told = { ...lexicon, vocabulary: () => words };
    const wins = words.filter((word) => {
      const table = botsAlone({ rounds: 1 }, { bots: ['hard'], lexicon: { ...told, secrets: () => [word] } });
      return table.scores[0]!.outcome === 'won';
    });
    expect(wins.length).toBeLessThan(words.length);
    expect(hangmanWinRate(words)).toBe(wins.length / words.length);
  });

  test.each([
    ['easy', 'medium'],
    ['medium', 'hard'],
  ] as const)('%s mostly loses to %s', (...bots) => {
    const ranks = Array.from({ length: 40 }, (_, seed) =>
      botsAlone({}, { bots, seed }).match.seats.map(({ rank }) => rank),
    );
    const decided = ranks.filter(([weaker, stronger]) => weaker !== stronger);
    expect(decided.filter(([, stronger]) => stronger === 1).length / decided.length).toBeGreaterThanOrEqual(0.7);
  });

  test.each([
    [{}, ['a piece of cake', 'Café', 'кошка', '熊猫']],
    [{ caseSensitive: true }, ['Italy', 'LEMON', 'New York', 'Москва']],
    [{ caseSensitive: true, rules: 'fragments' }, ['Germany', 'PRACTICE', 'Straße', 'xylqzw']],
    [{ mode: 'turns', rules: 'fragments' }, ['practice', 'Москва', 'ήλιοςμ', 'murmured']],
  ] as const)('with %j they finish words that they do not know', (settings, list) => {
    const table = botsAlone({ ...settings, rounds: 4 }, { bots: [...BOT_LEVELS], list: [...list] });
    expect(table.match.seats.map(({ tally }) => tally.rounds)).toEqual([4, 4, 4]);
  });

  test('a bot does not keep trying a word that the filter hid from it', () => {
    const prudish = {
      ...lexicon,
      secrets: () => ['lemon'],
      vocabulary: () => ['melon'],
      isRude: (text: string) => text === 'melon',
    };
    const table = new HangmanTable({ mode: 'turns' }, { bots: ['hard'], lexicon: prudish }).start();
    table.guesses(['melon']);
    table.wait(5000);
    expect(table.round.turn).toMatchObject({ seat: 0, number: 3 });
  });

  test('the hard bot solves a phrase word by word', () => {
    const table = botsAlone({ rounds: 1 }, { bots: ['hard'], list: ['Beautiful mountain weather'] });
    expect(table.scores[0]!.outcome).toBe('won');
  });

  test('they pause as a person would, and hurry once the people are waiting', () => {
    const table = new HangmanTable({}, { bots: ['easy'], list: ['rhythm'] }).start();
    table.wait(3000);
    expect(table.round.progress[1]).toMatchObject({ hidden: 6, left: 6 });
    table.guesses(['rhythm']);
    table.waitFor(() => table.match.phase === 'reveal');
    const times = table.review.guesses.filter(({ seat }) => seat === 1).map(({ at }) => at);
    expect(times.at(-1)! - times.at(-2)!).toBeLessThanOrEqual(1000);
  });
});
