import * as t from '@parlor/shared/messages/night';
import type { GameRequest } from '../protocol.ts';
import type { BoggleSettings } from './boggle/index.ts';
import type { HangmanSettings } from './hangman/index.ts';
import type { NimSettings } from './nim/index.ts';
import type { ScrambleSettings } from './scramble/index.ts';

interface NightPreset {
  name: string;
  games: GameRequest[];
}

const boggle = (settings: Partial<BoggleSettings>): GameRequest => ({ game: 'boggle', settings });
const hangman = (settings: Partial<HangmanSettings>): GameRequest => ({ game: 'hangman', settings });
const scramble = (settings: Partial<ScrambleSettings>): GameRequest => ({ game: 'scramble', settings });
const nim = (settings: Partial<NimSettings>): GameRequest => ({ game: 'nim', settings });

/** Each must suit any number of players. The first is the one that a new night begins as. */
export const NIGHTS: readonly NightPreset[] = [
  {
    name: t.quick,
    games: [scramble({ rounds: 3 }), hangman({ rounds: 2 }), nim({}), boggle({ seconds: 90 })],
  },
  {
    name: t.words,
    games: [
      boggle({}),
      hangman({ rounds: 3 }),
      scramble({ rounds: 5, difficulty: 'hard' }),
      hangman({ rounds: 2, rules: 'fragments' }),
      boggle({ size: 5 }),
    ],
  },
  {
    name: t.kids,
    games: [
      hangman({ rounds: 3, difficulty: 'easy', picture: 'balloons' }),
      scramble({ rounds: 4, difficulty: 'easy' }),
      nim({ rows: [2, 3, 4] }),
      boggle({ seconds: 120, words: 'everyday', scoring: 'party' }),
    ],
  },
];
