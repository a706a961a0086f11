// Finds the entries of a list however it was typed: in lines, between separators, numbered, bulleted or in brackets.

import type { Skipped } from '@parlor/shared/word-list';
import { ALL_QUOTES, splitFields } from '../text/csv.ts';
import { excerpt } from '../text/excerpt.ts';

const SEPARATORS = ',;\t|，、；،';
/** Arrays, objects and keys. JSON that is nothing else takes a hundred times its size once parsed. */
const MAX_JSON_PARTS = 100_000;

/** Word pastes its bullets as private-use characters, and its second-level bullet as an o. */
const BULLET = /^(?:[•◦▪▫■□●○‣⁃∙·➢➤►→✓✔☐☑\p{Co}]\s*|[-*+–—>]\s+(?:\[[ x]\]\s+)?|[-*–—](?=\p{L})|o\t)/u;
const NUMBER = /^(?:[(#]?\d{1,5}(?:\.?\)|[.:](?!\d)|\s[-–—](?=\s))|#\d{1,5}\s|\(?[a-z]\)\s)\s*/i;
/** Markers that could also begin an entry, as in "101 Dalmatians" and "A. Lincoln". */
const DOUBTFUL_NUMBER = /^(\d{1,5})[ -]\s*(?=\S)|^([a-z])\.\s+/i;

const WORD_COLUMN =
  /^((my|secret|spelling|vocab(ulary)?) )?(words?|terms?|phrases?|entry|entries|vocabulary)( ?list)?:?$/i;
const OTHER_COLUMN =
  /^(|#|no\.?|nr\.?|id|index|number|definitions?|meanings?|hints?|clues?|notes?|comments?|remarks?|category|topic|translation|example|sentence|level|difficulty|length|week|unit|part of speech)$/i;
const TITLE_LINES = 6;

/** Each entry's text, a heading that was left out, or null for a line with neither, so that a reader can give up. */
export function* entriesOf(text: string): Generator<string | Skipped | null> {
  const json = jsonWords(text);
  if (json) return yield* json;

  const lines = linesOf(text);
  const header = findHeader(lines);
  for (const title of lines.slice(0, header?.line ?? 0)) yield heading(title);
  const body = lines.slice(header ? header.line + 1 : 0);

  if (header?.table) {
    const { separator, column } = header.table;
    yield heading(lines[header.line] ?? '', 'It looks like a header, so only the column of words was read.');
    for (const row of linesOf(joinQuotedLines(body.join('\n')))) {
      yield splitFields(row, separator, ALL_QUOTES)[column] || null;
    }
    return;
  }
  if (header) yield heading(lines[header.line] ?? '');
  for (const line of withoutCounting(body)) {
    if (/^(#+ |\/\/)|: ?$/.test(line)) yield heading(line);
    else yield* entriesOfLine(line);
  }
}

/** Without blank lines, a spreadsheet's empty rows, Excel's `sep=` line and rules drawn with dashes. */
function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.replace(/ {2,}/g, ' '))
    .filter((line) => /[^\s,;|"]/.test(line) && !/^sep=.$|^[\s|:=_-]{3,}$/i.test(line));
}

/** A definition beside a word may run over several lines. */
function joinQuotedLines(text: string): string {
  return text.replace(/(?<=^|[,;\t])"(?:[^"]|""){0,1000}"(?=$|[,;\t])/gm, (cell) => cell.replaceAll('\n', ' '));
}

function* entriesOfLine(line: string): Generator<string | null> {
  const trimmed = line.trim();
  // "1. apple 2. bread", as a numbered list comes out of a PDF.
  const items = /^1[.)] /.test(trimmed) ? trimmed.split(/ (?=\d{1,5}[.)] )/) : [trimmed];
  for (const item of items) {
    const cells = splitFields(withoutBrackets(withoutMarker(item)), SEPARATORS, ALL_QUOTES).filter(
      (cell) => cell !== '',
    );
    if (cells.length > 1 && /^\d+$/.test(cells[0] ?? '')) cells.shift();
    const entries = cells.map((cell) => withoutMarker(withoutStrayQuote(cell))).filter((cell) => cell !== '');
    yield* entries.length > 0 ? entries : [null];
  }
}

function withoutMarker(text: string): string {
  return text.replace(BULLET, '').replace(NUMBER, '');
}

/** Left at one end of an entry when quotes wrap several lines. */
function withoutStrayQuote(text: string): string {
  return text.replace(/^"([^"]*)$|^([^"]*)"$/, '$1$2');
}

/** A list's brackets may open on one line and close on another. Those of "colo[u]r" are left alone. */
function withoutBrackets(text: string): string {
  const inside = text.replace(/^[[{]/, '').replace(/[\]}][,;.]?$/, '');
  return /[[\]{}]/.test(inside) ? text : inside;
}

/** Doubtful markers are numbering when every line has one and they count up from the start. */
function withoutCounting(lines: string[]): string[] {
  const counts = (line: string, at: number): boolean => {
    const [, number, letter] = DOUBTFUL_NUMBER.exec(line.trimStart()) ?? [];
    return (letter ? Number.parseInt(letter, 36) - 9 : Number(number)) === at + 1;
  };
  const numbered = lines.length > 1 && lines.every(counts);
  return numbered ? lines.map((line) => line.trimStart().replace(DOUBTFUL_NUMBER, '')) : lines;
}

/** A header such as "Word, Definition" says which column holds the words. A lone "Words" only heads the list. */
function findHeader(lines: string[]): { line: number; table?: { separator: string; column: number } } | null {
  for (const [at, line] of lines.slice(0, Math.min(TITLE_LINES, lines.length - 1)).entries()) {
    const separator = [...SEPARATORS].find((each) => line.includes(each)) ?? '\n';
    const cells = splitFields(line, separator, ALL_QUOTES);
    const column = cells.findIndex((cell) => WORD_COLUMN.test(cell));
    if (column < 0) continue;
    const others = cells.filter((cell, index) => index !== column && cell !== '');
    if (others.some((cell) => OTHER_COLUMN.test(cell))) return { line: at, table: { separator, column } };
    // Below other entries, "word" is one more of them.
    if (!lines.slice(0, at).every((title) => /\S \S|\d/.test(title))) continue;
    if (others.length === 0) return { line: at };
    const rows = lines.slice(at + 1, at + 4).map((row) => splitFields(row, separator, ALL_QUOTES));
    const isTable = rows.length > 1 && rows.every((row) => row.length === cells.length);
    if (isTable) return { line: at, table: { separator, column } };
  }
  return null;
}

/** An array of strings, bare or as `parlor words check --json` prints it. */
export function jsonWords(text: string): string[] | null {
  if (text.split(/[[{:]/, MAX_JSON_PARTS).length === MAX_JSON_PARTS) return null;
  try {
    const value = JSON.parse(text);
    const words: unknown = value?.words ?? value;
    return Array.isArray(words) && words.every((word) => typeof word === 'string') ? words : null;
  } catch {
    return null;
  }
}

function heading(line: string, reason = 'It looks like a heading.'): Skipped {
  return { text: excerpt(line.replace(/\s+/g, ' ').trim()), reason };
}
