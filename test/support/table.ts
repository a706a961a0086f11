import { Table as BareTable, must, type TableOptions } from '@parlor/server/conformance/table';
import type { Lexicon } from '@parlor/server/words/lexicon';
import type { GameTypes } from '@parlor/shared/game';
import { GAMES } from '../../games/index.ts';
import { lexicons } from './lexicon.ts';

export { must };

/** With the built-in games and the real words. */
export class Table<T extends GameTypes = GameTypes> extends BareTable<T> {
  constructor({ lexicon, ...options }: Partial<TableOptions> & { lexicon?: Lexicon } = {}) {
    super({ games: GAMES, lexicons: lexicon ? { get: () => lexicon } : lexicons, ...options });
  }
}
