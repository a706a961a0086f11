import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame, openTable } from 'parlor/game';
import sums from '../dist/server.js';

test('does all that a room asks of a game', () => checkGame(sums));

test('the first right answer wins', async () => {
  const table = (await openTable(sums, { people: ['Ann', 'Bo'] })).start();
  const [one, other] = table.match.view.terms;
  assert.equal(table.move('Ann', { answer: one }).code, 'wrong-sum');
  table.move('Bo', { answer: one + other });
  assert.equal(table.match.result.review.winner, table.you('Bo').seat);
});
