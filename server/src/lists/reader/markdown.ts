// Lists in Markdown: its tables, or else its lines without their markup.

import MarkdownIt from 'markdown-it';

/** Emphasis, code, a link or a table's rule. Bullets and numbers alone are typed in any list. */
const MARKUP = /\*\*\S|`[^`\n]+`|\]\(|(?:^|\s)(?:\*|__?)\p{L}[^*_\n]{0,300}[*_]|^[ |:]{0,9}---[ :-]{0,200}\|/mu;
const parser = new MarkdownIt().disable(['code', 'lheading', 'reference']);

type Token = ReturnType<typeof parser.parse>[number];

export interface Markdown {
  headings: string[];
  /** Of all its tables, with their headers. */
  rows: string[][];
  /** `lead` is what is emphasised at a line's start. */
  lines: { lead: string; rest: string }[];
}

/** Null for text without markup. */
export function readMarkdown(text: string): Markdown | null {
  if (!MARKUP.test(text)) return null;
  const read: Markdown = { headings: [], rows: [], lines: [] };
  let block = '';
  for (const { type, children } of parser.parse(text, {})) {
    if (type === 'tr_open') read.rows.push([]);
    if (children) {
      const lines = linesOf(children);
      const whole = (): string => lines.map(({ lead, rest }) => lead + rest).join(' ');
      if (block === 'heading_open') read.headings.push(whole());
      else if (block === 'th_open' || block === 'td_open') read.rows.at(-1)?.push(whole());
      else for (const line of lines) read.lines.push(line);
    }
    block = type;
  }
  return read;
}

function linesOf(tokens: Token[]): Markdown['lines'] {
  let line = { lead: '', rest: '' };
  const lines = [line];
  let depth = 0;
  for (const { type, nesting, content } of tokens) {
    depth += nesting;
    if (type === 'softbreak' || type === 'hardbreak') {
      line = { lead: '', rest: '' };
      lines.push(line);
    } else if (type !== 'image') {
      line[line.rest === '' && (depth > 0 || type === 'code_inline') ? 'lead' : 'rest'] += content;
    }
  }
  return lines;
}
