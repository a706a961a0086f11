import type { Language } from '@parlor/shared/language';
import type { Pack } from '../../server/src/words/pack.ts';
import type { Source } from './notices.ts';

/** What a language's folder exports as `recipe` from its index.ts. */
export interface Recipe {
  /** The licence of the pack's file, as it follows from those of the sources. */
  terms: string;
  sources: readonly Source[];
  derive(language: Language): Pack | Promise<Pack>;
}
