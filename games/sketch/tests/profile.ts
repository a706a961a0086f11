import { garbled, type Profile } from 'parlor/game';
import type { Round } from '../server/round.ts';

export const profile: Profile<Round> = {
  fewestPeople: 2,
  variants: [
    { rounds: 2 },
    { source: 'list', clock: 20 },
    { rounds: 2, difficulty: 'kids', clock: 'off', together: true },
  ],
  personsMove({ drawer, picked, choices, ink }, seat, random) {
    if (seat !== drawer)
      return ink.length > 3 && random.next() < 0.3 ? { type: 'guess', text: choices[0]!.word } : null;
    if (!picked) return { type: 'pick', choice: random.int(choices.length) };
    return { type: 'draw', marks: [{ pen: [1, 1], points: [random.int(800), random.int(600)] }] };
  },
  careless: ({ choices }, random) =>
    random.pick([
      { type: 'guess', text: random.pick(['', '?!', 'x'.repeat(41), `${choices[0]!.word}s`]) },
      { type: 'draw', marks: [random.pick(['undo', 'clear', { points: [1, 2] }, { points: [801, 0] }])] },
      { type: 'pick', choice: random.int(5) - 1 },
    ]),
  secrets: {
    words: ({ choices }) => choices.map(({ word }) => word),
    rewrite(round, seat) {
      const knows = seat === round.drawer || round.guessers.some((each) => each.seat === seat && each.ms !== null);
      if (!knows) round.choices = round.choices.map(({ word }) => ({ word: garbled(word), clue: 'another' }));
      if (round.drawing) round.drawing.hints = [];
      round.guesses = round.guesses.filter((guess) => !guess.near || guess.seat === seat);
    },
  },
};
