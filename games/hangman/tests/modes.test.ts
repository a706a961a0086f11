import { foldingOf } from '@parlor/shared/games/folding';
import { describe, expect, test } from 'vitest';
import { must } from '../../../test/support/table.ts';
import { shapeOf, uncover } from '../rules.ts';
import { HangmanTable, playing } from './support.ts';

const TWO = ['Ann', 'Bo'];
const THREE = ['Ann', 'Bo', 'Cy'];
const turns = { mode: 'turns' } as const;

function handicapped(settings: object) {
  const table = new HangmanTable(settings, { list: ['lemon'], people: TWO });
  must(table.send('Ann', { type: 'setHandicap', member: 'Bo', handicap: { extraTries: 2 } }));
  return table.start();
}

describe('Race', () => {
  test('misses left score, and time breaks ties', () => {
    const table = playing('lemon', { rounds: 1 }, THREE);
    table.wait(2000);
    table.guesses('zlemon', 'Cy');
    table.wait(1000);
    table.guesses('lemon', 'Bo');
    table.wait(1000);
    table.guesses('lemon', 'Ann');
    expect(table.match.seats.map(({ points, rank }) => [points, rank])).toEqual([
      [110, 2],
      [110, 1],
      [100, 3],
    ]);
    expect(table.match.awards).toContainEqual({ key: 'fastestSolve', seat: 2, best: { value: 2000, text: 'lemon' } });
  });

  test('others, spectators and a player who is out learn nothing of the word', () => {
    const sent = (word: string, hits: string) => {
      const table = playing(word, {}, THREE);
      table.guesses(hits, 'Ann');
      const replies = [...'zqxjvw'].map((letter) => table.guess(letter, 'Bo'));
      expect(table.guess('e', 'Bo')).toMatchObject({ code: 'finished' });
      expect(table.round.progress).toMatchObject([{ status: 'solved' }, { status: 'hanged' }, { hidden: 5 }]);
      return [table.view, table.you('Bo'), table.you('Cy'), replies];
    };
    expect(sent('lemon', 'nomel')).toEqual(sent('chair', 'chair'));
  });

  test('a racer is given no hints', () => {
    const table = playing('lemon');
    table.guesses('e');
    expect(JSON.stringify([table.round, table.you('Ann')])).not.toMatch(/fits|best/);
  });

  test('the clock is off for one person, and otherwise ends the word', () => {
    expect(new HangmanTable({}, { bots: ['easy'] }).start().match.until).toBeNull();
    expect(playing('lemon', { roundClock: 'off' }, TWO).match.until).toBeNull();
    const table = playing('lemon', {}, TWO);
    expect(table.match.until! - table.match.since).toBe(120_000);
    table.guesses('lemon');
    table.wait(121_000);
    expect(table.scores.map(({ outcome }) => outcome)).toEqual(['won', 'lost']);
  });

  test('nobody waits for a racer who has left', () => {
    const table = playing('lemon', {}, TWO);
    table.guesses('lemon');
    must(table.send('Bo', { type: 'leave' }));
    expect(table.match.phase).toBe('reveal');
  });

  test('a handicap adds misses', () => {
    const table = handicapped({});
    expect([table.board('Ann').left, table.board('Bo').left]).toEqual([6, 8]);
  });
});

