// What a room hands over for keeping as a match goes on.

import type { MarkedRound } from '@parlor/shared/class-report';
import type { RoundResult } from '@parlor/shared/room';
import type { Game } from '../../game/game.ts';
import type { Match, Room } from '../state.ts';
import { plain, type World } from '../world.ts';
import { attemptReport } from './standings.ts';
import { playingFrom } from './team-play.ts';

/** Absence is not failure: a word that ran out while its pupil was away was not asked of them. */
export function withoutAbsent(mark: MarkedRound, room: Room, match: Match, { progress }: Game): MarkedRound {
  const away = new Set(plain(room.members).flatMap(({ id, awaySince }) => (awaySince === null ? [] : id)));
  const [round, seats] = [plain(match.round), plain(match.seats)];
  const isAbsent = (seat: number): boolean =>
    !progress?.isFinished(round, seat) && playingFrom(match, seat).every((each) => away.has(seats[each]?.id ?? ''));
  return { ...mark, answers: mark.answers.filter(({ seat }) => !isAbsent(seat)) };
}

export function nextRevision(room: Room): number {
  room.revision = (room.revision ?? 0) + 1;
  return room.revision;
}

export function reportRound(
  room: Room,
  match: Match,
  result: RoundResult,
  mark: MarkedRound | null,
  world: World,
): void {
  if (room.attempt) reportProgress(room, match, result, world);
  else room.reports.push({ kind: 'round', matchId: match.id, number: match.played, result, ...(mark && { mark }) });
}

export function reportProgress(room: Room, match: Match, result: RoundResult | null, world: World): void {
  const seat = plain(match.seats).find(({ bot }) => !bot);
  if (!room.attempt || !seat) return;
  const { name, registered, chosen } = seat;
  room.reports.push({
    kind: 'progress',
    matchId: match.id,
    startedAt: match.startedAt,
    at: world.now,
    seat: { name, registered, chosen },
    attempt: attemptReport(room.code, room.attempt),
    result,
  });
}
