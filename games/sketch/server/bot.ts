// A bot cannot see the picture. Once there is one, it tries words that fit the blanks and the letters shown.

import { type Bot, type BotLevel, findAtRandom, type Sight } from 'parlor/game';
import type { SketchTypes } from '../info.ts';
import { charactersOf } from './round.ts';
import { builtInWords } from './words.ts';

/** `heeds` is the chance that it looks at the letters shown, and not only at the length. */
const SKILLS: Record<BotLevel, { thinkMs: number; heeds: number }> = {
  easy: { thinkMs: 22_000, heeds: 0.15 },
  medium: { thinkMs: 15_000, heeds: 0.5 },
  hard: { thinkMs: 9000, heeds: 1 },
};

/** For a host's list, of which it knows nothing: so many of the commonest words of that length. */
const KNOWN_WORDS = 500;

export const bot: Bot<SketchTypes> = {
  pause: (sight) => (isGuessing(sight) ? SKILLS[sight.level].thinkMs * (0.7 + 0.6 * sight.random.next()) : null),

  move(sight) {
    const { view, own, settings, lexicon, level, random } = sight;
    const { mask } = view;
    if (!mask || !isGuessing(sight)) return null;
    const known =
      settings.source === 'list'
        ? lexicon.vocabulary(mask.length).slice(0, KNOWN_WORDS)
        : builtInWords(lexicon, settings.difficulty);
    const tried = new Set([...view.guesses, ...own.guesses].map(({ text }) => text?.toLowerCase()));
    const heeds = random.next() < SKILLS[level].heeds;
    const fits = (word: string): boolean => {
      if (word.length !== mask.length || tried.has(word.toLowerCase())) return false;
      const characters = charactersOf(word.toLowerCase());
      const agrees = !heeds || mask.every((shown, at) => shown === '_' || shown.toLowerCase() === characters[at]);
      return agrees && !lexicon.isRude(word);
    };
    const text = findAtRandom(known, fits, random);
    return text === null ? { type: 'giveUp' } : { type: 'guess', text };
  },
};

function isGuessing({ view, seat }: Sight<SketchTypes>): boolean {
  return view.ink.length > 0 && view.guessers.some((each) => each.seat === seat && each.status === 'guessing');
}