describe('Turns', () => {
  test('one gallows, guesses in turn, and points for letters', () => {
    const table = playing('banana', turns, TWO);
    expect(table.guess('a', 'Bo')).toMatchObject({ code: 'not-your-turn' });
    table.guesses('a', 'Ann');
    expect(table.guess('a', 'Bo')).toMatchObject({ code: 'already-guessed' });
    table.guesses('z', 'Bo');
    expect(table.round.table).toMatchObject({ mask: '_a_a_a', left: 5 });
    expect(table.move('Ann', { type: 'guess', text: 'b', turn: 1 })).toMatchObject({ code: 'stale-turn' });
    must(table.move('Ann', { type: 'guess', text: 'b', turn: 3 }));
    table.guesses(['banana'], 'Bo');
    expect(table.scores).toMatchObject([
      { outcome: 'won', points: 40 },
      { outcome: 'won', points: 20 },
    ]);
    table.nextWord();
    expect(table.round.turn!.seat).toBe(1);
  });

  test('play moves on from someone who has gone away, on a visible clock', () => {
    const table = playing('lemon', turns, TWO);
    table.disconnect('Ann');
    const { since, until } = table.round.turn!;
    expect(until! - since).toBe(20_000);
    table.wait(20_000);
    expect(table.round).toMatchObject({ turn: { seat: 1 }, table: { left: 6 } });
  });

  test('a bot takes the seat of someone who leaves, and makes the pending move', () => {
    const table = playing('lemon', { ...turns, turnClock: 'off' }, TWO);
    must(table.send('Ann', { type: 'leave' }));
    table.wait(5000);
    expect(table.board().guesses).toMatchObject([{ seat: 0, text: expect.stringMatching(/^[a-z]$/) }]);
    expect(table.round.turn!.seat).toBe(1);
  });

  test('each lap of silence costs a miss, so the round ends', () => {
    const table = playing('lemon', { ...turns, turnClock: 10 }, TWO);
    table.wait(20_000);
    expect(table.board().left).toBe(5);
    table.wait(100_000);
    expect(table.scores.map(({ outcome }) => outcome)).toEqual(['lost', 'lost']);
  });

  test('added time goes to the turn', () => {
    const table = playing('lemon', turns, TWO);
    must(table.send('Ann', { type: 'addTime', round: table.room.round, seconds: 30 }));
    table.wait(49_000);
    expect(table.round.turn!.seat).toBe(0);
  });

  test("a handicap's misses spare the table", () => {
    const table = handicapped(turns);
    const left = [...'zqxjvw'].map((letter, index) => table.guesses(letter, TWO[index % 2]).left);
    expect(left).toEqual([5, 5, 4, 4, 3, 2]);
  });

  test('a rude miss is not passed on', () => {
    const table = playing('lemon', turns, TWO);
    table.guesses(['bitch']);
    expect(table.board()).toMatchObject({ left: 5, guesses: [{ text: '•••' }] });
    table.send('Ann', { type: 'endRound', round: table.room.round });
    expect(JSON.stringify(table.view)).not.toContain('bitch');
  });
});

describe('set words', () => {
  const setters = (settings = {}, people = THREE) =>
    new HangmanTable({ source: 'player', ...settings }, { people }).start();

  test('only the setter sets, only the others guess, and the word stays with its setter', () => {
    const table = setters();
    expect(table.set('lemon', 'Bo')).toMatchObject({ code: 'not-the-setter' });
    expect(table.guess('e', 'Bo')).toMatchObject({ code: 'no-word-yet' });
    expect(table.match.until).toBeNull();
    table.wait(30_000);
    must(table.set(' Lemon '));
    expect(table.match.until! - table.match.since).toBeGreaterThanOrEqual(120_000);
    expect(table.set('melon')).toMatchObject({ code: 'word-already-set' });
    expect(table.guess('e')).toMatchObject({ code: 'not-guessing' });
    expect(table.you('Ann').own).toEqual({ board: null, word: 'Lemon' });
    expect(JSON.stringify([table.view, table.you('Bo')])).not.toMatch(/lemon/i);
  });

  test('the setter rotates, from one match into the next', () => {
    const table = setters({ rounds: 2 });
    const order = [0, 1, 2, 3].map((round) => {
      if (round === 2) table.start();
      const { setter } = table.round;
      table.nextWord();
      return setter;
    });
    expect(order).toEqual([0, 1, 2, 0]);
  });

  test.each([
    ['zqxjvw', 'zqxjvw', 'won', 100],
    ['lemon', 'zqxjvw', 'lost', 50],
    ['lemon', 'lemon', 'lost', 0],
  ])('after %s and %s the setter has %s, with %i points', (bo, cy, outcome, points) => {
    const table = setters();
    must(table.set('lemon'));
    table.guesses(bo, 'Bo');
    table.guesses(cy, 'Cy');
    expect(table.scores[0]).toMatchObject({ outcome, points });
  });

  test('a word outside the dictionary needs confirming, and earns nothing', () => {
    const table = setters(turns, TWO);
    expect(table.set('blorft')).toMatchObject({ code: 'unknown-word' });
    must(table.set('blorft', 'Ann', true));
    table.guesses('aeiuys', 'Bo');
    expect(table.scores[0]).toMatchObject({ points: 0 });
    expect(table.review.known).toBe(false);
  });

  test.each(['Café', 'a piece of cake', "don't stop", 'it’s well-known'])('%s is in the dictionary', (word) => {
    expect(setters().set(word)).toMatchObject({ ok: true });
  });

  test.each([
    ['x', 'word-too-short'],
    ['?!', 'word-too-short'],
    ['snake_case', 'word-not-letters'],
    ['ab'.repeat(31), 'word-too-long'],
    ['fuck', 'rude-word'],
  ])('%s is refused as %s, even when confirmed', (word, code) => {
    expect(setters().set(word, 'Ann', true)).toMatchObject({ code });
  });

  test('the filter lets Scunthorpe through, and can be turned off', () => {
    expect(setters().set('Scunthorpe', 'Ann', true)).toMatchObject({ ok: true });
    const table = setters();
    must(table.send('Ann', { type: 'setOptions', options: { filter: false } }));
    expect(table.set('fuck', 'Ann', true)).toMatchObject({ ok: true });
  });

  test('one person sets a word for a bot, which then sets one back', () => {
    const table = setters({}, ['Ann']);
    must(table.set('lemon'));
    table.waitFor(() => table.match.phase === 'reveal');
    expect(table.review.guesses.length).toBeGreaterThan(3);
    table.nextWord();
    table.waitFor(() => table.round.stage === 'guessing');
    expect(table.round).toMatchObject({ setter: 1, progress: [{ seat: 0 }] });
  });

  test('when the setter runs out of time, everyone guesses a built-in word', () => {
    const table = setters();
    table.wait(60_000);
    expect(table.round).toMatchObject({ stage: 'guessing', setter: null, progress: { length: 3 } });
  });

  test('a bot sets the word for a setter who leaves, and a guesser who left is not waited for', () => {
    const table = setters({ setterClock: 'off' });
    must(table.send('Cy', { type: 'leave' }));
    must(table.send('Ann', { type: 'leave' }));
    table.wait(6000);
    expect(table.round.progress).toMatchObject([{ status: 'playing' }, { status: 'left' }]);
  });

  test('a round ended before its word is set shows no word', () => {
    expect(setters().nextWord()).toBeNull();
  });
});

