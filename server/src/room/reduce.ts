// The one way in which a room changes: what was overdue, then the input, then what follows from it.

import { OK } from '@parlor/shared/answer';
import { copyWith } from '@parlor/shared/copy';
import type { JoinRequest } from '@parlor/shared/protocol';
import { type RoomReport, revisionOf } from '@parlor/shared/report';
import { type CommandInput, runCommand } from './commands.ts';
import { meetDeadlines, noteCaughtUp } from './deadlines.ts';
import { handOverAttempt, waitForPupil } from './kinds/attempt.ts';
import { keepForCircle } from './kinds/group.ts';
import { moveDueBot } from './match/bots.ts';
import { voidMatch } from './match/match.ts';
import { giveBackTime, PULSE_MS } from './match/outages.ts';
import { dropLinks, join, updateAccount, type Visitor } from './members/arrivals.ts';
import { dismiss } from './members/departures.ts';
import { forget } from './members/forget.ts';
import { setWordList } from './members/host.ts';
import { setTeachers } from './members/teachers.ts';
import type { Link, Room } from './state.ts';
import type { NewList } from './word-list.ts';
import { type Reduced, type World, withDraft } from './world.ts';

/** Everything that can happen to a room, as plain data. */
export type Input =
  | CommandInput
  | { type: 'join'; visitor: Visitor; request: JoinRequest; link: Link }
  | { type: 'disconnect'; connections: string[] }
  | { type: 'accountChanged'; visitor: Visitor }
  | { type: 'accountDeleted'; member: string }
  | { type: 'setWordList'; member: string; list: NewList }
  /** The room's timer has run out. */
  | { type: 'tick' }
  /** See outages.ts. */
  | { type: 'pulse' }
  | { type: 'outage' }
  /** The players' records have these reports, by `reportKey`. */
  | { type: 'recorded'; reports: string[] }
  /** The attempt now belongs to this account. */
  | { type: 'handOver'; account: string }
  /** The homework's due date has been moved. */
  | { type: 'wait'; ms: number }
  /** The room is now this circle's. */
  | { type: 'keep'; circle: string }
  /** The class's teachers have changed. */
  | { type: 'teachers'; ids: string[] }
  /** These players, matches and groups have been deleted. */
  | { type: 'forget'; ids: string[] }
  /** By an administrator. */
  | { type: 'close' }
  /** The match's game has thrown. */
  | { type: 'void'; matchId: string };

export function reduce(before: Room, input: Input, world: World): Reduced {
  // A deadline would ask a game that has thrown again, or end a round that is about to get its time back.
  const ready = input.type === 'void' || input.type === 'outage' ? before : meetDeadlines(before, world);
  const { room: changed, answer } = apply(ready, input, world);
  const after = changed === ready ? ready : meetDeadlines(changed, world);
  // A room that differs is a copy which nobody else has seen yet.
  if (after !== before) after.changedAt = world.now;
  return { room: after, answer };
}

function apply(room: Room, input: Input, world: World): Reduced {
  switch (input.type) {
    case 'command':
      return runCommand(room, input, world);
    case 'join':
      return withDraft(room, (draft) => join(draft, input.visitor, input.request, input.link, world));
    case 'disconnect':
      return withDraft(room, (draft) => dropLinks(draft, input.connections, world));
    case 'accountChanged':
      return withDraft(room, (draft) => updateAccount(draft, input.visitor, world));
    case 'accountDeleted':
      return withDraft(room, (draft) => dismiss(draft, input.member, 'deleted', world));
    case 'setWordList':
      return withDraft(room, (draft) => setWordList(draft, input.member, input.list));
    case 'handOver':
      return withDraft(room, (draft) => handOverAttempt(draft, input.account, world));
    case 'wait':
      return withDraft(room, (draft) => waitForPupil(draft, input.ms, world));
    case 'keep':
      return withDraft(room, (draft) => keepForCircle(draft, input.circle));
    case 'teachers':
      return withDraft(room, (draft) => setTeachers(draft, input.ids, world));
    case 'forget':
      return withDraft(room, (draft) => forget(draft, input.ids, world));
    case 'close':
      return { room: copyWith(room, { closed: true }), answer: OK };
    case 'tick':
      return { room: moveDueBot(noteCaughtUp(room, world), world), answer: OK };
    case 'pulse':
      return { room: world.now - room.changedAt < PULSE_MS ? room : copyWith(room, {}), answer: OK };
    case 'outage':
      return { room: giveBackTime(room, world), answer: OK };
    case 'recorded': {
      const reports = room.reports.filter((report) => !input.reports.includes(reportKey(report)));
      return { room: reports.length < room.reports.length ? copyWith(room, { reports }) : room, answer: OK };
    }
    case 'void':
      return withDraft(room, (draft) => (room.match?.id === input.matchId ? voidMatch(draft) : OK));
  }
}

export function reportKey(report: RoomReport): string {
  const matchId = report.kind === 'nightRemoval' ? report.night.id : report.matchId;
  const part = report.kind === 'progress' ? report.attempt.played.length : report.kind === 'round' ? report.number : '';
  return [report.kind, matchId, part, revisionOf(report)].join('/');
}
