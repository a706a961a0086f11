// One player's line, read and written.

import { readName } from '@parlor/shared/name';
import { quoteField, splitFields } from './csv.ts';
import { excerpt } from './excerpt.ts';
import type { Column, Layout } from './player-file-layout.ts';

export interface PlayerFigures {
  name: string;
  rounds: number;
  won: number;
  lost: number;
}

const MAX_FIGURE = 1_000_000_000;

/** What a spreadsheet would take for a formula, a number, a date or a truth value. An apostrophe keeps it text. */
const NOT_TEXT_IN_A_SHEET =
  /^'*([=+\-@＝＋－＠]|[#$€£(.]?\d|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]?\d+$)/i;

export const PLAYER_CSV_HEADER = 'name,rounds,won,lost';

export function formatPlayerLine({ name, rounds, won, lost }: PlayerFigures): string {
  return `${unquote(name) === name ? name : quoteField(name)} ${rounds} ${won} ${lost}`;
}

export function formatPlayerCsv({ name, rounds, won, lost }: PlayerFigures): string {
  const text = NOT_TEXT_IN_A_SHEET.test(name) ? `'${name}` : name;
  return `${/[,;"“„]/.test(text) ? quoteField(text) : text},${rounds},${won},${lost}`;
}

/** The figures, or why the line has none. */
export function readRow(line: string, layout: Layout): PlayerFigures | string {
  const { separator, columns } = layout;
  const cells = separator === ' ' ? plainCells(line, layout) : separatedCells(line, layout);
  if (typeof cells === 'string') return cells;

  const figures: Partial<Record<Column, number>> = {};
  for (const [at, column] of columns.entries()) {
    if (column === null || column === 'name') continue;
    const figure = readFigure(cells[at] ?? '', separator);
    if (typeof figure === 'string') return `${column} ${figure}`;
    figures[column] = figure;
  }
  const { won = 0, lost = 0, drawn, rounds = won + lost + (drawn ?? 0) } = figures;
  if (rounds < won + lost) return `${rounds} rounds are fewer than ${won} won plus ${lost} lost.`;
  if (drawn !== undefined && rounds !== won + lost + drawn) {
    return `${won} won, ${lost} lost and ${drawn} drawn do not add up to ${rounds} rounds.`;
  }

  const typed = cells[columns.indexOf('name')] ?? '';
  if (typed === '') return 'the name is missing.';
  if (typed.includes('\ufffd'))
    return `a letter of "${excerpt(typed)}" was lost when the file was saved. Type it again.`;
  const read = readName(typed);
  return read.ok ? { name: read.name, rounds, won, lost } : `"${excerpt(typed)}" is not a name. ${read.message}`;
}

/** Figures are counted off from the ends, so that the name may hold spaces and end in digits. */
function plainCells(line: string, { columns }: Layout): string[] | string {
  // A spreadsheet that opened the file as one column quotes the lines that hold a comma.
  const words = unquote(line.trim()).split(/\s+/);
  const start = columns.indexOf('name');
  const end = start + words.length - columns.length + 1;
  if (end <= start) return `expected ${describe(columns)}, but found "${excerpt(line.trim())}".`;
  return [...words.slice(0, start), unquote(words.slice(start, end).join(' ')), ...words.slice(end)];
}

function separatedCells(line: string, layout: Layout): string[] | string {
  const { separator, columns } = layout;
  if (!line.includes(separator)) return plainCells(line, layout);
  const cells = splitFields(line, separator);
  while (cells.length > columns.length && cells.at(-1) === '') cells.pop();
  while (cells.length > columns.length && cells[0] === '') cells.shift();
  if (cells.length > columns.length) {
    return `expected ${columns.length} columns, but found ${cells.length}. Put quotes round a name that holds "${separator}", or add a header that names the columns.`;
  }
  return cells.map(unguard);
}

/** Undoes the two ways of telling a spreadsheet that a cell is text. */
function unguard(cell: string): string {
  if (cell.startsWith("'") && NOT_TEXT_IN_A_SHEET.test(cell)) return cell.slice(1);
  return /^="[^"]*"$/.test(cell) ? cell.slice(2, -1) : cell;
}

function unquote(text: string): string {
  return /^"([^"]|"")*"$|^[“„].*[”“]$/.test(text) ? (splitFields(text, '\t')[0] ?? '') : text;
}

function readFigure(cell: string, separator: string): number | string {
  if (/^\d{1,9}$/.test(cell)) return Number(cell);
  if (cell === '') return 'is missing.';
  const text = unquote(cell).normalize('NFKC');
  // Any other grouped figure has only one reading that is a whole number.
  if ((separator === ';' ? /^\d{1,3}[.,]000$/ : /^\d{1,3}\.000$/).test(text)) {
    return `is "${text}", which could be ${Number.parseInt(text, 10)} or ${text.replace(/\D/, '')}. Write it with digits only.`;
  }
  const grouped = /^[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*(?=$|(?!\1)[.,]00?$)/.exec(text)?.[0].replace(/\D/g, '');
  const digits = grouped ?? /^\+?(\d+)([.,]0+)?$/.exec(text)?.[1];
  if (digits === undefined) return `is "${excerpt(cell)}", not a whole number of 0 or more.`;
  return Number(digits) > MAX_FIGURE ? `is over ${MAX_FIGURE.toLocaleString('en')}.` : Number(digits);
}

function describe(columns: Layout['columns']): string {
  return columns.map((column) => `<${column ?? 'other'}>`).join(' ');
}
