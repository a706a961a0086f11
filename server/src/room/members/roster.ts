// Who is here, and who of them is dealt in.

import { type Handicap, noHandicap, type Seat } from '@parlor/shared/game';
import { MAX_PLAYERS, type Person } from '@parlor/shared/room';
import { newTally } from '@parlor/shared/tally';
import { teamPerson } from '@parlor/shared/teams';
import type { Game, Player } from '../../game/game.ts';
import { lineUpOf } from '../../game/game.ts';
import { teamSeatOf } from '../match/team-play.ts';
import { type Match, type MatchSeat, type Member, NOTHING_CHOSEN, personOf, type Room } from '../state.ts';
import { gameOf, plain, type World } from '../world.ts';
import { newBot } from './names.ts';

/** Someone away for longer sits rounds out, so that the others need not wait for an empty chair. */
export const SIT_OUT_MS = 120_000;
/** People may come and go all through a long match. */
export const MAX_SEATS: number = 3 * MAX_PLAYERS;

export function memberOf(room: Room, id: string | null): Member | undefined {
  return room.members[plain(room.members).findIndex((member) => member.id === id)];
}

/** The seat in which a member is playing, or has just played, the match's latest round. */
export function seatOf(match: Match, id: string): Seat | null {
  const seats = plain(match.seats);
  const seat = seats.findIndex((each) => each.id === id);
  if (seats[seat]?.left !== false) return null;
  if (plain(match.teammates).includes(seat)) return teamSeatOf(match, seats[seat].team);
  return plain(match.players).some((player) => player.seat === seat) ? seat : null;
}

export function readyMembers(room: Room, now: number): Member[] {
  return plain(room.members).filter((member) => member.playing && now - (member.awaySince ?? now) < SIT_OUT_MS);
}

/** Whether a person is here to play the match, or to watch when only bots do. */
export function isAttended(room: Room, match: Match): boolean {
  const people = plain(room.members).filter((member) => !member.bot);
  const seated = new Set(plain(match.seats).map((seat) => seat.id));
  const players = people.filter(
    (member) => member.playing && (seated.has(member.id) || (member.link !== null && mayJoin(room, match, member))),
  );
  return (players.length > 0 ? players : people).some((member) => member.link !== null);
}

/** A night's latecomers wait for its next game. */
function mayJoin(room: Room, match: Match, member: Member): boolean {
  return !room.night || match.played === 0 || member.joinedAt <= match.startedAt;
}

/** When the last person went away; null while anyone is here. */
export function desertedSince(room: Room): number | null {
  let since = room.match?.startedAt ?? room.createdAt;
  for (const member of room.members) {
    if (member.link) return null;
    since = Math.max(since, member.awaySince ?? since);
  }
  return since;
}

/** Settles who plays the coming round: those who played the last, then latecomers, then bots that the game asks for. */
export function seatPlayers(room: Room, match: Match, world: World): void {
  const game = gameOf(world.games, match.game);
  const begun = match.played > 0 || match.seats.some((seat) => seat.outcomes.length > 0);
  if (!begun) match.seats = [];
  const seated = new Set(plain(match.seats).map((seat) => seat.id));
  const ready = readyMembers(room, world.now);
  const latecomers = ready.filter((member) => !seated.has(member.id) && mayJoin(room, match, member));
  const members = [
    ...ready.filter((member) => seated.has(member.id)),
    ...latecomers.slice(0, Math.max(0, MAX_SEATS - seated.size)),
  ].slice(0, sharesSeats(room, game) ? MAX_PLAYERS : maxPlayers(game, match.settings));

  const people = members.map((member) => takeSeat(match, member));
  const teams = teamsOf(members).map((team) => takeTeamSeat(match, team, people, world));
  const players = sharesSeats(room, game) ? teams : people;
  match.teammates = players === teams ? people.map(({ seat }) => seat) : [];
  const wanted = players.length > 0 ? lineUpOf(game).extraBots(plain(match.settings), players.length) : 0;
  for (let index = 0; index < wanted; index++) players.push(takeExtraSeat(room, match, index, world));
  match.players = players.sort((a, b) => a.seat - b.seat);
}

export function sharesSeats(room: Room, game: Game): boolean {
  return room.teamCount > 0 && game.sharedSeats !== undefined;
}

/** Those that have one of these members. */
export function teamsOf(members: readonly Member[]): number[] {
  return [...new Set(members.flatMap(({ team }) => team ?? []))].sort();
}

function takeTeamSeat(match: Match, team: number, people: Player[], world: World): Player {
  let seat = teamSeatOf(match, team);
  if (seat < 0) seat = match.seats.push(newSeat(match, teamPerson(team), noHandicap(world.games))) - 1;
  (match.seats[seat] as MatchSeat).left = false;
  return { seat, bot: people.every((each) => each.team !== team || each.bot), handicap: {}, team };
}

export function maxPlayers(game: Game, settings: object): number {
  return lineUpOf(game).maxPlayers(plain(settings));
}

export function takeSeat(match: Match, member: Member): Player {
  let seat = plain(match.seats).findIndex((each) => each.id === member.id);
  if (seat < 0) seat = match.seats.push(newSeat(match, member, member.handicap)) - 1;
  const { handicap, chosen } = member;
  Object.assign(match.seats[seat] as MatchSeat, personOf(member), { left: false, handicap, chosen });
  delete match.seats[seat]?.removed;
  delete match.seats[seat]?.excused;
  return playerOf(member, seat);
}

export function playerOf({ bot, handicap, team }: Member, seat: Seat): Player {
  return { seat, bot: bot !== null, handicap: plain(handicap), ...(team !== undefined && { team }) };
}

function takeExtraSeat(room: Room, match: Match, index: number, world: World): Player {
  const seats = plain(match.seats);
  const known = seats.filter((seat) => seat.extra)[index];
  const level = (room.attempt && gameOf(world.games, match.game).challenge?.opponent) ?? 'medium';
  const bot = known ?? newBot([...plain(room.members), ...seats], level, world.random);
  const person: Person = match.teammates.length > 0 ? { ...bot, isTeam: true } : bot;
  const seat = known
    ? seats.indexOf(known)
    : match.seats.push(newSeat(match, person, noHandicap(world.games), true)) - 1;
  return { seat, bot: true, handicap: {} };
}

function newSeat(match: Match, person: Person, handicap: Handicap, extra = false): MatchSeat {
  return Object.assign(personOf(person), {
    left: false,
    handicap,
    points: 0,
    tally: newTally(),
    rank: match.played > 0 ? match.seats.length + 1 : 1,
    chosen: NOTHING_CHOSEN,
    extra,
    tiebreak: 0,
    worstRank: 1,
    outcomes: [],
    bests: {},
  });
}
