// What a round adds to its players' records besides its outcome: whom they beat, and how much they found.

import type { Score, Seat, Share, Wins } from '@parlor/shared/game';
import { addWins } from '@parlor/shared/tally';
import { type Finish, type Game, lineUpOf, type Player } from '../../game/game.ts';
import type { Match } from '../state.ts';
import { plain } from '../world.ts';

/** `scores` are the people's, also where a team played from one seat. */
export function countWins(
  match: Match,
  game: Game,
  scores: readonly Score[],
  rivalsOf: Finish<unknown>['rivalsOf'],
): void {
  const players = plain(match.players);
  const together = lineUpOf(game).isCooperative(plain(match.settings));
  for (const score of scores) {
    const seat = match.seats[score.seat];
    if (!seat || seat.isTeam || score.outcome !== 'won') continue;
    const isOwn = (player: Player): boolean =>
      player.seat === score.seat || (seat.team !== undefined && player.team === seat.team);
    const faced = rivalsOf?.(players.find(isOwn)?.seat ?? score.seat);
    const rivals = players.filter((player) => !together && !isOwn(player) && (faced?.includes(player.seat) ?? true));
    seat.wins = addWins(seat.wins, { [kindOf(rivals)]: 1 });
  }
}

function kindOf(rivals: readonly Player[]): keyof Wins {
  if (rivals.length === 0) return 'nobody';
  return rivals.every(({ bot }) => bot) ? 'bots' : 'people';
}

export function countShares(match: Match, shares: ReadonlyMap<Seat, Share> | undefined): void {
  for (const [index, { part, whole }] of shares ?? []) {
    const seat = match.seats[index];
    if (seat) seat.share = { part: part + (seat.share?.part ?? 0), whole: whole + (seat.share?.whole ?? 0) };
  }
}
