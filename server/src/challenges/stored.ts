import { type Answer, OK } from '@parlor/shared/answer';
import { nameKey } from '@parlor/shared/name';
import { z } from 'zod';
import type { LedgerContext } from '../documents/context.ts';
import { type Declarations, reaches, type Tie } from '../documents/declaration.ts';
import { deleteDocument } from '../documents/deletion.ts';
import { ascending, descending, latestFirst } from '../documents/indexes.ts';
import { renamed, withSeatOf } from '../records/stored.ts';
import type { IndexEntry } from '../store/players.ts';
import type { Sharding } from '../store/shards.ts';
import { readPlayed, saveAttempt } from './attempts.ts';
import { expiryOf } from './challenges.ts';
import { joinStreaks, seriesOf } from './days.ts';
import type { Attempt, ChallengeDocuments } from './documents.ts';
import {
  ATTEMPT_NAMES,
  ATTEMPTS_AT,
  ATTEMPTS_BY,
  CHALLENGES_BY,
  DAILIES,
  HANDED_OVER,
  LATEST_ANSWERS,
  RANKED,
} from './documents.ts';
import { eraseChallenge, eraseOwnAttempts } from './erase.ts';
import { attemptKey, blobsOfAttempt, pagesOf, rankedTry } from './tries.ts';

const AT_ITS_TIME = { since: ({ expiresAt }: { expiresAt: number }) => expiresAt, lasts: () => 0 };

/** A challenge changes together with its attempts and its rankings. */
const sharding: Sharding = {
  name: 'challenges',
  count: 16,
  keyedIndexes: [ATTEMPTS_AT, ATTEMPT_NAMES, HANDED_OVER, RANKED, LATEST_ANSWERS],
  otherIndexes: [CHALLENGES_BY, DAILIES, ATTEMPTS_BY],
};

const made: Tie = {
  index: CHALLENGES_BY,
  async erase(context, ids) {
    for (const id of ids) await deleteDocument(context, 'challenge', id);
  },
  async *export({ ledger }, ids) {
    for (const { dealKey: _dealKey, ...challenge } of await ledger.getAll('challenge', ids))
      yield { ...challenge, type: 'challenge' };
  },
  async handOver({ ledger }, ids, _guest, ownerId) {
    await ledger.update('challenge', ids, (challenge) => ({ ...challenge, ownerId }));
    return OK;
  },
};

const attempted: Tie = {
  index: ATTEMPTS_BY,
  erase: eraseOwnAttempts,
  async *export({ ledger }, keys) {
    for (const attempt of await ledger.getAll('attempt', keys)) {
      const tries = attempt.tries.map(async (done) => ({ ...done, played: await readPlayed(ledger, attempt, done) }));
      yield {
        type: 'attempt',
        page: `c/${attempt.challenge}`,
        name: attempt.name,
        found: attempt.search?.found,
        shown: attempt.search?.shown,
        underWay: attempt.open,
        tries: await Promise.all(tries),
      };
    }
  },
  handOver: handOverAttempts,
  rename: ({ ledger }, keys, renaming) =>
    ledger.update('attempt', keys, (attempt) =>
      reaches(renaming, attempt.challenge)
        ? { ...attempt, name: renamed(attempt.name, renaming, attempt.homework) }
        : attempt,
    ),
};

const streaks: Tie = {
  index: null,
  erase: ({ ledger }, keys) => ledger.erase('streaks', keys),
  async *export({ ledger }, keys) {
    for (const { series } of await ledger.getAll('streaks', keys)) yield { type: 'streaks', series };
  },
  handOver: ({ ledger }, _keys, guest, account) =>
    ledger.transact(async (transaction) => {
      const brought = await transaction.get('streaks', guest);
      if (!brought) return OK;
      const { series = {} } = (await transaction.get('streaks', account)) ?? {};
      for (const [key, streak] of Object.entries(brought.series)) series[key] = joinStreaks(streak, series[key]);
      await transaction.put('streaks', account, { series, at: brought.at, registered: true });
      await transaction.remove('streaks', guest);
      return OK;
    }),
};

