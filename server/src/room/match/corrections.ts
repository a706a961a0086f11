// What the host does to a person on the scoreboard of a match that has been reported. Its page must follow.

import { REMOVED_NAME } from '@parlor/shared/name';
import type { CorrectionReport } from '@parlor/shared/report';
import { withdrawRemoved } from '../../game/actions.ts';
import { dropFromNight, latestOfNight, nightSoFar, rescoreNight } from '../night/night.ts';
import { type Match, type MatchSeat, type Room, shownMatch } from '../state.ts';
import { gameOf, plain, type World } from '../world.ts';
import { nextRevision } from './round-reports.ts';
import { awardsOf, groupReport, rankSeats, reportedRank } from './standings.ts';

/** Takes someone who is being removed out of the result, unless the room has moved on from it. */
export function strikeOut(room: Room, id: string, world: World): void {
  const { match } = room;
  const seat = match?.seats.find((each) => each.id === id);
  if (!match || !seat) return;
  Object.assign(seat, { name: REMOVED_NAME, registered: false, removed: true, points: 0, bests: {} });
  if (match.result) {
    const result = structuredClone(plain(match.result));
    withdrawRemoved(result.review, gameOf(world.games, match.game).actions, plain(match.seats));
    match.result = result;
  }
  if (match.shelved || !match.finished) return;

  seat.left = true;
  delete seat.excused;
  rankSeats(match);
  match.awards = awardsOf(plain(match.seats), gameOf(world.games, match.game).info);
  if (room.night && match.played > 0) {
    rescoreNight(room.night, plain(match.seats), id);
    dropFromNight(room.night, id);
  }
  const ranks = plain(match.seats).map((each) => reportedRank(match, each));
  const removal = { ranks, awards: plain(match.awards) };
  // Without its night, a circle would take the match for a night of its own.
  const group = match.ofNight && !latestOfNight(room).night ? {} : groupReport(room, match, world.now);
  room.reports.push({ ...correctionOf(room, match, id), ...group, removal });
}

/** Its page and its circle have its earlier games. A night that is over stands, as does a match that is no longer on show. */
export function removeFromNight(room: Room, id: string, world: World): void {
  const { night, match } = room;
  if (!night) return;
  dropFromNight(night, id);
  if (!night.matches || night.played >= night.games.length) return;
  room.reports.push({
    kind: 'nightRemoval',
    revision: nextRevision(room),
    player: id,
    night: nightSoFar(night),
    ...(match && groupReport(room, match, world.now)),
  });
}

export function reportRename(room: Room, id: string): void {
  const match = shownMatch(room);
  if (match?.finished && match.seats.some((seat) => seat.id === id)) room.reports.push(correctionOf(room, match, id));
}

function correctionOf(room: Room, match: Match, id: string): CorrectionReport {
  const seat = match.seats.findIndex((each) => each.id === id);
  const { name, registered } = match.seats[seat] as MatchSeat;
  const revision = nextRevision(room);
  return { kind: 'correction', revision, matchId: match.id, seat, name, registered, ...latestOfNight(room) };
}
