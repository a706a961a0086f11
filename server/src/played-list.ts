import { plainForm } from '@parlor/shared/games/entry';
import { canReverse, type ListEntry, swapSides, withNotesApart } from '@parlor/shared/word-list';
import { mapInSlices } from './clock.ts';
import type { Setup } from './game/game.ts';

/** As a room's `playedList`, in slices: reading the brackets and commas of 10,000 entries would stall every room. */
export async function playedInSlices(
  written: readonly ListEntry[],
  reversed: boolean,
): Promise<Pick<Setup<object>, 'list' | 'clues' | 'entries'>> {
  let entries = await mapInSlices(written, withNotesApart);
  if (reversed) entries = swapSides((await mapInSlices(entries, (entry) => (canReverse(entry) ? entry : []))).flat());
  const clues = entries.some(({ clue }) => clue) ? entries.map(({ clue }) => clue ?? '') : [];
  return { list: await mapInSlices(entries, ({ word }) => plainForm(word)), clues, entries };
}
