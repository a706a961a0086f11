// What holds in every game: one filter, one memory of words, hurrying bots, and an account of who left.

import { seededRandom } from '@parlor/server/game/random';
import { HURRIED_MS } from '@parlor/server/room/match/bots';
import { awardsOf } from '@parlor/server/room/match/standings';
import { migrateRoom } from '@parlor/server/room/migrations';
import { OK } from '@parlor/shared/answer';
import { describe, expect, test } from 'vitest';
import { info as boggleInfo } from '../../games/boggle/info.ts';
import { rollPlayable } from '../../games/boggle/server/dice.ts';
import { HangmanTable } from '../../games/hangman/tests/support.ts';
import { pairPlayers } from '../../games/nim/server/seating.ts';
import { lexicon } from '../support/lexicon.ts';
import { must, Table } from '../support/table.ts';

const endRound = (table: Table) => must(table.send(table.host, { type: 'endRound', round: table.room.round }));
const leave = (table: Table, who: string) => must(table.send(who, { type: 'leave' }));

describe('the filter', () => {
  function rudeBoggle(filter: boolean) {
    const table = new Table<any>({ game: 'boggle', people: ['Ann', 'Bo'] });
    must(table.send('Ann', { type: 'setOptions', options: { filter } }));
    table.start().change((room) => {
      (room.match!.round as any).board = 'shitfuckcuntaeio';
      return OK;
    });
    for (const word of ['shit', 'fuck', 'hit']) must(table.move('Ann', { word }));
    for (const word of ['cunt', 'fuck']) must(table.move('Bo', { word }));
    endRound(table);
    return table;
  }

  test('an obscenity in Boggle scores as any word does, and reaches no screen or record', () => {
    const [on, off] = [rudeBoggle(true), rudeBoggle(false)];
    for (const table of [on, off]) expect(table.match.seats.map(({ points }) => points)).toEqual([2, 1]);
    const shared = (table: Table) =>
      JSON.stringify([table.view, table.room.reports]).replaceAll('shitfuckcuntaeio', '');
    expect(shared(on)).not.toMatch(/"(shit|fuck|cunt)"/);
    expect(shared(off)).toMatch(/"text":"shit"/);
    expect(on.match.result!.review.sheets.map(({ words }) => words)).toEqual([
      ['••••', '•••*', 'hit'],
      ['•••#', '•••*'],
    ]);
  });

  test('a rude anagram solves a Scramble, masked', () => {
    const table = new Table<any>({ game: 'scramble', settings: { source: 'list', rounds: 1 }, list: ['this'] }).start();
    table.wait(1000);
    expect(must(table.move('Ann', { guess: 'shit' })).reply.correct).toBe(true);
    expect(table.match.awards[0]!.best.text).toBe('••••');
    expect(table.match.result!.review.attempts[0].guesses[0].letters.join('')).toBe('••••');
  });

  test.each([4, 5] as const)('no run of a row or column of size %i is offensive, from either end', (size) => {
    const random = seededRandom('runs');
    const runs = new Set<string>();
    for (let boards = 0; boards < 100; boards++) {
      const board = [...rollPlayable({ ...boggleInfo.defaults, size }, lexicon, random)];
      for (let at = 0; at < size; at++) {
        for (const line of [board.slice(at * size, at * size + size), board.filter((_, die) => die % size === at)]) {
          for (const text of [line.join(''), line.toReversed().join('')].map((each) => each.replaceAll('q', 'qu'))) {
            for (let from = 0; from < size; from++)
              for (let to = from + 3; to <= size; to++) runs.add(text.slice(from, to));
          }
        }
      }
    }
    expect([...runs].filter(lexicon.isOffensive)).toEqual([]);
  });
});

describe('the words that a room has had', () => {
  test('are one memory for all games, and come back oldest first', () => {
    const list = ['otter', 'badger', 'rabbit', 'walrus', 'donkey'];
    const table = new Table<any>({ list });
    const words = ['scramble', 'hangman', 'scramble', 'hangman'].flatMap((game) => {
      must(table.send('Ann', { type: 'choose', game, settings: { source: 'list', rounds: 3 } }));
      table.start();
      return [1, 2, 3].map(() => {
        endRound(table);
        const { word } = table.match.result!.review;
        table.waitFor(() => table.match.phase !== 'reveal');
        return word;
      });
    });
    expect(words.slice(0, 5).sort()).toEqual(list.toSorted());
    expect(words.slice(5)).toEqual(words.slice(0, 7));
  });

  test('are gathered from each game’s in a room of format 1', () => {
    const memory = { scramble: { used: 'owl\ncat' }, hangman: { used: 'cat\ndog', lead: 1 }, boggle: null };
    const stored = { format: 1, game: 'scramble', memory, members: [], banned: [], outbox: [], match: null };
    expect(migrateRoom(stored)).toMatchObject({ drawn: { used: 'dog\nowl\ncat' }, memory: { hangman: { lead: 1 } } });
  });
});

