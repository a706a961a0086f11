import { seededRandom } from '@parlor/server/game/random';
import type { BotLevel } from '@parlor/shared/game';
import { foldingOf } from '@parlor/shared/games/folding';
import { describe, expect, test } from 'vitest';
import { lexicon } from '../../../test/support/lexicon.ts';
import { must, Table } from '../../../test/support/table.ts';
import type { ScrambleSettings, ScrambleTypes } from '../info.ts';
import { tilesOf } from '../rules.ts';
import { EMPTY, tapped, typed, without } from '../screens/draft.ts';
import { entriesWith } from '../server/families.ts';
import { shuffle, suits } from '../server/puzzle.ts';

const folding = foldingOf('en');
type Room = Table<ScrambleTypes>;

function room(list: string[], settings: Partial<ScrambleSettings> = {}, people = ['Ann', 'Bo'], bots: BotLevel[] = []) {
  return new Table<ScrambleTypes>({ game: 'scramble', settings: { source: 'list', ...settings }, list, people, bots });
}

const guess = (table: Room, name: string, text: string) => table.move(name, { guess: text });
const nextRound = (table: Room) => table.waitFor(() => table.match.phase === 'playing');

function endRound(table: Room) {
  must(table.send('Ann', { type: 'endRound', round: table.room.round }));
  return table.match.result!.review;
}

describe('a guess', () => {
  test.each(['listen', 'silent', ' Tinsel '])('of "%s" solves the scramble of listen', (text) => {
    expect(guess(room(['listen']).start(), 'Ann', text)).toMatchObject({ reply: { correct: true } });
  });

  test('that is wrong tells its sender alone which letters were in place', () => {
    const table = room(['listen']).start();
    const placed = [true, true, false, false, true, true];
    expect(guess(table, 'Ann', 'litsen')).toEqual({ ok: true, reply: { correct: false, placed, left: 2 } });
    expect(table.you('Ann').own!.guesses).toMatchObject([{ letters: [...'litsen'], placed }]);
    expect(table.you('Bo').own).toEqual({ guesses: [] });
    expect(table.match.view!.players[0]).toEqual({ seat: 0, status: 'guessing', used: 1, allowed: 3 });
  });

  test.each([
    ['lister', 'wrong-letters', 'There is no “r” in this word.'],
    ['listens', 'wrong-letters', 'That uses “s” too often.'],
    ['list', 'wrong-letters', 'Use all 6 letters.'],
    ['', 'wrong-letters', 'Use all 6 letters.'],
    ['LITSEN', 'already-guessed', 'You have tried that already.'],
  ])('of "%s" is refused at no cost', (text, code, message) => {
    const table = room(['listen']).start();
    must(guess(table, 'Ann', 'litsen'));
    expect(guess(table, 'Ann', text)).toMatchObject({ ok: false, code, message });
    expect(table.match.view!.players[0]!.used).toBe(1);
  });

  test('that is rude is hidden in the review', () => {
    const table = room(['thicob']).start();
    for (const text of ['bitcho', 'chitob']) must(guess(table, 'Ann', text));
    expect(endRound(table).attempts[0]!.guesses.map(({ letters }) => letters.join(''))).toEqual(['••••••', 'chitob']);
  });
});

