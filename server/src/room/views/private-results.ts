// What is left of a private match's results for anyone but its host: their own and the leaders'. The room and the match's
// page both ask here.

import { type Seat, withoutAmounts } from '@parlor/shared/game';
import { UNNAMED } from '@parlor/shared/name';
import type { Award, RoundResult, SeatView } from '@parlor/shared/room';
import { newTally } from '@parlor/shared/tally';
import { UNNAMED_ID } from '@parlor/shared/teams';
import { type Game, lineUpOf } from '../../game/game.ts';
import { leadersOf, type Reader } from '../../game/privacy.ts';

/** Past any player's, and short of the teams'. */
const UNNAMED_LOOK = 900;

/** A bot has no privacy, and a team is nobody's name. */
export function isPupil({ bot, isTeam }: Pick<SeatView, 'bot' | 'isTeam'>): boolean {
  return !bot && !isTeam;
}

export function leadingPupils<T extends Pick<SeatView, 'bot' | 'isTeam' | 'points' | 'rank'>>(
  places: readonly T[],
): Set<T> {
  return new Set(
    leadersOf(
      places.filter((each) => isPupil(each) && each.points > 0),
      (a, b) => a.rank - b.rank,
    ),
  );
}

/** Seats keep their places in the list, and the two unnamed ones follow. */
export function privateSeats(seats: readonly SeatView[], readerId: string | null): SeatView[] {
  const leaders = leadingPupils(seats);
  const blank = { handicap: withoutAmounts(seats[0]?.handicap ?? {}), tally: newTally() };
  const hidden = { ...blank, hidden: true, points: 0, rank: seats.length } as const;
  const shown = seats.map((seat) =>
    seat.id === readerId || !isPupil(seat) ? seat : { ...seat, ...(leaders.has(seat) ? blank : hidden) },
  );
  const nobody = { ...hidden, name: UNNAMED, bot: null, registered: false, left: false };
  return [...shown, ...[0, 1].map((at) => ({ ...nobody, id: UNNAMED_ID + at, look: UNNAMED_LOOK + at }))];
}

/** A comeback tells how far behind someone was. */
export function privateAwards(awards: readonly Award[], seats: readonly SeatView[], readerId: string | null): Award[] {
  return awards.filter(({ key, seat }) => key !== 'comeback' || seats[seat]?.id === readerId);
}

/** `played` are the seats of the round, which may be teams'. */
export function readerOf(seats: readonly SeatView[], played: readonly Seat[], readerId: string | null): Reader {
  const own = seats.findIndex(({ id }) => id === readerId);
  const team = seats[own]?.team;
  const isTeammate = (seat: Seat): boolean => team !== undefined && seats[seat]?.team === team;
  const seat = played.find((each) => each === own || (seats[each]?.isTeam && isTeammate(each))) ?? null;
  const mayName = (each: Seat): boolean => each === seat || !isPupil(seats[each] ?? { bot: null });
  return { seat, isTeammate, mayName, unnamed: [seats.length, seats.length + 1] };
}

export function privateResult(
  { scores, review }: RoundResult,
  { seats, settings }: { seats: readonly SeatView[]; settings: object },
  game: Game,
  readerId: string | null,
): RoundResult {
  const reader = readerOf(
    seats,
    scores.map(({ seat }) => seat),
    readerId,
  );
  const scorers = scores.filter(({ seat, points }) => points > 0 && isPupil(seats[seat] ?? { bot: null }));
  const best = leadersOf(scorers, (a, b) => b.points - a.points || (a.tiebreak ?? 0) - (b.tiebreak ?? 0));
  // Together everyone is level, and so nobody leads.
  const leaders = new Set(lineUpOf(game).isCooperative(settings) ? [] : best.map(({ seat }) => seat));
  const mayName = (seat: Seat): boolean => reader.mayName(seat) || leaders.has(seat);
  return {
    scores: scores.filter(({ seat }) => mayName(seat)),
    review: game.privacy?.review(review, { ...reader, mayName }, settings) ?? review,
  };
}
