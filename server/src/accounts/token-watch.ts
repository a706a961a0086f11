// Tells this node's connections when their token no longer means what it did. That takes one read of the store for the
// whole node, and one for each connection whose player has changed.

import { setImmediate as breathe } from 'node:timers/promises';
import type { Answer } from '@parlor/shared/answer';
import type { Cancel } from '../clock.ts';
import type { Reader } from '../documents/ledger.ts';
import { identityChanges, MAX_IDENTITY_CHANGES } from './identity-changes.ts';
import { type Identity, identify } from './sessions.ts';
import { holderOf } from './tokens.ts';

/** `deleted` tells an account that is gone from a session that has ended. */
export type TokenListener = (identity: Answer<Identity>, deleted: boolean) => void;

export class TokenWatch {
  readonly #reader: Reader;
  readonly #watched = new Set<{ player: string; token: string; listener: TokenListener }>();
  #seen = new Set<string>();

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Call it before identifying the token, so that no change falls between the two. */
  add(token: string, listener: TokenListener): Cancel {
    const entry = { player: holderOf(token).id, token, listener };
    this.#watched.add(entry);
    return () => void this.#watched.delete(entry);
  }

  /** Call every few seconds. If it throws, the next call covers the same changes. */
  async check(): Promise<void> {
    const changes = await identityChanges(this.#reader);
    const changed = new Set(changes.filter(({ id }) => !this.#seen.has(id)).map(({ player }) => player));
    if (changed.size === 0) return;
    // Others may have dropped off the end of the list unseen.
    const everyone = changed.size === MAX_IDENTITY_CHANGES;
    for (const entry of [...this.#watched].filter(({ player }) => everyone || changed.has(player))) {
      const identity = await identify(this.#reader, entry.token);
      const deleted = !identity.ok && !(await this.#reader.get('player', entry.player));
      if (this.#watched.has(entry)) entry.listener(identity, deleted);
      await breathe();
    }
    this.#seen = new Set(changes.map(({ id }) => id));
  }
}
