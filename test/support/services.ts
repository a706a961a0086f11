// Every feature's service on one store, as their routes make them, for tests and benchmarks that need no server.

import { Accounts } from '@parlor/server/accounts/accounts';
import { PASSWORDS, type Passwords } from '@parlor/server/accounts/passwords';
import { bringingBelongings, identify } from '@parlor/server/accounts/sessions';
import { TokenWatch } from '@parlor/server/accounts/token-watch';
import { Administration } from '@parlor/server/admin/administration';
import { Transfer } from '@parlor/server/admin/transfer';
import { Challenges } from '@parlor/server/challenges/challenges';
import { ChallengeStandings } from '@parlor/server/challenges/standings';
import type { NameFilter } from '@parlor/server/documents/context';
import { type LiveRooms, tidy } from '@parlor/server/documents/tidy';
import { createContext, record } from '@parlor/server/features';
import { SavedLists } from '@parlor/server/lists/saved-lists';
import { Records } from '@parlor/server/records/records';
import { HostedMatches } from '@parlor/server/reports/hosted-matches';
import type { Store } from '@parlor/server/store/store';
import type { GameInfo } from '@parlor/shared/game';
import type { RoomReport } from '@parlor/shared/report';

export interface PlayersOptions {
  store: Pick<Store, 'players' | 'clock'>;
  games: readonly GameInfo[];
  settings: { matchDays: number; guestDays: number; privateRooms?: boolean };
  isRude?: NameFilter;
  /** For cheaper hashing. */
  passwords?: Passwords;
}

export type Players = ReturnType<typeof createPlayers>;

export function createPlayers({ store, games, settings, isRude = () => false, passwords = PASSWORDS }: PlayersOptions) {
  const context = createContext(store, games, settings);
  return {
    identify: (token: string, guestToken?: string) => identify(context.ledger, token, guestToken),
    tokenWatch: new TokenWatch(context.ledger),
    record: (report: RoomReport) => record(context, report),
    tidy: (rooms: LiveRooms) => tidy(context, rooms),
    handOver: (guestToken: string, account: string) =>
      bringingBelongings(context, guestToken, Promise.resolve({ ok: true, id: account } as any)),
    records: new Records(context, isRude),
    hosted: new HostedMatches(context),
    accounts: new Accounts(context, passwords, isRude),
    admin: new Administration(context, passwords),
    transfer: new Transfer(context),
    lists: new SavedLists(context),
    challenges: new Challenges(context),
    challengeStandings: new ChallengeStandings(context, { isRude, privateRooms: settings.privateRooms }),
  };
}
