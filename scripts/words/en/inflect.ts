// Regular inflections by the rules of spelling, so that "spik" does not give "spiked", nor "vlog" "vloged".

export function pluralOf(word: string): string {
  return /(s|x|z|ch|sh)$/.test(word) ? `${word}es` : `${word.replace(/(?<![aeiou])y$/, 'ie')}s`;
}

/** The forms in -s, -ed and -ing. Spelling tells whether the last letter doubles only in a word of one syllable. */
export function inflect(word: string, doubles: boolean = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word)): string[] {
  const stem = doubles ? word + word.at(-1) : word.replace(/e$/, '');
  const past = /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ied` : `${stem}ed`;
  return [pluralOf(word), past, `${stem}ing`];
}
