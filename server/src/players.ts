// The way in to players' records, for the rooms, the routes and the command line.

import type { Answer } from '@parlor/shared/answer';
import type { GameInfo } from '@parlor/shared/game';
import type { Report } from '@parlor/shared/report';
import { Accounts } from './accounts/accounts.ts';
import { withWholeNameIndex } from './accounts/name-index.ts';
import { Passwords } from './accounts/passwords.ts';
import { type Identity, identify } from './accounts/sessions.ts';
import { TokenWatch } from './accounts/token-watch.ts';
import { Administration } from './admin/administration.ts';
import { Transfer } from './admin/transfer.ts';
import { Challenges } from './challenges/challenges.ts';
import { ChallengeStandings } from './challenges/standings.ts';
import type { NameFilter } from './documents/context.ts';
import { DAY_MS, type RecordsContext } from './documents/context.ts';
import { Ledger } from './documents/ledger.ts';
import { type LiveRooms, tidy } from './documents/tidy.ts';
import { handOver } from './documents/ties.ts';
import { STORED } from './features.ts';
import { SavedLists } from './lists/saved-lists.ts';
import type { Logger } from './log.ts';
import { record } from './records/recording.ts';
import { Records } from './records/records.ts';
import { HostedMatches } from './reports/hosted-matches.ts';
import type { Store } from './store/store.ts';

export interface PlayersOptions {
  store: Pick<Store, 'players' | 'clock'>;
  log: Logger;
  games: readonly GameInfo[];
  settings: { matchDays: number; guestDays: number; privateRooms?: boolean };
  /** Keeps names off accounts and leaderboards. The command line shows none, so it loads no word data. */
  isRude?: NameFilter;
  /** Cheaper hashing, for tests. */
  passwords?: Passwords;
}

export interface Players {
  /** A guest costs no write until they finish a match. */
  identify(token: string, guestToken?: string): Promise<Answer<Identity>>;
  tokenWatch: TokenWatch;
  /** Idempotent. If it throws, call it again. */
  record(report: Report): Promise<void>;
  /** Call every few minutes, on any or every node. */
  tidy(rooms: LiveRooms): Promise<void>;
  /** Gives an account what the guest who has signed in to it owns. */
  handOver(guestToken: string, account: string): Promise<Answer>;
  records: Records;
  hosted: HostedMatches;
  accounts: Accounts;
  admin: Administration;
  transfer: Transfer;
  lists: SavedLists;
  challenges: Challenges;
  challengeStandings: ChallengeStandings;
  games: readonly GameInfo[];
  log: Logger;
}

export function createPlayers({
  store,
  log,
  games,
  settings,
  isRude = () => false,
  passwords = new Passwords(),
}: PlayersOptions): Players {
  const context: RecordsContext = {
    ledger: new Ledger(withWholeNameIndex(store.players), STORED),
    clock: store.clock,
    games,
    matchMs: settings.matchDays * DAY_MS,
    guestMs: settings.guestDays * DAY_MS,
  };
  return {
    identify: (token, guestToken) => identify(context.ledger, token, guestToken),
    tokenWatch: new TokenWatch(context.ledger),
    record: (report) => record(context, report),
    tidy: (rooms) => tidy(context, rooms),
    handOver: (guestToken, account) => handOver(context, guestToken, account),
    records: new Records(context, isRude),
    hosted: new HostedMatches(context),
    accounts: new Accounts(context, passwords, isRude),
    admin: new Administration(context, passwords),
    transfer: new Transfer(context),
    lists: new SavedLists(context),
    challenges: new Challenges(context),
    challengeStandings: new ChallengeStandings(context, { isRude, privateRooms: settings.privateRooms }),
    games,
    log,
  };
}
