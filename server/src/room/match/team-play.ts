// Teams in a match. Each has a seat of its own, which either plays for all its members or gets their average.

import type { Score, Seat } from '@parlor/shared/game';
import { averageOf } from '@parlor/shared/teams';
import type { Game } from '../../game/game.ts';
import { type BotTurn, type Match, type MatchSeat, type Room, walkedOut } from '../state.ts';
import { plain } from '../world.ts';

export function teamSeatOf(match: Match, team: number | undefined): Seat {
  return plain(match.seats).findIndex((seat) => seat.isTeam && team !== undefined && seat.team === team);
}

/** The seats of those who play from this one in the latest round: a team's members, or else the seat itself. */
export function playingFrom(match: Match, seat: Seat): Seat[] {
  const seats = plain(match.seats);
  const { isTeam, team } = seats[seat] as MatchSeat;
  if (!isTeam || team === undefined) return [seat];
  return plain(match.teammates).filter((each) => seats[each]?.team === team && !seats[each].left);
}

/** Where teammates take turns, the seat of the one who makes the team's next move. Those who are away miss theirs. */
export function moverFor(room: Room, match: Match, game: Game, seat: Seat): Seat | null {
  if (match.teammates.length === 0 || match.phase !== 'playing') return null;
  const taken = game.sharedSeats?.turnsTaken(match.round, seat) ?? null;
  if (taken === null) return null;
  const all = playingFrom(match, seat);
  const here = all.filter((each) =>
    room.members.some(({ id, awaySince }) => id === match.seats[each]?.id && !awaySince),
  );
  const order = here.length > 0 ? here : all;
  return order[(match.played + taken) % order.length] ?? null;
}

/** A bot plays for its team on its turn, or when no person is in it. Null if `match.bots` is right as it is. */
export function teamBots(room: Room, match: Match, game: Game): BotTurn[] | null {
  if (match.teammates.length === 0) return null;
  const bots = match.players.flatMap(({ seat }): BotTurn[] => {
    const known = match.bots.find((bot) => bot.seat === seat);
    const mover = moverFor(room, match, game, seat);
    const levels = (mover === null ? playingFrom(match, seat) : [mover]).map((each) => match.seats[each]?.bot);
    // A team that has walked out keeps whatever the game asked for then.
    if (levels.length === 0) return known ? [known] : [];
    const [level] = levels;
    if (!level || !levels.every(Boolean)) return [];
    return [known?.level === level ? known : { seat, level, at: null }];
  });
  return bots.length === match.bots.length && bots.every((bot) => match.bots.includes(bot)) ? null : bots;
}

/** What a round's scores mean for the seats that did not play it: teams from their members, or members from their teams. */
export function impliedScores(match: Match, scores: readonly Score[]): Score[] {
  if (match.teammates.length > 0) {
    const seats = plain(match.seats);
    const stayed = plain(match.teammates).filter((each) => !walkedOut(seats[each] as MatchSeat));
    const members = (seat: Seat): Seat[] => stayed.filter((each) => seats[each]?.team === seats[seat]?.team);
    return scores.flatMap(({ seat, outcome, points }) =>
      members(seat).map((each) => ({ seat: each, outcome, points })),
    );
  }
  const teams = match.seats.flatMap(({ isTeam, team }, seat) => {
    const own = isTeam ? scores.filter((score) => match.seats[score.seat]?.team === team) : [];
    const [points, tiebreak] = [own.map((score) => score.points), own.map((score) => score.tiebreak ?? 0)];
    return own.length > 0 ? { seat, points: averageOf(points), tiebreak: averageOf(tiebreak) } : [];
  });
  const best = Math.max(...teams.map(({ points }) => points));
  const leaders = teams.filter(({ points }) => points === best).length;
  return teams.map((team) => ({ ...team, outcome: team.points < best ? 'lost' : leaders > 1 ? 'drawn' : 'won' }));
}
