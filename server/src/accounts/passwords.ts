import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { type Answer, type Refusal, retryAfter } from '@parlor/shared/answer';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/server';
import PQueue from 'p-queue';

/** scrypt's N is 2 to this power: 32 MB a hash. A hash carries its own cost, so this can rise later. */
const COST = 15;
const BLOCK_SIZE = 8;
const PASSES = 3;

/** Half of Node's thread pool, which also reads the page's files. */
const MAX_RUNNING = 2;
const MAX_PENDING = 128;
/** Room for a class behind one address, and no way for one address to fill the queue. */
const MAX_PENDING_PER_ADDRESS = 40;
const BUSY = retryAfter(5000, refusals.busyPasswords);

export function badPassword(password: string): Refusal | null {
  const { length } = [...password.normalize('NFKC')];
  if (length >= MIN_PASSWORD_LENGTH && length <= MAX_PASSWORD_LENGTH) return null;
  return refusals.badPassword({ min: MIN_PASSWORD_LENGTH, max: MAX_PASSWORD_LENGTH });
}

/** Hashes off the event loop, a few at a time, and refuses work rather than queue it without end. */
export class Passwords {
  readonly #cost: number;
  readonly #pendingBy = new Map<string, number>();
  readonly #queue = new PQueue({ concurrency: MAX_RUNNING });

  constructor(cost: number = COST) {
    this.#cost = cost;
  }

  async hash(password: string, address: string): Promise<Answer<{ hash: string }>> {
    const bad = badPassword(password);
    if (bad) return bad;
    const salt = randomBytes(16).toString('base64url');
    const key = await this.#inTurn(address, () => derive(password, salt, this.#cost));
    return key ? { ok: true, hash: ['scrypt', this.#cost, salt, key.toString('base64url')].join('$') } : BUSY;
  }

  /** Takes as long without a hash to compare with, so that timing does not tell which names have accounts. */
  async check(password: string, hash: string | undefined, address: string): Promise<Answer<{ right: boolean }>> {
    const [, cost = this.#cost, salt = '', stored = ''] = hash?.split('$') ?? [];
    const key = await this.#inTurn(address, () => derive(password, salt, Number(cost)));
    if (!key) return BUSY;
    const expected = Buffer.from(stored, 'base64url');
    return { ok: true, right: expected.length === key.length && timingSafeEqual(expected, key) };
  }

  async #inTurn(address: string, work: () => Promise<Buffer>): Promise<Buffer | null> {
    const { size, pending } = this.#queue;
    if (size + pending >= MAX_PENDING || (this.#pendingBy.get(address) ?? 0) >= MAX_PENDING_PER_ADDRESS) return null;
    this.#count(address, 1);
    return this.#queue.add(work).finally(() => this.#count(address, -1));
  }

  #count(address: string, change: 1 | -1): void {
    const count = (this.#pendingBy.get(address) ?? 0) + change;
    if (count > 0) this.#pendingBy.set(address, count);
    else this.#pendingBy.delete(address);
  }
}

function derive(password: string, salt: string, cost: number): Promise<Buffer> {
  const options = { N: 2 ** cost, r: BLOCK_SIZE, p: PASSES, maxmem: 256 * 1024 * 1024 };
  return new Promise((resolve, reject) => {
    // Normalised, because keyboards differ in how they spell an accent.
    scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

/** One for the process, so that all its hashing waits in one queue. */
export const PASSWORDS: Passwords = new Passwords();
