// Files of players' figures: `<name> <rounds> <won> <lost>`, or the same as a spreadsheet saves it.

import type { Answer, Refusal } from '@parlor/shared/answer';
import { nameKey } from '@parlor/shared/name';
import * as faults from '@parlor/shared/refusals/player-files';
import { decodeText } from '../text/decode.ts';
import {
  faultOfHeader,
  guessLayout,
  guessRoster,
  isNamesHeader,
  type Layout,
  NAMES_ONLY,
  readHeader,
} from './player-file-layout.ts';
import { NUMBERING, type PlayerFigures, readRow } from './player-file-row.ts';

const MAX_ROWS = 1_000_000;
/** Blank ones included. */
const MAX_LINES = 3 * MAX_ROWS;
const MAX_LINE_LENGTH = 4000;
const MAX_FAULTS_SHOWN = 100;
/** The lines in which a header is looked for, and by which the separator is guessed. */
const SAMPLE_LINES = 30;

/** Blank lines, a spreadsheet's empty rows, rules under a header and Excel's `sep=` line. */
const NO_DATA = /^[\s,;|"=_:+-]*$|^sep=.$/i;
/** A name may begin with # too, so a comment is a line that does not end in figures. */
const COMMENT = /^# (?!.*\d[\s,;"]+\d+[\s,;"]*$)/;

const TOO_LARGE = faults.tooLargePlayers({ players: MAX_ROWS, lines: MAX_LINES });

export interface PlayerRow extends PlayerFigures {
  line: number;
}

type PlayerFile = Answer<{ rows: PlayerRow[] /** The encoding, if it is in doubt. */; guessed?: string }>;

interface Line {
  number: number;
  text: string;
}

/**
 * All of the file's players, or a refusal that names its bad lines. A class's roster needs no figures and no header,
 * and may have a name twice.
 */
export function readPlayerFile(bytes: Uint8Array, { isRoster = false } = {}): PlayerFile {
  if (hasTooManyLines(bytes)) return TOO_LARGE;
  const decoded = decodeText(bytes);
  if (!decoded.ok) return decoded;
  const found = findLayout(decoded.text, isRoster);
  if (!found.ok) return found;

  let { layout } = found;
  const rows = new Map<string, PlayerRow>();
  const shown: Refusal[] = [];
  let faultCount = 0;
  const fault = (line: number, why: Refusal): void => {
    if (++faultCount <= MAX_FAULTS_SHOWN) shown.push(faults.badLine({ line, why }));
  };

  for (const { number, text } of linesOf(decoded.text)) {
    if (number <= found.headerLine || NO_DATA.test(text)) continue;
    if (rows.size + faultCount >= MAX_ROWS) return TOO_LARGE;
    const row = text.length > MAX_LINE_LENGTH ? faults.badRowLong : readRow(text, layout);
    if ('ok' in row) {
      // Files that were joined end to end repeat their header.
      const header = faultCount < MAX_FAULTS_SHOWN ? headerOf(text, isRoster) : null;
      if (header && !faultOfHeader(header)) layout = header;
      else if (!COMMENT.test(text.slice(0, MAX_LINE_LENGTH)))
        fault(number, number === 1 ? faults.badRowTitle({ why: row }) : row);
      continue;
    }
    // In a roster any line reads as a name, even its header when two files have been joined.
    if (isRoster && (text.trim() === found.header || COMMENT.test(text))) continue;
    const key = isRoster ? String(number) : nameKey(row.name);
    const earlier = rows.get(key);
    if (!earlier) rows.set(key, { line: number, ...row });
    else if (earlier.rounds !== row.rounds || earlier.won !== row.won || earlier.lost !== row.lost) {
      fault(number, faults.badRowRepeat({ name: row.name, line: earlier.line }));
    }
  }

  if (faultCount > shown.length) shown.push(faults.badLineMore({ count: faultCount - shown.length }));
  if (faultCount > 0) return faults.badFileLines({ lines: shown });
  if (rows.size === 0) return faults.badFileEmpty({ shape: isRoster ? '<name>' : '<name> <rounds> <won> <lost>' });
  return { ok: true, rows: withoutTotals([...rows.values()]), guessed: decoded.guessed };
}

function hasTooManyLines(bytes: Uint8Array): boolean {
  return [...Buffer.from('\n\r\v\f')].some((lineEnd) => {
    let lines = 0;
    for (let at = bytes.indexOf(lineEnd); at >= 0 && lines <= MAX_LINES; at = bytes.indexOf(lineEnd, at + 1)) lines++;
    return lines > MAX_LINES;
  });
}

function findLayout(text: string, isRoster: boolean): Answer<{ layout: Layout; headerLine: number; header?: string }> {
  const sample: Line[] = [];
  for (const line of linesOf(text)) {
    if (line.text.length <= MAX_LINE_LENGTH && /[\p{L}\p{N}]/u.test(line.text)) sample.push(line);
    if (sample.length === SAMPLE_LINES) break;
  }
  const found = (layout: Layout, headerLine: number) => {
    const rows = sample.filter(({ number, text }) => number > headerLine && !COMMENT.test(text));
    const numbered = layout.columns[0] !== null && rows.every(({ text }) => NUMBERING.test(text));
    const header = sample.find(({ number }) => number === headerLine)?.text.trim();
    return { ok: true, layout: { ...layout, numbered }, headerLine, header } as const;
  };
  const guessed = guessLayout(sample.map((line) => line.text));
  let faulty: Refusal | null = null;
  for (const line of sample) {
    // Whatever comes before the header is a title, unless it is a player: then the file starts without a header.
    if (!('ok' in readRow(line.text, found(guessed, line.number - 1).layout))) break;
    const layout = headerOf(line.text, isRoster);
    const why = layout && faultOfHeader(layout);
    if (layout && !why) return found(layout, line.number);
    if (why) faulty = faults.badLine({ line: line.number, why });
  }
  if (faulty) return faults.badFileLines({ lines: [faulty] });
  // Above lines that end in figures, "Players" is only a title.
  const names = sample.find(({ text }) => isNamesHeader(text));
  const hasFigures = sample.some(({ text }) => /\d[\s,;|"]+\d+[\s,;|"]*$/.test(text));
  if (hasFigures || !(names || isRoster)) return found(guessed, 0);
  return names ? found(NAMES_ONLY, names.number) : found(guessRoster(sample.map((line) => line.text)), 0);
}

function headerOf(text: string, isRoster: boolean): Layout | null {
  return text.length > MAX_LINE_LENGTH ? null : readHeader(text, isRoster);
}

function* linesOf(text: string): Generator<Line> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    if (end > start) yield { number, text: text.slice(start, end) };
    start = end + 1;
  }
}

/** A last row called Total that adds up the others is a spreadsheet's, not a player. */
function withoutTotals(rows: PlayerRow[]): PlayerRow[] {
  const last = rows.at(-1);
  if (!last || rows.length < 3 || !/^(grand )?(totals?|sum):?$/i.test(last.name)) return rows;
  const others = rows.slice(0, -1);
  const addsUp = (['rounds', 'won', 'lost'] as const).every(
    (column) => others.reduce((sum, row) => sum + row[column], 0) === last[column],
  );
  return addsUp && last.rounds > 0 ? others : rows;
}
