// A language's file: its first line is the letters, and each other is a category, with bots' answers after any colon.

import { type Lexicon, perList } from 'parlor/game';
import { linesOf } from '../generated/content.ts';

export interface Content {
  letters: string[];
  names: string[];
  /** By category, for the everyday ones. */
  answers: Map<string, string[]>;
}

/** For a language with no file, in which the host's own categories can still be played. */
const COMMONEST = 15;

const parse = perList(([letters = '', ...lines]): Content => {
  const parts = lines.map((line) => line.split(': ') as [string, string?]);
  const answers = new Map(parts.flatMap(([name, known]) => (known ? [[name, known.split(', ')] as const] : [])));
  return { letters: [...letters], names: parts.map(([name]) => name), answers };
});

export function contentOf(lexicon: Lexicon): Content {
  const content = parse(linesOf(`${lexicon.language}.txt`));
  if (content.letters.length > 0) return content;
  return { ...content, letters: [...lexicon.commonestLetters.slice(0, COMMONEST).toUpperCase()] };
}
