// Which cells of a grid are words, clues and notes: as the host says, or else as it looks.

import type { Refusal } from '@parlor/shared/answer';
import { splitNote, withoutQuotes } from '@parlor/shared/games/entry';
import * as notes from '@parlor/shared/refusals/list-files';
import { type Columns, type ListEntry, withNotesApart } from '@parlor/shared/word-list';
import { ALL_QUOTES, splitFields, unguard } from '../../text/csv.ts';
import { excerpt } from '../../text/excerpt.ts';
import { filledIn, type Grid, type Row, SAMPLE_ROWS, TYPED_PAIR, textOf } from './grid.ts';
import { isSeries, rolesOf, type Table, TITLE } from './header.ts';
import { withoutMarker } from './numbering.ts';
import { DELIMITERS, SURE_PAIR } from './text.ts';

const MAX_COLUMNS = 30;
const DELIMITER = new RegExp(`[${DELIMITERS}]`);

/** An entry, something that was left out, or null for a line with neither, so that a reader can give up. */
export type Found = ListEntry | { text: string; why: Refusal } | null;

export interface Guess {
  /** Null if every cell is a word. */
  columns: Columns | null;
  /** Each column's title or first cell. */
  titles: string[];
  doubts: Refusal[];
}

export function guessColumns(table: Table): Guess {
  const { header, ownColumns = [] } = table;
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  const width = Math.min(MAX_COLUMNS, header?.length ?? Math.max(1, ...sample.map(({ cells }) => cells.length)));
  const cells = Array.from({ length: width }, (_, at) => sample.map((row) => row.cells[at] ?? '').filter(Boolean));
  const titles = cells.map((column, at) => excerpt(header?.[at] || column[0] || ''));
  if (header && isSeries(header)) return { columns: null, titles, doubts: [] };

  const filled = [...cells.keys()].filter((at) => cells[at]?.length && !ownColumns.includes(at));
  const { word, clue, note, others } = pickColumns(filled, cells, header);
  const columns = { word: word + 1, clue: clue === null ? null : clue + 1, ...(note !== null && { note: note + 1 }) };
  const left = others.filter((at) => at !== clue && at !== note).map((at) => titles[at] ?? '');
  const unread = left.length > 0 ? [notes.unreadColumns({ titles: left })] : [];
  const bare = sample.filter(({ cells }) => clue !== null && cells[word] && !cells[clue]);
  const title = bare.map(({ cells }) => excerpt(cells[word] ?? '')).find((text) => !header || TITLE.test(text));
  const lone = title ? [notes.titleOrWord({ example: title })] : [];
  if (header) return { columns, titles, doubts: [...lone, ...unread] };
  if (clue === null || !sample.some((row) => filledIn(row) > 1)) {
    return { columns: ownColumns.length > 0 ? columns : null, titles, doubts: [] };
  }
  const { isPaired, doubt } = judgeRows(
    { ...table, rows: sample },
    others.map((at) => ({ at, cells: cells[at] ?? [] })),
  );
  const doubts = doubt ? [doubt] : [];
  // Commas that nobody put in quotes make no columns.
  const isRagged = /^[,;]$/.test(table.separator) && sample.some(({ cells }) => cells.length < width);
  if (isPaired) return { columns, titles, doubts: [...lone, ...doubts, ...(isRagged ? [] : unread)] };
  return { columns: null, titles, doubts };
}

/** By their titles, and else from the left. `others` are all that could have been the clues. */
function pickColumns(filled: number[], cells: string[][], header: string[] | null) {
  const roles = header ? rolesOf(header) : [];
  const lettered = filled.filter((at) => cells[at]?.some((cell) => /\p{L}/u.test(cell)));
  const isGroup = (at: number): boolean => !roles[at] && lettered.length > 2 && repeats(cells[at] ?? []);
  const wanted = lettered.filter((at) => roles[at] !== 'other' && roles[at] !== 'note' && !isGroup(at));
  const languages = wanted.filter((at) => roles[at] === 'language');
  const word =
    wanted.find((at) => roles[at] === 'word') ??
    (languages.length > 1 ? languages : wanted).find((at) => roles[at] !== 'clue') ??
    wanted[0] ??
    0;
  const others = filled.filter((at) => at !== word && (at > word || lettered.includes(at)));
  const titled = (role: string) => others.find((at) => roles[at] === role);
  const untitled = others.filter((at) => !roles[at] || roles[at] === 'word');
  const clue = titled('clue') ?? titled('language') ?? untitled.find((at) => at > word) ?? untitled[0] ?? null;
  return { word, clue, note: titled('note') ?? null, others };
}

function repeats(column: string[]): boolean {
  return new Set(column).size < column.length / 1.5;
}

