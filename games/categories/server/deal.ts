import { type Context, type DrawMemory, drawWord, plainWords } from 'parlor/game';
import type { CategoriesSettings } from '../info.ts';
import { COUNT } from '../rules.ts';
import { contentOf } from './content.ts';
import { newSheet, type Round } from './round.ts';

/** Apart from the room's words, which a category's name is not. */
export interface Memory {
  letters: DrawMemory;
  categories: DrawMemory;
}

/** Bots can only play the everyday categories, so this share of a round with bots is those. */
const EVERYDAY_SHARE = { withBots: 0.6, without: 0.2 };

export function deal({ settings, players, lexicon, random }: Context<CategoriesSettings>, memory: Memory): Round {
  const { letters, sets, answers } = contentOf(lexicon);
  const names = sets[settings.set];
  const categories: string[] = [];
  const suits = (name: string): boolean => categories.every((each) => plainWords(each) !== plainWords(name));
  const fill = (entries: readonly string[], upTo: number): void => {
    while (categories.length < upTo) {
      const draw = drawWord(memory.categories, { entries, suits }, random);
      if (!draw) return;
      categories.push(draw.word);
    }
  };
  fill(settings.own, settings.set === 'classic' ? COUNT.max - names.length : settings.count);
  const share = players.some(({ bot }) => bot) ? EVERYDAY_SHARE.withBots : EVERYDAY_SHARE.without;
  if (settings.set === 'classic') {
    categories.push(...names.filter(suits));
  } else {
    // The party set has nothing that bots know, so it borrows for them.
    const known = names.filter((name) => answers.has(name));
    const everyday = known.length === 0 && share === EVERYDAY_SHARE.withBots ? [...answers.keys()] : known;
    fill(everyday, categories.length + Math.ceil(share * (settings.count - categories.length)));
    fill(names, settings.count);
  }

  const letter = drawWord(memory.letters, { entries: letters, suits: () => true }, random)?.word as string;
  return { letter, categories, stage: 0, sheets: players.map((player) => newSheet(player, categories)), groups: [] };
}
