import { leadersOf, type Privacy, type Reader, type Rest, type Seat } from 'parlor/game';
import type { Guess, HangmanTypes, Progress } from '../info.ts';
import type { Round } from './round.ts';

export const privacy: Privacy<HangmanTypes, Round> = {
  view(view, reader, { shared, guessers, boards }) {
    const lastGuessAt = (board: number): number => boards[board]?.guesses.at(-1)?.at ?? 0;
    const scorers = guessers.filter(({ points }) => points > 0);
    const leaders = leadersOf(scorers, (a, b) =>
      shared ? b.points - a.points : lastGuessAt(a.board) - lastGuessAt(b.board),
    );
    const mayName = (seat: Seat): boolean => reader.mayName(seat) || leaders.some((each) => each.seat === seat);
    const table = view.table && {
      ...view.table,
      guesses: view.table.guesses.map((each) => atTable(each, mayName, reader)),
    };
    return { ...view, ...shownProgress(view.progress, mayName, reader), table };
  },

  review(review, reader, { mode }) {
    const { seat, mayName } = reader;
    const guesses =
      mode === 'turns'
        ? review.guesses.map((each) => atTable(each, mayName, reader))
        : review.guesses.filter((each) => each.seat === seat || (each.hit && mayName(each.seat)));
    return { ...review, ...shownProgress(review.progress, mayName, reader), guesses };
  },
};

/** A shared gallows needs every guess, but not who made it. */
function atTable<T extends Guess>(guess: T, mayName: (seat: Seat) => boolean, { seat, unnamed }: Reader): T {
  return guess.seat === seat || (guess.hit && mayName(guess.seat)) ? guess : { ...guess, seat: unnamed[0] };
}

function shownProgress(
  all: Progress[],
  mayName: (seat: Seat) => boolean,
  reader: Reader,
): { progress: Progress[]; rest: Rest } {
  const rest = all.filter(({ seat, status }) => !mayName(seat) && status !== 'left');
  const count = (status: Progress['status']): number => rest.filter((each) => each.status === status).length;
  return {
    progress: all
      .filter(({ seat }) => mayName(seat))
      .map((each) => (each.seat === reader.seat ? each : { ...each, spare: 0 })),
    rest: { count: rest.length, solved: count('solved'), playing: count('playing') },
  };
}
