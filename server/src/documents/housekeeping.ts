import { z } from 'zod';
import type { Declarations } from './declaration.ts';
import { IN_ROOMS, UNERASED } from './indexes.ts';

export const STORED_HOUSEKEEPING: Declarations<'removal' | 'retention' | 'backups'> = {
  removal: {
    entries: ({ erased, inRooms }, key) => (!erased ? [[UNERASED, key]] : inRooms ? [[IN_ROOMS, key]] : []),
    backup: { shape: { at: z.number() }, isIncidental: () => true },
    expiry: { since: ({ erased, at }) => (erased ? at : null), lasts: ({ guestMs }) => guestMs },
    ties: [],
  },
  backups: { backup: null, expiry: null, ties: [] },
  retention: { backup: null, expiry: null, ties: [] },
};
