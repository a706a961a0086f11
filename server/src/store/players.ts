// What players' records need of a store: documents, sorted indexes and counters that change together or not at all.
// The store sees only text; server/src/documents/ledger.ts gives it meaning.
// Any call may throw, and then a write may or may not have happened.

interface DocumentChange {
  kind: string;
  key: string;
  /** What the document must hold for the commit to go ahead; null if it must not exist. */
  before: string | null;
  /** Null removes it. The same as `before` makes this a check alone. */
  after: string | null;
}

export type IndexEntry = [index: string, entry: string];

export interface Commit {
  /** Random, so that a store can recognise a commit that reaches it twice. */
  id: string;
  documents: DocumentChange[];
  unlist: IndexEntry[];
  list: IndexEntry[];
  /** Added to the counters of these names. */
  counts: Record<string, number>;
}

/** Both bounds are exclusive. Entries are ordered by their UTF-8 bytes. */
export interface Range {
  after: string;
  before?: string;
  limit: number;
}

export interface Blob {
  key: string;
  text: string;
  expiresAt: number;
}

export interface PlayerStore {
  read(kind: string, keys: string[]): Promise<(string | null)[]>;
  /** Every document of a kind, in batches and in no order. One may come twice. */
  scan(kind: string): AsyncIterable<[key: string, text: string][]>;
  range(index: string, range: Range): Promise<string[]>;
  counters(): Promise<Record<string, number>>;
  /** Compare-and-set within one shard (shards.ts): false, with nothing changed, if any document is not its `before`. */
  commit(commit: Commit): Promise<boolean>;

  /** Bulky text, kept apart from the documents until it expires. */
  putBlob(blob: Blob): Promise<void>;
  /** Compare-and-set: false, with nothing changed, unless `before` is what `getBlob` would give. */
  swapBlob(blob: Blob, before: string | null): Promise<boolean>;
  getBlob(key: string): Promise<string | null>;
  /** Moves the expiry of those that exist. A time that has passed deletes them at once. */
  expireBlobs(keys: string[], at: number): Promise<void>;
  /** Every blob that has not expired, in no order. One may come twice. */
  blobs(): AsyncIterable<Blob>;
}
