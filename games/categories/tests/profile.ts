import { garbled, type Profile } from 'parlor/game';
import type { Round as CategoriesRound } from '../server/round.ts';

export const profile: Profile<CategoriesRound> = {
  variants: [
    { rounds: 1 },
    { rounds: 2, count: 2, own: ['A smell'], clock: 'off' },
    { rounds: 1, count: 10, clock: 15, set: 'party' },
  ],
  careless: ({ letter, groups }, random) =>
    random.pick([
      {
        type: 'write',
        category: random.int(6),
        text: random.pick(['', letter, `${letter}oo`, `the ${letter}OO`, '7']),
      },
      { type: 'object', item: groups.length - random.int(4), objects: random.next() < 0.8 },
      { type: 'favourite', item: random.pick([null, groups.length - random.int(4)]) },
      { type: 'done', stage: random.int(3) },
    ]),
  secrets: {
    words: ({ sheets }, seat) => sheets.filter((sheet) => sheet.seat !== seat).flatMap(({ answers }) => answers),
    // Only the category in view is public, and of objections only their number.
    rewrite({ sheets, groups }, seat) {
      for (const sheet of sheets) if (sheet.seat !== seat) sheet.answers = sheet.answers.map(garbled);
      for (const group of groups) group.objectors = group.objectors.map((each) => (each === seat ? each : each + 100));
    },
  },
};
