// A bot knows a few answers in the everyday categories, writes them one by one, and objects to nothing.

import { type Bot, type BotLevel, type Sight, writingKey } from 'parlor/game';
import type { CategoriesTypes } from '../info.ts';
import { contentOf } from './content.ts';

/** The chance that it thinks of one more answer before it gives up. */
const PERSISTENCE: Record<BotLevel, number> = { easy: 0.5, medium: 0.8, hard: 1 };
const THINK_MS = 8000;

export const bot: Bot<CategoriesTypes> = {
  pause(sight) {
    if (isDone(sight)) return null;
    const { now, until, random } = sight;
    return Math.max(0, Math.min(THINK_MS, ((until ?? Infinity) - now) / 5)) * (0.5 + random.next());
  },

  move(sight) {
    if (isDone(sight)) return null;
    const { view, own, level, lexicon, random } = sight;
    const { answers } = contentOf(lexicon);
    const fits = (text: string): boolean => writingKey(text, lexicon.language).startsWith(view.letter.toLowerCase());
    const open = view.categories.flatMap((name, category) => {
      const known = own.answers[category] ? [] : (answers.get(name) ?? []).filter(fits);
      return known.length > 0 ? { category, known } : [];
    });
    const givesUp = own.answers.some(Boolean) && random.next() >= PERSISTENCE[level];
    if (view.stage > 0 || open.length === 0 || givesUp) return { type: 'done', stage: view.stage };
    const { category, known } = random.pick(open);
    // The most obvious answer is listed first, and is the one that others are likeliest to have.
    return { type: 'write', category, text: level === 'easy' ? (known[0] as string) : random.pick(known) };
  },
};

function isDone({ view, seat }: Sight<CategoriesTypes>): boolean {
  return view.players.find((player) => player.seat === seat)?.done ?? true;
}
