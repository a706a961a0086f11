// What a room does by itself. Deadlines are data, so any node that holds the room can meet them.

import { OK } from '@parlor/shared/answer';
import { copyWith } from '@parlor/shared/copy';
import { matchTime } from '@parlor/shared/room';
import { policyOf } from './kinds/policy.ts';
import { autoStart, autoStartTime } from './kinds/public.ts';
import { botsToWake, nextBotTime } from './match/bots.ts';
import { handInDrafts } from './match/drafts.ts';
import { beginCountdown, dealRound, finishMatch, finishStage } from './match/match.ts';
import { OUTAGE_MS } from './match/outages.ts';
import { isBriefingOver, LAST_CALL_MS, waitsOnlyForAbsent } from './match/pace.ts';
import { teamBots } from './match/team-play.ts';
import { dropOldKnocks, KNOCK_MS } from './members/door.ts';
import { appointStandIn, standInTime } from './members/host.ts';
import { desertedSince, isAttended } from './members/roster.ts';
import type { Match, Member, Room } from './state.ts';
import { contextOf, gameOf, type World, withDraft } from './world.ts';

/** Moves on their way when the clock runs out still count. */
export const GRACE_MS = 500;
/** A match that everyone has dropped out of waits this long for them, then ends with the rounds that it has. */
export const DESERTED_MS: number = 6 * 3_600_000;

/** One transition leads to another, but never this many times unless a game's clock fails to move on. */
const MAX_TRANSITIONS = 1000;

/** Changes a draft of the room. */
type Transition = (room: Room, world: World) => void;

interface Deadline {
  /** Server time. */
  at: number;
  transition: Transition;
  /** It ends the time for a move, which may still be waiting at another node. */
  endsMoves: boolean;
}

/** The room once everything that is due, and everything that follows from that, has happened. */
export function meetDeadlines(start: Room, world: World): Room {
  let room = start;
  for (let done = 0; done < MAX_TRANSITIONS; done++) {
    const due = earliest(room, world);
    const transition =
      due && due.at <= world.now && dueTime(room, due, world) <= world.now ? due.transition : consequence(room, world);
    if (!transition) return room;
    room = withDraft(room, (draft) => {
      transition(draft, world);
      return OK;
    }).room;
  }
  throw new Error('A room never came to rest.');
}

/** When the room next needs attention, in server time. */
export function nextDeadline(room: Room, world: World): number | null {
  const due = earliest(room, world);
  // This node must be woken on time to say that it has caught up, whether or not the others have.
  const own = due && (isAwaited(room, due, world.arrival?.node) ? due.at : dueTime(room, due, world));
  const at = Math.min(own ?? Infinity, nextBotTime(room) ?? Infinity);
  return at === Infinity ? null : at;
}

/** A node's tick queues behind the moves that reached it earlier, so by now it has none left from before the deadline. */
export function noteCaughtUp(room: Room, world: World): Room {
  const { arrival } = world;
  const due = earliest(room, world);
  if (!room.match || !arrival || !due || arrival.at < due.at || !isAwaited(room, due, arrival.node)) return room;
  return copyWith(room, {
    match: copyWith(room.match, { caughtUp: { ...room.match.caughtUp, [arrival.node]: arrival.at } }),
  });
}

/** A deadline for moves waits until every node with a player has caught up with it, or counts as out of action. */
function dueTime(room: Room, due: Deadline, { arrival }: World): number {
  if (!arrival || !due.endsMoves) return due.at;
  const isBehind = ({ link, playing }: Member): boolean =>
    playing && link !== null && isAwaited(room, due, link.node) && (link.node !== arrival.node || arrival.at < due.at);
  return room.members.some(isBehind) ? due.at + OUTAGE_MS : due.at;
}

function isAwaited({ match, members }: Room, due: Deadline, node: string | undefined): boolean {
  if (!due.endsMoves || node === undefined || (match?.caughtUp?.[node] ?? 0) >= due.at) return false;
  return members.some(({ playing, link }) => playing && link?.node === node);
}

function earliest(room: Room, world: World): Deadline | null {
  let first: Deadline | null = null;
  const consider = (at: number | null, transition: Transition, offset = 0): void => {
    if (at === null || (first && first.at <= at + offset)) return;
    first = { at: at + offset, transition, endsMoves: transition === endStage || transition === expireTurns };
  };
  consider(standInTime(room), appointStandIn);
  consider(room.startsAt, autoStart);
  for (const knock of room.knocks) consider(knock.at, dropOldKnocks, KNOCK_MS);

  const { match } = room;
  if (match && !match.finished && !policyOf(room).outlastsAbsence) consider(desertedSince(room), endMatch, DESERTED_MS);
  if (!match || match.clock.pausedAt !== null) return first;
  if (match.phase === 'playing') {
    consider(match.until, endStage, match.clock.offset + GRACE_MS);
    consider(match.lastCall, endStage, match.clock.offset);
    consider(gameOf(world.games, match.game).turns?.deadline(match.round) ?? null, expireTurns, match.clock.offset);
  } else {
    consider(match.until, moveOn, match.clock.offset);
  }
  return first;
}

/** What follows from the state alone, whatever the time. */
function consequence(room: Room, world: World): Transition | null {
  const { match } = room;
  const startsAt = autoStartTime(room, world.now);
  if ((startsAt === null) !== (room.startsAt === null)) return (draft) => Object.assign(draft, { startsAt });
  if (!match || match.finished) return null;
  if (match.phase !== 'playing') {
    const goesOn = match.held ? isBriefingOver(room, match) : match.until === null && isAttended(room, match);
    return goesOn ? inMatch(beginCountdown) : null;
  }

  const game = gameOf(world.games, match.game);
  if (game.isOver(match.round)) return endStage;
  const length = match.until === null ? game.roundMs(match.round, contextOf(room, match, world)) : null;
  if (length !== null) {
    return inMatch((_room, draft) => {
      draft.until = matchTime(match.clock, world.now) + length;
    });
  }
  if (waitsOnlyForAbsent(room, match, world) === (match.lastCall === null)) {
    return inMatch((_room, draft) => {
      draft.lastCall = match.lastCall === null ? matchTime(match.clock, world.now) + LAST_CALL_MS : null;
    });
  }
  const bots = teamBots(room, match, game);
  if (bots) {
    return inMatch((_room, draft) => {
      draft.bots = bots;
    });
  }
  const woken = botsToWake(match, world);
  if (!woken) return null;
  return inMatch((_room, draft) => {
    for (const [index, bot] of woken) draft.bots[index] = bot;
  });
}

function inMatch(run: (room: Room, match: Match, world: World) => void): Transition {
  return (room, world) => room.match && run(room, room.match, world);
}

const endStage = inMatch(finishStage);
const endMatch = inMatch(finishMatch);

const expireTurns = inMatch((room, match, world) => {
  const { turns } = gameOf(world.games, match.game);
  const due = turns?.deadline(match.round) ?? null;
  handInDrafts(room, match, due, world);
  if (turns?.deadline(match.round) === due) turns?.expire(match.round, contextOf(room, match, world));
});

/** A countdown or a reveal has run out. */
const moveOn = inMatch((room, match, world) => {
  if (match.held) match.until = null;
  else if (match.finished) Object.assign(match, { phase: 'over', since: match.until, until: null });
  else if (isAttended(room, match)) dealRound(room, match, world);
  else match.until = null;
});
