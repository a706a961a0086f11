import type { ClassReport } from '@parlor/shared/class-report';
import { formatField } from '../text/csv.ts';

/** The grid. Under each word is how often the pupil solved it, so that a spreadsheet can add up rows and columns. */
export function classReportCsv({ words, pupils }: ClassReport): string {
  const header = ['name', 'points', 'solved', 'asked', ...words.map(({ word }) => formatField(word))];
  const rows = pupils.map(({ name, points, solved, asked, marks }) => [
    formatField(name),
    points,
    solved,
    asked,
    ...marks.map((mark) => mark?.solved ?? ''),
  ]);
  // Excel takes a file without a byte-order mark for one in the computer's code page.
  return `\ufeff${[header, ...rows].map((row) => `${row.join(',')}\r\n`).join('')}`;
}
