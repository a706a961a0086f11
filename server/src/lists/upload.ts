// What a worker thread does with an uploaded list: work that grows with a file's size, and would stall every room.

import { type Answer, refuse } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/list-files';
import {
  bytesOfEntries,
  type ListEntry,
  type ListPreview,
  MAX_LIST_BYTES,
  type Reading,
  type ReadOptions,
} from '@parlor/shared/word-list';
import { unpackWorkbook } from '../text/workbook.ts';
import { jsonEntries, parseListJson } from './reader/json.ts';
import { checkEntries, readWordList } from './reader/word-list.ts';

const MAX_SKIPPED_SENT = 200;
const MAX_FIELDS = 20;

export interface ListUpload {
  bytes: Uint8Array;
  isJson: boolean;
  options: ReadOptions;
  /** The list that it adds to. */
  addTo?: ListEntry[];
}

export interface UploadedList extends ListPreview {
  /** What a JSON body says beside its entries. */
  fields: Record<string, unknown>;
}

type SentList = Answer<Reading & Pick<UploadedList, 'fields'>>;

export async function wordList({ bytes, isJson, options, addTo }: ListUpload): Promise<Answer<UploadedList>> {
  const sent = isJson ? readJson(bytes) : await readFile(bytes, options);
  if (!sent.ok) return sent;
  const list = addTo ? checkEntries([...addTo, ...sent.entries]) : { ...sent, skipped: [] };
  if (!list.ok) return list;
  const { words, entries } = list;
  if (bytesOfEntries(entries) > MAX_LIST_BYTES) return refusals.tooLargeList;
  const skipped = [...sent.skipped, ...list.skipped];
  return { ...sent, words, entries, skipped: skipped.slice(0, MAX_SKIPPED_SENT), skippedCount: skipped.length };
}

async function readFile(bytes: Uint8Array, options: ReadOptions): Promise<SentList> {
  const file = await unpackWorkbook(bytes, options.sheet);
  if (!file.ok) return file;
  const list = readWordList(file.bytes, options, file.sheet);
  const sheets = file.sheet && { sheet: file.sheet.name, sheets: file.sheet.names };
  return list.ok ? { ...list, ...sheets, warnings: [...file.warnings, ...list.warnings], fields: {} } : list;
}

function readJson(bytes: Uint8Array): SentList {
  const json = parseListJson(new TextDecoder().decode(bytes));
  const entries = Array.isArray(json) ? null : jsonEntries(json);
  if (!json || !entries) {
    return refuse(
      'bad-request',
      'Send JSON such as {"words": ["apple"]} or {"entries": [{"word": "a", "clue": "b"}]}.',
    );
  }
  const list = checkEntries(entries);
  const fields = Object.entries(json).filter(([, value]) => value === null || typeof value !== 'object');
  const read = { titles: [], columns: null, header: false, language: null, encoding: null };
  return list.ok ? { ...list, ...read, fields: Object.fromEntries(fields.slice(0, MAX_FIELDS)) } : list;
}
