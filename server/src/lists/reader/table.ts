// A list's text as rows of cells, however it was typed or exported.

import { decodeHTMLStrict } from 'entities/decode';
import { ALL_QUOTES, splitFields } from '../../text/csv.ts';
import { isHeader, looksLikeTitles } from './header.ts';

export const SEPARATORS = ',;\t|，、；،';
/** Stands for whatever is typed between a word and its meaning: a dash, an equals sign, an arrow, a colon or brackets. */
export const TYPED_PAIR = ' - ';
export const SURE_PAIR: RegExp = / (?:[-–—=→]|--|[-=]>|::) |(?<=\p{L})[=→—](?=\p{L})/u;
const PAIR = new RegExp(`${SURE_PAIR.source}|[:：] |(?<=\\p{L})[-–] |：`, 'u');
const BRACKETED = /^(.*\S) \(([^()]+)\)$/;
/** Divides a line only if most lines have one: padding, a row of dots, a slash or a bare colon. */
const GAP = /(?<=[\p{L})?!])(?: {3,}| *(?:[.…_]{4,}|…{2,3}) *| \/ |:)(?=[\p{L}¿¡])/u;
/** For a line without a clue: "Unit 3", "On the farm". */
export const TITLE: RegExp = /\d|^\p{Lu}\S* \S/u;
/** The lines by which the shape of a list is judged. */
export const SAMPLE_LINES = 200;
const TITLE_LINES = 6;

