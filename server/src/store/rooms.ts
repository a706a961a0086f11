// A room is a snapshot, the log after it, and one word list. The store sees all three as opaque text.
// Any call may throw, and then a write may or may not have happened.

/** A place in a room's log. After a failover a log can reach the same version with other contents, hence the id. */
export interface Head {
  version: number;
  id: string;
}

export interface Entry extends Head {
  data: string;
}

export interface Append {
  after: Head;
  /** Its version is `after.version + 1`. */
  entry: Entry;
  /** The room as of this entry. The store then drops older entries, but for a few that lagging readers may want. */
  snapshot?: string;
  /** Only with a snapshot. Takes the place of the list before. */
  wordList?: string;
  /** Only with a snapshot. Keeps no earlier entry at all, so that what the room has deleted is gone. */
  dropEarlier?: boolean;
  /** The room expires this long after its last append. */
  ttlMs: number;
}

export interface StoredRoom {
  snapshot: Entry;
  /** Those after the snapshot, in order. */
  entries: Entry[];
  wordList: string | null;
}

/** `expired` also covers rooms that were closed, and is remembered for 30 days. */
export type Missing = 'unknown' | 'expired';

/** Notices can be lost, and an appender may or may not hear of its own entry. */
export interface RoomListener {
  entry(entry: Entry, afterId: string): void;
  signal(text: string): void;
  /** Notices may have been missed, or the room was removed: look at the store again. */
  recheck(): void;
}

export interface OpenMark {
  code: string;
  /** Changes whenever the mark is set or claimed. */
  stamp: number;
}

export interface RoomStore {
  /** False if the code is in use. True again for the same snapshot id. */
  create(code: string, snapshot: Entry, ttlMs: number, wordList?: string | null): Promise<boolean>;
  load(code: string): Promise<StoredRoom | Missing>;
  /** The entries after `head`; null if the log does not hold that head (trimmed, rewritten or gone). */
  since(code: string, head: Head): Promise<Entry[] | null>;
  /** Compare-and-set on both version and id. True again if the log's head is already this entry. */
  append(code: string, append: Append): Promise<boolean>;
  remove(code: string): Promise<void>;
  /** Every room that has not expired, in no order. */
  codes(): AsyncIterable<string>;

  /** Resolves once notices are flowing, with the way to stop them. */
  subscribe(code: string, listener: RoomListener): Promise<() => void>;
  /** Tells the room's listeners on every node, this one included. Nothing is stored. */
  signal(code: string, text: string): Promise<void>;

  /** Notes that the room has work to finish even if nobody holds it. */
  markOpen(code: string): Promise<void>;
  /** Takes up to `limit` marks that are at least `ageMs` old, and stamps them anew. Every such mark gets its turn. */
  claimOpen(ageMs: number, limit: number): Promise<OpenMark[]>;
  /** Drops a mark, unless it has been stamped again since. */
  clearOpen(mark: OpenMark): Promise<void>;
}

export interface NodeStore {
  /** Says that this node lives for `ttlMs` more, and lists all that do. A ttl of 0 signs off. */
  heartbeat(node: string, ttlMs: number): Promise<string[]>;
}
