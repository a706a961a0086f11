// Lists as JSON: words, pairs, maps or records, however deep they lie.

import type { Answer } from '@parlor/shared/answer';
import * as notes from '@parlor/shared/refusals/list-files';
import type { ListEntry } from '@parlor/shared/word-list';
import { excerpt } from '../../text/excerpt.ts';
import { type Grid, gridOf } from './grid.ts';
import { roleOf } from './header.ts';

/** Arrays, objects and keys. JSON that is nothing else takes a hundred times its size once parsed. */
const MAX_PARTS = 100_000;
const MAX_DEPTH = 8;
const MAX_KEYS = 30;
const LIST_KEY = /^(entries|words|cards|terms|items|vocab(ulary)?|data)$/i;

type Json = Record<string, unknown>;
/** Cells, or cells by their titles. */
type Item = string[] | Map<string, string>;

/** Null for text that is not JSON, or would take too much memory as JSON. */
export function parseListJson(text: string): Json | null {
  if (text.split(/[[{:]/, MAX_PARTS).length === MAX_PARTS) return null;
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' ? value : null;
  } catch {
    return null;
  }
}

/** An array of words or entries, bare or as `parlor words check --json` prints it. Their text is kept as it is. */
export function jsonEntries(json: Json | null): ListEntry[] | null {
  const items = Array.isArray(json) ? json : (json?.entries ?? json?.words);
  const isEntry = (it: Partial<ListEntry> | null) =>
    typeof it?.word === 'string' && typeof (it.clue ?? '') === 'string' && typeof (it.note ?? '') === 'string';
  if (!Array.isArray(items) || !items.every((item) => typeof item === 'string' || isEntry(item))) return null;
  return items.map((item) =>
    typeof item === 'string'
      ? { word: item, clue: null }
      : { word: item.word, clue: item.clue ?? null, note: item.note },
  );
}

/** Null for text that is not meant as JSON. */
export function readJson(text: string): Answer<Grid> | null {
  const json = parseListJson(text);
  if (!json) return /^[\s[]*\{\s*["']|\{\s*"(entries|words?)"\s*:/.test(text) ? notes.notTextJson : null;
  const labels: string[] = [];
  const items = itemsIn(json, labels, 0);
  const records = items.filter((item) => item instanceof Map);
  if (records.length > 0) {
    const titles = [...new Set(records.flatMap((record) => [...record.keys()]))].slice(0, MAX_KEYS);
    const rows = items.map((item) => (item instanceof Map ? titles.map((title) => item.get(title) ?? '') : item));
    return { ok: true, ...gridOf([titles, ...rows], { hasHeader: true }) };
  }
  const doubts = labels.slice(0, 1).map((label) => notes.labelsInJson({ example: excerpt(label) }));
  return {
    ok: true,
    ...gridOf(items as string[][], { isPaired: true, doubts, ...(!Array.isArray(json) && { hasHeader: false }) }),
  };
}

/** `labels` gains the keys that were taken for names of groups of words. */
function itemsIn(value: unknown, labels: string[], depth: number): Item[] {
  if (!isCollection(value)) return [[cellOf(value)]];
  if (depth > MAX_DEPTH) return [];
  const within = (inner: unknown): Item[] => itemsIn(inner, labels, depth + 1);
  if (Array.isArray(value)) {
    return value.flatMap((item) => {
      if (Array.isArray(item)) return item.some(isCollection) ? within(item) : [item.map(cellOf)];
      return isRecord(item) ? [recordOf(item)] : within(item);
    });
  }
  const entries = Object.entries(value);
  const named = entries.find(([key, inner]) => LIST_KEY.test(key) && isCollection(inner));
  if (named) return within(named[1]);
  const groups = entries.filter(([, inner]) => isCollection(inner));
  const isMap = groups.length === 0 || (2 * groups.length <= entries.length && groups.every(([, it]) => isCell(it)));
  if (isMap) return entries.map(([key, inner]) => [key, cellOf(inner)]);
  // `{"otter": {"meaning": "…"}}`
  if (
    groups.every(
      ([, inner]) =>
        !Array.isArray(inner) &&
        Object.entries(inner as Json).every(([, it]) => isCell(it)) &&
        Object.keys(inner as Json).some((key) => roleOf(key)),
    )
  ) {
    return groups.map(
      ([key, inner]) => new Map([[/\p{L}/u.test(key) ? 'word' : 'id', key], ...recordOf(inner as Json)]),
    );
  }
  for (const [key, inner] of groups) if (isCell(inner) && groups.length > 1) labels.push(key);
  return groups.flatMap(([, inner]) => within(inner));
}

function isCollection(value: unknown): value is Json | unknown[] {
  return typeof value === 'object' && value !== null;
}

/** A short array of texts is one cell's alternatives. */
function isCell(value: unknown): boolean {
  return !isCollection(value) || (Array.isArray(value) && !value.some(isCollection));
}

/** One entry, and not a group of them or a single `{"otter": "nutria"}`. */
function isRecord(value: unknown): value is Json {
  if (!isCollection(value) || Array.isArray(value)) return false;
  const entries = Object.entries(value);
  if (entries.some(([key, inner]) => LIST_KEY.test(key) && isCollection(inner))) return false;
  return (
    entries.some(([key]) => roleOf(key) === 'word') || (entries.length > 1 && entries.every(([, it]) => isCell(it)))
  );
}

function recordOf(record: Json): Map<string, string> {
  return new Map(Object.entries(record).flatMap(([key, value]) => (isCell(value) ? [[key, cellOf(value)]] : [])));
}

function cellOf(value: unknown): string {
  return Array.isArray(value) ? value.join(' / ') : String(value ?? '');
}
