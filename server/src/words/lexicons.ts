import { DEFAULT_LANGUAGE, type Language } from '@parlor/shared/language';
import type { Lexicon } from './lexicon.ts';
import { type LexiconOptions, loadLanguage } from './load.ts';

/** A node's lexicons. English is there from the start; any other is loaded when a room first needs it, and stays. */
export class Lexicons {
  readonly #loaded = new Map<Language, Lexicon>();
  readonly #loading = new Map<Language, Promise<void>>();
  readonly #options: LexiconOptions;

  constructor(english: Lexicon, options: LexiconOptions = {}) {
    this.#loaded.set(DEFAULT_LANGUAGE, english);
    this.#options = options;
  }

  has(language: Language): boolean {
    return this.#loaded.has(language);
  }

  /** Only for a language that it has. */
  get(language: Language): Lexicon {
    const lexicon = this.#loaded.get(language);
    if (!lexicon) throw new Error(`The words of "${language}" were needed before they were loaded.`);
    return lexicon;
  }

  /** Reads the file once, however many ask at a time. After a failure, the next to ask tries again. */
  async load(language: Language): Promise<Lexicon> {
    if (!this.has(language) && !this.#loading.has(language)) {
      const loading = loadLanguage(language, this.get(DEFAULT_LANGUAGE), this.#options)
        .then((lexicon) => void this.#loaded.set(language, lexicon))
        .finally(() => this.#loading.delete(language));
      this.#loading.set(language, loading);
    }
    await this.#loading.get(language);
    return this.get(language);
  }
}
