// CSV, read by csv-parse and written so that a spreadsheet shows each cell as it is.

import { type Info, parse } from 'csv-parse/sync';

/** What word processors turn double quotes into, and the pairs that only a list of words is typed with. */
const DOUBLE_QUOTES: readonly string[] = ['“”', '„“'];
export const ALL_QUOTES: readonly string[] = [...DOUBLE_QUOTES, '«»', "''", '‘’'];

/** What a spreadsheet would take for a formula, a number, a date or a truth value. An apostrophe keeps it text. */
const NOT_TEXT_IN_A_SHEET =
  /^'*([=+\-@＝＋－＠]|[#$€£(.]?\d|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]?\d+$)/i;

const OPTIONS = { record_delimiter: '\n', relax_quotes: true, relax_column_count: true };
const patterns = new Map<string, { separator: RegExp; quoted: RegExp }>();

/** Each record's fields, and its text. Null if a quote is never closed. */
export function readCsv(
  text: string,
  delimiter: string,
  quotes = DOUBLE_QUOTES,
): { cells: string[]; line: string }[] | null {
  let isWhole = true;
  const onSkip = (): undefined => {
    isWhole = false;
  };
  const options = { ...OPTIONS, delimiter, info: true, skip_records_with_error: true, on_skip: onSkip };
  const records: unknown = parse(straightened(text, patternsFor(delimiter, quotes).quoted), options);
  if (!isWhole) return null;
  const lines = text.split('\n');
  return (records as { record: string[]; info: Info }[]).map(({ record, info }, at, all) => ({
    cells: record,
    line: lines.slice(all[at - 1]?.info.lines ?? 0, info.lines).join('\n'),
  }));
}

/** One line's fields, trimmed, or none if a quote is never closed. Each character of `separators` ends one. */
export function splitFields(line: string, separators: string, quotes = DOUBLE_QUOTES): string[] {
  const { separator, quoted } = patternsFor(separators, quotes);
  const options = { ...OPTIONS, record_delimiter: '\r', delimiter: [...separators], skip_records_with_error: true };
  // Setting up a parser takes longer than all the rest, and most lines have no quoted field.
  const fields = line.search(quoted) < 0 ? line.split(separator) : parse(straightened(line, quoted), options)[0];
  return fields?.map((field) => field.trim()) ?? [];
}

/** csv-parse knows one kind of quote. */
function straightened(text: string, quoted: RegExp): string {
  return text.replace(quoted, (_, straight, curly) => straight ?? quoteField(curly.slice(1, -1)));
}

function patternsFor(separators: string, quotes: readonly string[]): { separator: RegExp; quoted: RegExp } {
  const key = separators + quotes.join('');
  let known = patterns.get(key);
  if (!known) {
    // A quote before a letter is an apostrophe.
    const pairs = quotes.map(([open, close]) => `${open}(?:[^${close}\n]|${close}(?=\\p{L})){0,200}${close}`).join('|');
    const field = `(?<=^|[${separators}]) *(?:("(?:[^"]|""){0,1000}")|(${pairs})) *(?=$|[${separators}])`;
    known = { separator: new RegExp(`[${separators}]`), quoted: new RegExp(field, 'gmu') };
    patterns.set(key, known);
  }
  return known;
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
