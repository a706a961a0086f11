// A game night: places, not points, carry over, since no two games score alike.

import { type Answer, OK } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/room';
import { matchTime, type NightStanding, type NightView, PLACE_POINTS } from '@parlor/shared/room';
import { hasTeams, isListed } from '@parlor/shared/teams';
import { rankOf } from './standings.ts';
import { type MatchSeat, personOf, type Room, walkedOut } from './state.ts';
import { plain, type World } from './world.ts';

export function scoreNight(night: NightView, seats: readonly MatchSeat[]): void {
  const byId = new Map<string, NightStanding>();
  for (const standing of plain(night.standings)) byId.set(standing.id, { ...standing, gained: 0 });
  const entrants = seats.filter((seat) => !seat.extra && isListed(seat, hasTeams(seats)));
  for (const seat of entrants) {
    const place = rankOf(seat, entrants, (a, b) => a.rank - b.rank);
    // Otherwise all who scored nothing would share a high place, or even the first.
    const prize = PLACE_POINTS[Math.min(seat.points > 0 ? place : Infinity, PLACE_POINTS.length) - 1] ?? 0;
    const gained = walkedOut(seat) ? 0 : prize;
    byId.set(seat.id, { ...personOf(seat), points: (byId.get(seat.id)?.points ?? 0) + gained, gained, rank: 0 });
  }
  night.standings = ranked([...byId.values()]);
  night.history.push(Object.fromEntries(entrants.map(({ id }) => [id, byId.get(id)?.gained ?? 0])));
  night.played++;
}

export function dropFromNight(night: NightView, id: string): void {
  night.standings = ranked(plain(night.standings).filter((standing) => standing.id !== id));
  for (const gains of night.history) delete gains[id];
}

/** Drops the games still to come, and crowns whoever leads. */
export function endNight({ night, match }: Room, world: World): Answer {
  if (!night || night.played === 0) return refusals.noNight;
  if (night.played >= night.games.length) return OK;
  night.games.length = night.played;
  if (!match) return OK;
  Object.assign(match, {
    shelved: false,
    held: false,
    phase: 'over',
    since: matchTime(match.clock, world.now),
    until: null,
  });
  return OK;
}

export function returnToLobby(room: Room): Answer {
  const { night, match } = room;
  if (match && night && night.played < night.games.length) match.shelved = true;
  else room.match = null;
  return OK;
}

function ranked(standings: NightStanding[]): NightStanding[] {
  return standings.toSorted(byPoints).map((standing) => ({ ...standing, rank: rankOf(standing, standings, byPoints) }));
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
