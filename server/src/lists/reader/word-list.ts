// Word lists from hosts and operators. docs/word-lists.md describes the formats.

import type { Answer, Refusal } from '@parlor/shared/answer';
import { plainForm } from '@parlor/shared/games/entry';
import * as notes from '@parlor/shared/refusals/list-files';
import {
  type CheckedList,
  type Columns,
  entryKey,
  type ListEntry,
  MAX_CLUE_LENGTH,
  MAX_ENTRY_LENGTH,
  MAX_LIST_BYTES,
  MAX_LIST_ENTRIES,
  type Reading,
  type ReadOptions,
  type Skipped,
  wordKey,
} from '@parlor/shared/word-list';
import { decodeText } from '../../text/decode.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Sheet } from '../../text/workbook.ts';
import { withoutClozes, withoutHtml } from './anki.ts';
import { type Grid, gridOf } from './grid.ts';
import { languagesOf, tableOf } from './header.ts';
import { jsonEntries, parseListJson, readJson } from './json.ts';
import { junkIn } from './junk.ts';
import { withoutMarker } from './numbering.ts';
import { entriesOf, type Found, type Guess, guessColumns } from './roles.ts';
import { readText } from './text.ts';

/** A file with this many skipped entries for each one allowed is not a word list, and is not read to its end. */
const SKIPPED_PER_ENTRY = 3;
const alphabetically = new Intl.Collator('en', { numeric: true }).compare;

type Options = ReadOptions & { limited?: boolean };
type Read = Answer<Omit<Reading, 'encoding'>>;

/** Reads a file within a room's limits, or without any for the operator's own. `sheet` is a workbook's. */
export function readWordList(bytes: Uint8Array, options: Options = {}, sheet?: Sheet): Answer<Reading> {
  const limit = options.limited === false ? Number.POSITIVE_INFINITY : MAX_LIST_ENTRIES;
  if (options.limited !== false && bytes.length > MAX_LIST_BYTES) return notes.tooLargeList;
  const decoded = decodeText(bytes, options.encoding);
  if (!decoded.ok) return decoded;
  const { text, guessed = null } = decoded;
  const read = readFormat(text, options, limit, sheet);
  if (!read.ok) return read;
  if (read.entries.length === 0) {
    const last = read.skipped.at(-1);
    return last ? notes.noWordsSkipped({ text: last.text, why: last.why }) : notes.noWordsInFile;
  }
  const example = excerpt(/[^\s,;]{0,20}[^\0-\x7f][^\s,;]*/.exec(text)?.[0] ?? '');
  if (guessed) read.warnings.unshift(notes.guessedEncoding({ encoding: guessed, example }));
  return { ...read, encoding: options.encoding ?? guessed };
}

function readFormat(text: string, options: Options, limit: number, sheet?: Sheet): Read {
  const entries = jsonEntries(parseListJson(text));
  // Records with a "word" may keep its meaning under another name.
  if (entries && (entries.some(({ clue }) => clue) || !/"word"\s*:/.test(text) || /"clue"\s*:/.test(text))) {
    const list = checkEntries(entries, limit);
    return list.ok ? { ...list, titles: [], columns: null, header: false, language: null } : list;
  }
  const most = (SKIPPED_PER_ENTRY + 1) * limit;
  // A sheet of one column holds lines, as they would be typed.
  if (sheet?.rows.some((row) => row.length > 1)) {
    const rows = sheet.rows.map(([first = '', ...rest]) => [withoutMarker(first), ...rest]);
    return rows.length > most ? tooMany(limit) : readGrid(gridOf(rows), options, limit);
  }
  const json = readJson(text);
  if (!json && hasMoreLines(text, options.rowSeparator, most)) return tooMany(limit);
  const grid = json ?? readText(text, options);
  return grid.ok ? readGrid(grid, options, limit) : grid;
}

function hasMoreLines(text: string, rowSeparator: string | undefined, most: number): boolean {
  let lines = 0;
  for (const _line of (rowSeparator ? text.replaceAll(rowSeparator, '\n') : text).matchAll(/^.*\S/gm)) {
    if (++lines > most) return true;
  }
  return false;
}

function readGrid(grid: Grid, options: Options, limit: number): Read {
  const rows = grid.rows.flatMap(({ cells, line }) =>
    withoutClozes({ cells: cells.map((cell) => withoutHtml(cell).trim()), line: line && withoutHtml(line) }),
  );
  const table = tableOf({ ...grid, rows }, options.header);
  const guess = guessColumns(table);
  const chosen = chooseColumns(guess, options);
  if (!chosen.ok) return chosen;
  const { columns } = chosen;
  const list = checkEntries(entriesOf(table, columns), limit);
  if (!list.ok) return list;

  const junk = junkIn(list.entries);
  const example = excerpt(junk[0] ?? '');
  // The host may know better.
  const isMeant = options.justWords || (options.separator && list.entries.some(({ clue }) => clue));
  if (2 * junk.length > list.entries.length && !isMeant) return notes.notWords({ example });
  const doubts = columns === guess.columns && !options.justWords ? [...(grid.doubts ?? []), ...guess.doubts] : [];
  const warnings = [
    ...(junk.length > 0 ? [notes.oddEntries({ example, count: junk.length })] : []),
    ...doubts.filter(({ code }) => code !== 'no-header' || options.header === undefined),
    ...list.warnings,
  ];
  const language = columns && table.header && languagesOf(table.header)[columns.word - 1];
  return {
    ...list,
    warnings,
    titles: guess.titles,
    columns,
    header: table.header !== null,
    language: language ?? null,
  };
}

