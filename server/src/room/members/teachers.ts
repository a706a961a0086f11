// A lesson's teachers follow those of its class.

import { type Answer, OK } from '@parlor/shared/answer';
import type { Room } from '../state.ts';
import { plain, type World } from '../world.ts';
import { dismiss } from './departures.ts';
import { banAndAskFirst, spectatorOf } from './door.ts';
import { memberOf } from './roster.ts';

export function setTeachers(room: Room, teachers: string[], world: World): Answer {
  const { group, match, night } = room;
  if (!group?.teachers) return OK;
  const former = plain(group.teachers).filter((id) => !teachers.includes(id));
  group.teachers = [...teachers];
  room.banned = plain(room.banned).filter(({ id }) => !teachers.includes(id));
  for (const id of former) {
    if (match?.hostId === id) delete match.hostId;
    if (night?.privateTo === id) night.privateTo = '';
    const name = (memberOf(room, id) ?? spectatorOf(room, id))?.name;
    if (name === undefined) continue;
    dismiss(room, id, 'removed', world);
    banAndAskFirst(room, { id, name });
  }
  return OK;
}
