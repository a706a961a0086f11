// Who plays whom, and who moves first.

import type { Seat } from '@parlor/shared/game';
import type { Player } from '../game.ts';

export interface Seating {
  /** Which seats played last, and which were bots. A match with another line-up starts from nothing. */
  lineUp: string;
  /** By seat: rounds begun, less rounds played second. */
  starts: Record<Seat, number>;
}

/** Each pair has the player who moves first in front. `players` is even in number. */
export function pairPlayers(seating: Seating, players: readonly Player[], number: number): [Seat, Seat][] {
  const lineUp = players.map(({ seat, bot }) => `${seat}${bot ? 'b' : 'p'}`).join('');
  if (lineUp !== seating.lineUp && number === 1) seating.starts = {};
  seating.lineUp = lineUp;

  const starts = ({ seat }: Player): number => seating.starts[seat] ?? 0;
  return pairs(players, number).map(([one, other]) => {
    const order = starts(one) - starts(other) || Number(one.bot) - Number(other.bot) || one.seat - other.seat;
    const [first, second] = order < 0 ? [one, other] : [other, one];
    seating.starts[first.seat] = starts(first) + 1;
    seating.starts[second.seat] = starts(second) - 1;
    return [first.seat, second.seat];
  });
}

/**
 * A round-robin by the circle method: one player stays put and the rest move round, so nobody meets twice early.
 * People play each other in the first round, which is often the only one.
 */
function pairs(players: readonly Player[], number: number): [Player, Player][] {
  const line = players.toSorted((a, b) => Number(a.bot) - Number(b.bot));
  const side = (parity: number): Player[] => line.filter((_, index) => index % 2 === parity);
  const moving = [...side(0).slice(1), ...side(1).reverse()];
  const shift = (number - 1) % moving.length;
  const circle = [...line.slice(0, 1), ...moving.slice(shift), ...moving.slice(0, shift)];
  return circle.slice(0, circle.length / 2).map((player, index) => [player, circle.at(-1 - index) as Player]);
}
