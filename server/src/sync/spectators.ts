// Spectators and reactions are too fleeting for the log. Nodes tell each other of them by signals, which may be lost,
// so each node repeats its own count and forgets those that it stops hearing.

import type { Reaction } from '@parlor/shared/protocol';
import type { Audience } from '@parlor/shared/room';
import type { Cancel, Clock } from '../clock.ts';
import type { Broadcaster } from './broadcaster.ts';

const MAX_NAMES = 20;
const REPEAT_MS = 6000;
const FORGET_MS = 20_000;
/** A crowd that pours in is announced a few times a second, not once a head. */
const ANNOUNCE_MS = 250;

type Signal =
  | { kind: 'ask'; node: string }
  | { kind: 'audience'; node: string; audience: Audience }
  | { kind: 'reaction'; node: string; reaction: Reaction };

interface TrackerParts {
  node: string;
  clock: Clock;
  localClock: Clock;
  /** To the room on every node. */
  signal(text: string): void;
}

export class SpectatorTracker {
  readonly #parts: TrackerParts;
  readonly #broadcaster: Broadcaster;
  readonly #elsewhere = new Map<string, { audience: Audience; heardAt: number }>();
  #told = JSON.stringify({ count: 0, names: [] });
  #sharedAt = 0;
  #gathering: Cancel | null = null;

  constructor(parts: TrackerParts, broadcaster: Broadcaster) {
    this.#parts = parts;
    this.#broadcaster = broadcaster;
    this.#signal({ kind: 'ask', node: parts.node });
  }

  get everywhere(): Audience {
    const all = [this.#here(), ...[...this.#elsewhere.values()].map((heard) => heard.audience)];
    const names = all.flatMap((each) => each.names).sort();
    return { count: all.reduce((sum, each) => sum + each.count, 0), names: names.slice(0, MAX_NAMES) };
  }

  /** A spectator has come or gone on this node. */
  changed(): void {
    // A newcomer's snapshot may hold a count that is gone again by the time that everyone is told.
    this.#told = '';
    this.#gathering ??= this.#parts.localClock.after(ANNOUNCE_MS, () => this.#share());
  }

  react(reaction: Reaction): void {
    this.#broadcaster.tell(['reaction', reaction]);
    this.#signal({ kind: 'reaction', node: this.#parts.node, reaction });
  }

  hear(text: string): void {
    const signal: Signal = JSON.parse(text);
    if (signal.node === this.#parts.node) return;
    if (signal.kind === 'reaction') this.#broadcaster.tell(['reaction', signal.reaction]);
    if (signal.kind === 'ask' && this.#here().count > 0) this.changed();
    if (signal.kind !== 'audience') return;
    this.#elsewhere.set(signal.node, { audience: signal.audience, heardAt: this.#parts.clock.now() });
    this.#tell();
  }

  checkUp(now: number): void {
    for (const [node, { heardAt }] of this.#elsewhere) {
      if (now - heardAt > FORGET_MS && this.#elsewhere.delete(node)) this.#tell();
    }
    if (now - this.#sharedAt >= REPEAT_MS && this.#here().count > 0) this.#share();
  }

  stop(): void {
    if (this.#gathering) this.#share();
  }

  #here(): Audience {
    const spectators = this.#broadcaster.subscribers.filter((each) => each.role === 'watcher');
    return { count: spectators.length, names: spectators.flatMap((each) => each.name ?? []).slice(0, MAX_NAMES) };
  }

  #share(): void {
    this.#gathering?.();
    this.#gathering = null;
    this.#sharedAt = this.#parts.clock.now();
    this.#signal({ kind: 'audience', node: this.#parts.node, audience: this.#here() });
    this.#tell();
  }

  #tell(): void {
    const audience = this.everywhere;
    this.#broadcaster.audienceSize = audience.count;
    const text = JSON.stringify(audience);
    if (text !== this.#told) this.#broadcaster.tell(['audience', audience]);
    this.#told = text;
  }

  #signal(signal: Signal): void {
    this.#parts.signal(JSON.stringify(signal));
  }
}
