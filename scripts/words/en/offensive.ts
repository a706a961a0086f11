// Three nested lists. Slurs are not words at all; rude words may be played but not used as a name; offensive words
// are merely never volunteered by the server.

import { cuss } from 'cuss';
import { inflect } from './inflect.ts';
import { lemmasOf, ownList } from './sources.ts';

const IRREGULAR_ENDINGS = ['a', 'e', 'i', 's', 'es', 'des', 'en', 'er', 'est', 'ed', 'ing'];

export interface Unwelcome {
  slurs: Set<string>;
  rude: Set<string>;
  offensive: Set<string>;
}

export function findUnwelcome(words: ReadonlySet<string>): Unwelcome {
  const innocent = ownList('innocent');
  const all = [...words];
  const expand = (entries: Iterable<string>): string[] => {
    const bases = [...entries].filter((entry) => !entry.includes('*'));
    const patterns = [...entries].filter((entry) => entry.includes('*')).map((entry) => entry.replaceAll('*', '.*'));
    const pattern = new RegExp(`^(${patterns.join('|')})$`);
    const found = new Set([...bases, ...all.filter((word) => pattern.test(word) && !innocent.has(word))]);
    // A set's iterator reaches what is added on the way, so the forms of a form are found too.
    for (const word of found) {
      for (const form of [...relativesOf(word), ...irregularFormsOf(word, words)])
        if (words.has(form) && !innocent.has(form)) found.add(form);
    }
    return [...found];
  };

  const harmless = new Set([...innocent].flatMap((word) => [word, ...inflect(word)]));
  const flagged = all.filter((word) => (cuss[word] ?? 0) > 0 && !harmless.has(word));
  const slurs = new Set(expand(ownList('slurs')));
  const rude = new Set([...slurs, ...expand(ownList('rude'))]);
  return { slurs, rude, offensive: new Set([...rude, ...expand([...flagged, ...ownList('offensive')])]) };
}

/** Inflections, other spellings of the ending, and derived words that keep the meaning. Most are not words at all. */
function relativesOf(word: string): string[] {
  const stem = /^(.{3,}?)(ie|ey|y)$/.exec(word)?.[1];
  const endings = stem ? ['y', 'ie', 'ey', 'ier', 'iest', 'ily', 'iness'].map((ending) => stem + ending) : [];
  return [...inflect(word), word.replace(/o$/, 'oes'), ...endings, `${word}ism`, `${word}dom`];
}

/** Such as Latin plurals. The lemmatiser judges likely spellings: asking it about every word would take a second. */
function irregularFormsOf(word: string, words: ReadonlySet<string>): string[] {
  return [word + word.at(-1), word, word.slice(0, -1), word.slice(0, -2)]
    .flatMap((stem) => IRREGULAR_ENDINGS.map((ending) => stem + ending))
    .filter((form) => words.has(form) && lemmasOf(form).includes(word));
}
