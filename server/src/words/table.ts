// A list's text as rows of cells, however it was typed or exported.

import { decodeHTMLStrict } from 'entities/decode';
import { ALL_QUOTES, splitFields } from '../text/csv.ts';
import { isHeader, looksLikeTitles } from './header.ts';

export const SEPARATORS = ',;\t|，、；،';
/** Stands for whatever is typed between a word and its meaning: a dash, an equals sign, an arrow, a colon or brackets. */
export const TYPED_PAIR = ' - ';
export const SURE_PAIR: RegExp = / (?:[-–—=→]|--|[-=]>|::) |(?<=\p{L})[=→—](?=\p{L})/u;
const PAIR = new RegExp(`${SURE_PAIR.source}|[:：] |(?<=\\p{L})[-–] |：`, 'u');
export const BRACKETED: RegExp = /^(.*\S) \(([^()]+)\)$/;
/** The lines by which the shape of a list is judged. */
export const SAMPLE_LINES = 200;
const TITLE_LINES = 6;

const ANKI_DIRECTIVE = /^#(?:separator|html|tags|deck|notetype|if matches|(\w+) column):(.*)$/gim;
const ANKI_MARKUP = /<\/?(?:[biua]|em|strong|span|font|su[bp]|img)\b[^<>]*>|\[sound:[^[\]]*\]/gi;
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
  return { lines, separator: named || separatorOf(lines), header, headings, notesColumns };
}

export function cellsOf(line: string, separator: string): string[] {
  if (separator !== TYPED_PAIR) return splitFields(line, separator || '\n', ALL_QUOTES);
  const pair = PAIR.exec(line);
  if (!pair) return BRACKETED.exec(line.trim())?.slice(1) ?? [line.trim()];
  const halves = [line.slice(0, pair.index), line.slice(pair.index + pair[0].length)];
  return halves.map((half) => cellsOf(half, '')[0] ?? '');
}

export function withoutMarker(text: string): string {
  return text.replace(BULLET, '').replace(NUMBER, '');
}

/** Without markup, blank lines, a spreadsheet's empty rows, Excel's `sep=` line and rules drawn with dashes. */
function linesOf(text: string): string[] {
  const isHtml = /^#html:true/im.test(text);
  return (
    text
      .replace(ANKI_DIRECTIVE, '')
      // A cell beside another may run over several lines.
      .replace(/(?<=[,;\t])"(?:[^"]|""){0,1000}"(?=$|[,;\t])|^"(?:[^"]|""){0,1000}"(?=[,;\t])/gm, (cell) =>
        cell.replaceAll('\n', ' '),
      )
      .split('\n')
      .map((line) => (isHtml || line.includes('\t') ? withoutHtml(line) : line))
      .map((line) => line.replace(/ {2,}/g, ' ').replace(/^ ?\|(.*)\| ?$/, '$1'))
      .map((line) =>
        line.replace(/(?<![\p{L}\p{N}*_])(\*{1,3}|_{1,2}|`)([^\s*_`][^*_`]{0,300})\1(?![\p{L}\p{N}])/gu, '$2'),
      )
      .filter((line) => /[^\s,;|"]/.test(line) && !/^sep=.$|^[\s|:=_-]{3,}$/i.test(line))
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
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

function withoutNumbering(lines: string[]): string[] {
  const counts = (line: string, at: number): boolean => {
    const [, number, letter] = DOUBTFUL_NUMBER.exec(line.trimStart()) ?? [];
    return (letter ? Number.parseInt(letter, 36) - 9 : Number(number)) === at + 1;
  };
  // Doubtful markers are numbering when every line has one and they count up from the start.
  if (lines.length > 1 && lines.every(counts))
    return lines.map((line) => line.trimStart().replace(DOUBTFUL_NUMBER, ''));
  // Quizlet can put all its cards on one line, and a worksheet has "1. apple 3. bread" side by side.
  const isDeck =
    lines.length === 1 && /^([^,;\t]+[,\t][^;]+;)+[^,;\t]+[,\t][^;]+;?$/.test(lines[0]?.slice(0, 100_000) ?? '');
  return (isDeck ? (lines[0] ?? '').split(';').filter(Boolean) : lines)
    .flatMap((line) => (/^ ?\d{1,5}[.)]\s/.test(line) ? line.split(/(?<=[^\s:=–—-])\s+(?=\d{1,5}[.)]\s)/) : line))
    .map((line) => withoutBrackets(withoutMarker(line.replace(/^ /, '')).replace(/ $/, '')));
}

/** A list's brackets may open on one line and close on another. Those of "colo[u]r" are left alone. */
function withoutBrackets(text: string): string {
  const inside = text.replace(/^[[{]/, '').replace(/[\]}][,;.]?$/, '');
  return /[[\]{}]/.test(inside) ? text : inside;
}
