// A member's command: counted once, allowed or not, and handed to whatever carries it out.

import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import { copyWith } from '@parlor/shared/copy';
import type { RoomAction as Action, Command, RoomCommand } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/room';
import { orderInAttempt } from './kinds/attempt.ts';
import * as controls from './match/controls.ts';
import { keepDraft } from './match/drafts.ts';
import { runGameAction } from './match/game-actions.ts';
import { endNight, startMatch } from './match/match.ts';
import { playMove } from './match/move.ts';
import { markReady } from './match/pace.ts';
import { addBot, DISPLACED, sitDown } from './members/arrivals.ts';
import { dismiss, remove, standUp } from './members/departures.ts';
import { admit, banAndAskFirst, noteLeaver, renameSpectator, spectatorOf, turnAway, unban } from './members/door.ts';
import { handOver, isInCharge, MATCH_RUNNING, NO_SUCH_MEMBER, NOT_HOST, rename, setHandicap } from './members/host.ts';
import { chooseLook, chooseName } from './members/names.ts';
import { memberOf } from './members/roster.ts';
import { suggest, withdrawSuggestion } from './members/suggestions.ts';
import { moveToTeam, setTeams } from './members/teams.ts';
import { chooseGame, planNight } from './night/choice.ts';
import { returnToLobby } from './night/night.ts';
import { setOptions } from './options.ts';
import { answerIn, receiptOf, withReceipt } from './receipts.ts';
import { type Member, type Receipt, type Room, runningMatch, shownMatch } from './state.ts';
import { type Reduced, type World, withDraft } from './world.ts';

export const NOT_MEMBER: Refusal = refusals.notAPlayer;

export interface CommandInput {
  type: 'command';
  member: string;
  connection: string;
  command: Command;
}

export function runCommand(room: Room, input: CommandInput, world: World): Reduced<{ reply?: unknown }> {
  const { member: id, connection, command } = input;
  const member = memberOf(room, id);
  if (!member && !isRoomCommand(command)) return withDraft(room, (draft) => runGameAction(draft, id, command, world));
  if (!member)
    return withDraft(room, (draft) => (command.type === 'leave' ? noteLeaver(draft, id, 'left') : NOT_MEMBER));
  const earlier = receiptOf(room, id, command.id);
  if (earlier) return { room, answer: answerIn(earlier) };
  // A node that wakes from a freeze still holds commands of connections that have long since moved on.
  if (member.link?.connection !== connection) return { room, answer: DISPLACED };

  const next: Reduced<{ reply?: unknown }> = !isRoomCommand(command)
    ? withDraft(room, (draft) => runGameAction(draft, id, command, world))
    : command.type === 'move'
      ? playMove(room, id, command, world)
      : withDraft(room, (draft) => carryOut(draft, id, command, world));
  const { answer } = next;
  if (!answer.ok || command.type === 'leave') return next;
  const receipt: Receipt = answer.reply === undefined ? [command.id] : [command.id, answer.reply];
  // A room that differs is a copy which nobody else has seen yet.
  const after = next.room === room ? copyWith(room) : next.room;
  after.receipts = withReceipt(after, id, receipt);
  return { room: after, answer: answerIn(receipt) };
}

/** Anything but a move. */
type Order = Exclude<Action, { type: 'move' }>;

const AUTHORITY: Record<Order['type'], 'member' | 'stand-in' | 'host'> = {
  setPlaying: 'member',
  setName: 'member',
  setLook: 'member',
  suggest: 'member',
  withdrawSuggestion: 'member',
  ready: 'member',
  draft: 'member',
  leave: 'member',
  choose: 'stand-in',
  planNight: 'stand-in',
  setTeams: 'stand-in',
  moveToTeam: 'stand-in',
  addBot: 'stand-in',
  removeBot: 'stand-in',
  start: 'stand-in',
  lobby: 'stand-in',
  endNight: 'stand-in',
  pause: 'stand-in',
  resume: 'stand-in',
  skip: 'stand-in',
  addTime: 'stand-in',
  endStage: 'stand-in',
  endRound: 'stand-in',
  abandonRound: 'stand-in',
  endMatch: 'stand-in',
  setOptions: 'host',
  remove: 'host',
  rename: 'host',
  handOver: 'host',
  setHandicap: 'host',
  admit: 'host',
  turnAway: 'host',
  unban: 'host',
};

export function isRoomCommand(command: Pick<Command, 'type'>): command is RoomCommand {
  return command.type === 'move' || Object.hasOwn(AUTHORITY, command.type);
}

