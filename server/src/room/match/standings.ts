// Adding up rounds: points, ranks, awards, and the report that the players' records are made from.

import type { Best, BestInfo, GameInfo, Outcome, Score, Seat } from '@parlor/shared/game';
import type { AttemptReport, MatchReport } from '@parlor/shared/report';
import type { Award, SeatView } from '@parlor/shared/room';
import { beats, countOutcomes } from '@parlor/shared/tally';
import { nightReport } from '../kinds/group.ts';
import { type Match, type MatchSeat, personOf, type Room, type RoomAttempt, walkedOut } from '../state.ts';
import { plain } from '../world.ts';
import { teamSeatOf } from './team-play.ts';

export function addScore(room: Room, match: Match, score: Score, info: GameInfo): void {
  const seat = match.seats[score.seat];
  if (!seat) return;
  addOutcome(room, match, score.seat, score.outcome);
  seat.points = Math.round(10 * (seat.points + score.points)) / 10;
  if (seat.isTeam) seat.lastPoints = score.points;
  seat.tiebreak += score.tiebreak ?? 0;
  for (const [key, best] of Object.entries(score.bests ?? {})) {
    const kind = info.bests[key];
    if (kind && beats(best, seat.bests[key], kind)) seat.bests[key] = best;
  }
}

export function addForfeit(room: Room, match: Match, index: Seat): void {
  const seat = match.seats[index];
  if (seat) seat.forfeits = (seat.forfeits ?? 0) + 1;
  addOutcome(room, match, index, 'lost');
}

function addOutcome(room: Room, match: Match, index: Seat, outcome: Outcome): void {
  const seat = match.seats[index];
  if (!seat) return;
  seat.outcomes.push(outcome);
  countOutcomes([outcome], seat.tally);
  // Not `memberOf`, which would copy every member whose tally has changed by now.
  const member = room.members.find(({ id }) => id === seat.id);
  if (member) countOutcomes([outcome], member.tally);
}

/** Equals share a rank, and the next rank skips: 1, 1, 3. */
export function rankOf<T>(item: T, all: readonly T[], order: (a: T, b: T) => number): number {
  return 1 + all.filter((other) => order(other, item) < 0).length;
}

// Tiebreaks add up, so they say nothing between people who played different numbers of rounds.
function bySeatResult(a: MatchSeat, b: MatchSeat): number {
  return (
    Number(walkedOut(a)) - Number(walkedOut(b)) ||
    b.points - a.points ||
    scored(b) - scored(a) ||
    a.tiebreak - b.tiebreak
  );
}

function scored({ tally, forfeits = 0 }: MatchSeat): number {
  return tally.rounds - forfeits;
}

export function rankSeats(match: Match): void {
  const seats = plain(match.seats);
  const [teams, people] = [seats.filter(({ isTeam }) => isTeam), seats.filter(({ isTeam }) => !isTeam)];
  match.seats = seats.map((seat) => {
    const rank = rankOf(seat, seat.isTeam ? teams : people, bySeatResult);
    return { ...seat, rank, worstRank: Math.max(seat.worstRank, rank) };
  });
}

export function awardsOf(seats: MatchSeat[], info: GameInfo): Award[] {
  const stayed = [...seats.entries()].filter(([, seat]) => !walkedOut(seat)).sort(([, a], [, b]) => a.rank - b.rank);
  const awards = new Map<string, Award>();
  const offer = (key: string, seat: Seat, best: Best | undefined, kind: BestInfo): void => {
    if (best && best.value > 0 && beats(best, awards.get(key)?.best, kind)) awards.set(key, { key, seat, best });
  };
  for (const [key, kind] of Object.entries(info.bests)) {
    for (const [index, seat] of stayed) offer(key, index, seat.bests[key], kind);
  }
  for (const [index, seat] of stayed) {
    const climbed = seat.worstRank - seat.rank;
    // Last of those who stayed, a player has only climbed past empty chairs or drawn level.
    const last = seat.rank === stayed.at(-1)?.[1].rank;
    if (!last && (climbed >= 2 || seat.rank === 1)) offer('comeback', index, { value: climbed }, COMEBACK);
  }
  return [...awards.values()];
}

const COMEBACK: BestInfo = { label: 'Comeback', better: 'higher', unit: 'count' };

export function isRated(match: Match): boolean {
  if (match.bent || match.private || (match.finished && match.played === 0)) return false;
  let people = 0;
  for (const seat of match.seats) if (!seat.bot && ++people === 2) return true;
  return false;
}

export function seatView(seat: MatchSeat): SeatView {
  const { left, removed, unrated, handicap, points, lastPoints, tally, rank } = seat;
  return Object.assign(personOf(seat), {
    left,
    handicap,
    points,
    tally,
    rank,
    ...(removed && { removed }),
    ...(unrated && { unrated }),
    ...(lastPoints !== undefined && { lastPoints }),
  });
}

/** A record keeps the team's place. */
export function reportedRank(match: Match, seat: MatchSeat): number {
  return (match.seats[teamSeatOf(match, seat.team)] ?? seat).rank;
}

export function matchReport(room: Room, match: Match, now: number): MatchReport {
  return {
    kind: 'match',
    matchId: match.id,
    game: match.game,
    settings: plain(match.settings),
    language: match.language,
    startedAt: match.startedAt,
    finishedAt: now,
    rounds: match.played,
    rated: isRated(match),
    seats: plain(match.seats).map((seat) => {
      const { chosen, outcomes, bests, wins, share } = seat;
      const rank = reportedRank(match, seat);
      return Object.assign(seatView(seat), { rank, chosen, outcomes, bests }, wins && { wins }, share && { share });
    }),
    awards: plain(match.awards),
    ...(room.attempt && { attempt: attemptReport(room.code, room.attempt) }),
    ...(match.hostId && { hostId: match.hostId }),
    ...(room.list?.listId && { list: { id: room.list.listId, reversed: room.list.reversed ?? false } }),
    // A circle's match is played in the open, and kept in private.
    ...((match.private || room.group) && { private: true, onlookers: plain(match.onlookers) }),
    ...groupReport(room, match, now),
  };
}

export function groupReport(room: Room, match: Match, now: number): Pick<MatchReport, 'group'> {
  if (!room.group) return {};
  return { group: { id: room.group.id, ...(!room.group.teachers && { night: nightReport(room, match, now) }) } };
}

export function attemptReport(code: string, { challenge, player, number, played }: RoomAttempt): AttemptReport {
  return { challenge, player, number, code, played: [...plain(played)] };
}

export function onlookersOf(room: Room, match: Match): string[] {
  // Not `plain`: at a round's end every seat and member has changed, and it would copy them all.
  const seated = new Set(match.seats.map(({ id }) => id));
  const people = room.members.flatMap(({ id, bot }) => (bot ? [] : id));
  return [...people, ...Object.keys(plain(room.spectators))].filter((id) => !seated.has(id));
}