export const STORED_CHALLENGES: Declarations<keyof ChallengeDocuments> = {
  challenge: {
    sharding,
    entries: ({ kind, game, language, ownerId, createdAt, allDay }, key) => [
      ...(ownerId && kind !== 'practice' ? [latestFirst(CHALLENGES_BY, ownerId, createdAt, key)] : []),
      ...(kind === 'daily' && !allDay ? [latestFirst(DAILIES, seriesOf(game, language), createdAt, key)] : []),
    ],
    blobs: ({ dealKey }) => [dealKey],
    backup: {
      shape: { id: z.string(), expiresAt: z.number() },
      // A daily that nobody has tried is only a sign that a server has been asked for it.
      isIncidental: ({ kind }) => kind === 'daily',
    },
    expiry: {
      ...AT_ITS_TIME,
      async retime(context, challenge, id) {
        const expiresAt = expiryOf(challenge, context);
        await context.ledger.store.expireBlobs([challenge.dealKey], expiresAt);
        await context.ledger.update('challenge', [id], (each) => ({ ...each, expiresAt }));
        await context.ledger.update('spread', [id], (each) => ({ ...each, expiresAt }));
      },
    },
    ties: [made],
    erase: eraseChallenge,
  },
  attempt: {
    sharding,
    entries: attemptEntries,
    blobs: blobsOfAttempt,
    backup: {
      shape: { challenge: z.string(), player: z.string(), tries: z.array(z.object({ points: z.number() })) },
      restore: saveAttempt,
    },
    expiry: {
      ...AT_ITS_TIME,
      async retime({ ledger }, attempt, key) {
        const { expiresAt } = (await ledger.get('challenge', attempt.challenge)) ?? attempt;
        if (expiresAt === attempt.expiresAt) return;
        await ledger.store.expireBlobs(blobsOfAttempt(attempt), expiresAt);
        await ledger.update('attempt', [key], (each) => ({ ...each, expiresAt }));
      },
    },
    ties: [attempted],
    people: ({ player, name, challenge, erased }) => (erased ? [] : [{ id: player, name, at: `c/${challenge}` }]),
  },
  spread: { sharding, backup: null, expiry: AT_ITS_TIME, ties: [] },
  streaks: {
    backup: { shape: { series: z.object({}), at: z.number() } },
    expiry: {
      since: ({ at, registered }) => (registered ? null : at),
      lasts: ({ guestMs }) => guestMs,
      // The guest may have claimed a name since their last daily.
      async expire(transaction, player) {
        const kept = (await transaction.get('player', player))?.account && (await transaction.get('streaks', player));
        await (kept
          ? transaction.put('streaks', player, { ...kept, registered: true })
          : transaction.remove('streaks', player));
      },
    },
    ties: [streaks],
  },
};

function attemptEntries(attempt: Attempt, key: string): IndexEntry[] {
  const { challenge, player, begunBy } = attempt;
  const entries: IndexEntry[] = attempt.erased ? [] : [[ATTEMPTS_BY, `${player}\t${key}`]];
  if (!attempt.daily) entries.push([ATTEMPTS_AT, `${challenge}\t${key}`]);
  if (attempt.homework && attempt.name) entries.push([ATTEMPT_NAMES, `${challenge}\t${nameKey(attempt.name)}\t${key}`]);
  if (begunBy) entries.push([HANDED_OVER, `${challenge}\t${begunBy}\t${key}`]);
  const best = rankedTry(attempt);
  if (!best) return entries;
  // Of equal scores, the quicker comes first, and then the earlier.
  const order = descending(best.points) + ascending(best.ms) + ascending(best.finishedAt);
  return [
    ...entries,
    [RANKED, `${challenge}\t${order}\t${key}`],
    latestFirst(LATEST_ANSWERS, challenge, best.finishedAt, key),
  ];
}

/** Where the account has an attempt too, both stand: the guest may be another pupil at the same device. */
async function handOverAttempts(
  { ledger }: LedgerContext,
  keys: string[],
  guest: string,
  account: string,
): Promise<Answer> {
  for (const attempt of await ledger.getAll('attempt', keys)) {
    const [from, to] = [attemptKey(attempt.challenge, guest), attemptKey(attempt.challenge, account)];
    if (await ledger.get('attempt', to)) continue;
    // Pages first, since a repeat no longer finds an attempt that has moved.
    await ledger.update('match', pagesOf(attempt), (match) =>
      match.attemptAt ? withSeatOf(match, guest, (seat) => ({ ...seat, id: account })) : match,
    );
    await ledger.transact(async (transaction) => {
      const moving = await transaction.get('attempt', from);
      if (!moving || (await transaction.get('attempt', to))) return;
      const tries = moving.tries.map((done) => ({ playedBy: guest, ...done }));
      await saveAttempt(transaction, to, { ...moving, player: account, begunBy: guest, tries });
      await saveAttempt(transaction, from, null);
    });
  }
  return OK;
}
