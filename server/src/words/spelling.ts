// Proper spellings, stored as what sets them apart from the plain word. A few thousand such patterns serve a million
// words: `^` alone serves most German nouns, and `.....ó` serves canción.

const CAPITAL = '^';
const SAME = '.';

type Plain = (text: string) => string;

/** Empty for a word whose only spelling is the plain one. */
export function toPattern(spellings: readonly string[], plain: Plain): string {
  return spellings
    .map((spelling) => {
      const small = spelling.charAt(0).toLowerCase() + spelling.slice(1);
      let pattern = small === spelling ? '' : CAPITAL;
      for (const letter of small) pattern += plain(letter) === letter ? SAME : letter;
      return pattern.replace(/\.+$/, '');
    })
    .join(' ');
}

export function fromPattern(word: string, patterns: string, plain: Plain): [string, ...string[]] {
  const spellings = patterns.split(' ').map((pattern) => {
    let [spelling, at] = ['', 0];
    for (const mark of pattern.replace(CAPITAL, '')) {
      spelling += mark === SAME ? word.charAt(at) : mark;
      // ß stands for two letters.
      at += plain(mark).length;
    }
    spelling += word.slice(at);
    return pattern.startsWith(CAPITAL) ? spelling.charAt(0).toUpperCase() + spelling.slice(1) : spelling;
  });
  return spellings as [string, ...string[]];
}
