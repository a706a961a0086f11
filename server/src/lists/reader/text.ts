// A list that was typed, pasted or saved as CSV: what divides its entries, and what divides their cells.

import type { Answer } from '@parlor/shared/answer';
import { plainForm, splitNote, withoutQuotes } from '@parlor/shared/games/entry';
import * as notes from '@parlor/shared/refusals/list-files';
import type { ReadOptions } from '@parlor/shared/word-list';
import { ALL_QUOTES, readCsv } from '../../text/csv.ts';
import { excerpt } from '../../text/excerpt.ts';
import { readDirectives, withoutHtml } from './anki.ts';
import { type Grid, gridOf, type Row, SAMPLE_ROWS, TYPED_PAIR } from './grid.ts';
import { readMarkdown } from './markdown.ts';
import { withoutMarker, withoutNumbering } from './numbering.ts';

export const DELIMITERS = ',;\t|，、；،';
export const SURE_PAIR: RegExp = / (?:[-–—=→]|--|[-=]>|::) |(?<=\p{L})[=→—](?=\p{L})/u;
const PAIR = new RegExp(`${SURE_PAIR.source}|[:：] | :(?=\\p{L})|(?<=\\p{L})[-–] |：`, 'u');
const ENCLOSED_MEANING = /^(.*\S) (?:\(([^()]+)\)|["“„«]([^"“”«»]+)["”“»])$/;
/** Divides a line only if most lines have one: padding, a row of dots or of another sign, a slash, or a bare dash or colon. */
const GAP = /(?<=[\p{L})?!])(?: {3,}| *(?:[.…_]{4,}|…{2,3}|([/\\#~@*+=>:$%-])\1+) *| [/~] | ?–|:)(?=[\p{L}¿¡(])/u;
const BARE_COLON = /(?<=\p{L}):(?=\p{L})/u;
const HEADING = /^(#+ |\/\/)|^[^,;\t|]*:[\s,;]*$/;
/** Blank lines, a spreadsheet's empty rows, Excel's `sep=` line and rules drawn with dashes. */
const NO_ENTRY = /^[\s,;|]*$|^""[\s,;|"]*$|^sep=.$|^[\s|:=_-]{3,}$/i;
const MAX_SAMPLED_LENGTH = 2000;

type Separators = Pick<ReadOptions, 'separator' | 'rowSeparator'>;

export function readText(file: string, options: Separators): Answer<Grid> {
  const { text, ownColumns, ...declared } = readDirectives(file);
  const [named, rowSeparator] = [unescaped(options.separator), unescaped(options.rowSeparator)];
  const markdown = named || declared.separator ? null : readMarkdown(text);
  const headings = markdown?.headings ?? [];
  if (markdown?.rows.length) {
    const around = markdown.lines.map(({ lead, rest }) => lead + rest);
    return { ok: true, ...gridOf(markdown.rows, { hasHeader: true, headings: [...headings, ...around] }) };
  }

  const plain = markdown ? joinLeads(markdown.lines) : text;
  const unbroken = (row: string): string => (named.includes('\n') ? row.trim() : row.replaceAll('\n', ' '));
  const kept = (rowSeparator ? plain.split(rowSeparator).map(unbroken) : plain.split('\n'))
    // An entity ends in a semicolon, which must not divide a line.
    .map((line) => (line.includes('\t') || line.includes('"') ? line : withoutHtml(line)))
    .filter((line) => !NO_ENTRY.test(line));
  for (const line of kept) if (HEADING.test(line)) headings.push(line);
  const body = kept.filter((line) => !HEADING.test(line));
  const given = named || declared.separator;
  const cards = (body.length === 1 && !rowSeparator && cardsOf(body[0] ?? '', given)) || body;
  const tabbed = given ? cards : withTabsForGaps(cards);
  const lines = withoutMarkers(tabbed);
  // Tabs that were put in here, and Anki's own, divide a word from its clue.
  const isPaired = Boolean(named) || tabbed !== body || text !== file || (plain.includes('\t') && !text.includes('\t'));
  const separator = given || separatorOf(lines);
  const rows = rowsOf(lines, separator, Boolean(named));
  return rows.ok ? { ...rows, separator, headings, ownColumns, isPaired } : rows;
}

function unescaped(separator = ''): string {
  return separator.replaceAll('\\t', '\t').replaceAll('\\n', '\n');
}

function rowsOf(lines: string[], separator: string, isNamed: boolean): Answer<{ rows: Row[] }> {
  if (separator.length === 1 && DELIMITERS.includes(separator)) {
    const rows = readCsv(lines.join('\n'), separator, ALL_QUOTES);
    const unclosed = (): string => lines.findLast((line) => line.split('"').length % 2 === 0) ?? '';
    return rows ? { ok: true, rows } : notes.notWordsQuote({ example: excerpt(unclosed()) });
  }
  const split = (line: string): string[] => {
    if (separator === TYPED_PAIR && !isNamed) return pairIn(line);
    return separator ? line.split(separator) : [line];
  };
  return { ok: true, rows: lines.map((line) => ({ line, cells: split(line).map(unquoted) })) };
}

function pairIn(line: string): string[] {
  const bare = line.replace(/\([^()]*\)/g, (all) => '_'.repeat(all.length));
  const first = PAIR.exec(bare);
  // In `Vor- und Nachteile = pros and cons` the hyphen is the word's own.
  const sure = /^[-–] $/.test(first?.[0] ?? '') ? SURE_PAIR.exec(bare) : null;
  const sign = sure ?? first ?? /\t/.exec(bare) ?? BARE_COLON.exec(bare);
  if (sign) return [line.slice(0, sign.index), line.slice(sign.index + sign[0].length)];
  const [, word, bracketed, meaning = bracketed] = ENCLOSED_MEANING.exec(splitNote(line.trim()).text) ?? [];
  return word && meaning ? [word, meaning] : [line];
}

/** Quotes stay where they keep a text whole. */
function unquoted(cell: string): string {
  const text = cell.trim();
  const inner = withoutQuotes(text) ?? /^['‘](.+)['’]$/.exec(text)?.[1];
  return inner && plainForm(inner) === inner ? inner : text;
}

/** In `**otter** nutria` only the emphasis says where the word ends. */
function joinLeads(lines: { lead: string; rest: string }[]): string {
  const isPair = ({ lead, rest }: (typeof lines)[number]): boolean =>
    lead !== '' && /^ +[\p{L}¿¡]/u.test(rest) && !SURE_PAIR.test(rest) && !lead.endsWith(':');
  const arePairs = 2 * lines.filter(isPair).length > lines.length;
  return lines.map((line) => line.lead + (arePairs && isPair(line) ? '\t' : '') + line.rest).join('\n');
}

function withTabsForGaps(lines: string[]): string[] {
  const gaps = lines.filter((line) => GAP.test(line) && !/[\t;|]/.test(line) && !PAIR.test(line)).length;
  return gaps > 1 && 2 * gaps > lines.length ? lines.map((line) => line.replace(GAP, '\t')) : lines;
}

/** In a table, numbers are a column like any other. */
function withoutMarkers(typed: string[]): string[] {
  const lines = typed.map((line) => line.replace(/ {2,}/g, ' ').replace(/^ ?\|(.*)\| ?$/, '$1'));
  const [first = ''] = lines;
  const isTable = /[\t;|]|,\S/.test(first) && !/^\s*[[{\d]/.test(first) && withoutMarker(first) === first;
  return isTable ? lines : withoutNumbering(lines);
}

/** Quizlet can put all its cards on one line, and so can someone who types "perro - dog, gato - cat". */
function cardsOf(line: string, separator?: string): string[] | null {
  const cards = line.split(line.includes(';') ? ';' : ',').filter((card) => card.trim() !== '');
  const isCard = (card: string): boolean =>
    separator ? card.includes(separator) : SURE_PAIR.test(card) || /^[^,\t]+[,\t]./.test(card);
  return cards.length > 1 && cards.every(isCard) ? cards : null;
}

/** What most lines are divided by. */
function separatorOf(lines: string[]): string {
  const votes = new Map<string, number>();
  for (const line of lines.slice(0, SAMPLE_ROWS)) {
    const vote = separatorIn(line.slice(0, MAX_SAMPLED_LENGTH));
    if (vote) votes.set(vote, (votes.get(vote) ?? 0) + 1);
  }
  const isHyphened = lines.length > 2 && lines.every((line) => line.includes('-'));
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? (isHyphened ? '-' : '');
}

/** Words and meanings may hold commas and the like, but people put a space after those, and programs do not. */
function separatorIn(line: string): string | undefined {
  if (/\t/.test(line)) return '\t';
  const bare = splitNote(line.replace(/"[^"]*"/g, '_')).text.replace(/\([^()]*\)/g, '');
  const beforePair = bare.split(PAIR, 1)[0] ?? '';
  const saved = /\|/.exec(bare) ?? /;(?! )|；/.exec(beforePair) ?? /,(?![ \d])|(?<!\d),(?=\d)/.exec(beforePair);
  if (saved || beforePair !== bare) return saved?.[0] ?? TYPED_PAIR;
  const typed = /;/.exec(bare) ?? /[,，、،]/.exec(bare);
  return typed?.[0] ?? (ENCLOSED_MEANING.test(splitNote(line).text) ? TYPED_PAIR : undefined);
}