describe('bots hurry once the people are done', () => {
  const longestWait = (table: Table) =>
    Math.max(...table.room.match!.bots.map(({ at }) => (at ?? 0) + table.match.clock.offset - table.world.now));

  test.each([
    ['scramble', { guess: 'walrus' }],
    ['hangman', { type: 'guess', text: 'walrus' }],
  ])('in %s, even in the middle of a thought', (game, move) => {
    const table = new Table({ game, settings: { source: 'list' }, list: ['walrus'], bots: ['easy', 'easy'] }).start();
    expect(longestWait(table)).toBeGreaterThan(3000);
    must(table.move('Ann', move));
    expect(longestWait(table)).toBe(HURRIED_MS);
  });

  test('in Nim', () => {
    const settings = { rows: [1, 1, 1], turnClock: 'off' };
    const table = new Table({ game: 'nim', settings, people: ['Ann', 'Bo'], bots: ['easy', 'easy'] }).start();
    must(table.move('Ann', { row: 1, take: 1 }));
    must(table.move('Bo', { row: 2, take: 1 }));
    expect(longestWait(table)).toBeGreaterThan(HURRIED_MS);
    must(table.move('Ann', { row: 3, take: 1 }));
    table.wait(3 * HURRIED_MS);
    expect(table.match.phase).toBe('reveal');
  });
});

describe('someone who leaves or runs out of time', () => {
  const people = ['Ann', 'Bo', 'Cy'];
  function removeHost(table: HangmanTable) {
    must(table.send('Ann', { type: 'handOver', member: 'Bo' }));
    must(table.send('Bo', { type: 'remove', member: 'Ann' }));
  }

  test.each([
    ['late', (table: HangmanTable) => table.wait(60_000)],
    ['replaced', (table: HangmanTable) => leave(table, 'Ann')],
    ['left', (table: HangmanTable) => must(table.set('walrus')) && removeHost(table)],
  ])('as Hangman’s setter is told of as %s, in play and afterwards', (kind, happen) => {
    const table = new HangmanTable({ source: 'player' }, { people }).start();
    happen(table);
    table.waitFor(() => table.round.stage === 'guessing');
    expect(table.round.setterMishap).toEqual({ seat: 0, kind });
    endRound(table);
    expect(table.review.setterMishap).toEqual({ seat: 0, kind });
  });

  test('in Boggle neither scores nor cancels a word', () => {
    const table = new Table<any>({ game: 'boggle', people }).start();
    table.change((room) => {
      (room.match!.round as any).board = 'plonetaydrisqemc';
      return OK;
    });
    for (const who of ['Ann', 'Bo']) must(table.move(who, { word: 'play' }));
    leave(table, 'Bo');
    endRound(table);
    expect(table.match.result!.review.sheets.flatMap(({ words }) => words)).toEqual(['play']);
    expect(table.match.seats.map(({ points }) => points)).toEqual([1, 0, 0]);
  });

  test.each([
    ['scramble', { guess: 'walrus' }],
    ['hangman', { type: 'guess', text: 'walrus' }],
  ])('by removal after solving in %s is no solver in the review', (game, move) => {
    const table = new Table({ game, settings: { source: 'list' }, list: ['walrus'], people }).start();
    must(table.move('Bo', move));
    must(table.send('Ann', { type: 'remove', member: 'Bo' }));
    endRound(table);
    expect(JSON.stringify(table.match.result)).not.toMatch(/"solved":true|:"solved"|"points":[1-9]/);
  });

  test('at a shared gallows is shown as replaced', () => {
    const table = new HangmanTable({ mode: 'turns' }, { people }).start();
    leave(table, 'Bo');
    expect(table.round.progress.map(({ replaced }) => replaced)).toEqual([undefined, true, undefined]);
  });

  test('in Nim is named at their table, with the turn from which a bot moved', () => {
    const table = new Table<any>({ game: 'nim', settings: { rows: [1, 1, 1] }, people: ['Ann', 'Bo'] }).start();
    must(table.move('Ann', { row: 1, take: 1 }));
    leave(table, 'Bo');
    table.waitFor(() => table.match.phase === 'reveal');
    expect(table.match.result!.review.tables[0]).toMatchObject({ winner: 1, departures: [{ seat: 1, turn: 1 }] });
  });

  test('in Nim makes no pair meet twice while everyone can have a new opponent', () => {
    for (const count of [6, 8, 10, 100]) {
      for (let gone = 0; gone < Math.min(count - 1, 10); gone++) {
        const all = Array.from({ length: count }, (_, seat) => ({ seat, bot: false, handicap: {} }));
        const seating = { lineUp: '', starts: {} };
        const rounds = [all, ...Array(count > 6 ? 2 : 1).fill(all.toSpliced(gone, 2))];
        const pairs = rounds.flatMap((players, index) => pairPlayers(seating, players, index + 1));
        expect(new Set(pairs.map((pair) => pair.toSorted().join())).size).toBe(pairs.length);
      }
    }
  });

  test('earns nobody a Comeback for last place', () => {
    const seat = (rank: number, worstRank: number, left = false) => ({ rank, worstRank, left, bests: {} }) as never;
    expect(awardsOf([seat(1, 1), seat(2, 4), seat(3, 3, true), seat(4, 4, true)], boggleInfo)).toEqual([]);
    expect(awardsOf([seat(1, 1), seat(2, 4), seat(3, 3), seat(4, 4)], boggleInfo)).toMatchObject([{ seat: 1 }]);
  });
});
