// How a night's table stood after each of its games.

import type { NightStanding, NightView } from '@parlor/shared/room';

export interface Leg {
  /** The game's place in the night, from 1. */
  number: number;
  game: string;
  /** Best first. */
  standings: NightStanding[];
  /** Nobody, until somebody has a point. */
  leaders: NightStanding[];
  /** Whether the leaders differ from those of the leg before. */
  changed: boolean;
}

/** Worked back from today's totals, since the history may lack the earliest games. */
export function legsOf({ games, played, standings: latest, history }: NightView): Leg[] {
  let before = '';
  return history.map((gains, index) => {
    const later = history.slice(index + 1);
    const sorted = latest
      .map((person) => ({
        ...person,
        gained: gains[person.id] ?? 0,
        points: later.reduce((points, each) => points - (each[person.id] ?? 0), person.points),
      }))
      .sort((a, b) => b.points - a.points);
    const rankOf = (points: number): number => sorted.findIndex((other) => other.points === points) + 1;
    const standings = later.length === 0 ? latest : sorted.map((each) => ({ ...each, rank: rankOf(each.points) }));
    const leaders = standings.filter(({ rank, points }) => rank === 1 && points > 0);
    const ids = leaders.map(({ id }) => id).join();
    const changed = ids !== before;
    before = ids;
    const number = played - later.length;
    return { number, game: games[number - 1]?.game ?? '', standings, leaders, changed };
  });
}
