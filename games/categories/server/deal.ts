import { type Context, type DrawMemory, drawWord, plainWords } from 'parlor/game';
import type { CategoriesSettings } from '../info.ts';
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
  const { letters, names, answers } = contentOf(lexicon);
  const categories: string[] = [];
  const suits = (name: string): boolean => categories.every((each) => plainWords(each) !== plainWords(name));
  const fill = (entries: readonly string[], upTo: number): void => {
    while (categories.length < Math.min(upTo, settings.count)) {
      const draw = drawWord(memory.categories, { entries, suits }, random);
      if (!draw) return;
      categories.push(draw.word);
    }
  };
  fill(settings.own, settings.count);
  const share = players.some(({ bot }) => bot) ? EVERYDAY_SHARE.withBots : EVERYDAY_SHARE.without;
  fill([...answers.keys()], categories.length + Math.ceil(share * (settings.count - categories.length)));
  fill(names, settings.count);

  const letter = drawWord(memory.letters, { entries: letters, suits: () => true }, random)?.word as string;
  return { letter, categories, stage: 0, sheets: players.map((player) => newSheet(player, categories)), groups: [] };
}
