// Getting in, coming back, and dropping out.

import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import { type BotLevel, noHandicap } from '@parlor/shared/game';
import { distinctName, GUEST_NAME } from '@parlor/shared/name';
import type { JoinRequest, Role } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/room';
import { MAX_PLAYERS, type Person, type Spectator } from '@parlor/shared/room';
import { newTally } from '@parlor/shared/tally';
import { beginAttempt, enterAttempt } from '../kinds/attempt.ts';
import { enterLesson, isPupilOf, mayLead } from '../kinds/group.ts';
import { policyOf } from '../kinds/policy.ts';
import { dealInLate } from '../match/match.ts';
import { type Leaver, type Link, type Member, NOTHING_CHOSEN, type Room } from '../state.ts';
import { plain, type World } from '../world.ts';
import { dismiss } from './departures.ts';
import { askToEnter, dropKnock, isBanned, leaverOf, noteSpectator, REMOVED, spectatorOf } from './door.ts';
import { generateName } from './generated-names.ts';
import { appearancesOf, checkName, chooseLook, chosenName, freeLook, newBot, othersThan, showName } from './names.ts';
import { memberOf } from './roster.ts';
import { formerSeat, takeOverSeat } from './sign-in.ts';
import { joinSmallestTeam } from './teams.ts';

export interface Visitor {
  id: string;
  /** The registered name, when signed in. */
  account: string | null;
  /** From their record. */
  look?: number | null;
  rating?: number;
  /** Who they were before they signed in. */
  guestId?: string;
  pupil?: { group: string; name: string };
}

/** A refusal of someone who knocks comes as `knocking`, since it changes the room. A TV has no name. */
export type Arrival = { knocking: Refusal | true } | { knocking: false; name: string | null };

export const DISPLACED: Refusal = refusals.displaced;
const FULL = refusals.roomFullPlayers({ max: MAX_PLAYERS });

/** In a full room, the seat of someone away for this long goes to a newcomer. */
const EVICT_MS = 15 * 60_000;
/** Members who have chosen to watch hold no seat, but they do take up room in the log. */
const MAX_MEMBERS = 2 * MAX_PLAYERS;

export function join(room: Room, visitor: Visitor, request: JoinRequest, link: Link, world: World): Answer<Arrival> {
  const { id, guestId } = visitor;
  if (isBanned(room, id)) return REMOVED;
  const barred = enterAttempt(room, visitor, request, world) ?? enterLesson(room, visitor, request);
  if (barred) return barred;
  const former = formerSeat(room, id, guestId);
  if (former && request.as === 'player') {
    dropKnock(room, id);
    takeOverSeat(room, former, id, world);
  }
  const tv = request.as === 'tv';
  const account = accountIn(room, visitor, world);
  const member = memberOf(room, id);
  if (member) {
    const refusal = request.as === 'player' ? reclaim(room, member, visitor, request, link, world) : null;
    return refusal ?? { ok: true, knocking: false, name: tv ? null : member.name };
  }

  const spectator = spectatorOf(room, id) ?? spectatorOf(room, guestId ?? id);
  const leaver = plain(leaverOf(room, id) ?? leaverOf(room, guestId ?? id));
  const enrolled = isPupilOf(room, visitor) ? visitor.pupil?.name : room.attempt?.name;
  const given = tv ? null : (givenName(room, spectator, leaver, world) ?? enrolled ?? null);
  const typed = given ?? account ?? request.name ?? visitor.account ?? '';
  // A pupil's real name may be a rude word.
  const isUnchecked = tv || typed === enrolled || (request.as === 'watcher' && typed.trim() === '');
  const read = isUnchecked ? null : checkName(room, typed, world);
  if (read?.ok === false) return read;
  const name = tv ? '' : (read?.name ?? enrolled ?? GUEST_NAME);
  if (room.spectatorsUnlisted && request.resume && request.as !== 'player' && !spectator) {
    return { ok: true, knocking: false, name: null };
  }
  const wasLetIn =
    former ||
    (policyOf(room).pupilsOnly && !room.options.locked && (enrolled !== undefined || mayLead(room, id))) ||
    plain(room.admitted).some((each) => each === id || each === guestId) ||
    mayComeBack(spectator && (spectator.tv ? 'tv' : 'watcher'), request.as) ||
    mayComeBack(leaver?.role, request.as);
  // A made-up name would not tell the host who is at the door.
  const own = given && room.options.generatedNames ? checkName(room, account ?? request.name ?? '', world) : null;
  const knockName = own ? (own.ok ? own.name : GUEST_NAME) : name;
  const stopped = wasLetIn ? null : askToEnter(room, { id, name: knockName, ...(tv && { tv }) }, world.now);
  if (stopped) return stopped;
  dropKnock(room, id);
  if (request.as !== 'player') {
    noteSpectator(room, id, { name, tv });
    return { ok: true, knocking: false, name: tv ? null : name };
  }

  if (!makeRoom(room, world)) return FULL;
  // Someone who left as a guest and has signed in since comes back to the seat that they had.
  const isBack =
    guestId !== undefined && appearancesOf(room, guestId).length > 0 && appearancesOf(room, id).length === 0;
  const others = othersThan(room, isBack ? guestId : id);
  const person = { id: isBack ? guestId : id, name: distinctName(others, name), look: freeLook(others), bot: null };
  const newcomer = newMember({ ...person, registered: account === name }, account, world);
  newcomer.chosen = { name: given ? null : chosenName(name), look: null };
  newcomer.namedByHost = given !== null;
  newcomer.handicap = leaver?.handicap ?? newcomer.handicap;
  delete room.spectators[id];
  for (const each of [id, guestId ?? id]) delete room.leavers[each];
  joinSmallestTeam(room, newcomer);
  room.members.push(newcomer);
  if (isBack) takeOverSeat(room, newcomer, id, world);
  if (mayLead(room, id)) room.hostId ??= id;
  room.used = true;
  return reclaim(room, newcomer, visitor, request, link, world) ?? { ok: true, knocking: false, name: newcomer.name };
}

