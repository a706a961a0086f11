import { garbled, type Profile } from 'parlor/game';
import type { Round as BoggleRound } from '../server/round.ts';

export const profile: Profile<BoggleRound> = {
  variants: [{ seconds: 45 }, { seconds: 30, size: 5, scoring: 'party' }, { seconds: 15, words: 'everyday' }],
  careless: ({ board }, random) => ({ word: board.slice(random.int(12)).slice(0, random.int(6)) }),
  secrets: {
    words({ hands, board }, seat) {
      const own = hands[seat ?? -1]?.words.join() ?? '';
      return hands.flatMap((hand) => hand?.words ?? []).filter((word) => !own.includes(word) && !board.includes(word));
    },
    rewrite({ hands }, seat) {
      for (const hand of hands.filter((_, index) => index !== seat)) {
        if (hand) Object.assign(hand, { words: hand.words.map(garbled), times: hand.times.map((time) => time + 1) });
      }
    },
  },
};
