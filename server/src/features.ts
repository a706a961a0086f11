import type { GameInfo } from '@parlor/shared/game';
import type { RoomReport } from '@parlor/shared/report';
import { accounts } from './accounts/feature.ts';
import { withWholeNameIndex } from './accounts/name-index.ts';
import { admin } from './admin/feature.ts';
import { challenges } from './challenges/feature.ts';
import { STORED_DELIVERIES } from './deliveries/stored.ts';
import { DAY_MS, type LedgerContext } from './documents/context.ts';
import type { Declarations } from './documents/declaration.ts';
import { STORED_HOUSEKEEPING } from './documents/housekeeping.ts';
import { Ledger } from './documents/ledger.ts';
import type { Feature } from './feature.ts';
import { groups } from './groups/feature.ts';
import { lists } from './lists/feature.ts';
import { nights } from './nights/feature.ts';
import { records } from './records/feature.ts';
import { reports } from './reports/feature.ts';
import type { Settings } from './settings.ts';
import { site } from './site/feature.ts';
import { Shards } from './store/shards.ts';
import type { Store } from './store/store.ts';
import { today } from './today/feature.ts';

/**
 * In the order of a backup, which is the reverse of the order of writing: an attempt before its page, and a page before
 * the records that it moved. So whatever a backup holds, it also holds what that depends on.
 */
export const FEATURES: Feature[] = [
  challenges,
  nights,
  records,
  // It copies what those two have recorded.
  groups,
  { stored: STORED_HOUSEKEEPING },
  accounts,
  lists,
  reports,
  admin,
  { stored: STORED_DELIVERIES },
  site,
  today,
];

export const STORED: Declarations = Object.assign({}, ...FEATURES.map(({ stored }) => stored));
export const SHARDS: Shards = new Shards(STORED);

export function createContext(
  store: Pick<Store, 'players' | 'clock'>,
  games: readonly GameInfo[],
  { matchDays, guestDays }: Pick<Settings, 'matchDays' | 'guestDays'>,
): LedgerContext {
  return {
    ledger: new Ledger(withWholeNameIndex(store.players, STORED), STORED),
    clock: store.clock,
    games,
    matchMs: matchDays * DAY_MS,
    guestMs: guestDays * DAY_MS,
    matchRules: FEATURES.flatMap(({ matchRules }) => matchRules ?? []),
  };
}

/** Idempotent. If it throws, call it again. */
export async function record(context: LedgerContext, report: RoomReport): Promise<void> {
  for (const feature of FEATURES) await feature.record?.(context, report);
}
