// A bot sees every word on the board at once. What makes it beatable is how slowly, and which ones, it writes down.

import type { Bot, BotLevel } from 'parlor/game';
import type { BoggleTypes } from '../info.ts';
import { findWords } from './solver.ts';

interface Skill {
  wordsInThreeMinutes: number;
  /** How many times likelier it is to spot the commonest word than the most obscure. */
  familiarity: number;
  /** How much each further letter lowers the chance of spotting a word. */
  reach: number;
}

const SKILLS: Record<BotLevel, Skill> = {
  easy: { wordsInThreeMinutes: 10, familiarity: 100_000, reach: 0.4 },
  medium: { wordsInThreeMinutes: 20, familiarity: 10_000, reach: 0.7 },
  hard: { wordsInThreeMinutes: 40, familiarity: 1000, reach: 1 },
};

export const bot: Bot<BoggleTypes> = {
  pause({ level, own, random }) {
    const { wordsInThreeMinutes } = SKILLS[level];
    // People start with a rush and slow down as the easy words run out. Both factors average 1 over three minutes.
    const fatigue = 0.5 + Math.min(own.words.length / wordsInThreeMinutes, 1);
    const luck = 0.4 + 1.2 * random.next();
    return Math.round((180_000 / wordsInThreeMinutes) * fatigue * luck);
  },

  move({ settings, level, view, own, lexicon, random }) {
    const { familiarity, reach } = SKILLS[level];
    const found = new Set([...own.words, ...(view.list ?? own.list ?? []).map(({ word }) => word)]);
    let choice: string | null = null;
    let totalWeight = 0;
    // A weighted draw in one pass: each word takes over the choice with its share of the weight so far.
    for (const word of findWords(view.board, lexicon.board[settings.words], own.minLength)) {
      if (found.has(word) || lexicon.isOffensive(word)) continue;
      const weight = familiarity ** lexicon.commonness(word) * reach ** word.length;
      totalWeight += weight;
      if (random.next() * totalWeight < weight) choice = word;
    }
    return choice === null ? null : { word: choice };
  },
};
