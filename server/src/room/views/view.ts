// Everything that a client learns about a room is listed here, field by field. Some get less: see restricted-view.ts.

import type { Seat } from '@parlor/shared/game';
import type { MatchView, MemberView, RoomView, YouView } from '@parlor/shared/room';
import type { Game, Player } from '../../game/game.ts';
import { lineUpOf, roundsOf } from '../../game/game.ts';
import { isRated, seatView } from '../match/standings.ts';
import { moverFor } from '../match/team-play.ts';
import { seatOf } from '../members/roster.ts';
import { suggestionsView } from '../members/suggestions.ts';
import { teamViews } from '../members/teams.ts';
import { nextChoice } from '../night/choice.ts';
import { nightView } from '../night/night.ts';
import { type Match, type MatchSeat, type Member, personOf, type Room, shownMatch } from '../state.ts';
import { gameOf } from '../world.ts';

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
  const { playing, ready, handicap, tally } = member;
  return Object.assign(personOf(member), { playing, away: member.awaySince !== null, ready, handicap, tally });
});
const seatViews = mapOnce((seat: MatchSeat) => seatView(seat));
const NO_DOOR = { knocks: [], banned: [], spectators: {} };
const playerSeats = mapOnce((player: Player) => player.seat);

/** What everyone sees, but for `gameView`. */
export function roomFrame(room: Room, games: readonly Game[]): RoomView {
  const match = shownMatch(room);
  return {
    code: room.code,
    hostId: room.hostId,
    standInId: room.standInId,
    members: memberViews(room.members),
    teams: teamViews(room),
    next: nextChoice(room, games),
    options: room.options,
    listSize: room.list?.words.length ?? 0,
    night: room.night && nightView(room, room.night),
    pairing: room.pairing,
    startsAt: room.startsAt,
    match: match && matchView(room, match, gameOf(games, match.game)),
    voided: room.voided,
    ...(room.attempt && { challenge: room.attempt.challenge }),
    ...(room.group && { group: room.group.teachers ? 'class' : 'circle' }),
  };
}

function matchView(room: Room, match: Match, game: Game): MatchView {
  const between = match.phase === 'reveal' || match.phase === 'over';
  return {
    id: match.id,
    game: match.game,
    settings: match.settings,
    language: match.language,
    seats: seatViews(match.seats),
    round: room.round,
    number: between ? match.played : match.played + 1,
    rounds: roundsOf(game, match),
    phase: match.phase,
    since: match.since,
    until: match.until,
    held: match.held,
    lastCall: match.lastCall,
    addedSeconds: match.addedSeconds,
    clock: match.clock,
    players: playerSeats(match.players),
    movers:
      match.teammates.length > 0 ? match.players.flatMap(({ seat }) => moverFor(room, match, game, seat) ?? []) : [],
    view: null,
    result: between ? match.result : null,
    finished: match.finished,
    awards: match.awards,
    cooperative: lineUpOf(game).isCooperative(match.settings),
    rated: isRated(match),
  };
}

/** What one member sees besides, but for `ownView`. */
export function youFrame(room: Room, id: string): YouView {
  const match = shownMatch(room);
  return {
    id,
    seat: match && seatOf(match, id),
    own: null,
    ...suggestionsView(room, id),
    ...(id === room.hostId ? doorView(room) : NO_DOOR),
  };
}

function doorView({ knocks, banned, spectators }: Room): Pick<YouView, keyof typeof NO_DOOR> {
  const waiting = knocks.filter((knock) => !knock.turnedAway);
  return { knocks: waiting.map(({ id, name, tv }) => ({ id, name, ...(tv && { tv }) })), banned, spectators };
}

export function gameView({ match }: Room, games: readonly Game[]): unknown {
  return isShowing(match) ? gameOf(games, match.game).view(match.round) : null;
}

export function ownView({ match }: Room, seat: Seat | null, games: readonly Game[]): unknown {
  return seat !== null && isShowing(match) ? gameOf(games, match.game).own(match.round, seat) : null;
}

/** A round is hidden while the game is paused. */
function isShowing(match: Match | null): match is Match {
  return match?.phase === 'playing' && match.clock.pausedAt === null;
}

/** Whether nothing differs but the round and what no view shows. */
export function haveSameFrames(before: Room, after: Room): boolean {
  if (!before.match || !after.match) return false;
  // Who moves next for a team follows from the round.
  if (after.match.teammates.length > 0 && before.match.round !== after.match.round) return false;
  for (const key in after) {
    if (Object.is(before[key as keyof Room], after[key as keyof Room])) continue;
    if (key !== 'match' && key !== 'receipts' && key !== 'changedAt' && key !== 'reports') return false;
  }
  for (const key in after.match) {
    if (Object.is(before.match[key as keyof Match], after.match[key as keyof Match])) continue;
    if (key !== 'round' && key !== 'bots' && key !== 'caughtUp') return false;
  }
  return true;
}

export function isRace({ match }: Room, games: readonly Game[]): boolean {
  return isShowing(match) && (gameOf(games, match.game).race?.isOn(match.round) ?? false);
}
