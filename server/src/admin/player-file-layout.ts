// Works out how a player file is laid out: what separates its columns, and their order.

import type { Refusal } from '@parlor/shared/answer';
import * as faults from '@parlor/shared/refusals/player-files';
import { splitFields } from '../text/csv.ts';

export type Column = 'name' | 'surname' | 'rounds' | 'won' | 'lost' | 'drawn';

export interface Layout {
  /** A space stands for the plain format, where the name takes whatever the figures leave. */
  separator: string;
  /** Null for a column that we have no use for. */
  columns: readonly (Column | null)[];
  /** Whether the header has a column that might hold figures under a title that we do not know. */
  hasUnknown?: boolean;
  /** Lines begin with "1.", "2." and so on. */
  numbered?: boolean;
}

const PLAIN: Layout = { separator: ' ', columns: ['name', 'rounds', 'won', 'lost'] };
export const NAMES_ONLY: Layout = { separator: '\t', columns: ['name'] };
const SEPARATORS = ['\t', ';', ',', '|'];

/** In each of the page's languages. */
const HEADINGS: Record<Column, RegExp> = {
  name: /^((player|user|full|nick|display|student|pupil|first|given|fore)s? ?)?names?$|^(player|user|student|pupil)s?$|^(vorname|spieler|schüler|nombre|jugador|alumn[oa]|nom|prénom|joueur|élève)$/,
  surname: /^(sur|last ?|family ?|nach|familien)names?$|^(apellidos?|nom de famille)$/,
  rounds:
    /^(total )?(rounds?|games?)( played)?$|^(played|total|gp|mp|pld|p|runden|spiele|rondas|partidas|manches|parties)$/,
  won: /^(total |rounds |games )?(won|wins?)$|^(w|gewonnen|siege|ganadas|victorias|gagnées|victoires)$/,
  lost: /^(total |rounds |games )?(lost|loss|losses)$|^(l|verloren|niederlagen|perdidas|derrotas|perdues|défaites)$/,
  drawn: /^(total |rounds |games )?(drawn|draws?|tie[ds]?)$|^(d|unentschieden|empates|nuls)$/,
};
/** Beside one of these, "Name" and "Nom" are the surname. */
const FIRST_NAME = /^(vorname|prénom)$/;

/** Names the players only where no other column does. */
const TEAM = /^(team|club)s?( name)?$/;
const NO_FIGURES =
  /^(|pos(ition)?|rank|place|no|nr|id|pts|points|class|group|form|year|notes?|comments?|e ?mail|platz|punkte|klasse|puntos|clase|curso|grupo|classe)$/;

/** The layout that a line declares, if it is a header. It may lack columns or repeat them. */
export function readHeader(line: string, namesOnly = false): Layout | null {
  for (const separator of [...SEPARATORS, ' ']) {
    if (!line.includes(separator)) continue;
    const cells = separator === ' ' ? plainHeadings(line) : splitFields(line, separator);
    const headings = cells.map(headingOf);
    const hasFirstName = headings.some((heading) => FIRST_NAME.test(heading));
    const columns = headings.map((heading) =>
      columnOf(hasFirstName && /^(name|nom)$/.test(heading) ? 'surname' : heading),
    );
    const team = headings.findIndex((heading) => TEAM.test(heading));
    const stands = columns.includes('surname') ? columns.indexOf('surname') : team;
    if (stands >= 0 && !columns.includes('name')) columns[stands] = 'name';
    const hasUnknown =
      !namesOnly && headings.some((heading, at) => !columns[at] && !NO_FIGURES.test(heading) && at !== team);
    const known = columns.filter((column) => column !== null).length;
    // A title such as "Rounds won and lost this term" names columns too, but not the name's.
    const isRoster = columns.includes('name') && !hasUnknown;
    const enough = separator === ' ' ? known >= 3 && columns.includes('name') : known >= 2 || isRoster;
    if (!enough || cells.some((cell) => /^\d+$/.test(cell))) continue;
    const wanted = columns.map((column) => (!namesOnly || column === 'name' || column === 'surname' ? column : null));
    return { separator, columns: wanted, hasUnknown };
  }
  return null;
}

export function isNamesHeader(line: string): boolean {
  return columnOf(headingOf(line)) === 'name';
}

export function faultOfHeader({ columns, hasUnknown }: Layout): Refusal | null {
  const column = columns.find((each, at) => each !== null && columns.indexOf(each) < at);
  if (column) return faults.badHeaderTwice({ column });
  // Figures that a file lacks are worked out, but not while they may be there under another title.
  const needed: Column[] = hasUnknown
    ? ['name', columns.includes('drawn') ? 'won' : 'rounds', 'won', 'lost']
    : ['name'];
  const missing = needed.find((each) => !columns.includes(each));
  return missing ? faults.badHeaderMissing({ column: missing }) : null;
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

/** For names without a header: two columns are the two parts of a name, unless one holds numbers or addresses. */
export function guessRoster(sample: readonly string[]): Layout {
  const separator = SEPARATORS.find((each) => sample.some((line) => line.includes(each))) ?? '\t';
  const isOther = sample.some((line) => line.includes(separator) && /[\d@]/.test(line.replace(/^\s*\d+[.)]\s/, '')));
  return { separator, columns: isOther ? ['name'] : ['name', 'surname'] };
}

function headingOf(cell: string): string {
  return cell
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/[\s_.:#*<>()"-]+/g, ' ')
    .trim();
}

function columnOf(heading: string): Column | null {
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(heading)) ?? null;
}

/** With only spaces to go by, "Player name" and "Rounds played" are one heading each, but "rounds won" is two. */
function plainHeadings(line: string): string[] {
  const text = line.replace(/^#\s*/, '').trim();
  const spaced = text.split(/ {2,}/);
  if (spaced.length >= 4) return spaced;
  return text
    .replace(/\b(player|user|full|first) (?=name)|(?<=last) (?=name)|(?<=rounds|games) played/gi, '')
    .split(/\s+/);
}
