import { garbled, type Profile } from 'parlor/game';
import type { Round as BluffRound } from '../server/round.ts';

export const profile: Profile<BluffRound> = {
  variants: [{ rounds: 2 }, { rounds: 7, source: 'list', clock: 'off' }, { rounds: 1, clock: 15 }],
  clues: ['Rich milk.', 'To pay heed', 'Making no sound', 'A peninsula', 'A cold dessert', 'Hello!'],
  careless: ({ truth }, random) =>
    random.pick([
      { type: 'write', text: random.pick(['', '?!', 'A kind of hat.', 'kind of hat', 'x'.repeat(101), truth]) },
      { type: random.pick(['pick', 'favourite']), item: random.int(9) - 1 },
    ]),
  secrets: {
    words: ({ spares }) => spares.map(({ word }) => word),
    // The same meanings on show, with another of them true and other people behind the rest.
    rewrite(round, seat) {
      const moved = (item: number | null) => (item === null ? null : (item + 1) % round.items!.length);
      round.truthItem = moved(round.truthItem);
      round.truth = garbled(round.truth);
      round.spares = [];
      for (const item of round.items ?? []) item.source = item.source ? null : 'zarf';
      for (const hand of round.hands.filter((each) => each.seat !== seat)) {
        const text = hand.text && garbled(hand.text);
        Object.assign(hand, { text, source: null, item: moved(hand.item), pick: moved(hand.pick) });
        hand.favourite = moved(hand.favourite ?? null);
        hand.sample = hand.sample.map((item) => moved(item)!);
      }
    },
  },
};