/** Without a header, a row of several cells may be one entry or several words. */
function judgeRows(grid: Grid, others: { at: number; cells: string[] }[]): { isPaired: boolean; doubt?: Refusal } {
  const { rows, separator } = grid;
  if (grid.isPaired || grid.ownColumns?.length) return { isPaired: true };
  const wide = rows.filter((row) => filledIn(row) > 1);
  const example = excerpt(textOf(wide[0] as Row));
  const keptWhole = { isPaired: false, doubt: notes.keptWhole({ example }) };
  if (separator === '-') return keptWhole;
  if (separator === TYPED_PAIR) {
    if (rows.some((row) => SURE_PAIR.test(textOf(row)))) return { isPaired: true };
    if (wide.every(({ cells: [, items = ''] }) => /^[^ ,]+( [^ ,]+)?(, ?[^ ,]+( [^ ,]+)?)+$/.test(items))) {
      return { isPaired: false, doubt: notes.labelsOrWords({ example }) };
    }
    return 2 * wide.length >= rows.length ? { isPaired: true } : keptWhole;
  }

  const isProse = (cell = '') => cell.split(' ').length > 2;
  const hasProse = others.some(({ at }) => 2 * wide.filter(({ cells }) => isProse(cells[at])).length >= wide.length);
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const isTabbed = separator === '\t' || separator === '|';
  const isTyped = !isTabbed && rows.every((row) => textOf(row).includes(`${separator} `));
  const isFull = 3 * rows.filter(({ cells }) => cells.length > 1).length > 2 * rows.length;
  const isLong = rows.length >= (isTabbed ? 1 : isTyped && !hasProse ? 3 : 2);
  const hasRoles = others.length === 1 || hasProse || others.some(({ cells }) => repeats(cells));
  if ((isTabbed && hasProse) || (isFull && isLong && hasRoles)) {
    // Two columns between tabs are flashcards, and in a longer list a header would have stood out by its capitals.
    const isCards = separator === '\t' && width === 2 && rows.length > 2;
    const isEntry = !isTyped && wide[0]?.cells.some((cell) => (isCards || isProse(cell)) && /^\p{Ll}/u.test(cell));
    return { isPaired: true, ...(!isEntry && { doubt: notes.noHeader({ example }) }) };
  }
  const isGrid = rows.length > 1 && (isTabbed || rows.every(({ cells }) => cells.length === width));
  return { isPaired: false, ...(isGrid && { doubt: notes.everyCell({ example }) }) };
}

export function* entriesOf(table: Table, columns: Columns | null): Generator<Found> {
  for (const text of table.headings) yield { text: text.replace(/\s+/g, ' ').trim(), why: notes.skippedHeading };
  if (columns) yield* entriesOfColumns(table, columns);
  else for (const row of table.rows) yield* wordsOf(row);
}

function* entriesOfColumns({ rows, separator, header }: Table, columns: Columns): Generator<Found> {
  const widths = rows.slice(0, SAMPLE_ROWS).map(filledIn);
  // Separators that nobody put in quotes belong to the last column.
  const usual = Math.min(...widths.filter((width) => width > 1));
  const last = header?.length ?? Math.max(columns.word, columns.clue ?? 0, columns.note ?? 0, usual);
  const joint = /^[,;]$/.test(separator) ? `${separator} ` : separator;
  for (const row of rows) {
    const all = row.cells.map(unguard);
    const rest = all.slice(last - 1).filter(Boolean);
    const cells = /^[\t|]$/.test(separator) ? all : [...all.slice(0, last - 1), rest.join(joint)];
    const [word = '', clue, note] = [columns.word, columns.clue, columns.note].map((at) => cells[(at ?? 0) - 1]);
    if (header && cells.join('') === header.join('')) yield { text: textOf(row), why: notes.skippedHeading };
    else if (word === '') yield { text: cells.join(' ').trim(), why: notes.skippedNoWord };
    else if (separator === TYPED_PAIR && all.length === 1) yield* wordsOf(row);
    else yield withNotesApart({ word, clue: clue ?? null, note });
  }
}

function* wordsOf({ cells, line }: Row): Generator<Found> {
  if (line === undefined) yield* cells.filter(Boolean).map(wordOf);
  else for (const each of line.split('\n')) yield* wordsInLine(each);
}

function* wordsInLine(line: string): Generator<Found> {
  const [, label, rest = line] = /^([^,;:\t]{1,60}): (.*,.*)$/.exec(line) ?? [];
  if (label) yield { text: `${label}:`, why: notes.skippedHeading };
  const one = withoutQuotes(rest) ?? (/["“„«'‘]/.test(rest) || DELIMITER.test(splitNote(rest).text) ? null : rest);
  const fields = one ? [one.trim()] : splitFields(rest, DELIMITERS, ALL_QUOTES);
  if (fields.length === 0 && rest !== '') yield { text: rest, why: notes.skippedQuote };
  const cells = fields.filter(Boolean);
  if (cells.length > 1 && /^\d+$/.test(cells[0] ?? '')) cells.shift();
  // A quote is left at one end of an entry when quotes wrap several lines.
  const words = cells.map((cell) => withoutMarker(cell.replace(/^"([^"]*)$|^([^"]*)"$/, '$1$2'))).filter(Boolean);
  if (words.length === 0) yield null;
  for (const word of words) yield wordOf(word);
}

function wordOf(word: string): ListEntry {
  return withNotesApart({ word, clue: null });
}
