import { garbled, type Profile } from 'parlor/game';
import { promptOf, type Round } from '../server/round.ts';

export const profile: Profile<Round> = {
  variants: [{ rounds: 2 }, { rounds: 2, clock: 'off' }, { rounds: 1, clock: 15 }],
  careless: (_, random) =>
    random.pick([
      { type: 'write', prompt: random.int(4), text: random.pick(['', ' ', '?!', 'Xylophones', 'x'.repeat(81)]) },
      { type: 'vote', item: random.int(9) - 1 },
    ]),
  secrets: {
    words: (round, seat) =>
      round.entries.flatMap((entry) => (entry.seat !== seat && entry.prompt > promptOf(round) && entry.text) || []),
    // Other answers still to come, and in a vote other authors and other votes.
    rewrite(round, seat) {
      for (const entry of round.entries.filter((each) => each.seat !== seat)) {
        entry.spare = garbled(entry.spare);
        if (entry.prompt > promptOf(round)) entry.text &&= garbled(entry.text);
        if (round.stage % 2 === 1) Object.assign(entry, { seat: entry.seat + 100, borrowed: !entry.borrowed });
      }
      for (const hand of round.hands) if (hand.seat !== seat && hand.vote !== null) hand.vote++;
    },
  },
};
