// A language's word data. It is one file so that a rename replaces all of it at once, and its arrays are used
// where they lie: loading parses only the short lists.
//
//   format, then each section's length (32-bit integers) | the sections, each padded to four bytes

import type { Difficulty } from '@parlor/shared/games/clues';
import type { Language } from '@parlor/shared/language';
import type { Lexicon } from './lexicon.ts';

const FORMAT = 3;
const SECTIONS = 7;
export const HEADER_BYTES: number = 4 * (1 + SECTIONS);

export function packFile(language: Language): string {
  return `${language}.bin`;
}

export interface Lists {
  secrets: Record<Exclude<Difficulty, 'kids'>, string[]>;
  /** The secrets for `kids`, each with its clue. */
  emoji: Record<string, string>;
  /** By length, commonest first, joined with spaces. */
  vocabulary: Record<number, string>;
  /** Not to be volunteered. Holds all of `rude`. */
  offensive: string[];
  /** Refused in names. Holds all of `slurs`. */
  rude: string[];
  /** Rude wherever they stand in a word that the dictionary lacks. */
  rudeStems: string[];
  slurs: string[];
  /** Names and places that only look rude. */
  innocentNames: string[];
  dice: Lexicon['dice'];
  commonestLetters: string;
  /** Words of one letter, which no game plays but a phrase may hold. */
  oneLetterWords: string;
  /** Regular expressions for what an apostrophe joins to a word, such as n't or l'. */
  clitics: string[];
  /** What `spellingOf` points to. See spelling.ts. */
  spellingPatterns: string[];
}

export interface Pack {
  lists: Lists;
  /** The cells of two tries. */
  accepted: Int32Array;
  everyday: Int32Array;
  /** By node of `accepted`: commonness out of 255. */
  commonness: Uint8Array;
  /** By node of `accepted`: an index into `spellingPatterns`. Empty if every word is written as it is played. */
  spellingOf: Uint16Array;
  /** By node of `accepted`: where the word's line starts in `glosses`, or 0. Empty if there are no definitions. */
  glossAt: Int32Array;
  /** UTF-8, one definition a line, after an empty first line. */
  glosses: Buffer;
}

export function encodePack(pack: Pack): Buffer {
  const lists = Buffer.from(JSON.stringify(pack.lists));
  const sections = [lists, pack.accepted, pack.everyday, pack.commonness, pack.spellingOf, pack.glossAt, pack.glosses];
  const header = Int32Array.of(FORMAT, ...sections.map((section) => section.byteLength));
  return Buffer.concat(
    [header, ...sections].flatMap(({ buffer, byteOffset, byteLength }) => [
      new Uint8Array(buffer, byteOffset, byteLength),
      new Uint8Array(padded(byteLength) - byteLength),
    ]),
  );
}

/** Null for a file that is cut short or of another format. */
export function decodePack(file: Buffer): Pack | null {
  let at = HEADER_BYTES;
  if (file.length < at) return null;
  const [format, ...lengths] = integers(file.subarray(0, at));
  if (format !== FORMAT || lengths.reduce((sum, length) => sum + padded(length), at) !== file.length) return null;

  const next = (): Buffer => {
    const section = file.subarray(at, at + (lengths.shift() ?? 0));
    at += padded(section.length);
    return section;
  };
  return {
    lists: JSON.parse(next().toString()),
    accepted: integers(next()),
    everyday: integers(next()),
    commonness: next(),
    spellingOf: shorts(next()),
    glossAt: integers(next()),
    glosses: next(),
  };
}

/** The lists come straight after the header, and can be read without the rest. */
export function lengthOfLists(header: Buffer): number {
  return integers(header)[1] ?? 0;
}

function integers(bytes: Buffer): Int32Array {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
}

function shorts(bytes: Buffer): Uint16Array {
  return new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
}

function padded(length: number): number {
  return Math.ceil(length / 4) * 4;
}
