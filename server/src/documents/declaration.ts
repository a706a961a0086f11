// What a feature says of each kind of document that it stores. The ledger, backups, expiry, deletion and a guest's
// hand-over all walk these declarations, and none of them keeps a list of its own.

import type { Answer } from '@parlor/shared/answer';
import type { ZodRawShape } from 'zod';
import type { Game } from '../game/game.ts';
import type { Migration } from '../migrate.ts';
import type { IndexEntry } from '../store/players.ts';
import type { Sharding } from '../store/shards.ts';
import type { LedgerContext } from './context.ts';
import type { Documents, Kind } from './documents.ts';
import type { Transaction } from './ledger.ts';

export interface Stored<Document> {
  /** A step must leave a document's place in the indexes as it was: they are only rewritten with the document. */
  migrations?: Migration[];
  /** Indexes that listed it in earlier formats. Tidying empties them. */
  retiredIndexes?: string[];
  /** Without it, it is in the main shard. */
  sharding?: Sharding;
  /** Its entries in indexes, which the ledger keeps in step with it. */
  entries?(document: Document, key: string): IndexEntry[];
  /** What it adds to the service's totals. */
  counts?(document: Document): Record<string, number>;
  /** Keys of the blobs that live and die with it. */
  blobs?(document: Document): string[];
  /** Null if restoring derives it, or if it matters only to the nodes that are running. */
  backup: Backup<Document> | null;
  /** Null if it goes with a document of another kind, or if there is only ever one. */
  expiry: Expiry<Document> | null;
  /** Every way in which it belongs to a player or names one. */
  ties: Tie[];
  /** Who is named in it, for an administrator's search, if a search of players' records might not find them. */
  people?(document: Document): Mention[];
  /** For a kind that users delete. It can be run again after a crash. */
  erase?(context: LedgerContext, key: string): Promise<void>;
}

interface Mention {
  id: string;
  name: string;
  /** A link that some feature knows, such as `c/ID`. */
  at: string;
}

interface Backup<Document> {
  /** Enough to tell that a line holds this kind of thing. gzip's checksum vouches for the rest. */
  shape: ZodRawShape;
  /** Where a plain `put` would leave out what is derived from it. */
  restore?(transaction: Transaction, key: string, document: Document): Promise<void>;
  /** Whether a store that holds only such documents counts as empty. */
  isIncidental?(document: Document): boolean;
  /** A megabyte each: read and written one at a time, by the keys that documents of another kind give. */
  listedBy?: ListedBy;
}

type ListedBy = { [K in Kind]: { kind: K; keys(document: Documents[K]): string[] } }[Kind];

interface Expiry<Document> {
  /** When its life is counted from, or null if this one lasts. */
  since(document: Document): number | null;
  lasts(context: LedgerContext): number;
  /** In place of removing it and its blobs. */
  expire?(transaction: Transaction, key: string, context: LedgerContext): Promise<void>;
  /** After `MATCH_DAYS` has changed: moves the times that were worked out from it. */
  retime?(context: LedgerContext, document: Document, key: string): Promise<void>;
}

export interface Renaming {
  player: string;
  from: string;
  to: string;
  /** Only in the matches and challenges with these ids. */
  within?: ReadonlySet<string>;
}

export function reaches({ within }: Renaming, id: string): boolean {
  return within?.has(id) ?? true;
}

export type Exported = { type: string } & Record<string, unknown>;

/** Each step gets a batch of the documents' keys, and can be run again after a crash. */
export interface Tie {
  /** An index whose entries begin with the player's id, or null if that id is the document's key. */
  index: string | null;
  erase(context: LedgerContext, keys: string[], player: string): Promise<void>;
  /** For the player's own download: what is theirs in these, and nothing of anybody else's. */
  export(context: LedgerContext, keys: string[], player: string, games: readonly Game[]): AsyncIterable<Exported>;
  /** When a guest signs in. Null leaves it with the guest. */
  handOver: ((context: LedgerContext, keys: string[], guest: string, account: string) => Promise<Answer>) | null;
  /** When an administrator or a teacher replaces a name. */
  rename?(context: LedgerContext, keys: string[], renaming: Renaming): Promise<void>;
}

export type Declarations<K extends Kind = Kind> = { [Each in K]: Stored<Documents[Each]> };

export function declared(declarations: Declarations): [Kind, Stored<unknown>][] {
  return Object.entries(declarations) as [Kind, Stored<unknown>][];
}