describe('evil', () => {
  const evil = { ...turns, evil: true };

  test('the largest family is kept', () => {
    for (let seed = 0; seed < 8; seed++) {
      const list = ['ally', 'beta', 'cool', 'deal', 'else', 'flew', 'good', 'hope', 'ibex'];
      const table = new HangmanTable(evil, { list, seed }).start();
      expect(table.match.settings.evil).toBe(true);
      expect(table.guesses('e').hit).toBe(false);
      table.guesses('o');
      expect(table.board().mask).toBe('_oo_');
      expect(table.guesses(['cool']).hit).toBe(false);
      expect(table.guesses(['good']).hit).toBe(true);
    }
  });

  test('the word shown at the end fits every answer', () => {
    const table = new HangmanTable({ ...evil, rounds: 20 }).start();
    for (let round = 0; round < 20; round++) {
      const answers = [];
      for (const letter of table.world.random.shuffled([...'eaiorstnlcudpmhgbyfvkwzxqj'.slice(0, 12 + round)])) {
        if (table.match.phase !== 'playing') break;
        const { hit } = table.guesses(letter);
        answers.push({ letter, hit, mask: table.match.view?.table?.mask });
      }
      const word = table.nextWord();
      let mask = shapeOf(word);
      for (const answer of answers) {
        const shown = uncover(word, mask, answer.letter, foldingOf('en'));
        mask = shown ?? mask;
        expect([shown !== null, mask]).toEqual([answer.hit, answer.mask ?? mask]);
      }
    }
  });

  test('the same guesses do not lead to the same word twice', () => {
    const list = ['bat', 'cat', 'fat', 'hat', 'mat'];
    const table = new HangmanTable({ ...evil, rounds: 5 }, { list }).start();
    const words = list.map(() => {
      table.guesses('bcfh');
      return table.nextWord();
    });
    expect(words.sort()).toEqual(list);
  });

  test('an accent on the board stays there', () => {
    for (let seed = 0; seed < 8; seed++) {
      const table = new HangmanTable(evil, { list: ['café', 'pâté', 'cave'], seed }).start();
      table.guesses('e');
      expect(table.board().mask).toBe('___é');
      table.guesses('f');
      expect(table.nextWord()).toBe('pâté');
    }
  });
});
