// Who plays whom, and who moves first.

import type { Player, Seat } from 'parlor/game';

export interface Seating {
  /** Which seats played last, and which were bots. A match with another line-up starts from nothing. */
  lineUp: string;
  /** By seat: rounds begun, less rounds played second. */
  starts: Record<Seat, number>;
  /** By round of this match: each seat's opponent. */
  opponents?: Record<Seat, Seat>[];
}

type Pair = [Player, Player];

/** Each pair has the player who moves first in front. `players` is even in number. */
export function pairPlayers(seating: Seating, players: readonly Player[], number: number): [Seat, Seat][] {
  const lineUp = players.map(({ seat, bot }) => `${seat}${bot ? 'b' : 'p'}`).join('');
  if (lineUp !== seating.lineUp && number === 1) seating.starts = {};
  seating.lineUp = lineUp;

  const starts = ({ seat }: Player): number => seating.starts[seat] ?? 0;
  // A round that was dealt afresh is forgotten.
  const before = (seating.opponents ?? []).slice(0, number - 1).map((round) => ({ ...round }));
  const meetings = (one: Player, other: Player): number =>
    before.filter((round) => round[one.seat] === other.seat).length;
  const line = roundRobin(players, number).flat();
  let pairs: Pair[] | null = null;
  for (let repeats = 0; !pairs; repeats++) pairs = pairUp(line, meetings, repeats);
  const bothWays = pairs.flatMap(([one, other]) => [
    [one.seat, other.seat],
    [other.seat, one.seat],
  ]);
  seating.opponents = [...before, Object.fromEntries(bothWays)];

  return pairs.map(([one, other]) => {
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
function roundRobin(players: readonly Player[], number: number): Pair[] {
  const line = players.toSorted((a, b) => Number(a.bot) - Number(b.bot));
  const side = (parity: number): Player[] => line.filter((_, index) => index % 2 === parity);
  const moving = [...side(0).slice(1), ...side(1).reverse()];
  const shift = (number - 1) % moving.length;
  const circle = [...line.slice(0, 1), ...moving.slice(shift), ...moving.slice(0, shift)];
  return circle.slice(0, circle.length / 2).map((player, index) => [player, circle.at(-1 - index) as Player]);
}

/**
 * Pairs neighbours in the line, or others where an arrival or a departure has upset the round-robin. Null if that takes
 * more than `repeats` earlier meetings. Nobody has met more than four others, so any ten can be paired afresh, and the
 * search never backs up further than that.
 */
function pairUp(line: Player[], meetings: (one: Player, other: Player) => number, repeats: number): Pair[] | null {
  const [one, ...others] = line;
  if (!one) return [];
  for (const [index, other] of others.entries()) {
    const spare = repeats - meetings(one, other);
    const rest = spare >= 0 && pairUp(others.toSpliced(index, 1), meetings, spare);
    if (rest) return [[one, other], ...rest];
  }
  return null;
}
