// Which cells of a list's table are words and which are clues: as the host says, or else as it looks.

import type { Refusal } from '@parlor/shared/answer';
import * as notes from '@parlor/shared/refusals/list-files';
import type { Columns, ListEntry } from '@parlor/shared/word-list';
import { ALL_QUOTES, splitFields, unguard } from '../../text/csv.ts';
import { excerpt } from '../../text/excerpt.ts';
import { roleOf } from './header.ts';
import { cellsOf, SAMPLE_LINES, SEPARATORS, SURE_PAIR, type Table, TITLE, TYPED_PAIR, withoutMarker } from './table.ts';

/** Arrays, objects and keys. JSON that is nothing else takes a hundred times its size once parsed. */
const MAX_JSON_PARTS = 100_000;
const MAX_COLUMNS = 30;
/** Nobody should have to guess the end of "perro (m)" or "der Hund, -e". */
const ASIDE = /^(.*\S)(?: \(([^()]+)\)|, ([-–¨]\S{0,9}))$/;

/** An entry, something that was left out, or null for a line with neither, so that a reader can give up. */
export type Found = ListEntry | { text: string; why: Refusal } | null;

export interface Guess {
  /** Null if every cell is a word. */
  columns: Columns | null;
  /** Each column's title or first cell. */
  titles: string[];
  doubts: Refusal[];
}

export function guessColumns({ lines, separator, header, notesColumns }: Table): Guess {
  const sample = lines.slice(0, SAMPLE_LINES);
  const rows = sample.map((line) => cellsOf(line.slice(0, 2000), separator));
  const wide = rows.filter((row) => row.filter(Boolean).length > 1);
  const width = Math.min(MAX_COLUMNS, header?.length ?? Math.max(1, ...rows.map((row) => row.length)));
  const cells = Array.from({ length: width }, (_, at) => rows.map((row) => row[at] ?? '').filter(Boolean));
  const titles = cells.map((column, at) => excerpt(header?.[at] || column[0] || ''));
  const filled = [...cells.keys()].filter((at) => cells[at]?.length && !notesColumns.includes(at));
  const lettered = filled.filter((at) => cells[at]?.some((cell) => /\p{L}/u.test(cell)));

  const roles = header?.map(roleOf) ?? [];
  const wanted = lettered.filter((at) => roles[at] !== 'other');
  const word = wanted.find((at) => roles[at] === 'word') ?? wanted.find((at) => roles[at] !== 'clue') ?? wanted[0] ?? 0;
  const others = filled.filter((at) => at !== word && (at > word || lettered.includes(at)));
  const titled = (role: string) => others.find((at) => roles[at] === role);
  const clue = titled('clue') ?? titled('language') ?? others.find((at) => roles[at] !== 'other') ?? null;
  const unread = others.filter((at) => at !== clue).map((at) => titles[at] ?? '');
  const bare = rows.filter((row) => clue !== null && row[word] && !row[clue]).map((row) => excerpt(row[word] ?? ''));
  const title = bare.find((text) => !header || TITLE.test(text));
  const lone = title ? [notes.titleOrWord({ example: title })] : [];
  const table = (...doubts: Refusal[]): Guess => ({
    columns: { word: word + 1, clue: clue === null ? null : clue + 1 },
    titles,
    doubts: [...lone, ...doubts],
  });
  const words = (...doubts: Refusal[]): Guess => ({ columns: null, titles, doubts });
  if (header) return table(...(unread.length > 0 ? [notes.unreadColumns({ titles: unread })] : []));
  if (notesColumns.length > 0) return table();
  if (clue === null || wide.length === 0) return words();

  const example = excerpt(sample[rows.indexOf(wide[0] ?? [])] ?? '').replaceAll('\t', ' ');
  if (separator === '-') return words(notes.keptWhole({ example }));
  if (separator === TYPED_PAIR) {
    if (sample.some((line) => SURE_PAIR.test(line))) return table();
    if (wide.every(([, items = '']) => /^[^ ,]+( [^ ,]+)?(, ?[^ ,]+( [^ ,]+)?)+$/.test(items))) {
      return words(notes.labelsOrWords({ example }));
    }
    return 2 * wide.length >= rows.length ? table() : words(notes.keptWhole({ example }));
  }

  const isProse = (cell = '') => cell.split(' ').length > 2;
  const hasProse = others.some((at) => 2 * wide.filter((row) => isProse(row[at])).length >= wide.length);
  const hasTags = others.some((at) => new Set(cells[at]).size < (cells[at]?.length ?? 0) / 1.5);
  const isTabbed = separator === '\t' || separator === '|';
  const isTyped = !isTabbed && sample.every((line) => line.includes(`${separator} `));
  const isFull = 3 * rows.filter((row) => row.length > 1).length > 2 * rows.length;
  const isLong = rows.length >= (isTabbed ? 1 : isTyped && !hasProse ? 3 : 2);
  if ((isTabbed && hasProse) || (isFull && isLong && (others.length === 1 || hasProse || hasTags))) {
    const ragged = !isTabbed && rows.some((row) => row.length < width);
    const doubts = unread.length > 0 && !ragged ? [notes.unreadColumns({ titles: unread })] : [];
    // Two columns between tabs are flashcards, and in a longer list a header would have stood out by its capitals.
    const isCards = separator === '\t' && width === 2 && rows.length > 2;
    const isEntry = !isTyped && wide[0]?.some((cell) => (isCards || isProse(cell)) && /^\p{Ll}/u.test(cell));
    return table(...(isEntry ? [] : [notes.noHeader({ example })]), ...doubts);
  }
  const isGrid = rows.length > 1 && (isTabbed || rows.every((row) => row.length === width));
  return isGrid ? words(notes.everyCell({ example })) : words();
}

