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
    ...withOneWordMemory(room.memory as Record<string, { used?: string } | null>, room.game as string),
    options: {
      ...(room.options as object),
      waitForHost: false,
      private: false,
      listed: false,
      generatedNames: false,
      language: 'en',
    },
    closed: false,
    teamCount: 0,
    pairing: null,
    startsAt: null,
    banned: (room.banned as string[]).map((id) => ({ id, name: '' })),
    spectators: {},
    spectatorsUnlisted: true,
    members: (room.members as Named[]).map((member) => ({
      ...withChosen(member),
      namedByHost: false,
      signedInFrom: null,
      ready: false,
      joinedAt: room.createdAt,
    })),
    match: room.match && {
      ...withChosenSeats(room.match),
      held: false,
      lastCall: null,
      addedSeconds: 0,
      shelved: false,
      teammates: [],
    },
    reports: (outbox as object[]).map(withChosenSeats),
  }),
  (stored) => {
    const { match, members, spectators } = stored as unknown as Room;
    const here = [...members.map(({ id }) => id), ...Object.keys(spectators)];
    return {
      ...stored,
      leavers: {},
      match: match?.finished ? { ...match, onlookers: here } : match,
    };
  },
];

type Named = { name: string };

/** Format 1 does not say who chose a name, and named records after whatever the room showed. */
function withChosen(person: Named): object {
  return { ...person, chosen: { name: person.name, look: null } };
}

function withChosenSeats(holder: { seats?: Named[] }): object {
  return holder.seats ? { ...holder, language: 'en', seats: holder.seats.map(withChosen) } : holder;
}

/** Format 1 has each game remember its own words. Those of the game in hand are the latest. */
function withOneWordMemory(byGame: Record<string, { used?: string } | null>, latest: string): object {
  const newestFirst = [byGame[latest], ...Object.values(byGame)].flatMap(
    (own) => own?.used?.split('\n').reverse() ?? [],
  );
  const words = [...new Set(newestFirst)].filter(Boolean).reverse();
  const memory = Object.entries(byGame).map(([game, own]) => {
    const { used: _moved, ...rest } = own ?? {};
    return [game, Object.keys(rest).length > 0 ? rest : null];
  });
  return { memory: Object.fromEntries(memory), drawn: { used: words.join('\n'), earlier: '' } };
}

export function migrateRoom(stored: { format: number }): Room {
  return { ...migrate<Room>(stored, stored.format, ROOM_MIGRATIONS), format: ROOM_MIGRATIONS.length + 1 };
}
