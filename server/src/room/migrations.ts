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
    reports: outbox,
  }),
];

export function migrateRoom(stored: { format: number }): Room {
  return { ...migrate<Room>(stored, stored.format, ROOM_MIGRATIONS), format: ROOM_MIGRATIONS.length + 1 };
}
