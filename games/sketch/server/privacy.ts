import { leadersOf, type Privacy } from 'parlor/game';
import type { SketchTypes } from '../info.ts';
import type { Round } from './round.ts';

/** Everyone sees who draws. A wrong guess is a failure, so only its author sees it. */
export const privacy: Privacy<SketchTypes, Round> = {
  view(view, reader, round) {
    const solvers = round.guessers.filter(({ ms }) => ms !== null);
    const leaders = new Set(leadersOf(solvers, (a, b) => (a.ms ?? 0) - (b.ms ?? 0)).map(({ seat }) => seat));
    const guessers = view.guessers.filter(({ seat }) => reader.mayName(seat) || leaders.has(seat));
    const rest = view.guessers.filter((each) => !guessers.includes(each));
    const count = (status: string): number => rest.filter((each) => each.status === status).length;
    return {
      ...view,
      guessers,
      guesses: view.guesses.filter(({ seat, text }) => reader.mayName(seat) || (text === '' && leaders.has(seat))),
      rest: { count: rest.length, solved: count('solved'), playing: count('guessing') },
    };
  },

  review(review, reader) {
    const rest = review.guessers.filter(({ seat }) => !reader.mayName(seat));
    return {
      ...review,
      guessers: review.guessers.filter(({ seat }) => reader.mayName(seat)),
      guesses: review.guesses.filter(({ seat, text }) => seat === reader.seat || (text === '' && reader.mayName(seat))),
      rest: { count: rest.length, solved: rest.filter(({ ms }) => ms !== null).length, playing: 0 },
    };
  },
};
