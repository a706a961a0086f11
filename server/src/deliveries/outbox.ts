// Finished matches on their way to other programs. Each is stored before its room lets go of the report, and removed
// only once it has been taken, so it arrives at least once. A game waits for the store alone, never for a receiver.

import { once } from 'node:events';
import type { RoomReport } from '@parlor/shared/report';
import type { LostTry } from '../challenges/lost-try.ts';
import type { LedgerContext } from '../documents/context.ts';
import { ascending, keyOf } from '../documents/indexes.ts';
import type { Logger } from '../log.ts';
import { ageIndex } from '../store/shards.ts';
import { messageOf } from '../store/store.ts';
import { type FinishedMatch, finishedMatch } from './finished-match.ts';
import { DUE, type ReceiverName } from './stored.ts';

export const MAX_BACKLOG = 10_000;
const AT_ONCE = 8;
const ANSWER_MS = 15_000;
/** Before each further try. The first outlasts `ANSWER_MS`, so that a claim also keeps other nodes away. */
const WAITS_MS = [20_000, 60_000, 5 * 60_000, 20 * 60_000, 60 * 60_000];

/** Throws if it has not taken the match. */
export type Receiver = (match: FinishedMatch, signal: AbortSignal) => Promise<unknown>;

export class Outbox {
  readonly receivers: Map<ReceiverName, Receiver> = new Map();
  readonly #context: LedgerContext;
  readonly #withPrivate: boolean;
  readonly #log: Logger;
  readonly #sending = new Map<ReceiverName, Promise<void>>();
  readonly #underWay = new Set<AbortController>();
  #closed = false;

  constructor(context: LedgerContext, withPrivate: boolean, log: Logger) {
    this.#context = context;
    this.#withPrivate = withPrivate;
    this.#log = log;
  }

  /** Call it once the report is recorded. If it throws, call it again. */
  async add(report: RoomReport): Promise<void> {
    if (report.kind === 'match') await this.addMatch(report.matchId);
  }

  async addMatch(matchId: string, lost?: LostTry): Promise<void> {
    const { ledger, clock } = this.#context;
    if (this.receivers.size === 0 || !(await finishedMatch(ledger, matchId, this.#withPrivate, lost))) return;
    await this.#makeRoom();
    const at = clock.now();
    await ledger.transact(async (transaction) => {
      for (const receiver of this.receivers.keys()) {
        const key = `${receiver}:${matchId}`;
        if (!(await transaction.get('delivery', key)))
          await transaction.put('delivery', key, { receiver, matchId, lost, at, tries: 0, dueAt: at });
      }
    });
    this.send();
  }

  /** Starts on what is due. Call it every few seconds. */
  send(): void {
    for (const [name, receiver] of this.receivers) {
      if (this.#closed || this.#sending.has(name)) continue;
      const sending = this.#sendDue(name, receiver).catch((err) => this.#log.warn({ err }, 'The store failed'));
      this.#sending.set(
        name,
        sending.then(() => void this.#sending.delete(name)),
      );
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const each of this.#underWay) each.abort();
    await Promise.all(this.#sending.values());
  }

  async #makeRoom(): Promise<void> {
    const { ledger } = this.#context;
    const { deliveries = 0 } = await ledger.store.counters();
    const limit = deliveries + this.receivers.size - MAX_BACKLOG;
    if (limit <= 0) return;
    const oldest = (await ledger.store.range(ageIndex('delivery'), { after: '', limit })).map(keyOf);
    await ledger.erase('delivery', oldest);
    this.#log.error(
      { dropped: oldest },
      `${MAX_BACKLOG} results are waiting to be delivered, so the oldest were dropped`,
    );
  }

  async #sendDue(name: ReceiverName, receiver: Receiver): Promise<void> {
    const { ledger, clock } = this.#context;
    while (!this.#closed) {
      const range = { after: `${name}\t`, before: `${name}\t${ascending(clock.now() + 1)}`, limit: AT_ONCE };
      const keys = (await ledger.store.range(DUE, range)).map(keyOf);
      const outcomes = await Promise.all(keys.map((key) => this.#deliver(key, receiver)));
      // A dead receiver is spared the rest until the next call.
      if (!outcomes.includes(true)) return;
    }
  }

  async #deliver(key: string, receiver: Receiver): Promise<boolean> {
    const { ledger, clock } = this.#context;
    const claimed = await ledger.transact(async (transaction) => {
      const delivery = await transaction.get('delivery', key);
      if (!delivery || delivery.dueAt > clock.now()) return null;
      const dueAt = clock.now() + (WAITS_MS[Math.min(delivery.tries, WAITS_MS.length - 1)] as number);
      await transaction.put('delivery', key, { ...delivery, tries: delivery.tries + 1, dueAt });
      return delivery;
    });
    if (!claimed) return false;
    const match = await finishedMatch(ledger, claimed.matchId, this.#withPrivate, claimed.lost);
    try {
      if (match) await this.#inTime(receiver, match);
    } catch (error) {
      const cause = messageOf((error as Error)?.cause ?? error);
      if (!this.#closed)
        this.#log.warn({ delivery: key, tries: claimed.tries + 1, cause }, 'A result was not delivered');
      return false;
    }
    await ledger.transact((transaction) => transaction.remove('delivery', key));
    return true;
  }

  async #inTime(receiver: Receiver, match: FinishedMatch): Promise<void> {
    if (this.#closed) throw new Error('The server is stopping.');
    const giveUp = new AbortController();
    const cancel = this.#context.clock.after(ANSWER_MS, () => giveUp.abort());
    const late = once(giveUp.signal, 'abort').then(() => Promise.reject(new Error('The receiver did not answer.')));
    this.#underWay.add(giveUp);
    try {
      await Promise.race([late, receiver(match, giveUp.signal)]);
    } finally {
      cancel();
      this.#underWay.delete(giveUp);
    }
  }
}
