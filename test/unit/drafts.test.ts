import { describe, expect, test } from 'vitest';
import { solve } from '../../games/boggle/server/solver.ts';
import { lexicon } from '../support/lexicon.ts';
import { must, Table } from '../support/table.ts';

const open = (game: string, settings = {}) => new Table<any>({ game, settings, people: ['Ann', 'Bo'] }).start();
const draft = (table: Table, id: string, move: unknown) =>
  table.send(id, { type: 'draft', round: table.room.round, move });
const roundOf = (table: Table) => table.room.match.round;

const ENDINGS = {
  'the clock': (table: Table) => {
    const { until } = table.match;
    table.waitFor(() => table.match.until !== until);
  },
  'Stop waiting': (table: Table) => must(table.send('Ann', { type: 'endStage', round: table.room.round, stage: 0 })),
  'End the round': (table: Table) => must(table.send('Ann', { type: 'endRound', round: table.room.round })),
};

const MOVES = {
  boggle: ({ board }) => ({ word: solve(board, lexicon.board.everyday, 3)[0].word }),
  scramble: ({ word }) => ({ guess: word }),
  hangman: ({ boards, word }) => ({ type: 'guess', text: word ?? boards[0].word }),
  bluff: ({ truth }) => ({ type: 'write', text: truth }),
  quips: () => ({ type: 'write', prompt: 0, text: 'Geese' }),
  categories: ({ letter }) => ({ type: 'write', category: 0, text: `${letter}zz` }),
};

describe.each(Object.entries(ENDINGS))('%s', (_, end) => {
  test.each(Object.entries(MOVES))('hands in what was typed in %s, and not what was taken back', (game, moveIn) => {
    const table = open(game, game === 'quips' ? { rounds: 1 } : undefined);
    const shown = structuredClone(table.match);
    for (const id of ['Ann', 'Bo']) must(draft(table, id, moveIn(roundOf(table))));
    must(draft(table, 'Ann', null));
    expect(table.match).toEqual(shown);
    end(table);
    table.waitFor(() => table.match.phase === 'reveal');
    expect(table.match.result.scores.slice(0, 2).map(({ points }) => points > 0)).toEqual([false, true]);
    expect(table.room.match.drafts).toBeUndefined();
  });
});

test('a setter’s clock hands in their word', () => {
  const table = open('hangman', { source: 'player' });
  must(draft(table, table.match.seats[table.match.view.turn.seat].id, { type: 'set', word: 'lantern' }));
  table.waitFor(() => table.match.phase === 'reveal');
  expect(table.match.result.review.word).toBe('lantern');
});

test('a draft tells nothing of whether it is right, and does not outlive its deal', () => {
  const table = open('bluff');
  expect(draft(table, 'Bo', { type: 'write', text: 7 })).toMatchObject({ code: 'bad-move' });
  expect(draft(table, 'Bo', { type: 'write', text: 'utter bullshit' })).toEqual({ ok: true });
  ENDINGS['Stop waiting'](table);
  expect(table.match.view.meanings).not.toContain('utter bullshit');
  must(draft(table, 'Bo', { type: 'pick', item: 0 }));
  must(table.send('Ann', { type: 'abandonRound', round: table.room.round }));
  expect(table.room.match.drafts).toBeUndefined();
});