describe('a round', () => {
  test('is lost after three wrong guesses, but the word waits until everyone has finished', () => {
    const table = room(['listen']).start();
    for (const text of ['litsen', 'netsil', 'sitlen']) must(guess(table, 'Ann', text));
    expect(guess(table, 'Ann', 'listen')).toMatchObject({ code: 'no-guesses-left' });
    expect(table.match.view!.players[0]!.status).toBe('out');
    expect(JSON.stringify([table.view, table.you('Ann')])).not.toMatch(/l\W*i\W*s\W*t\W*e\W*n/);

    must(guess(table, 'Bo', 'silent'));
    const { scores, review } = table.match.result!;
    expect(scores.map((score) => score.outcome)).toEqual(['lost', 'won']);
    expect(review).toMatchObject({ word: 'listen', definition: lexicon.define('listen') });
    expect(review.others).toContain('silent');
    expect(review.attempts.map((attempt) => attempt.seat)).toEqual([1, 0]);
  });

  test('scores faster solves and fewer guesses higher', () => {
    const table = room(['listen'], {}, ['Ann', 'Bo', 'Cy']).start();
    must(guess(table, 'Ann', 'listen'));
    expect(guess(table, 'Ann', 'silent')).toMatchObject({ code: 'already-solved' });
    table.wait(20_000);
    must(guess(table, 'Bo', 'listen'));
    must(guess(table, 'Cy', 'litsen'));
    must(guess(table, 'Cy', 'listen'));
    const { scores } = table.match.result!;
    expect(scores.map((score) => score.points)).toEqual([100, 75, 60]);
    expect(scores[1]!.bests).toEqual({ fastestSolve: { value: 20_000, text: 'listen' } });
  });

  test('gives extra guesses to a player with that handicap', () => {
    const table = room(['listen']);
    must(table.send('Ann', { type: 'setHandicap', member: 'Bo', handicap: { extraTries: 1 } }));
    table.start();
    for (const text of ['litsen', 'netsil', 'sitlen']) must(guess(table, 'Bo', text));
    expect(guess(table, 'Bo', 'listen')).toMatchObject({ reply: { correct: true, left: 0 } });
    expect(table.match.view!.players.map((player) => player.allowed)).toEqual([3, 4]);
  });

  test('has a minute’s clock for two people, and none for one', () => {
    const table = room(['listen']).start();
    table.wait(60_500);
    expect(table.match.result!.scores.map((score) => score.outcome)).toEqual(['lost', 'lost']);
    expect(room(['listen'], {}, ['Ann'], ['easy']).start().match.until).toBeNull();
  });

  test('does not wait for someone who has left', () => {
    const table = room(['listen'], { clock: 'off' }).start();
    must(guess(table, 'Ann', 'listen'));
    must(table.send('Bo', { type: 'leave' }));
    expect(table.match.phase).toBe('reveal');
  });
});

describe('the shuffle', () => {
  const random = seededRandom('shuffle');

  test('has the word’s letters and is never a word', () => {
    const entries = [
      'tea',
      'stop',
      'listen',
      'spare',
      'aaq',
      ...random.shuffled(lexicon.secrets('easy')).slice(0, 100),
    ];
    for (const word of [...entries, ...Array(100).fill('tea')]) {
      const letters = shuffle(tilesOf(word), { entries, folding, lexicon }, random);
      expect(letters.toSorted()).toEqual([...word].sort());
      expect(lexicon.accepted.has(letters.join('')) || entries.includes(letters.join(''))).toBe(false);
    }
  });

  test.each(['aaa', 'on', 'a', 'catch 22', 'a + b', 'r2d2', 'абв'.repeat(7)])('is not possible for "%s"', (entry) => {
    expect(suits(entry, { entries: [entry], folding, lexicon })).toBe(false);
  });

  test('avoids the list’s other entries, which are correct too', () => {
    expect(suits('да', { entries: ['да'], folding, lexicon })).toBe(true);
    expect(suits('да', { entries: ['да', 'ад'], folding, lexicon })).toBe(false);
    const table = room(['кот', 'ток']).start();
    expect([guess(table, 'Ann', 'кот'), guess(table, 'Bo', 'ТОК')]).toMatchObject(
      Array(2).fill({ reply: { correct: true } }),
    );
  });
});

