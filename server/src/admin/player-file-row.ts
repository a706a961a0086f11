// One player's line, read and written.

import type { Refusal } from '@parlor/shared/answer';
import { readName } from '@parlor/shared/name';
import * as faults from '@parlor/shared/refusals/player-files';
import { quoteField, splitFields, unguard } from '../text/csv.ts';
import { excerpt } from '../text/excerpt.ts';
import { type Column, type Layout, NAMES_ONLY } from './player-file-layout.ts';

export interface PlayerFigures {
  name: string;
  rounds: number;
  won: number;
  lost: number;
  /** The file has no figures, so it must not wipe those of a player who is already there. */
  nameOnly?: true;
}

const MAX_FIGURE = 1_000_000_000;
export const NUMBERING: RegExp = /^\s*\d{1,7}[.)]\s+/;

export function formatPlayerLine({ name, rounds, won, lost }: PlayerFigures): string {
  return `${unquote(name) === name && !NUMBERING.test(`${name} `) ? name : quoteField(name)} ${rounds} ${won} ${lost}`;
}

/** The figures, or why the line has none. */
export function readRow(typedLine: string, layout: Layout): PlayerFigures | Refusal {
  const { separator, columns } = layout;
  const line = layout.numbered ? typedLine.replace(NUMBERING, '') : typedLine;
  const cells = separator === ' ' ? plainCells(line, layout) : separatedCells(line, layout);
  if ('ok' in cells) return cells;

  const figures: Partial<Record<Column, number>> = {};
  for (const [at, column] of columns.entries()) {
    if (column === null || column === 'name' || column === 'surname') continue;
    const figure = readFigure(cells[at] ?? '', separator, column);
    if (typeof figure !== 'number') return figure;
    figures[column] = figure;
  }
  const { rounds, won, lost } = complete(figures);
  const { drawn } = figures;
  if (rounds < won + lost) return faults.badRowFewer({ rounds, won, lost });
  if (drawn !== undefined && rounds !== won + lost + drawn) return faults.badRowSum({ rounds, won, lost, drawn });

  const typed = `${cells[columns.indexOf('name')] ?? ''} ${cells[columns.indexOf('surname')] ?? ''}`.trim();
  if (typed === '') return faults.badRowNoName;
  if (typed.includes('\ufffd')) return faults.badRowLostLetter({ text: excerpt(typed) });
  const read = readName(typed);
  if (!read.ok) return faults.badRowName({ text: excerpt(typed), why: read });
  return { name: read.name, rounds, won, lost, ...(Object.keys(figures).length === 0 && { nameOnly: true }) };
}

/** A figure that the file lacks is what the others leave, or zero if they do not tell. */
function complete({ rounds, won, lost, drawn = 0 }: Partial<Record<Column, number>>): Omit<PlayerFigures, 'name'> {
  const rest = (other?: number) =>
    rounds === undefined || other === undefined ? 0 : Math.max(0, rounds - other - drawn);
  return { rounds: rounds ?? (won ?? 0) + (lost ?? 0) + drawn, won: won ?? rest(lost), lost: lost ?? rest(won) };
}

/** Figures are counted off from the ends, so that the name may hold spaces and end in digits. */
function plainCells(line: string, { columns }: Layout): string[] | Refusal {
  // A spreadsheet that opened the file as one column quotes the lines that hold a comma.
  const words = unquote(line.trim()).split(/\s+/);
  const start = columns.indexOf('name');
  const end = start + words.length - columns.length + 1;
  if (end <= start) return faults.badRowShape({ shape: describe(columns), text: excerpt(line.trim()) });
  return [...words.slice(0, start), unquote(words.slice(start, end).join(' ')), ...words.slice(end)];
}

function separatedCells(line: string, layout: Layout): string[] | Refusal {
  const { separator, columns } = layout;
  // Someone may have only one name.
  if (!line.includes(separator)) return plainCells(line, columns.join() === 'name,surname' ? NAMES_ONLY : layout);
  const cells = splitFields(line, separator);
  while (cells.length > columns.length && cells.at(-1) === '') cells.pop();
  while (cells.length > columns.length && cells[0] === '') cells.shift();
  if (cells.length > columns.length)
    return faults.badRowColumns({ expected: columns.length, found: cells.length, separator });
  return cells.map(unguard);
}

function unquote(text: string): string {
  return /^"([^"]|"")*"$|^[“„].*[”“]$/.test(text) ? (splitFields(text, '\t')[0] ?? '') : text;
}

function readFigure(cell: string, separator: string, column: Column): number | Refusal {
  if (/^\d{1,9}$/.test(cell)) return Number(cell);
  if (cell === '') return faults.badFigureMissing({ column });
  const text = unquote(cell).normalize('NFKC');
  // Any other grouped figure has only one reading that is a whole number.
  if ((separator === ';' ? /^\d{1,3}[.,]000$/ : /^\d{1,3}\.000$/).test(text)) {
    return faults.badFigureAmbiguous({ column, text, small: Number.parseInt(text, 10), large: text.replace(/\D/, '') });
  }
  const grouped = /^[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*(?=$|(?!\1)[.,]00?$)/.exec(text)?.[0].replace(/\D/g, '');
  const scientific = /^\d([.,]\d+)?e\+?\d{1,2}$/i.exec(text)?.[0].replace(',', '.');
  const figure = Number(grouped ?? scientific ?? /^\+?(\d+)([.,]0+)?$/.exec(text)?.[1]);
  if (figure > MAX_FIGURE) return faults.badFigureLarge({ column, max: MAX_FIGURE });
  return Number.isInteger(figure) ? figure : faults.badFigureNotWhole({ column, text: excerpt(cell) });
}

function describe(columns: Layout['columns']): string {
  return columns.map((column) => `<${column ?? 'other'}>`).join(' ');
}
