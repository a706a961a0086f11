// In a private room a pupil is sent their own result and the leaders, in every game.

import { RandomPlay } from '@parlor/server/conformance/random-play';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { PROFILES } from '../support/game-profiles.ts';
import { lexicons } from '../support/lexicon.ts';
import { must, Table } from '../support/table.ts';
import { viewFor } from '../support/views.ts';

const PUPILS = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const sentTo = (table: Table, id: string, isTv = false): any => viewFor(table.room, id, GAMES, isTv);

function lesson(game: string, settings: object = {}) {
  const table = new Table<any>({ game, settings, list: ['planet'], people: ['Teacher', ...PUPILS] });
  must(table.send('Teacher', { type: 'setOptions', options: { private: true } }));
  must(table.send('Teacher', { type: 'setPlaying', playing: false }));
  must(table.join('Wes', { as: 'watcher' }));
  return table;
}

const endRound = (table: Table) => must(table.send('Teacher', { type: 'endRound', round: table.room.round }));

/** Every seat that a game's view or review speaks of. */
function seatsIn(value: any, key = ''): number[] {
  if (typeof value === 'number') return ['seat', 'seats', 'authors', 'pickers'].includes(key) ? [value] : [];
  if (Array.isArray(value)) return [...new Set(value.flatMap((each) => seatsIn(each, key)))].sort((a, b) => a - b);
  return value instanceof Object
    ? seatsIn(
        Object.entries(value).flatMap(([name, each]) => seatsIn(each, name)),
        'seat',
      )
    : [];
}

describe.each([
  ['hangman', { type: 'guess', text: 'planet' }, { type: 'guess', text: 'plaqet' }, '"plaqet"'],
  ['scramble', { guess: 'planet' }, { guess: 'tnpael' }, '"t","n","p","a","e","l"'],
])('a lesson of %s', (game, right, wrong, miss) => {
  /** All miss once. Then all but Hal solve, in order. */
  function played(table = lesson(game, { source: 'list', rounds: 1 })) {
    table.start();
    for (const id of PUPILS) {
      must(table.move(id, wrong));
      table.wait(500);
      if (id !== 'Hal') must(table.move(id, right));
    }
    return table;
  }

  test('names the first five in play, and counts the rest', () => {
    const table = played();
    expect(seatsIn(sentTo(table, 'Gus').match.view)).toEqual([0, 1, 2, 3, 4, 6]);
    expect(sentTo(table, 'Gus').match.view.rest).toEqual({ count: 2, solved: 1, playing: 1 });
    expect(seatsIn(sentTo(table, 'Wes').match.view)).toEqual([0, 1, 2, 3, 4]);
    expect(sentTo(table, 'Teacher')).toEqual(table.view);
  });

  test('that is played together names nobody else in its result', () => {
    const table = played(
      lesson(game, { source: 'list', rounds: 1, together: true, ...(game === 'hangman' && { mode: 'race' }) }),
    );
    endRound(table);
    expect(seatsIn(sentTo(table, 'Gus').match.result)).toEqual([6]);
  });

  test('tells a miss only to its maker and the host, and not to the host’s TV', () => {
    const table = played();
    endRound(table);
    const misses = (view: object) => JSON.stringify(view).split(miss).length - 1;
    const views = [
      sentTo(table, 'Teacher'),
      sentTo(table, 'Gus'),
      sentTo(table, 'Wes'),
      sentTo(table, 'Teacher', true),
    ];
    expect(views.map(misses)).toEqual([8, 1, 0, 0]);

    const { match, members } = sentTo(table, 'Gus');
    expect(seatsIn(match.result)).toEqual([0, 1, 2, 3, 4, 6]);
    expect(match.seats[6]).toEqual(table.match.seats[6]);
    expect(match.seats[0]).toMatchObject({ rank: 1, points: table.match.seats[0]!.points });
    // One solved and one failed, and nothing tells them apart.
    for (const seat of [5, 7])
      expect(match.seats[seat]).toMatchObject({ hidden: true, points: 0, rank: 8, tally: { rounds: 0 } });
    expect(members.filter(({ tally }) => tally.rounds > 0).map(({ id }) => id)).toEqual(['Gus']);
  });

  test('tells no more to a pupil who inherits the room, and makes it public', () => {
    const table = lesson(game);
    const choice = { game, settings: { source: 'list', rounds: 1 } };
    must(table.send('Teacher', { type: 'planNight', games: [choice, choice] }));
    endRound(played(table));
    must(table.send('Teacher', { type: 'leave' }));
    must(table.send('Ada', { type: 'setOptions', options: { private: false } }));
    expect(seatsIn(sentTo(table, 'Ada').match.result)).toEqual([0, 1, 2, 3, 4]);
    must(table.send('Ada', { type: 'lobby' }));
    must(table.send('Ada', { type: 'start' }));
    const { night, members } = sentTo(table, 'Ada');
    expect(members.filter(({ tally }) => tally.rounds > 0)).toEqual([]);
    expect([night.standings.length, Object.keys(night.history[0]).length, night.hidden]).toEqual([5, 5, 3]);
  });
});

test('a shared gallows does not say who missed', () => {
  const table = lesson('hangman', { source: 'list', mode: 'turns' }).start();
  const { seat } = table.match.view.turn;
  must(table.move(PUPILS[seat]!, { type: 'guess', text: 'z' }));
  expect(sentTo(table, 'Wes').match.view.table.guesses).toMatchObject([{ text: 'z', seat: 8 }]);
  endRound(table);
  expect(seatsIn(sentTo(table, 'Wes').match.result)).toEqual([8]);
});

test.each(GAMES.map((game) => [game.info.id, game] as const))(
  '%s names nobody in a round in which nobody has scored',
  (id) => {
    const table = lesson(id).start();
    endRound(table);
    expect(seatsIn(sentTo(table, 'Wes').match.result).filter((seat) => seat < PUPILS.length)).toEqual([]);
  },
);

test.each(GAMES.map((game) => [game.info.id, game] as const))('%s keeps its private views plain JSON', (id, game) => {
  for (const settings of PROFILES[id].variants) {
    const play = new RandomPlay({ game, profile: PROFILES[id], lexicons }, settings, 1);
    const { table } = play;
    must(table.send(table.host, { type: 'setOptions', options: { private: true } }));
    table.start();
    play.finish(() => {
      const { match } = sentTo(table, play.people.at(-1)!);
      expect(JSON.parse(JSON.stringify(match))).toStrictEqual(match);
    });
  }
});

test('a match that can be a challenge shows its deal to nobody who comes after it', () => {
  const table = new Table<any>({ game: 'scramble', settings: { source: 'list', rounds: 1 }, list: ['planet'] });
  must(table.join('Wes', { as: 'watcher' }));
  must(table.start().move('Ann', { guess: 'planet' }));
  for (const as of ['player', 'watcher', 'tv'] as const) {
    must(table.join(as, { as }));
    expect(JSON.stringify(sentTo(table, as, as === 'tv'))).not.toContain('planet');
    expect(sentTo(table, as).match.seats).toEqual(table.match.seats);
  }
  for (const id of ['Ann', 'Wes']) expect(sentTo(table, id)).toEqual(table.view);
});
