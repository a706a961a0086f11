// A group's rooms: a class's lesson, a circle's night, and a night that becomes a circle.

import { type Answer, OK } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/groups';
import { notHost } from '@parlor/shared/refusals/room';
import { deleteDocument } from '../documents/deletion.ts';
import type { FeatureParts } from '../feature.ts';
import { SavedLists } from '../lists/saved-lists.ts';
import { nightReport } from '../room/kinds/group.ts';
import { policyOf } from '../room/kinds/policy.ts';
import { type Room, runningMatch } from '../room/state.ts';
import { isMember, ownedGroup } from './access.ts';
import { bringWeek } from './circle.ts';
import type { Group } from './documents.ts';
import { createGroup, joinCircle } from './groups.ts';
import { recordNight } from './recording.ts';
import { checkRoomForAssignment } from './results.ts';

type Parts = Pick<FeatureParts, 'context' | 'rooms'>;
type Opened = Promise<Answer<{ code: string }>>;

/** Opening one more closes the oldest, since each must hear when a teacher is removed. */
const MAX_LESSON_ROOMS = 10;
/** A circle's room in which people still have seats is the evening's, though every phone may be locked. */
const BREAK_MS = 6 * 3_600_000;

/** The code of its latest room, while somebody is there or a match is under way. A lesson needs its teacher. */
export async function roomInUse({ rooms }: Parts, group: Group): Promise<string | null> {
  const room = await roomOf(rooms, group.id, group.room);
  if (!room) return null;
  const present = room.members.filter(({ id, link }) => link && (group.kind === 'circle' || id === room.hostId));
  return present.length > 0 || runningMatch(room) ? room.code : null;
}

async function roomOf(rooms: Parts['rooms'], id: string, code: string | undefined): Promise<Room | null> {
  const room = code ? await rooms.read(code) : null;
  // One that has expired may have left its code to another.
  return room?.group?.id === id ? room : null;
}

export async function openLesson(
  { context, rooms }: Parts,
  id: string,
  owner: string,
  { listId, reversed }: { listId?: string; reversed: boolean },
): Opened {
  const found = await ownedGroup(context.ledger, id, owner, 'class');
  if (!found.ok) return found;
  const fits = await checkRoomForAssignment(context.ledger, found.group);
  if (!fits.ok) return fits;
  const saved = listId ? await new SavedLists(context).get(owner, listId) : null;
  if (saved?.ok === false) return saved;
  const created = await rooms.createForGroup({
    group: { id, teachers: found.group.owners.map((each) => each.id) },
    list: saved && { owner, entries: saved.list.entries, reversed, listId: saved.list.id },
  });
  if (!created.ok) return created;
  const spare = await context.ledger.transact(async (transaction) => {
    const group = await transaction.get('group', id);
    if (!group) return [];
    const codes = [created.code, ...lessonCodes(group).filter((code) => code !== created.code)];
    await transaction.put('group', id, {
      ...group,
      room: created.code,
      earlierRooms: codes.slice(1, MAX_LESSON_ROOMS),
    });
    return codes.slice(MAX_LESSON_ROOMS);
  });
  for (const code of spare) if (await roomOf(rooms, id, code)) await rooms.close(code);
  return created;
}

/** After a class has gained or lost a teacher. */
export async function updateLessons({ context, rooms }: Parts, id: string): Promise<void> {
  const group = await context.ledger.get('group', id);
  if (group?.kind !== 'class') return;
  const teachers = group.owners.map((owner) => owner.id);
  for (const code of lessonCodes(group)) {
    const known = (await roomOf(rooms, id, code))?.group?.teachers;
    if (known && known.join() !== teachers.join()) await rooms.setTeachers(code, teachers);
  }
}

function lessonCodes({ room, earlierRooms = [] }: Group): string[] {
  return room ? [room, ...earlierRooms] : [];
}

/** A circle has one room at a time, so that one memory of words goes from each to the next. */
export async function openCircleRoom(parts: Parts, id: string, member: string): Opened {
  const { context, rooms } = parts;
  for (;;) {
    const group = await context.ledger.get('group', id);
    if (!group) return refusals.unknownGroup;
    if (!isMember(group, member)) return refusals.notInGroup;
    const latest = await roomOf(rooms, group.id, group.room);
    const isOnBreak = latest?.members.some(({ bot }) => !bot) && context.clock.now() - latest.changedAt < BREAK_MS;
    const isWanted =
      latest && (!latest.used || isOnBreak || latest.reports.length > 0 || (await roomInUse(parts, group)));
    if (isWanted) return { ok: true, code: latest.code };
    // The room also knows the words of a match that was never finished.
    const memory = latest ?? (await context.ledger.get('groupMemory', id));
    const created = await rooms.createForGroup({ group: { id }, memory });
    if (!created.ok) return created;
    const isFirst = await context.ledger.transact(async (transaction) => {
      const now = await transaction.get('group', id);
      if (!now || now.room !== group.room) return false;
      await transaction.put('group', id, { ...now, room: created.code, activeAt: context.clock.now() });
      return true;
    });
    const spare = isFirst ? latest : created;
    if (spare) await rooms.close(spare.code);
    if (isFirst) return created;
  }
}

/** With a name, the host makes a circle of the room's people. Where there is one, a player joins it. Both keep the night. */
export async function keepGroup(
  parts: Parts,
  code: string,
  caller: string,
  name?: string,
): Promise<Answer<{ id: string }>> {
  const { context, rooms } = parts;
  const room = await rooms.read(code);
  const own = room?.members.find(({ id }) => id === caller);
  if (!room || !own || (!room.group && room.hostId !== caller)) return notHost;
  const { isFixed, hasStrangers, pupilsOnly } = policyOf(room);
  if (isFixed || hasStrangers || pupilsOnly) return refusals.cannotKeep;
  const making = !room.group && name ? await foundCircle(parts, room, own, name) : refusals.unknownGroup;
  const made = room.group ? { ...OK, id: room.group.id } : making;
  if (!made.ok) return made;
  const joined = await admit(context, made.id, own);
  if (!joined.ok) return joined;
  if (room.match?.finished) await recordNight(context, made.id, nightReport(room, room.match, room.changedAt));
  return { ok: true, id: made.id };
}

/** The room's circle, if the caller is in it. A missing room answers alike, so that this is no way to try out codes. */
export async function circleIn(
  { context, rooms }: Parts,
  code: string,
  caller: string,
): Promise<Answer<{ id: string | null }>> {
  const id = (await rooms.read(code))?.group?.id;
  const group = id ? await context.ledger.get('group', id) : null;
  return { ok: true, id: group?.kind === 'circle' && isMember(group, caller) ? group.id : null };
}

async function admit(context: Parts['context'], circle: string, person: Room['members'][number]): Promise<Answer> {
  const joined = await joinCircle(context, circle, person);
  if (joined.ok) await bringWeek(context, circle, person.id);
  return joined;
}

async function foundCircle(
  { context, rooms }: Parts,
  { code, members }: Room,
  host: { id: string; name: string },
  name: string,
): Promise<Answer<{ id: string }>> {
  const made = await createGroup(context, host, { kind: 'circle', name, members: [] });
  if (!made.ok) return made;
  // First, since their pages ask whether they are in it as soon as the room has a circle.
  for (const person of members.filter(({ bot }) => !bot)) await admit(context, made.id, person);
  const kept = await rooms.keepForCircle(code, made.id);
  if (kept.ok) await context.ledger.update('group', [made.id], (group) => ({ ...group, room: code }));
  else await deleteDocument(context, 'group', made.id);
  return kept.ok ? made : kept;
}
