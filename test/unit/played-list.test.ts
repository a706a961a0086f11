import { inSlices } from '@parlor/server/clock';
import { playedList, readList, toNewList } from '@parlor/server/room/word-list';
import { expect, test } from 'vitest';

// The first and the last share a clue, and the second has none.
const entries = Array.from({ length: 10_000 }, (_, at) => ({
  word: `(la) palabra ${at} (f.)`,
  clue: at === 1 ? null : `word ${at % 9999}, term`,
}));

test.each([false, true])('a long list is read as a room reads it, with breaks. Reversed: %s', async (reversed) => {
  let hadTurn = false;
  setImmediate(() => {
    hadTurn = true;
  });
  const played = await inSlices(readList(toNewList({ entries, reversed, listId: null })));
  expect(hadTurn).toBe(true);
  expect(played).toEqual(playedList(toNewList({ entries, reversed, listId: null })));
});
