import { STORED_PLAYERS } from './accounts/stored.ts';
import { STORED_CHALLENGES } from './challenges/stored.ts';
import type { Declarations } from './documents/declaration.ts';
import { STORED_HOUSEKEEPING } from './documents/housekeeping.ts';
import { STORED_LISTS } from './lists/stored.ts';
import { STORED_MATCHES } from './records/stored.ts';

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
