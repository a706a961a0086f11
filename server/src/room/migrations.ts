// From a room as an earlier release stored it to today's.

import { type Migration, migrate } from '../migrate.ts';
import type { Room } from './state.ts';

/** The first leads from format 1 to 2. Every node migrates for itself, so a step may depend on the room alone. */
export const ROOM_MIGRATIONS: readonly Migration[] = [
  ({ outbox, night, ...room }) => ({
    ...room,
    changedAt: room.createdAt,
    night: night ? { ...night, history: [] } : null,
    voided: null,
    options: { ...(room.options as object), language: 'en' },
    members: (room.members as Named[]).map((member) => ({
      ...withChosen(member),
      namedByHost: false,
      signedInFrom: null,
    })),
    match: room.match && withChosenSeats(room.match),
    reports: (outbox as object[]).map(withChosenSeats),
  }),
];

type Named = { name: string };

/** Format 1 does not say who chose a name, and named records after whatever the room showed. */
function withChosen(person: Named): object {
  return { ...person, chosen: { name: person.name, look: null } };
}

function withChosenSeats(holder: { seats?: Named[] }): object {
  return holder.seats ? { ...holder, language: 'en', seats: holder.seats.map(withChosen) } : holder;
}

export function migrateRoom(stored: { format: number }): Room {
  return { ...migrate<Room>(stored, stored.format, ROOM_MIGRATIONS), format: ROOM_MIGRATIONS.length + 1 };
}
