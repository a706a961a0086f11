// How word games compare letters: E is e, and e is é. Folding keeps a text's length, so positions carry over.

const ASCII = /^[ -~]*$/;
// Vowel signs are written as marks in Devanagari and Thai, yet words are spelled with them.
const LETTER = /^(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{M}]$/u;
const MARK = /\p{M}/u;
// Elsewhere a mark makes another letter: й is not an и, and a Hangul syllable is not its first stroke.
const ACCENTED = /[\p{Script=Latin}\p{Script=Greek}ёЁ]/u;
// Accents that compose with nothing, and the optional vowel points of Hebrew and Arabic.
const LOOSE_MARKS = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u065f]+/g;
const PLAIN: Record<string, string> = {
  ø: 'o',
  Ø: 'O',
  ł: 'l',
  Ł: 'L',
  đ: 'd',
  Đ: 'D',
  ħ: 'h',
  Ħ: 'H',
  ı: 'i',
  ς: 'σ',
};

// By character code, filled as they are met: a long list asks about the same few again and again. 0 is not yet known.
const KINDS = new Uint8Array(0x110000);
const FOLDED = new Uint16Array(2 ** 16);
const FOLDED_KEEPING_CASE = new Uint16Array(2 ** 16);
const [KNOWN, IS_LETTER, IS_MARK, IS_PLAIN] = [1, 2, 4, 8];

// Ideographs and Hangul syllables are plain letters, and too many to ask about one by one.
for (const [first, end] of [
  [0x3400, 0x4db6],
  [0x4e00, 0x9fa6],
  [0xac00, 0xd7a4],
  [0x20000, 0x2a6d7],
]) {
  KINDS.fill(KNOWN | IS_LETTER | IS_PLAIN, first, end);
}

export function isLetter(character: string): boolean {
  return character.length === 1 ? isLetterCode(character.charCodeAt(0)) : LETTER.test(character);
}

export function isLetterCode(code: number): boolean {
  return ((KINDS[code] || learnKind(code)) & IS_LETTER) !== 0;
}

export function isMarkCode(code: number): boolean {
  return ((KINDS[code] || learnKind(code)) & IS_MARK) !== 0;
}

function learnKind(code: number): number {
  const character = String.fromCodePoint(code);
  const kind = KNOWN | (LETTER.test(character) ? IS_LETTER : 0) | (MARK.test(character) ? IS_MARK : 0);
  KINDS[code] = kind;
  return kind;
}

/** The text with one character for each letter, however it was typed or saved. */
export function compose(text: string): string {
  return ASCII.test(text) ? text : text.normalize('NFC').replace(LOOSE_MARKS, '');
}

/** Composed text without its accents and, unless they are kept, its capitals. Anything but a letter stays as it is. */
export function fold(text: string, keepCase = false): string {
  if (ASCII.test(text)) return keepCase ? text : text.toLowerCase();
  const codes: number[] = [];
  for (let index = 0; index < text.length; index++) codes.push(foldCode(text.charCodeAt(index), keepCase));
  return String.fromCharCode(...codes);
}

/** `fold` for one UTF-16 code unit. */
export function foldCode(code: number, keepCase = false): number {
  return (keepCase ? FOLDED_KEEPING_CASE : FOLDED)[code] || learnFold(code, keepCase);
}

function learnFold(code: number, keepCase: boolean): number {
  const plain = ((KINDS[code] as number) & IS_PLAIN) !== 0;
  const folded = plain ? code : foldCharacter(String.fromCharCode(code), keepCase).charCodeAt(0);
  (keepCase ? FOLDED_KEEPING_CASE : FOLDED)[code] = folded;
  return folded;
}

/** The capital, or the letter itself where there is no single one, as for ß. */
export function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

function foldCharacter(character: string, keepCase: boolean): string {
  const bare = ACCENTED.test(character) && isLetter(character) ? character.normalize('NFD').charAt(0) : character;
  const plain = PLAIN[bare] ?? bare;
  return keepCase ? plain : plain.toLowerCase().charAt(0);
}
