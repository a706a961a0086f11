// A game night: places, not points, carry over, since no two games score alike.

import { type Answer, OK } from '@parlor/shared/answer';
import type { NightSoFar } from '@parlor/shared/night';
import { type NightStanding, type NightView, PLACE_POINTS } from '@parlor/shared/room';
import { hasTeams, isListed, teamPerson } from '@parlor/shared/teams';
import { rankOf } from '../match/standings.ts';
import { type MatchSeat, type Night, personOf, type Room, walkedOut } from '../state.ts';
import { plain } from '../world.ts';

export function scoreNight(night: Night, seats: readonly MatchSeat[]): void {
  const byId = new Map<string, NightStanding>();
  for (const standing of plain(night.standings)) byId.set(standing.id, { ...standing, gained: 0 });
  const entrants = seats.filter((seat) => !seat.extra && isListed(seat, hasTeams(seats)));
  for (const seat of entrants) {
    const place = rankOf(seat, entrants, (a, b) => a.rank - b.rank);
    // Otherwise all who scored nothing would share a high place, or even the first.
    const prize = PLACE_POINTS[Math.min(seat.points > 0 ? place : Infinity, PLACE_POINTS.length) - 1] ?? 0;
    const gained = walkedOut(seat) ? 0 : prize;
    byId.set(
      seat.id,
      Object.assign(personOf(seat), { points: (byId.get(seat.id)?.points ?? 0) + gained, gained, rank: 0 }),
    );
  }
  night.standings = ranked([...byId.values()]);
  // Someone who has been allowed back.
  if (night.removed)
    night.removed = night.removed.filter((id) => !seats.some((seat) => seat.id === id && !seat.removed));
  night.history.push(Object.fromEntries(entrants.map(({ id }) => [id, byId.get(id)?.gained ?? 0])));
  night.played++;
}

export function dropFromNight(night: Night, id: string): void {
  if (night.matches && !night.removed?.includes(id)) night.removed = [...(night.removed ?? []), id];
  night.standings = ranked(plain(night.standings).filter((standing) => standing.id !== id));
  for (const gains of night.history) delete gains[id];
}

/** Scores the latest game again, after `id` has been taken out of its result. */
export function rescoreNight(night: Night, seats: readonly MatchSeat[], id: string): void {
  const gains = plain(night.history).at(-1);
  if (!gains || !Object.hasOwn(gains, id)) return;
  night.standings = plain(night.standings).map((each) => ({ ...each, points: each.points - (gains[each.id] ?? 0) }));
  night.history.pop();
  night.played--;
  scoreNight(night, seats);
}

/** For the report of the match on show, if that is the night's latest. */
export function latestOfNight({ night, match }: Room): { night?: NightSoFar } {
  return night?.matches && night.matches.at(-1) === match?.id ? { night: nightSoFar(night) } : {};
}

export function nightSoFar(night: Night): NightSoFar {
  const { matches = [], standings, removed } = plain(night);
  return structuredClone({
    id: pageId(matches),
    matches,
    standings: hasPage(night) ? standings : null,
    ...(removed && { removed }),
  });
}

function hasPage({ privateTo, inGroup }: Night): boolean {
  return privateTo === undefined && !inGroup;
}

/** Not a match's id itself, since deleting one must not delete the other. */
function pageId([first]: string[]): string {
  return `n${first}`;
}

export function nightView({ members }: Room, night: Night): NightView {
  const { games, played, standings, history, matches } = night;
  const here = new Set(members.flatMap(({ id, team }) => (team === undefined ? id : [id, teamPerson(team).id])));
  const marked = standings.map((each): NightStanding => (here.has(each.id) ? each : { ...each, left: true }));
  return {
    games,
    played,
    standings: marked,
    history,
    ...(matches && hasPage(night) && { page: pageId(matches) }),
  };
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
  delete night.privateTo;
  delete night.inGroup;
  delete night.removed;
  delete night.id;
  delete night.matches;
}