const ANKI_DIRECTIVE = /^#(?:separator|html|tags|deck|notetype|if matches|(\w+) column):(.*)$/gim;
const ANKI_MARKUP = /<\/?(?:[biua]|em|strong|span|font|su[bp]|img)\b[^<>]*>|\[sound:[^[\]]*\]/gi;
const EMPHASIS = /(?<![\p{L}\p{N}*_])(\*{1,3}|_{1,2}|`)([^\s*_`][^*_`]{0,300})\1(?![\p{L}\p{N}])/gu;
/** A cell beside another, which may run over several lines. */
const QUOTED_CELL = /(?<=[,;\t])"(?:[^"]|""){0,1000}"(?=$|[,;\t])|^"(?:[^"]|""){0,1000}"(?=[,;\t])/gm;
/** Word pastes its bullets as private-use characters, and its second-level bullet as an o. */
const BULLET = /^(?:[•◦▪▫■□●○‣⁃∙·➢➤►→✓✔☐☑\p{Co}]\s*|[-*+–—>]\s+(?:\[[ x]\]\s+)?|[-–—](?=\p{L})|\*(?=\p{L}[^*]*$)|o\t)/u;
const NUMBER = /^(?:[(#]?\d{1,5}(?:\.?\)|[.:](?!\d)|\s[-–—](?=\s))|#\d{1,5}\s|\(?[a-z]\)\s)\s*/i;
/** Markers that could also begin an entry, as in "101 Dalmatians" and "A. Lincoln". */
const DOUBTFUL_NUMBER = /^(\d{1,5})[ -]\s*(?=\S)|^([a-z])\.\s+/i;

export interface Table {
  /** Below the header, without headings and numbering. */
  lines: string[];
  separator: string;
  header: string[] | null;
  /** Titles, headings and the header, as they were typed. */
  headings: string[];
  /** Where an Anki export says that it keeps tags and the like. */
  notesColumns: number[];
}

/** `hasHeader` overrules the guess. */
export function tableOf(text: string, hasHeader?: boolean): Table {
  const notesColumns = [...text.matchAll(ANKI_DIRECTIVE)].flatMap(([, name, at]) => (name ? Number(at) - 1 : []));
  const headings: string[] = [];
  const all = linesOf(text).filter((line) => {
    const isHeading = /^(#+ |\/\/)|^[^,;\t|]*:[\s,;]*$/.test(line);
    if (isHeading) headings.push(line);
    return !isHeading;
  });
  const isRuled = /^\s*(#.*\n\s*)*.*\|.*\n[ |:]*---/.test(text.slice(0, 2000));
  const found = hasHeader === false ? -1 : findHeader(all);
  const at = found < 0 && (hasHeader ?? isRuled) ? 0 : found;
  headings.push(...all.slice(0, at + 1));

  const body = all.slice(at + 1);
  const named = at < 0 ? '' : separatorOf([all[at] ?? '']);
  const lines = named && named !== TYPED_PAIR ? body : withoutNumbering(body);
  const header = named ? cellsOf(all[at] ?? '', named) : null;
  const separator = named || separatorOf(lines);
  const paired = lines.slice(0, SAMPLE_LINES).map((line) => cellsOf(line, separator).filter(Boolean).length > 1);
  const isTitled = !header && paired.length > 2 && paired.lastIndexOf(false) === 0 && TITLE.test(lines[0] ?? '');
  if (isTitled) headings.push(...lines.splice(0, 1));
  return { lines, separator, header, headings, notesColumns };
}

export function cellsOf(line: string, separator: string): string[] {
  if (separator !== TYPED_PAIR) return splitFields(line, separator || '\n', ALL_QUOTES);
  const pair = PAIR.exec(line) ?? /\t/.exec(line);
  if (!pair) return BRACKETED.exec(line.trim())?.slice(1) ?? [line.trim()];
  const halves = [line.slice(0, pair.index), line.slice(pair.index + pair[0].length)];
  return halves.map((half) => cellsOf(half, '')[0] ?? '');
}

export function withoutMarker(text: string): string {
  return text.replace(BULLET, '').replace(NUMBER, '');
}

/** Without markup, blank lines, a spreadsheet's empty rows, Excel's `sep=` line and rules drawn with dashes. */
function linesOf(text: string): string[] {
  const isHtml = /^#html:true|&nbsp;/im.test(text);
  const lines = text
    .replace(ANKI_DIRECTIVE, '')
    .replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', ' '))
    .split('\n')
    .map((line) => (isHtml || line.includes('\t') ? withoutHtml(line) : line).replace(EMPHASIS, '$2'))
    .filter((line) => /[^\s,;|"]/.test(line) && !/^sep=.$|^[\s|:=_-]{3,}$/i.test(line));
  const gaps = lines.filter((line) => GAP.test(line) && !/[\t;|]/.test(line) && !PAIR.test(line)).length;
  const hasGaps = gaps > 1 && 2 * gaps > lines.length;
  return lines.map((line) =>
    (hasGaps ? line.replace(GAP, '\t') : line).replace(/ {2,}/g, ' ').replace(/^ ?\|(.*)\| ?$/, '$1'),
  );
}

function withoutHtml(line: string): string {
  return decodeHTMLStrict(line.replace(ANKI_MARKUP, '').replace(/<\/?(?:br|div|p|li|[uo]l)\b[^<>]*>/gi, ' '));
}

function findHeader(lines: string[]): number {
  const rowOf = (line = '') => cellsOf(line, separatorOf([line]));
  const rows = lines.slice(0, SAMPLE_LINES).map((line) => rowOf(line.slice(0, 2000)));
  const at = rows.slice(0, TITLE_LINES).findIndex((row, at) => {
    // Below other entries, "word" is one more of them.
    const isTitle = (above: string[]) => above.filter(Boolean).length !== row.length || /\d/.test(above.join());
    return rows.slice(0, at).every(isTitle) && isHeader(row, rows.slice(at + 1), /[,;] /.test(lines[at] ?? ''));
  });
  return at < 0 && !PAIR.test(lines[0] ?? '') && looksLikeTitles(rows) ? 0 : at;
}

/** What most lines are divided by. A meaning may hold commas and the like, so the rarer signs come first. */
function separatorOf(lines: string[]): string {
  const votes = new Map<string, number>();
  for (const line of lines.slice(0, SAMPLE_LINES)) {
    const bare = line.slice(0, 2000).replace(/"[^"]*"/g, '_');
    const beforePair = bare.split(PAIR, 1)[0] ?? '';
    const vote =
      (/\t/.exec(bare) ?? /\|/.exec(bare) ?? /[;；]|,(?! )/.exec(beforePair.includes(';') ? ';' : beforePair))?.[0] ??
      (beforePair !== bare ? TYPED_PAIR : /[,，、،]/.exec(bare.replace(/\([^()]*\)/g, ''))?.[0]) ??
      (BRACKETED.test(bare) ? TYPED_PAIR : null);
    if (vote) votes.set(vote, (votes.get(vote) ?? 0) + 1);
  }
  const isHyphened = lines.length > 2 && lines.every((line) => line.includes('-'));
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? (isHyphened ? '-' : '');
}

function withoutNumbering(lines: string[]): string[] {
  const counts = (line: string, at: number): boolean => {
    const [, number, letter] = DOUBTFUL_NUMBER.exec(line.trimStart()) ?? [];
    return (letter ? Number.parseInt(letter, 36) - 9 : Number(number)) === at + 1;
  };
  // Doubtful markers are numbering when every line has one and they count up from the start.
  if (lines.length > 1 && lines.every(counts))
    return lines.map((line) => line.trimStart().replace(DOUBTFUL_NUMBER, ''));
  // A worksheet has "1. apple 3. bread" side by side.
  return (lines.length === 1 ? cardsOf(lines[0] ?? '') : lines)
    .flatMap((line) => (/^ ?\d{1,5}[.)]\s/.test(line) ? line.split(/(?<=[^\s:=–—-])\s+(?=\d{1,5}[.)]\s)/) : line))
    .map((line) => withoutBrackets(withoutMarker(line.replace(/^ /, '')).replace(/ $/, '')));
}

/** Quizlet can put all its cards on one line, and so can someone who types "perro - dog, gato - cat". */
function cardsOf(line: string): string[] {
  const cards = line.split(line.includes(';') ? ';' : ',').filter(Boolean);
  const isCard = (card: string) => SURE_PAIR.test(card) || /^[^,\t]+[,\t]./.test(card);
  return cards.length > 1 && cards.every(isCard) ? cards : [line];
}

/** A list's brackets may open on one line and close on another. Those of "colo[u]r" are left alone. */
function withoutBrackets(text: string): string {
  const inside = text.replace(/^[[{]/, '').replace(/[\]}][,;.]?$/, '');
  return /[[\]{}]/.test(inside) ? text : inside;
}
