// What Anki's text exports hold beside their cells: directives, HTML, sounds and cloze deletions.

import { Parser } from 'htmlparser2';
import type { Row } from './grid.ts';

const DIRECTIVE = /^#(separator|html|tags|deck|notetype|if matches|\w+ column):(.*)$/gim;
const SEPARATORS: Record<string, string> = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':' };
/** Other angle brackets may be a teacher's own, as in `<sich> freuen`. */
const HTML = /<!--|<\/[a-z]|<(?:br|hr|img|div|span|p|b|i|u)[\s/>]|&#?\w{2,8};/i;
const UNSEEN = new Set(['rt', 'rp', 'script', 'style']);
const BLOCKS = /^(br|hr|div|p|li|[uod]l|d[td]|t[rdh]|h\d|center|blockquote)$/;
const SOUND = /\[sound:[^[\]]*\]/g;
const CLOZE = /\{\{c(\d+)::([^{}]*?)(?:::[^{}]*)?\}\}/g;
const MAX_CLOZES = 20;
/** The parser takes quadratic time in tags that are never closed. */
const MAX_HTML_LENGTH = 10_000;

export function readDirectives(file: string): { text: string; separator?: string; ownColumns: number[] } {
  const directives = [...file.matchAll(DIRECTIVE)].map(([, name = '', value = '']) => [name.toLowerCase(), value]);
  const named = directives.find(([name]) => name === 'separator')?.[1];
  return {
    text: file.replace(DIRECTIVE, ''),
    separator: named && SEPARATORS[named.trim().toLowerCase()],
    ownColumns: directives.flatMap(([name, at]) => (name?.endsWith(' column') ? Number(at) - 1 : [])),
  };
}

/** As a browser would show it. */
export function withoutHtml(field: string): string {
  const silent = field.replace(SOUND, '');
  if (silent.length > MAX_HTML_LENGTH || !HTML.test(silent)) return silent;
  let [text, unseen] = ['', 0];
  const tag = (step: number) => (name: string) => {
    if (UNSEEN.has(name)) unseen += step;
    if (BLOCKS.test(name)) text += ' ';
  };
  const ontext = (piece: string): void => {
    if (unseen === 0) text += piece;
  };
  new Parser({ onopentagname: tag(1), onclosetag: tag(-1), ontext }).end(silent);
  return text.replace(/[ \xa0]+/g, ' ');
}

/** Each deletion is a word, and its sentence the clue. */
export function withoutClozes(row: Row): Row[] {
  const at = row.cells.findIndex((cell) => cell.includes('{{c'));
  const sentence = row.cells[at] ?? '';
  const clozes = [...sentence.matchAll(CLOZE)].slice(0, MAX_CLOZES);
  if (clozes.length === 0) return [row];
  return clozes.map(({ index, 2: word = '' }) => {
    const clue = sentence.replace(CLOZE, (_, _number, text, place) => (place === index ? '___' : text));
    return { cells: row.cells.toSpliced(at, 2, word, clue) };
  });
}
