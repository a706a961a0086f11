import { leadersOf, type Privacy } from 'parlor/game';
import type { Attempt, ScrambleTypes } from '../info.ts';

export const privacy: Privacy<ScrambleTypes, { attempts: Attempt[] }> = {
  view(view, reader, { attempts }) {
    const solvedAt = ({ guesses }: Attempt): number => guesses.at(-1)?.ms ?? 0;
    const solvers = attempts.filter(({ solved }) => solved);
    const leaders = new Set(leadersOf(solvers, (a, b) => solvedAt(a) - solvedAt(b)).map(({ seat }) => seat));
    const players = view.players.filter(({ seat }) => reader.mayName(seat) || leaders.has(seat));
    const rest = view.players.filter((each) => !players.includes(each));
    const count = (status: string): number => rest.filter((each) => each.status === status).length;
    return { ...view, players, rest: { count: rest.length, solved: count('solved'), playing: count('guessing') } };
  },

  review(review, { seat, mayName }) {
    const rest = review.attempts.filter((each) => !mayName(each.seat) && !each.left);
    const attempts = review.attempts
      .filter((each) => mayName(each.seat))
      .map((each) => (each.seat === seat ? each : withoutMisses(each)));
    const solved = rest.filter((each) => each.solved).length;
    return { ...review, attempts, rest: { count: rest.length, solved, playing: 0 } };
  },
};

/** Their number stays, since the points tell it. */
function withoutMisses(attempt: Attempt): Attempt {
  const right = attempt.solved && attempt.guesses.at(-1);
  return {
    ...attempt,
    guesses: attempt.guesses.map((each) => (each === right ? each : { letters: [], placed: [], ms: 0 })),
  };
}
