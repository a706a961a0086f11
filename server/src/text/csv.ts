// Both readers go line by line, so that an unclosed quote spoils one line and not the rest of the file.

import { parse } from 'csv-parse/sync';

/** What word processors turn double quotes into, and the pairs that only a list of words is typed with. */
const DOUBLE_QUOTES: readonly string[] = ['“”', '„“'];
export const ALL_QUOTES: readonly string[] = [...DOUBLE_QUOTES, '«»', "''", '‘’'];

/** What a spreadsheet would take for a formula, a number, a date or a truth value. An apostrophe keeps it text. */
const NOT_TEXT_IN_A_SHEET =
  /^'*([=+\-@＝＋－＠]|[#$€£(.]?\d|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]?\d+$)/i;

type Splitter = (line: string) => string[];
const splitters = new Map<string, Splitter>();

/** The fields, trimmed and unquoted. Each character of `separators` ends one. */
export function splitFields(line: string, separators: string, quotes = DOUBLE_QUOTES): string[] {
  const key = separators + quotes.join('');
  const split = splitters.get(key) ?? splitter(separators, quotes);
  splitters.set(key, split);
  return split(line).map((field) => field.trim());
}

function splitter(separators: string, quotes: readonly string[]): Splitter {
  const separator = new RegExp(`[${separators}]`);
  // A quote before a letter is an apostrophe.
  const pairs = quotes.map(([open, close]) => `${open}(?:[^${close}]|${close}(?=\\p{L})){0,200}${close}`).join('|');
  const quoted = new RegExp(
    `(?<=^|[${separators}]) *(?:("(?:[^"]|""){0,1000}")|(${pairs})) *(?=$|[${separators}])`,
    'gu',
  );
  const options = { delimiter: [...separators], relax_quotes: true };

  return (line) => {
    // Setting up a parser takes longer than all the rest, and most lines have no quoted field.
    if (line.search(quoted) < 0) return line.split(separator);
    const csv = line.replace(quoted, (_, straight, curly) => straight ?? quoteField(curly.slice(1, -1)));
    try {
      return parse(csv, options)[0] ?? [];
    } catch {
      return line.split(separator);
    }
  };
}

/** A field in double quotes, as spreadsheets write it. */
export function quoteField(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

export type Separator = ',' | ';';

/** Excel takes a file without a byte-order mark for one in the computer's code page. */
export const CSV_START = '\ufeff';

/** Excel splits at semicolons where the comma is the decimal mark, and in Switzerland. */
export function separatorFor(language = 'en'): Separator {
  try {
    const hasDecimalComma = (0.5).toLocaleString([language, 'en']).includes(',');
    return hasDecimalComma || new Intl.Locale(language).region === 'CH' ? ';' : ',';
  } catch {
    // Not a language tag: `*`, for one.
    return ',';
  }
}

export function formatRows(rows: (string | number)[][], separator: Separator): string {
  const format = (cell: string | number) => (typeof cell === 'number' ? cell : formatField(cell));
  return rows.map((row) => `${row.map(format).join(separator)}\r\n`).join('');
}

/** Someone's text as a field that a spreadsheet shows as it is. */
function formatField(text: string): string {
  const guarded = NOT_TEXT_IN_A_SHEET.test(text) ? `'${text}` : text;
  return /[,;"“„]/.test(guarded) ? quoteField(guarded) : guarded;
}

/** Undoes the two ways of telling a spreadsheet that a cell is text. */
export function unguard(cell: string): string {
  if (cell.startsWith("'") && NOT_TEXT_IN_A_SHEET.test(cell)) return cell.slice(1);
  return /^="[^"]*"$/.test(cell) ? cell.slice(2, -1) : cell;
}
