import { garbled, type Profile } from 'parlor/game';
import type { ScrambleRound } from '../server/index.ts';

export const profile: Profile<ScrambleRound> = {
  variants: [{ rounds: 2 }, { rounds: 9, source: 'list', clock: 'off' }, { rounds: 2, difficulty: 'hard', clock: 10 }],
  careless: ({ letters }, random) => ({ guess: random.shuffled(letters).slice(random.int(2)).join('') }),
  secrets: {
    words({ word, attempts }, seat) {
      const own = attempts.find((attempt) => attempt.seat === seat);
      return own?.solved ? [] : [word];
    },
    rewrite(round, seat) {
      round.word = garbled(round.word);
      round.listed = [round.word];
      for (const { guesses } of round.attempts.filter((attempt) => attempt.seat !== seat)) {
        for (const guess of guesses) {
          guess.letters = guess.letters.map(garbled);
          guess.placed = guess.placed.map((placed) => !placed);
        }
      }
    },
  },
};
