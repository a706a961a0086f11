// A game night: places, not points, carry over, since no two games score alike.

import type { NightStanding, NightView } from '@parlor/shared/room';
import { rankOf } from './standings.ts';
import { type MatchSeat, personOf, type Room } from './state.ts';
import { plain } from './world.ts';

const PLACE_POINTS = [10, 7, 5, 3, 2];
const POINTS_FOR_PLAYING = 1;

export function scoreNight(night: NightView, seats: readonly MatchSeat[]): void {
  const byId = new Map<string, NightStanding>();
  for (const standing of plain(night.standings)) byId.set(standing.id, { ...standing, gained: 0 });
  const entrants = seats.filter((seat) => !seat.extra);
  for (const seat of entrants) {
    const place = rankOf(seat, entrants, (a, b) => a.rank - b.rank);
    // Otherwise all who scored nothing would share a high place, or even the first.
    const prize = seat.points > 0 ? PLACE_POINTS[place - 1] : undefined;
    const gained = seat.left ? 0 : (prize ?? POINTS_FOR_PLAYING);
    byId.set(seat.id, { ...personOf(seat), points: (byId.get(seat.id)?.points ?? 0) + gained, gained, rank: 0 });
  }
  const standings = [...byId.values()].sort(byPoints);
  night.standings = standings.map((standing) => ({ ...standing, rank: rankOf(standing, standings, byPoints) }));
  night.history.push(Object.fromEntries(entrants.map(({ id }) => [id, byId.get(id)?.gained ?? 0])));
  night.played++;
}

function byPoints(a: NightStanding, b: NightStanding): number {
  return b.points - a.points;
}

export function restartFinishedNight({ night }: Room): void {
  if (!night || night.played < night.games.length) return;
  night.played = 0;
  night.standings = [];
  night.history = [];
}
