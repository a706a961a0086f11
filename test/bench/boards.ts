import { seededRandom } from '@parlor/server/game/random';
import { info as boggleInfo } from '../../games/boggle/info.ts';
import { shortestWord } from '../../games/boggle/rules.ts';
import { rollPlayable } from '../../games/boggle/server/dice.ts';
import { solve } from '../../games/boggle/server/solver.ts';
import { lexicon } from '../support/lexicon.ts';

const random = seededRandom('bench');

export const wordsOn = (board: string) => solve(board, lexicon.board.all, shortestWord(board)).map(({ word }) => word);

/** For the peers, which have no dice: the words of a board that Parlor might have dealt. */
export const rollWords = () => wordsOn(rollPlayable(boggleInfo.defaults, lexicon, random));
