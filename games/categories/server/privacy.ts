import { type Privacy, type Reader, withUnnamed } from 'parlor/game';
import type { CategoriesTypes, Entry } from '../info.ts';

export const privacy: Privacy<CategoriesTypes, unknown> = {
  view: (view, reader) => ({
    ...view,
    entries: view.entries.map((entry) => shown(entry, reader)),
    players: view.players.map((each) => (reader.mayName(each.seat) ? each : { ...each, filled: null })),
  }),

  review: (review, reader) => ({
    ...review,
    categories: review.categories.map(({ name, entries }) => ({
      name,
      entries: entries.map((entry) => shown(entry, reader)),
    })),
  }),
};

/** An answer that was voted out is a miss, even for a leader. */
function shown(entry: Entry, reader: Reader): Entry {
  const mayName = (seat: number): boolean => seat === reader.seat || (entry.points > 0 && reader.mayName(seat));
  return { ...entry, seats: withUnnamed(entry.seats, mayName, reader) };
}
