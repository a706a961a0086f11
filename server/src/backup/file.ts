// A backup is gzipped JSON lines: a header, one line for each thing kept, and an end line that counts them.
// It knows nothing of SQLite or Redis. Indexes and totals are left out, since restoring derives them.

import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { declared } from '../documents/declaration.ts';
import type { Documents, Kind } from '../documents/documents.ts';
import { upgrade } from '../documents/format.ts';
import { STORED } from '../features.ts';
import { type Migration, migrate } from '../migrate.ts';
import { FORMAT_VERSION, messageOf } from '../store/store.ts';
import { UserError } from '../user-error.ts';

/** For the lines themselves. The rooms and records in them say their own formats, and are migrated as they are read. */
const BACKUP_MIGRATIONS: readonly Migration[] = [(line) => (line.type === 'room' ? { ...line, wordList: null } : line)];
const BACKUP_VERSION = BACKUP_MIGRATIONS.length + 1;
const CHUNK_LENGTH = 64 * 1024;

const header = z.object({ format: z.literal('parlor-backup'), version: z.int().min(1), data: z.int().default(1) });
const end = z.object({ type: z.literal('end'), items: z.int() });
const entry = z.object({ version: z.int(), id: z.string(), data: z.string() });

function document<K extends Kind>(type: K, shape: z.ZodRawShape) {
  const looksRight = z.object(shape);
  const value = z
    .custom<Documents[K]>((it) => looksRight.safeParse(it).success)
    .transform((it) => upgrade<Documents[K]>(it, STORED[type].migrations));
  return z.object({ type: z.literal(type), key: z.string(), value });
}

const room = z.object({
  type: z.literal('room'),
  code: z.string(),
  snapshot: entry,
  entries: z.array(entry),
  wordList: z.string().nullable(),
});
const blob = z.object({ type: z.literal('blob'), key: z.string(), text: z.string(), expiresAt: z.number() });
const documents = declared(STORED).flatMap(([kind, { backup }]) => (backup ? document(kind, backup.shape) : []));
const item = z.discriminatedUnion('type', [room, blob, ...documents]) as z.ZodType<Item>;

export type DocumentItem = { [K in Kind]: { type: K; key: string; value: Documents[K] } }[Kind];
export type Item = z.infer<typeof room> | z.infer<typeof blob> | DocumentItem;

/** Written beside `file` and then renamed, so that a failure cannot spoil an earlier backup. */
export async function writeItems(file: string, items: AsyncIterable<Item>, now: number): Promise<void> {
  async function* chunks(): AsyncIterable<string> {
    const madeAt = new Date(now).toISOString();
    let chunk = `${JSON.stringify({ format: 'parlor-backup', version: BACKUP_VERSION, data: FORMAT_VERSION, madeAt })}\n`;
    let count = 0;
    for await (const next of items) {
      chunk += `${JSON.stringify(next)}\n`;
      count++;
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = '';
    }
    yield `${chunk}${JSON.stringify({ type: 'end', items: count })}\n`;
  }

  const partial = `${file}.parlor-${process.pid}.partial`;
  try {
    await removeAbandoned(dirname(file));
    // It holds password hashes and live rooms' secrets.
    await pipeline(chunks(), createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new UserError(`No backup was written to ${file}: ${messageOf(error).replaceAll(partial, file)}`);
  }
}

/** What backups that were killed have left, under whichever name. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const pid = Number(/\.parlor-(\d+)\.partial$/.exec(name)?.[1]);
    if (pid && !isAnotherProcess(pid)) await rm(join(folder, name), { force: true }).catch(() => {});
  }
}

function isAnotherProcess(pid: number): boolean {
  try {
    // In a container every run has the same id. Signal 0 only asks.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Whether it is a file with more in it than incidental documents and their blobs. */
export async function holdsSomething(file: string): Promise<boolean> {
  try {
    for await (const item of readItems(file)) {
      if (item.type === 'room') return true;
      if (item.type !== 'blob' && !STORED[item.type].backup?.isIncidental?.(item.value as never)) return true;
    }
    return false;
  } catch {
    // It may be a newer Parlor's.
    return Boolean(statSync(file, { throwIfNoEntry: false })?.size);
  }
}

/** Throws `UserError` on reaching anything wrong, so read it through once before acting on it. */
export async function* readItems(file: string): AsyncIterable<Item> {
  let number = 0;
  let ended = false;
  let version = BACKUP_VERSION;
  for await (const line of linesOf(file)) {
    const value = parseJson(line);
    if (++number === 1) {
      version = readVersion(file, value);
      continue;
    }
    const read = item.safeParse(migrate(value ?? {}, version, BACKUP_MIGRATIONS));
    if (read.success && !ended) yield read.data;
    else if (!ended && end.safeParse(value).data?.items === number - 2) ended = true;
    else throw new UserError(`${file} is damaged at line ${number}.`);
  }
  if (!ended) throw cutShort(file);
}

function readVersion(file: string, value: unknown): number {
  const read = header.safeParse(value);
  if (!read.success) throw notABackup(file);
  if (read.data.version > BACKUP_VERSION || read.data.data > FORMAT_VERSION) {
    throw new UserError(`${file} was made by a newer Parlor, in a format that this one cannot read. Upgrade Parlor.`);
  }
  return read.data.version;
}

async function* linesOf(file: string): AsyncIterable<string> {
  const source = createReadStream(file);
  const text = source.pipe(createGunzip()).setEncoding('utf8');
  source.on('error', (error) => text.destroy(new UserError(`Cannot read ${file}: ${error.message}.`)));
  let rest = '';
  try {
    for await (const chunk of text) {
      const lines = (rest + chunk).split('\n');
      rest = lines.pop() ?? '';
      yield* lines;
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    const cause = messageOf(error);
    // Some browsers unpack what they download.
    if (cause.includes('header check')) throw notABackup(file, ' If it is one that was unpacked, gzip it again.');
    throw cause.includes('end of file') ? cutShort(file) : new UserError(`${file} is damaged: ${cause}.`);
  } finally {
    source.destroy();
  }
  if (rest) yield rest;
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function notABackup(file: string, advice = ''): UserError {
  return new UserError(`${file} is not a file made by “parlor backup”.${advice}`);
}

function cutShort(file: string): UserError {
  return new UserError(`${file} is cut short: its end is missing.`);
}
