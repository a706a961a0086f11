// A bot bluffs with another word's meaning. It has a dictionary, and its level is how often it remembers an entry.

import type { Bot, BotLevel, Sight } from 'parlor/game';
import type { BluffTypes } from '../info.ts';
import { builtInDeck, tidy } from './deck.ts';

const RECALL: Record<BotLevel, number> = { easy: 0, medium: 0.4, hard: 0.85 };
const THINK_MS = { writing: 20_000, choosing: 9000 };

export const bot: Bot<BluffTypes> = {
  pause(sight) {
    if (isDone(sight)) return null;
    const { view, now, until, random } = sight;
    const usual = Math.min(view.meanings ? THINK_MS.choosing : THINK_MS.writing, ((until ?? Infinity) - now) / 2);
    return Math.max(0, usual) * (0.4 + random.next());
  },

  move(sight) {
    if (isDone(sight)) return null;
    const { view, own, level, lexicon, random } = sight;
    if (!view.meanings) return { type: 'borrow' };
    const recalled = random.next() < RECALL[level] ? tidy(builtInDeck(lexicon).clueOf(view.word)) : '';
    const known = own.choices.find((item) => view.meanings?.[item] === recalled);
    return { type: 'pick', item: known ?? random.pick(own.choices) };
  },
};

function isDone({ view, seat }: Sight<BluffTypes>): boolean {
  return view.players.find((player) => player.seat === seat)?.done ?? true;
}
