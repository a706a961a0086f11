// A language's file: its first line is the letters, and each other is a category, with bots' answers after any colon.
// A line such as `[classic children]` names the sets of the categories below it. All are in the mix.

import { type Lexicon, perList } from 'parlor/game';
import { linesOf } from '../generated/content.ts';
import type { CategoriesSettings } from '../info.ts';
import { SETS } from '../rules.ts';

export interface Content {
  letters: string[];
  sets: Record<CategoriesSettings['set'], string[]>;
  /** By category, for the everyday ones. */
  answers: Map<string, string[]>;
}

/** For a language with no file, in which the host's own categories can still be played. */
const COMMONEST = 15;

const parse = perList(([letters = '', ...lines]): Content => {
  const sets: Content['sets'] = { mix: [], classic: [], children: [], party: [] };
  const answers = new Map<string, string[]>();
  let heading = '';
  for (const line of lines) {
    if (line.startsWith('[')) {
      heading = line;
      continue;
    }
    const [name, known] = line.split(': ') as [string, string?];
    for (const set of SETS) if (set === 'mix' || heading.includes(set)) sets[set].push(name);
    if (known) answers.set(name, known.split(', '));
  }
  return { letters: [...letters], sets, answers };
});

export function contentOf(lexicon: Lexicon): Content {
  const content = parse(linesOf(`${lexicon.language}.txt`));
  if (content.letters.length > 0) return content;
  return { ...content, letters: [...lexicon.commonestLetters.slice(0, COMMONEST).toUpperCase()] };
}
