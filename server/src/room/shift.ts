// From one clock to another: rooms go by their store's steady clock, and records and backups by the date.

import type { RoomReport } from '@parlor/shared/report';
import { create } from 'mutative';
import type { Room } from './state.ts';

export function shiftReport(report: RoomReport, ms: number): RoomReport {
  if (report.kind === 'progress') return { ...report, startedAt: report.startedAt + ms, at: report.at + ms };
  if (report.kind === 'round') return report;
  const { group } = report;
  const night = group?.night && { group: { ...group, night: { ...group.night, at: group.night.at + ms } } };
  if (report.kind !== 'match') return { ...report, ...night };
  return { ...report, startedAt: report.startedAt + ms, finishedAt: report.finishedAt + ms, ...night };
}

/** Games run on match time, and so need no shift. */
export function shiftRoom(before: Room, ms: number): Room {
  const [draft, finish] = create(before as object);
  const room = draft as Room;
  room.createdAt += ms;
  room.changedAt += ms;
  if (room.startsAt !== null) room.startsAt += ms;
  for (const knock of room.knocks) knock.at += ms;
  for (const member of room.members) {
    member.joinedAt += ms;
    if (member.awaySince !== null) member.awaySince += ms;
  }
  if (room.attempt?.waitsUntil !== undefined) room.attempt.waitsUntil += ms;
  if (room.match) {
    room.match.startedAt += ms;
    room.match.clock.offset += ms;
    const { caughtUp = {} } = room.match;
    for (const [node, at] of Object.entries(caughtUp)) caughtUp[node] = at + ms;
  }
  room.reports = before.reports.map((report) => shiftReport(report, ms));
  return finish() as Room;
}