export function* entriesOf(table: Table, columns: Columns | null): Generator<Found> {
  for (const text of table.headings) yield { text: text.replace(/\s+/g, ' ').trim(), why: notes.skippedHeading };
  if (columns) yield* entriesOfColumns(table, columns);
  else for (const line of table.lines) yield* wordsOf(line);
}

function* entriesOfColumns({ lines, separator, header }: Table, columns: Columns): Generator<Found> {
  const widths = lines.slice(0, SAMPLE_LINES).map((line) => cellsOf(line, separator).filter(Boolean).length);
  // Commas that nobody put in quotes belong to the last column.
  const last = header?.length ?? Math.max(columns.word, columns.clue ?? 0, Math.min(...widths.filter((it) => it > 1)));
  for (const line of lines) {
    const all = cellsOf(line, separator).map(unguard);
    const rest = all.slice(last - 1).filter(Boolean);
    const cells = /^[,;]$/.test(separator) ? [...all.slice(0, last - 1), rest.join(`${separator} `)] : all;
    const typed = cells[columns.word - 1] ?? '';
    const meaning = columns.clue === null ? '' : cells[columns.clue - 1];
    if (header && cells.join('') === header.join('')) yield { text: line, why: notes.skippedHeading };
    else if (typed === '') yield { text: cells.join(' ').trim(), why: notes.skippedNoWord };
    else if (separator === TYPED_PAIR && cells.length === 1) yield* wordsOf(line);
    else {
      const [, word = typed, bracketed, aside = bracketed] = ASIDE.exec(typed) ?? [];
      yield { word, clue: (aside && meaning ? `${meaning} (${aside})` : (aside ?? meaning)) || null };
    }
  }
}

function* wordsOf(line: string): Generator<Found> {
  const [, label, rest = line] = /^([^,;:\t]{1,60}): (.*,.*)$/.exec(line) ?? [];
  if (label) yield { text: `${label}:`, why: notes.skippedHeading };
  const cells = splitFields(rest, SEPARATORS, ALL_QUOTES).filter((cell) => cell !== '');
  if (cells.length > 1 && /^\d+$/.test(cells[0] ?? '')) cells.shift();
  // A quote is left at one end of an entry when quotes wrap several lines.
  const words = cells.map((cell) => withoutMarker(cell.replace(/^"([^"]*)$|^([^"]*)"$/, '$1$2'))).filter(Boolean);
  if (words.length === 0) yield null;
  for (const word of words) yield { word, clue: null };
}

/** Null for text that is not JSON, or would take too much memory as JSON. */
export function parseListJson(text: string): Record<string, unknown> | null {
  if (text.split(/[[{:]/, MAX_JSON_PARTS).length === MAX_JSON_PARTS) return null;
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' ? value : null;
  } catch {
    return null;
  }
}

/** An array of words or entries, bare or as `parlor words check --json` prints it. */
export function jsonEntries(json: Record<string, unknown> | null): ListEntry[] | null {
  const items = Array.isArray(json) ? json : (json?.entries ?? json?.words);
  const isEntry = (it: Partial<ListEntry> | null) =>
    typeof it?.word === 'string' && typeof (it.clue ?? '') === 'string';
  if (!Array.isArray(items) || !items.every((item) => typeof item === 'string' || isEntry(item))) return null;
  return items.map((item) =>
    typeof item === 'string' ? { word: item, clue: null } : { word: item.word, clue: item.clue ?? null },
  );
}