function chooseColumns(guess: Guess, { word, clue, note, justWords }: Options): Answer<{ columns: Columns | null }> {
  const missing = [word, clue, note].find((column) => column && column > guess.titles.length);
  if (missing) return notes.badColumnMissing({ column: missing, count: guess.titles.length });
  if (word && word === clue) return notes.badColumnTwice;
  if (justWords) return { ok: true, columns: null };
  if ([word, clue, note].every((column) => column === undefined)) return { ok: true, columns: guess.columns };
  // Naming the other's column swaps the two.
  const usual = guess.columns ?? { word: 1, clue: null };
  const pair = {
    word: word ?? (clue === usual.word ? (usual.clue ?? 2) : usual.word),
    clue: clue !== undefined ? clue : word === usual.clue ? usual.word : usual.clue,
  };
  const third = note === undefined ? usual.note : note;
  const hasNote = third && third !== pair.word && third !== pair.clue;
  return { ok: true, columns: hasNote ? { ...pair, note: third } : pair };
}

/** Tidies entries that are already apart, drops those that cannot be played, and sorts the rest. */
export function checkEntries(found: Iterable<Found>, limit = MAX_LIST_ENTRIES): Answer<CheckedList> {
  const kept = new Map<string, ListEntry>();
  const firstOfWord = new Map<string, ListEntry>();
  const skipped: Skipped[] = [];
  const cut: string[] = [];
  let empty = 0;
  const skip = (text: string, why: Refusal) => skipped.push({ text: excerpt(text), why });
  for (const entry of found) {
    if (entry === null) empty++;
    else if ('why' in entry) skip(entry.text, entry.why);
    else {
      const word = tidy(entry.word);
      const whole = tidy(entry.clue ?? '');
      const clue = excerpt(whole, MAX_CLUE_LENGTH) || null;
      const note = excerpt(tidy(entry.note ?? ''), MAX_CLUE_LENGTH);
      const tidied = { word, clue, ...(note && { note }) };
      // A word with another meaning is another entry, but one with none is not.
      const first = firstOfWord.get(wordKey(word));
      const twin = kept.get(entryKey(tidied)) ?? (clue && first?.clue ? undefined : first);
      const why = faultOf(word) ?? (twin && notes.skippedRepeat({ word: twin.word }));
      if (why) skip(word, why);
      if (twin) {
        kept.delete(entryKey(twin));
        Object.assign(twin, { ...tidied, ...twin, clue: twin.clue ?? clue });
        kept.set(entryKey(twin), twin);
      } else if (!why) {
        kept.set(entryKey(tidied), tidied);
        firstOfWord.set(wordKey(word), first ?? tidied);
        if (whole.length > MAX_CLUE_LENGTH) cut.push(word);
      }
    }
    if (kept.size > limit || skipped.length + empty > SKIPPED_PER_ENTRY * limit) return tooMany(limit);
  }
  const entries = [...kept.values()].sort((a, b) => alphabetically(a.word, b.word));
  const warnings = cut.slice(0, 1).map((word) => notes.cluesCut({ word, count: cut.length, max: MAX_CLUE_LENGTH }));
  return { ok: true, words: entries.map(({ word }) => word), entries, skipped, warnings };
}

function tooMany(max: number): Refusal {
  return notes.tooManyWords({ max });
}

function tidy(entry: string): string {
  return (
    entry
      .replace(/\s+/g, ' ')
      // Still too long to be kept, but quick to compose.
      .slice(0, 2 * MAX_CLUE_LENGTH)
      // Joiners stay, as Persian and the scripts of India are spelled with them.
      .replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
      // Text copied from a PDF has ﬁ and ﬂ as single characters.
      .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
      .replace(/ {2,}/g, ' ')
      .normalize('NFC')
      .trim()
  );
}

function faultOf(text: string): Refusal | null {
  const max = MAX_ENTRY_LENGTH;
  if (text.length > MAX_CLUE_LENGTH || (text.length > max && plainForm(text).length > max))
    return text.includes(' ') ? notes.skippedLongPhrase({ max }) : notes.skippedLong({ max });
  // Ã and a sign are what is left of an accent after a program has mistaken the encoding.
  if (/\ufffd|Ã[¡-º¼Ÿ]/.test(text)) return notes.skippedLostLetter;
  if (/^#(N\/A|[A-Z/0]+[!?])$/.test(text)) return notes.skippedSheetError;
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  if (letters === 0) return notes.skippedNoLetters;
  return letters === 1 ? notes.skippedOneLetter : null;
}
