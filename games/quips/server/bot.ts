// A bot answers from the stock. It votes at random, but the better it is, the likelier it passes over a stock answer.

import type { Bot, BotLevel, Sight } from 'parlor/game';
import type { QuipsTypes } from '../info.ts';
import { stockIn } from './deal.ts';

const SPOTS_STOCK: Record<BotLevel, number> = { easy: 0, medium: 0.5, hard: 0.9 };
const THINK_MS = { writing: 12_000, voting: 4000 };

export const bot: Bot<QuipsTypes> = {
  pause(sight) {
    if (!openTask(sight) && !mustVote(sight)) return null;
    const { view, now, until, random } = sight;
    const usual = Math.min(view.stage === 0 ? THINK_MS.writing : THINK_MS.voting, ((until ?? Infinity) - now) / 4);
    return Math.max(0, usual) * (0.4 + random.next());
  },

  move(sight) {
    const task = openTask(sight);
    if (task) return { type: 'borrow', prompt: task.number };
    if (!mustVote(sight)) return null;
    const { view, own, level, lexicon, random } = sight;
    const fresh = view.duels
      .flat()
      .filter(({ item, text }) => own.ballot.includes(item) && !stockIn(lexicon).includes(text ?? ''));
    const spots = fresh.length > 0 && random.next() < SPOTS_STOCK[level];
    return { type: 'vote', item: spots ? random.pick(fresh).item : random.pick(own.ballot) };
  },
};

function openTask({ view, own }: Sight<QuipsTypes>): { number: number } | undefined {
  return view.stage === 0 ? own.tasks.find(({ text }) => text === null) : undefined;
}

function mustVote({ own }: Sight<QuipsTypes>): boolean {
  return own.ballot.length > 0 && own.vote === null;
}