describe('the host’s list', () => {
  test.each([
    ['Crème', 'mercé'.normalize('NFD')],
    ['ΟΔΟΣ', 'σόδο'],
    ['йод', 'дой'.normalize('NFD')],
    ['한글', '글한'.normalize('NFD')],
    ['Ǿre', 'e ro'],
    ['𐐀𐐁', '𐐩𐐨'],
  ])('knows %s and %s for anagrams', (one, other) => {
    expect(entriesWith(tilesOf(one), ['lemon', one, `${one}x`, other], folding)).toHaveLength(2);
  });

  test.each([
    ['Crème', 'creme', 'c e m r è'],
    ['Crème', 'CRE\u0300ME', 'c e m r è'],
    ['Οδός', 'ΟΔΟΣ', 'δ ο σ ό'],
    ['İzmir', 'izmir', 'i i m r z'],
    ['किताब', 'किताब', 'कि ता ब'],
  ])('%s is solved by "%s", and its tiles give nothing away', (entry, text, tiles) => {
    const table = room([entry]).start();
    expect(table.match.view!.letters.toSorted().join(' ')).toBe(tiles);
    expect(guess(table, 'Ann', text)).toMatchObject({ reply: { correct: true } });
    expect(endRound(table).word).toBe(entry);
  });

  test.each([
    [[], 'The word list is empty.'],
    [['aaa', 'on', 'catch 22'], 'No entry in the word list suits Scramble.'],
  ])('of %j is refused before the start', (list, message) => {
    const answer = room(list).send('Ann', { type: 'start' });
    expect(answer).toMatchObject({ code: 'no-words', message: expect.stringContaining(message) });
  });

  test('is used up before any word repeats, and then the room is told', () => {
    const table = room(['lemon', 'aaa', 'melody', 'planet'], { rounds: null }).start();
    const rounds = Array.from({ length: 25 }, () => {
      nextRound(table);
      return { afresh: table.match.view!.afresh, word: endRound(table).word };
    });
    for (let start = 0; start < 24; start += 3) {
      const pass = rounds.slice(start, start + 3);
      expect(pass.map(({ word }) => word).sort()).toEqual(['lemon', 'melody', 'planet']);
      expect(pass.map(({ afresh }) => afresh)).toEqual([start > 0, false, false]);
    }
    expect(table.match.finished).toBe(false);
    must(table.send('Ann', { type: 'endMatch', round: table.room.round }));
    expect(table.match).toMatchObject({ phase: 'over', rated: false });
  });

  test.each(['привет', 'да', 'fuck'])('with "%s", which no bot would think of, still lets bots finish', (word) => {
    const table = room([word], { rounds: 10, clock: 'off' }, ['Ann'], ['easy', 'hard']);
    must(table.send('Ann', { type: 'setPlaying', playing: false }));
    table.start().waitFor(() => table.match.finished);
    expect(table.match.number).toBe(10);
  });
});

test('a match has five rounds by default, and ends with each player’s rounds, wins and losses', () => {
  const table = new Table<ScrambleTypes>({ game: 'scramble', people: ['Ann', 'Bo'] }).start();
  for (let round = 0; round < 5; round++) {
    nextRound(table);
    const [word] = lexicon.anagrams(table.match.view!.letters.join(''));
    must(guess(table, round < 3 ? 'Ann' : 'Bo', word!));
    table.waitFor(() => table.match.phase === 'reveal');
  }
  expect(table.match.finished).toBe(true);
  expect(table.match.seats.map((seat) => seat.tally)).toEqual([
    { rounds: 5, won: 3, lost: 2, drawn: 0 },
    { rounds: 5, won: 2, lost: 3, drawn: 0 },
  ]);
});

test('on the page, tapping and typing edit one guess', () => {
  const letters = [...'eléve'];
  const draft = typed(tapped(EMPTY, 4, letters), 'eL x', letters);
  expect(draft.tiles).toEqual([4, 1, -1]);
  expect(without(draft, -1)).toEqual({ text: 'el', tiles: [4, 1] });
  expect(tapped(draft, 4, letters)).toEqual({ text: 'l', tiles: [1] });
  expect(typed(EMPTY, 'eleve', letters).tiles.toSorted()).toEqual([0, 1, 2, 3, 4]);
});
