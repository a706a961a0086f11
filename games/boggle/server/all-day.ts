import { type AllDayDeal, COMMON, type Lexicon, type Random } from 'parlor/game';
import { info } from '../info.ts';
import { hintSteps, pointsFor, shortestWord } from '../rules.ts';
import { rollPlayable } from './dice.ts';
import { solve } from './solver.ts';

/** Few enough to find in a day. */
const MOST_COMMON_WORDS = 50;
const MAX_ROLLS = 8;

export function dealAllDay(lexicon: Lexicon, random: Random): AllDayDeal {
  let best = dealOne(lexicon, random);
  for (let rolls = 1; rolls < MAX_ROLLS && countCommon(best) > MOST_COMMON_WORDS; rolls++) {
    const other = dealOne(lexicon, random);
    if (countCommon(other) < countCommon(best)) best = other;
  }
  return best;
}

function countCommon({ words }: AllDayDeal): number {
  return words.filter(({ bonus }) => !bonus).length;
}

function dealOne(lexicon: Lexicon, random: Random): AllDayDeal {
  const board = rollPlayable(info.defaults, lexicon, random);
  const words = solve(board, lexicon.board.all, shortestWord(board)).map(({ word, path }) => {
    const bonus = lexicon.commonness(word) < COMMON || !lexicon.board.everyday.has(word) || lexicon.isOffensive(word);
    const clues = bonus ? [] : hintSteps(path.length).map((dice) => path.slice(0, dice));
    return { word, spelling: lexicon.spellings(word)[0] ?? word, points: pointsFor(word), bonus, clues };
  });
  return { puzzle: board, words: words.sort((a, b) => a.word.length - b.word.length) };
}
