import type { Outcome, Score } from '@parlor/shared/game';

/** The most points win a round, and draw it if they are shared. No points always lose. */
export function outcomeAmong(points: number, all: readonly number[]): Outcome {
  if (points === 0 || all.some((other) => other > points)) return 'lost';
  return all.filter((other) => other === points).length > 1 ? 'drawn' : 'won';
}

/** For those who play together: each gets all the points, and wins if anyone has. Personal bests stay personal. */
export function pooled(scores: readonly Score[]): Score[] {
  const points = scores.reduce((sum, score) => sum + score.points, 0);
  const outcome = scores.some((score) => score.outcome === 'won') ? 'won' : 'lost';
  return scores.map(({ seat, bests }) => ({ seat, outcome, points, ...(bests && { bests }) }));
}
