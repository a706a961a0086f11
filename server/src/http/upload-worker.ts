// What a worker thread does with uploads: work that grows with a file's size, and would stall every room.

import { type Answer, refuse } from '@parlor/shared/answer';
import { LIST_TOO_LARGE, MAX_LIST_BYTES, type SavedWordList, type WordList } from '@parlor/shared/word-list';
import { Tinypool } from 'tinypool';
import { type PlayerRow, readPlayerFile } from '../text/player-file.ts';
import { jsonWords } from '../words/entries.ts';
import { checkEntries, readWordList } from '../words/word-list.ts';

const MAX_SKIPPED_SENT = 200;
const ROWS_PER_LINE = 2000;

export interface ListUpload {
  bytes: Uint8Array;
  isJson: boolean;
  /** The list that it adds to. */
  addTo?: string[];
}

export function wordList({ bytes, isJson, addTo }: ListUpload): Answer<SavedWordList> {
  const sent = isJson ? readJson(bytes) : readWordList(bytes);
  if (!sent.ok) return sent;
  const list = addTo ? checkEntries([...addTo, ...sent.words]) : { ...sent, skipped: [] };
  if (!list.ok) return list;
  if (Buffer.byteLength(list.words.join('\n')) > MAX_LIST_BYTES) return refuse('too-large', LIST_TOO_LARGE);
  const skipped = [...sent.skipped, ...list.skipped];
  return { ok: true, words: list.words, skipped: skipped.slice(0, MAX_SKIPPED_SENT), skippedCount: skipped.length };
}

/** A refusal, or the rows as lines of JSON: a million objects would take the main thread seconds to receive. */
export function playerFile(bytes: Uint8Array): unknown {
  const file = readPlayerFile(bytes);
  if (!file.ok) return file;
  const lines: Buffer[] = [];
  for (let start = 0; start < file.rows.length; start += ROWS_PER_LINE) {
    const rows: PlayerRow[] = file.rows.slice(start, start + ROWS_PER_LINE);
    lines.push(Buffer.from(`${JSON.stringify(rows)}\n`));
  }
  return Tinypool.move(new Uint8Array(Buffer.concat(lines)).buffer);
}

function readJson(bytes: Uint8Array): Answer<WordList> {
  const text = new TextDecoder().decode(bytes);
  const words = text.trimStart().startsWith('{') ? jsonWords(text) : null;
  return words ? checkEntries(words) : refuse('bad-request', 'Send JSON such as {"words": ["apple"]}.');
}
