import { type Context, type Finish, type Highlight, outcomeAmong, type Score } from 'parlor/game';
import type { QuipsReview, QuipsSettings } from '../info.ts';
import { countdownOf, pointsOf, quipsIn, SECONDS } from '../rules.ts';
import type { Round } from './round.ts';
import { counted, verdictOn } from './voting.ts';

export function finish(round: Round, { players }: Context<QuipsSettings>): Finish<QuipsReview> {
  const whole = counted(round);
  const prompts = round.prompts.map((prompt, at) => ({ prompt, quips: verdictOn(whole, at) }));
  const review = { last: round.last, prompts: prompts.filter(({ quips }) => quips.length > 0) };
  const quips = quipsIn(review);
  const totals = pointsOf(quips);
  const all = totals.map(({ points }) => points);
  const scores = players.map(({ seat }): Score => {
    const points = totals.find((total) => total.seat === seat)?.points ?? 0;
    // Without its text, which the host may yet strike.
    const value = Math.max(
      0,
      ...quips.filter((quip) => quip.seat === seat && !quip.borrowed).map(({ votes }) => votes),
    );
    return { seat, points, outcome: outcomeAmong(points, all), ...(value > 0 && { bests: { votes: { value } } }) };
  });
  return { scores, review, revealMs: 1000 * (SECONDS.place * countdownOf(review).length + SECONDS.scores) };
}

export function highlights({ prompts }: QuipsReview): Highlight[] {
  return prompts.flatMap(({ prompt: { text: caption, about }, quips }) =>
    quips.flatMap(({ text, seat, borrowed, won, votes }) =>
      text !== null && !borrowed && votes > 0
        ? { caption, about, text, seats: [seat], merit: votes + Number(won) / 2 }
        : [],
    ),
  );
}
