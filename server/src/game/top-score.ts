import type { Outcome } from '@parlor/shared/game';

/** The most points win a round, and draw it if they are shared. No points always lose. */
export function outcomeAmong(points: number, all: readonly number[]): Outcome {
  if (points === 0 || all.some((other) => other > points)) return 'lost';
  return all.filter((other) => other === points).length > 1 ? 'drawn' : 'won';
}
