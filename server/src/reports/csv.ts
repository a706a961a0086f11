import type { ClassReport } from '@parlor/shared/class-report';
import { CSV_START, formatRows, type Separator } from '../text/csv.ts';

/** The grid. Under each word is how often the pupil solved it, so that a spreadsheet can add up rows and columns. */
export function classReportCsv({ words, pupils }: ClassReport, separator: Separator = ','): string {
  const header = ['name', 'points', 'solved', 'asked', ...words.map(({ word }) => word)];
  const rows = pupils.map(({ name, points, solved, asked, marks }) => [
    name,
    points,
    solved,
    asked,
    ...marks.map((mark) => mark?.solved ?? ''),
  ]);
  return CSV_START + formatRows([header, ...rows], separator);
}
