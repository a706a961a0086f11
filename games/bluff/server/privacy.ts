import { type Privacy, withUnnamed } from 'parlor/game';
import type { BluffTypes, Meaning } from '../info.ts';

export const privacy: Privacy<BluffTypes, unknown> = {
  view: (view) => view,

  review(review, reader) {
    const shown = (meaning: Meaning): Meaning => ({
      ...meaning,
      authors: withUnnamed(meaning.authors, reader.mayName, reader),
      borrowers: withUnnamed(meaning.borrowers, reader.mayName, reader),
      // Falling for a bluff is a miss, even for a leader.
      pickers: withUnnamed(
        meaning.pickers,
        meaning === review.truth ? reader.mayName : (seat) => seat === reader.seat,
        reader,
      ),
    });
    return { ...review, truth: shown(review.truth), bluffs: review.bluffs.map(shown) };
  },
};
