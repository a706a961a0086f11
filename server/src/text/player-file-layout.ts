// Works out how a player file is laid out: what separates its columns, and their order.

import { splitFields } from './csv.ts';

export type Column = 'name' | 'rounds' | 'won' | 'lost' | 'drawn';

export interface Layout {
  /** A space stands for the plain format, where the name takes whatever the figures leave. */
  separator: string;
  /** Null for a column that we have no use for. */
  columns: readonly (Column | null)[];
}

export const PLAIN: Layout = { separator: ' ', columns: ['name', 'rounds', 'won', 'lost'] };
const SEPARATORS = ['\t', ';', ',', '|'];

const HEADINGS: Record<Column, RegExp> = {
  name: /^((player|user|full|nick|display|student|pupil)s? ?)?names?$|^(player|user|student|pupil)s?$/,
  rounds: /^(total )?(rounds?|games?)( played)?$|^(played|total)$/,
  won: /^(total |rounds |games )?(won|wins?)$|^w$/,
  lost: /^(total |rounds |games )?(lost|loss|losses)$|^l$/,
  drawn: /^(total |rounds |games )?(drawn|draws?|tie[ds]?)$|^d$/,
};

/** The layout that a line declares, if it is a header. It may lack columns or repeat them. */
export function readHeader(line: string): Layout | null {
  for (const separator of [...SEPARATORS, ' ']) {
    if (!line.includes(separator)) continue;
    const cells = separator === ' ' ? plainHeadings(line) : splitFields(line, separator);
    const columns = cells.map(columnOf);
    const known = columns.filter((column) => column !== null).length;
    // A title such as "Rounds won and lost this term" names columns too, but not the name's.
    const enough = known >= (separator === ' ' ? 3 : 2) && (separator !== ' ' || columns.includes('name'));
    if (enough && !cells.some((cell) => /^\d+$/.test(cell))) return { separator, columns };
  }
  return null;
}

export function faultOfHeader({ columns }: Layout): string | null {
  const twice = columns.find((column, at) => column !== null && columns.indexOf(column) < at);
  if (twice) return `two columns of the header could be "${twice}". Remove or rename one.`;
  const needed = PLAIN.columns.filter((column) => column !== 'rounds' || !columns.includes('drawn'));
  const missing = needed.filter((column) => !columns.includes(column));
  if (missing.length === 0) return null;
  return `the header has no column "${missing.join('" or "')}". Name the columns name, rounds, won and lost.`;
}

/** For a file without a header: the separator that most of the sampled lines use. */
export function guessLayout(sample: readonly string[]): Layout {
  const votes = sample.map((line) =>
    /\s\d+ +\d+ +\d+$/.test(line.slice(-60).trimEnd())
      ? ' '
      : SEPARATORS.find((separator) => splitFields(line, separator).length >= 3),
  );
  const count = (separator: string): number => votes.filter((vote) => vote === separator).length;
  return { ...PLAIN, separator: SEPARATORS.reduce((best, each) => (count(each) > count(best) ? each : best), ' ') };
}

function columnOf(cell: string): Column | null {
  const heading = cell
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/[\s_.:#*<>()"-]+/g, ' ')
    .trim();
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(heading)) ?? null;
}

/** With only spaces to go by, "Player name" and "Rounds played" are one heading each, but "rounds won" is two. */
function plainHeadings(line: string): string[] {
  const text = line.replace(/^#\s*/, '').trim();
  const spaced = text.split(/ {2,}/);
  if (spaced.length >= 4) return spaced;
  return text.replace(/\b(player|user|full) (?=name)|(?<=rounds|games) played/gi, '').split(/\s+/);
}
