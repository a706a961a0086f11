// What a game provides to add a command of its own to `parlor`.

import type { Language } from '@parlor/shared/language';
import type { Command } from 'commander';
import type { Lexicon, Trie } from '../words/lexicon.ts';

export interface CommandTools {
  lexicon(language: Language): Promise<Lexicon>;
  /** A user's dictionary, or with `-` standard input. */
  dictionary(file: string, language: Language): Promise<Trie>;
}

/** A `UserError` that its action throws is printed as one line. */
export type AddCommand = (program: Command, tools: CommandTools) => void;
export type { Command };
