// `BACKUP_DIR`. Every node checks, and the one that gets its claim into the store makes the backup.

import { constants, existsSync } from 'node:fs';
import { access, mkdir, readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, join, resolve } from 'node:path';
import type { Gauge } from 'prom-client';
import { type Documents, ONLY } from '../documents/documents.ts';
import type { Ledger } from '../documents/ledger.ts';
import type { Logger } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import { messageOf, type Store } from '../store/store.ts';
import { UserError } from '../user-error.ts';
import { backUp, isEmpty } from './backup.ts';
import { readItems } from './file.ts';

/** By the server's time zone. */
const NIGHT_HOUR = 3;
/** After a failure, or the death of the node that was at it. */
const RETRY_MS = 30 * 60_000;
const OWN_FILE = /^parlor-\d{4}-\d\d-\d\dT\d{6}Z\.backup$/;

type State = Documents['backups'];

interface NightlyParts {
  dir: string;
  keep: number;
  store: Store;
  ledger: Ledger;
  metrics: Metrics;
  log: Logger;
}

export async function checkBackupDir(dir: string): Promise<void> {
  try {
    await mkdir(dir, { recursive: true, mode: 0o700 });
    await access(dir, constants.W_OK);
  } catch (error) {
    throw new UserError(`BACKUP_DIR must be a folder that Parlor can write to (${messageOf(error)}).`);
  }
}

export class NightlyBackups {
  readonly #parts: NightlyParts;
  readonly #lastGood: Gauge;
  readonly #failing: Gauge;
  readonly #stop = new AbortController();
  #running: Promise<void> | undefined;

  constructor(parts: NightlyParts) {
    this.#parts = { ...parts, dir: resolve(parts.dir) };
    this.#lastGood = parts.metrics.gauge('backup_last_success_seconds', 'When the last good backup was made');
    this.#failing = parts.metrics.gauge('backup_failing', '1 if a backup has failed since');
  }

  /** Makes one if one is due. Never throws. */
  check(atStart = false): Promise<void> {
    this.#running ??= this.#check(atStart)
      .catch((err) => this.#parts.log.error({ err }, 'Could not see to the backups'))
      .finally(() => {
        this.#running = undefined;
      });
    return this.#running;
  }

  /** Gives up the one under way, for another node or the next start. */
  async close(): Promise<void> {
    this.#stop.abort();
    await this.#running;
  }

  async #check(atStart: boolean): Promise<void> {
    const { ledger, store } = this.#parts;
    const now = store.clock.now();
    const { before, claimed } = await ledger.transact(async (transaction) => {
      const before = (await transaction.get('backups', ONLY)) ?? {
        last: null,
        failure: null,
        machine: '',
        notBefore: 0,
      };
      const claimed = this.#isDue(before, now, atStart);
      if (claimed) await transaction.put('backups', ONLY, { ...before, notBefore: now + RETRY_MS });
      return { before, claimed };
    });
    this.#show(before);
    if (!claimed) return;
    const after = { ...before, notBefore: 0, ...(await this.#run(now)) };
    await ledger.transact((transaction) => transaction.put('backups', ONLY, after));
    this.#show(after);
  }

  #isDue({ last, failure, machine, notBefore }: State, now: number, atStart: boolean): boolean {
    // Times that lie further ahead than they can were written while the date was wrong.
    if (now < notBefore && notBefore <= now + RETRY_MS) return false;
    if (failure) return atStart || Math.abs(now - failure.at) >= RETRY_MS;
    if (!last || last.at < latestNight(now) || last.at > now + RETRY_MS) return true;
    return atStart && machine === hostname() && !existsSync(join(this.#parts.dir, basename(last.file)));
  }

  async #run(at: number): Promise<Partial<State>> {
    const { dir, keep, store, log } = this.#parts;
    const { signal } = this.#stop;
    const name = `parlor-${new Date(at).toISOString().replace(/:|\.\d+/g, '')}.backup`;
    const file = join(dir, name);
    let last: State['last'] = null;
    try {
      await backUp(store, file, () => signal.throwIfAborted());
      for await (const _item of readItems(file)) signal.throwIfAborted();
      last = { at, file, bytes: (await stat(file)).size };
      log.info(last, 'Made a backup');
      // A store that has lost everything must not push out the backups that could bring it back.
      const older = (await isEmpty(store))
        ? []
        : (await readdir(dir)).filter((each) => OWN_FILE.test(each) && each !== name);
      for (const old of older
        .sort()
        .reverse()
        .slice(keep - 1))
        await rm(join(dir, old));
      return { last, failure: null, machine: hostname() };
    } catch (err) {
      if (!last) await rm(file, { force: true }).catch(() => {});
      if (signal.aborted) return {};
      log.error({ err }, 'The backup failed');
      return { ...(last && { last }), failure: { at, cause: messageOf(err) } };
    }
  }

  #show({ last, failure }: State): void {
    this.#lastGood.set((last?.at ?? 0) / 1000);
    this.#failing.set(Number(failure !== null));
  }
}

function latestNight(now: number): number {
  const night = new Date(now);
  if (night.getHours() < NIGHT_HOUR) night.setDate(night.getDate() - 1);
  return night.setHours(NIGHT_HOUR, 0, 0, 0);
}
