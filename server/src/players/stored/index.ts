import { STORED_CHALLENGES } from './challenges.ts';
import type { Declarations } from './declaration.ts';
import { STORED_HOUSEKEEPING } from './housekeeping.ts';
import { STORED_LISTS } from './lists.ts';
import { STORED_MATCHES } from './matches.ts';
import { STORED_PLAYERS } from './players.ts';

/**
 * In the order of a backup, which is the reverse of the order of writing: an attempt before its page, and a page before
 * the records that it moved. So whatever a backup holds, it also holds what that depends on.
 */
export const STORED: Declarations = {
  ...STORED_CHALLENGES,
  ...STORED_MATCHES,
  ...STORED_HOUSEKEEPING,
  ...STORED_PLAYERS,
  ...STORED_LISTS,
};