function carryOut(room: Room, id: string, action: Order, world: World): Answer {
  const needed = AUTHORITY[action.type];
  if (needed === 'host' ? id !== room.hostId : needed === 'stand-in' && !isInCharge(room, id)) return NOT_HOST;
  // Whoever is in charge is at work, so the wait for them begins again.
  if (needed !== 'member') room.startsAt = null;
  const own = orderInAttempt(room, action.type, world);
  if (own) return own;

  switch (action.type) {
    case 'leave':
      return dismiss(room, id, 'left', world);
    case 'setPlaying': {
      const member = memberOf(room, id) as Member;
      return action.playing ? sitDown(room, member, world) : standUp(room, member);
    }
    case 'setName':
      return chooseName(room, memberOf(room, id) as Member, action.name, world);
    case 'setLook':
      return chooseLook(room, memberOf(room, id) as Member, action.look);
    case 'suggest':
      return suggest(room, memberOf(room, id) as Member, action, world);
    case 'withdrawSuggestion':
      return withdrawSuggestion(room, id, action);
    case 'ready':
      return markReady(room, memberOf(room, id) as Member);
    case 'setOptions':
      return setOptions(room, action.options, world);
    case 'admit':
      return admit(room, action.member, action.allow);
    case 'turnAway':
      return turnAway(room, action.member);
    case 'unban':
      return unban(room, action.member);
    case 'remove':
    case 'removeBot':
    case 'rename':
    case 'handOver':
    case 'setHandicap':
      return onMember(room, action, world);
    case 'choose':
    case 'planNight':
    case 'setTeams':
    case 'moveToTeam':
    case 'addBot':
    case 'start':
    case 'lobby':
    case 'endNight':
      return runningMatch(room) ? MATCH_RUNNING : betweenMatches(room, action, world);
    default:
      return inMatch(room, id, action, world);
  }
}

type Of<Type extends Action['type']> = Extract<Action, { type: Type }>;

function onMember(
  room: Room,
  action: Of<'remove' | 'removeBot' | 'rename' | 'handOver' | 'setHandicap'>,
  world: World,
): Answer {
  const member = memberOf(room, action.member);
  const spectator = member ? undefined : spectatorOf(room, action.member);
  if (spectator && action.type === 'rename') return renameSpectator(room, spectator, action.name, world);
  if (spectator && action.type === 'remove') {
    noteLeaver(room, action.member, 'removed');
    banAndAskFirst(room, { id: action.member, name: spectator.name });
    return OK;
  }
  if (!member) return NO_SUCH_MEMBER;
  switch (action.type) {
    case 'removeBot':
      return member.bot ? remove(room, member, world) : refusals.notABot;
    case 'remove':
      return remove(room, member, world);
    case 'rename':
      return rename(room, member, action.name, world);
    case 'handOver':
      return handOver(room, member);
    case 'setHandicap':
      return setHandicap(member, action.handicap, world);
  }
}

function betweenMatches(
  room: Room,
  action: Of<'choose' | 'planNight' | 'setTeams' | 'moveToTeam' | 'addBot' | 'start' | 'lobby' | 'endNight'>,
  world: World,
): Answer {
  switch (action.type) {
    case 'choose':
      return chooseGame(room, action, world);
    case 'planNight':
      return planNight(room, action.games, world);
    case 'setTeams':
      return setTeams(room, action.count, world);
    case 'moveToTeam': {
      const member = memberOf(room, action.member);
      return member ? moveToTeam(room, member, action.team) : NO_SUCH_MEMBER;
    }
    case 'addBot':
      return addBot(room, action.level ?? 'easy', world);
    case 'start':
      return startMatch(room, action.explain ?? false, world);
    case 'lobby':
      return returnToLobby(room);
    case 'endNight':
      return endNight(room, world);
  }
}

function inMatch(
  room: Room,
  id: string,
  action: Extract<Order, { round: number }> | Of<'pause' | 'resume'>,
  world: World,
): Answer {
  const match = shownMatch(room);
  if (!match) return controls.NO_MATCH;
  if ('round' in action && action.round !== room.round) return controls.STALE_ROUND;
  switch (action.type) {
    case 'draft':
      return controls.notInPlay(match) ?? keepDraft(match, id, action.move, world);
    case 'pause':
      return controls.pause(match, world);
    case 'resume':
      return controls.resume(match, world);
    case 'skip':
      return controls.skip(match, world);
    case 'addTime':
      return controls.addTime(match, action.seconds, world);
    case 'endStage':
      return controls.endStage(room, match, action.stage, world);
    case 'endRound':
      return controls.endRound(room, match, world);
    case 'abandonRound':
      return controls.abandonRound(room, match, id, world);
    case 'endMatch':
      return controls.endMatch(room, match, id, world);
  }
}
