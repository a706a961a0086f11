import { COMMON } from '@parlor/server/words/lexicon';
import { describe, expect, test } from 'vitest';
import { resultOf, tableWith, wordsOn } from '../../../test/support/boggle.ts';
import { lexicon } from '../../../test/support/lexicon.ts';
import { must, Table } from '../../../test/support/table.ts';
import type { BoggleTypes } from '../info.ts';
import { pointsFor } from '../rules.ts';
import boggle from '../server/index.ts';

// p e r s
// l a t g
// s i n e
// t e r s
const RICH = 'perslatgsineters';

/** Lays a word along the rows, back and forth. */
function boardSpelling(word: string) {
  const letters = word.padEnd(16, 'x');
  return letters.slice(0, 4) + [...letters.slice(4, 8)].reverse().join('') + letters.slice(8);
}

const standing = ({ scores }: ReturnType<typeof resultOf>) =>
  scores.map(({ points, outcome }) => `${points} ${outcome}`);
const crowd = (count: number) => Array.from({ length: count }, (_, index) => `P${index}`);

describe('a word', () => {
  test('scores by its length', () => {
    expect([3, 4, 5, 6, 7, 8, 17].map((length) => pointsFor('a'.repeat(length)))).toEqual([1, 1, 2, 3, 5, 11, 11]);
  });

  test('is listed for its finder and counted for everyone', () => {
    const table = tableWith(RICH);
    expect(table.move('Bo', { word: 'plate' })).toEqual({ ok: true, reply: { word: 'plate', points: 2 } });
    expect(table.you('Bo').own).toEqual({ words: ['plate'], minLength: 3 });
    expect(table.you('Ann').own!.words).toEqual([]);
    expect(table.match.view).toEqual({ board: RICH, scoring: 'classic', counts: [0, 1] });
  });

  test.each([
    ['at', 'too-short'],
    ['', 'too-short'],
    ['dog', 'not-on-board'],
    ['pets tin', 'not-on-board'],
    ['<b>', 'not-on-board'],
    // Its dice do not touch; one die would be used twice; a row does not wrap round.
    ['pin', 'not-on-board'],
    ['pep', 'not-on-board'],
    ['gsi', 'not-on-board'],
    ['srep', 'not-a-word'],
    ['PAL', 'already-found'],
  ])('"%s" is refused as %s, and changes nothing', (word, code) => {
    const table = tableWith(RICH);
    must(table.move('Ann', { word: 'pal' }));
    const before = table.room;
    expect(table.move('Ann', { word })).toMatchObject({ ok: false, code });
    expect(table.room).toEqual(before);
  });

  test.each([[{}], [{ word: 7 }], [{ word: 'a'.repeat(65) }], ['pal'], [null]])('cannot be %j', (move) => {
    expect(boggle.move.safeParse(move).success).toBe(false);
  });

  test('may come with a capital and a space', () => {
    expect(tableWith(boardSpelling('cat')).move('Ann', { word: 'Cat ' })).toMatchObject({ reply: { word: 'cat' } });
  });

  test('takes two letters from Qu, and never only one', () => {
    const table = tableWith('qitexxxxqatxxxxx');
    expect(table.move('Ann', { word: 'quit' })).toMatchObject({ reply: { points: 1 } });
    expect(table.move('Ann', { word: 'quite' })).toMatchObject({ reply: { points: 2 } });
    expect(table.move('Ann', { word: 'qat' })).toMatchObject({ code: 'not-on-board' });
  });

  test.each(['color', 'colour', 'email', 'emoji', 'zen', 'pawn'])('may be %s, in either dictionary', (word) => {
    for (const words of ['all', 'everyday'] as const) {
      expect(tableWith(boardSpelling(word), ['Ann'], { words }).move('Ann', { word }).ok).toBe(true);
    }
  });

  test('must be an everyday one if the host says so', () => {
    expect(tableWith(RICH).move('Ann', { word: 'taels' }).ok).toBe(true);
    expect(tableWith(RICH, ['Ann'], { words: 'everyday' }).move('Ann', { word: 'taels' })).toMatchObject({
      code: 'not-a-word',
      message: expect.stringContaining('everyday'),
    });
  });

  test('needs four letters on the big board', () => {
    const table = tableWith('cats'.padEnd(25, 'x'));
    expect(table.move('Ann', { word: 'cat' })).toMatchObject({ code: 'too-short' });
    expect(table.move('Ann', { word: 'cats' }).ok).toBe(true);
  });

  test('needs more letters from a handicapped player, and only from them', () => {
    const table = new Table<BoggleTypes>({ people: ['Ann', 'Bo'] });
    must(table.send('Ann', { type: 'setHandicap', member: 'Ann', handicap: { longerWords: 1 } }));
    const words = wordsOn(table.start().match.view!.board);
    const [short, long] = [3, 4].map((length) => words.find(({ word }) => word.length === length));
    expect(table.move('Ann', short)).toMatchObject({ code: 'too-short', message: expect.stringContaining('4') });
    expect(table.move('Ann', long).ok).toBe(true);
    expect(table.move('Bo', short).ok).toBe(true);
  });

  test('counts during half a second of grace, and not after', () => {
    const table = tableWith(RICH, ['Ann'], { seconds: 15 });
    table.wait(15_400);
    expect(table.move('Ann', { word: 'pal' }).ok).toBe(true);
    table.wait(200);
    expect(table.move('Ann', { word: 'pet' }).ok).toBe(false);
  });
});