/** As what they were, or as less. */
function mayComeBack(was: Role | null | undefined, as: Role): boolean {
  return !!was && (was === as || was === 'player' || as === 'tv');
}

/** The name that a newcomer gets, whatever they typed. */
function givenName(
  room: Room,
  spectator: Spectator | undefined,
  leaver: Leaver | undefined,
  world: World,
): string | null {
  if (spectator?.namedByHost && !spectator.tv) return spectator.name;
  if (leaver?.name) return leaver.name;
  return room.options.generatedNames && room.hostId !== null ? generateName(room, world) : null;
}

function reclaim(
  room: Room,
  member: Member,
  visitor: Visitor,
  request: JoinRequest,
  link: Link,
  world: World,
): Refusal | null {
  const { tab = null, attempt = 0, resume = false } = request;
  const sameTab = tab !== null && tab === member.tab;
  if (sameTab ? attempt < member.attempt : resume && tab !== null && member.link !== null) return DISPLACED;
  const { awaySince } = member;
  Object.assign(member, { link, awaySince: null, tab, attempt });
  if (member.id === room.hostId) room.standInId = null;
  if (member.signedInFrom?.id !== visitor.guestId) member.signedInFrom = null;
  updateAccount(room, visitor, world);
  if (visitor.rating !== undefined) member.rating = visitor.rating;
  // A client that comes back by itself repeats its first request, and the player may have picked again since.
  const look = visitor.look ?? (resume ? null : request.look) ?? null;
  if (look !== null && look !== member.chosen.look) chooseLook(room, member, look);
  if (awaySince !== null) dealInLate(room, member, awaySince, world);
  beginAttempt(room, world);
  return null;
}

/** For a member who has claimed a name or signed in, or whose account has been renamed. */
export function updateAccount(room: Room, visitor: Visitor, world: World): Answer {
  const member = memberOf(room, visitor.id);
  const account = accountIn(room, visitor, world);
  if (!member || member.account === account) return OK;
  member.account = account;
  showName(room, member, account === null || member.namedByHost ? member.name : account);
  return OK;
}

/** Anyone can register any name, so an account's is filtered like the rest. Its owner then goes by a guest's. */
function accountIn(room: Room, { account }: Visitor, world: World): string | null {
  return account !== null && checkName(room, account, world).ok ? account : null;
}

export function addBot(room: Room, level: BotLevel, world: World): Answer {
  if (!makeRoom(room, world)) return FULL;
  const bot = newMember(newBot(plain(room.members), level, world.random), null, world);
  joinSmallestTeam(room, bot);
  room.members.push(bot);
  return OK;
}

export function sitDown(room: Room, member: Member, world: World): Answer {
  if (member.playing) return OK;
  const { id } = member;
  if (!makeRoom(room, world, 0)) return FULL;
  // Making room can move members about.
  const seated = memberOf(room, id) as Member;
  seated.playing = true;
  joinSmallestTeam(room, seated);
  return OK;
}

/** Whether one more can play, if need be in place of whoever has been away longest. */
function makeRoom(room: Room, world: World, newMembers = 1): boolean {
  const members = plain(room.members);
  const players = members.filter((member) => member.playing);
  if (players.length < MAX_PLAYERS && members.length + newMembers <= MAX_MEMBERS) return true;
  const [gone] = (players.length < MAX_PLAYERS ? members : players)
    .filter(({ id, awaySince }) => id !== room.hostId && awaySince !== null && world.now - awaySince >= EVICT_MS)
    .sort((a, b) => Number(a.awaySince) - Number(b.awaySince));
  if (gone) dismiss(room, gone.id, 'left', world);
  return gone !== undefined;
}

function newMember(person: Person, account: string | null, world: World): Member {
  const presence = { link: null, awaySince: null, tab: null, attempt: 0, ready: false, joinedAt: world.now };
  const naming = { account, chosen: NOTHING_CHOSEN, namedByHost: false, signedInFrom: null };
  return { ...person, ...presence, ...naming, playing: true, handicap: noHandicap(world.games), tally: newTally() };
}

/** Marks as away whoever holds a seat by one of these. Going by the link keeps a late disconnect from unseating someone who is back. */
export function dropLinks(room: Room, connections: readonly string[], world: World): Answer {
  for (const [index, { link }] of plain(room.members).entries()) {
    if (link && connections.includes(link.connection))
      Object.assign(room.members[index] as Member, { link: null, awaySince: world.now });
  }
  return OK;
}
