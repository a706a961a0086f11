// The checks that games run on themselves must be able to fail.

import { checkGame } from 'parlor/game';
import { expect, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import scramble from '../../games/scramble/server/index.ts';
import { profile } from '../../games/scramble/tests/profile.ts';
import { Table } from '../support/table.ts';

test('the server lists the games in the page’s order', () => {
  expect(GAMES).toEqual(GAMES.toSorted((a, b) => (a.info.order ?? Infinity) - (b.info.order ?? Infinity)));
});

test.each([
  ['boggle', {}, true],
  ['scramble', {}, true],
  ['hangman', { mode: 'race' }, true],
  ['hangman', { mode: 'race', source: 'player' }, false],
  ['hangman', { mode: 'turns' }, false],
  ['nim', {}, false],
])('%s with %j opens as a race: %s', (id, settings, race) => {
  const game = GAMES.find(({ info }) => info.id === id)!;
  const { room } = new Table({ game: id, settings, bots: ['easy'] }).start();
  expect(game.race?.isOn(room.match!.round) ?? false).toBe(race);
});

test.each<[string, Partial<typeof scramble>, RegExp]>([
  ['lacks a function', { view: undefined }, /view: must be a function/],
  ['scores nobody', { finish: (...args) => ({ ...scramble.finish(...args), scores: [] }) }, /Not every player/],
  ['keeps a Set', { deal: (...args) => ({ ...scramble.deal(...args), seen: new Set() }) }, /survives JSON/],
  [
    'changes its round',
    { play: (round, ...rest) => scramble.play(Object.assign(round, { afresh: true }), ...rest) },
    /read only/,
  ],
  ['has a cheating bot', { bot: { pause: () => 100, move: () => ({ guess: '?' }) } }, /No move|bot/],
  ['shows spectators one letter', { view: (round) => ({ ...scramble.view(round), first: round.word[0] }) }, /secrets/],
  [
    'shows players each other’s hints',
    {
      own: (round, seat) => ({
        ...scramble.own(round, seat),
        hints: round.attempts.map(({ guesses }) => guesses.map((guess) => guess.placed)),
      }),
    },
    /secrets/,
  ],
  [
    'names the word in a refusal',
    {
      play(round, ...rest) {
        const answer = scramble.play(round, ...rest);
        return answer.ok ? answer : { ...answer, message: `It is ${round.word}.` };
      },
    },
    /secrets/,
  ],
])('the checks catch a game that %s', async (_, fault, message) => {
  await expect(checkGame({ ...scramble, ...fault }, { ...profile, variants: [{ rounds: 2 }] })).rejects.toThrow(
    message,
  );
});