describe('scoring', () => {
  const lists = { Ann: 'pal plate', Bo: 'plate strain' };

  test('classic cancels a shared word', () => {
    expect(standing(resultOf(tableWith(RICH), lists))).toEqual(['1 lost', '3 won']);
  });

  test('party keeps shared words and doubles unique ones', () => {
    const table = tableWith(RICH, ['Ann', 'Bo'], { scoring: 'party' });
    expect(standing(resultOf(table, lists))).toEqual(['4 lost', '8 won']);
  });

  test('is classic up to six players and party above, unless set', () => {
    expect(tableWith(RICH, crowd(6)).match.view!.scoring).toBe('classic');
    expect(tableWith(RICH, crowd(7)).match.view!.scoring).toBe('party');
    expect(tableWith(RICH, crowd(7), { scoring: 'classic' }).match.view!.scoring).toBe('classic');
  });

  test('a shared top score is a draw, and shares the rank', () => {
    const table = tableWith(RICH, ['Ann', 'Bo', 'Cy']);
    expect(standing(resultOf(table, { Ann: 'pal', Bo: 'pet' }))).toEqual(['1 drawn', '1 drawn', '0 lost']);
    expect(table.match.seats.map(({ rank }) => rank)).toEqual([1, 1, 3]);
  });

  test('alone, words count at face value and any word wins', () => {
    expect(standing(resultOf(tableWith(RICH, ['Ann'], { scoring: 'party' }), { Ann: 'plate' }))).toEqual(['2 won']);
    expect(standing(resultOf(tableWith(RICH, ['Ann'])))).toEqual(['0 lost']);
  });

  test('a leader who walks out does not take the win with them', () => {
    const table = tableWith(RICH, ['Ann', 'Bo', 'Cy']);
    must(table.move('Cy', { word: 'strain' }));
    must(table.send('Cy', { type: 'leave' }));
    expect(resultOf(table, { Ann: 'pal' }).scores.map(({ outcome }) => outcome)).toEqual(['won', 'lost', 'lost']);
  });

  test('keeps the top score and the longest word, even a cancelled one', () => {
    const { scores } = resultOf(tableWith(RICH, ['Ann', 'Bo', 'Cy']), lists);
    expect(scores[0]!.bests).toEqual({ topScore: { value: 1 }, longestWord: { value: 5, text: 'plate' } });
    expect(scores[2]!.bests).toEqual({});
  });
});

describe('the review', () => {
  test('accounts for every word of the board once, the common missed ones apart', () => {
    const { missed, best } = resultOf(tableWith(RICH), { Ann: 'pal plate', Bo: 'plate' }).review;
    const all = wordsOn(RICH).map(({ word }) => word);
    const polite = all.filter((word) => !lexicon.isOffensive(word));
    expect(['pal', 'plate', ...missed.common, ...missed.rare].sort()).toEqual(polite.sort());
    expect(2 + missed.common.length + missed.rare.length + missed.unlisted).toBe(all.length);
    expect(missed.common.filter((word) => lexicon.commonness(word) < COMMON)).toEqual([]);
    expect(missed.rare.filter((word) => lexicon.commonness(word) >= COMMON)).toEqual([]);
    expect(pointsFor(best!.word)).toBe(11);
    expect(best!.definition).toEqual(expect.any(String));
  });

  test('never volunteers an offensive word', () => {
    const { review } = resultOf(tableWith(boardSpelling('bitches')));
    expect(JSON.stringify([review.missed, review.best])).not.toContain('bitch');
    expect(review.missed.unlisted).toBeGreaterThan(0);
  });

  test('passes over an obscure word without a definition for the best', () => {
    const { missed, best } = resultOf(tableWith(boardSpelling('unitages'))).review;
    expect(missed.rare).toContain('unitages');
    expect(best!.definition).toEqual(expect.any(String));
  });

  test('has no best word when none was missed', () => {
    expect(resultOf(tableWith('x'.repeat(16))).review.best).toBeNull();
  });

  test('times each word, leaving out a pause', () => {
    const table = tableWith(RICH);
    table.wait(2000);
    must(table.send('Ann', { type: 'pause' }));
    table.wait(9000);
    must(table.send('Ann', { type: 'resume' }));
    expect(resultOf(table, { Bo: 'pal' }).review.sheets[1]).toEqual({ seat: 1, words: ['pal'], times: [20] });
  });

  test('of a hundred players on the big board stays small and unfolds in time', () => {
    const board = 'ligdrmanesietildsracsepes';
    const table = tableWith(board, crowd(100));
    const round = structuredClone(table.room.match!.round) as Parameters<typeof boggle.finish>[0];
    const words = wordsOn(board).map(({ word }) => word);
    for (const [seat, hand] of round.hands.entries()) {
      hand!.words = words.slice(seat * 20, seat * 20 + 30);
      hand!.times = hand!.words.map(() => 1800);
    }
    const { review, revealMs } = boggle.finish(round, { settings: table.match.settings, lexicon } as never);
    expect(JSON.stringify(review).length).toBeLessThan(100_000);
    expect(revealMs).toBeLessThanOrEqual(15_000);
  });
});

test.each([
  [{ size: 6 }, '4 or 5'],
  [{ seconds: 14 }, '15 to 600'],
  [{ seconds: 601 }, '15 to 600'],
  [{ words: 'some' }, 'everyday'],
  [{ scoring: 'golf' }, 'party'],
])('the settings %j are refused with the reason', (settings, reason) => {
  const answer = new Table().send('Ann', { type: 'choose', game: 'boggle', settings });
  expect(answer).toMatchObject({ ok: false, message: expect.stringContaining(reason) });
});
