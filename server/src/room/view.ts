// Everything that a client learns about a room is listed here, field by field.

import type { Knock, MatchView, MemberView, RoomView, YouView } from '@parlor/shared/room';
import type { Game, Player } from '../games/game.ts';
import { nextChoice } from './choice.ts';
import { seatOf } from './roster.ts';
import { isRated, seatView } from './standings.ts';
import { type Match, type MatchSeat, type Member, personOf, type Room } from './state.ts';
import { gameOf } from './world.ts';

/** Rooms are immutable, so a list that has not changed keeps its view, and the differ skips it at a glance. */
function mapOnce<From extends object, To>(view: (item: From) => To): (items: From[]) => To[] {
  const known = new WeakMap<From[], To[]>();
  return (items) => {
    let views = known.get(items);
    if (!views) {
      views = items.map(view);
      known.set(items, views);
    }
    return views;
  };
}

const memberViews = mapOnce((member: Member): MemberView => {
  const { playing, handicap, tally } = member;
  return { ...personOf(member), playing, away: member.awaySince !== null, handicap, tally };
});
const seatViews = mapOnce((seat: MatchSeat) => seatView(seat));
const knockViews = mapOnce(({ id, name }: Knock): Knock => ({ id, name }));
const NO_KNOCKS: Knock[] = [];
const playerSeats = mapOnce((player: Player) => player.seat);

export function roomView(room: Room, games: readonly Game[]): RoomView {
  return {
    code: room.code,
    hostId: room.hostId,
    standInId: room.standInId,
    members: memberViews(room.members),
    next: nextChoice(room, games),
    options: room.options,
    listSize: room.list?.words.length ?? 0,
    night: room.night,
    match: room.match && matchView(room.match, room.round, gameOf(games, room.match.game)),
    voided: room.voided,
  };
}

function matchView(match: Match, round: number, game: Game): MatchView {
  const between = match.phase === 'reveal' || match.phase === 'over';
  return {
    id: match.id,
    game: match.game,
    settings: match.settings,
    seats: seatViews(match.seats),
    round,
    number: between ? match.played : match.played + 1,
    rounds: game.rounds(match.settings),
    phase: match.phase,
    since: match.since,
    until: match.until,
    clock: match.clock,
    players: playerSeats(match.players),
    view: isShowing(match) ? game.view(match.round) : null,
    result: between ? match.result : null,
    finished: match.finished,
    awards: match.awards,
    rated: isRated(match),
  };
}

export function youView(room: Room, id: string, games: readonly Game[]): YouView {
  const { match } = room;
  const seat = match && seatOf(match, id);
  return {
    id,
    seat,
    own: match && seat !== null && isShowing(match) ? gameOf(games, match.game).own(match.round, seat) : null,
    knocks: id === room.hostId ? knockViews(room.knocks) : NO_KNOCKS,
  };
}

/** A round is hidden while the game is paused. */
function isShowing(match: Match): boolean {
  return match.phase === 'playing' && match.clock.pausedAt === null;
}

/** Whether all that has happened is that players of a race have moved, which nobody else needs to see at once. */
export function isRaceProgress(before: Room, after: Room, games: readonly Game[]): boolean {
  const [was, is] = [before.match, after.match];
  if (!was || !is || was.round === is.round || before.round !== after.round) return false;
  if (before.members !== after.members || before.options !== after.options || before.knocks !== after.knocks)
    return false;
  if (!isShowing(was) || !isShowing(is) || was.until !== is.until || was.clock !== is.clock) return false;
  const game = gameOf(games, is.game);
  return game.isRace(was.round) && game.isRace(is.round);
}
