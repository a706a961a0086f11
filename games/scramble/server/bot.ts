// A bot sees the tiles and its own hints. Either a word comes to it, or it tries an order that fits the hints.

import { type Bot, type BotLevel, type Folding, foldingOf, type Sight } from 'parlor/game';
import type { Guess, ScrambleTypes } from '../info.ts';
import { spelling } from '../rules.ts';
import { anagramsOf } from './dictionary.ts';

interface Skill {
  /** The chance that a six-letter word comes to it at the first guess. */
  insight: number;
  /** The usual wait before the first guess at a six-letter word. Later guesses take less. */
  thinkMs: number;
}

const SKILLS: Record<BotLevel, Skill> = {
  easy: { insight: 0.15, thinkMs: 15_000 },
  medium: { insight: 0.45, thinkMs: 10_000 },
  hard: { insight: 0.9, thinkMs: 6000 },
};

const USUAL_LENGTH = 6;
const INSIGHT_PER_PLACED_LETTER = 0.05;
const WILD_TRIES = 30;

export const bot: Bot<ScrambleTypes> = {
  pause(sight) {
    if (!isGuessing(sight)) return null;
    const { view, own, level, random, now, until } = sight;
    const first = own.guesses.length === 0;
    const effort = Math.min(1.5, (view.letters.length || USUAL_LENGTH) / USUAL_LENGTH) * (first ? 1 : 0.45);
    const usual = SKILLS[level].thinkMs * effort;
    const room = until === null ? usual : Math.max(0, until - now) * 0.6;
    return Math.round(Math.min(usual, room) * (0.7 + 0.6 * random.next()));
  },

  move(sight) {
    if (!isGuessing(sight)) return null;
    if (sight.view.letters.length === 0) return { guess: anyWord(sight) };
    const guess = (sight.random.next() < insight(sight) ? knownWord(sight) : null) ?? wildGuess(sight);
    return guess === null ? null : { guess };
  },
};

function isGuessing({ view, seat }: Sight<ScrambleTypes>): boolean {
  return view.players.some((player) => player.seat === seat && player.status === 'guessing');
}

function insight({ level, view, own }: Sight<ScrambleTypes>): number {
  const placed = own.guesses.at(-1)?.placed.filter(Boolean).length ?? 0;
  return SKILLS[level].insight ** (view.letters.length / USUAL_LENGTH) + placed * INSIGHT_PER_PLACED_LETTER;
}

/** A bot cannot read a clue. It uses up its guesses, so that nobody waits for it. */
function anyWord({ lexicon, random }: Sight<ScrambleTypes>): string {
  return random.pick(lexicon.secrets('easy'));
}

function knownWord({ lexicon, settings, view, own }: Sight<ScrambleTypes>): string | null {
  const folding = foldingOf(lexicon.language, settings);
  const tried = own.guesses.map((guess) => spelling(guess.letters, folding));
  const words = anagramsOf(spelling(view.letters, folding), lexicon, folding);
  return words.find(({ word }) => !tried.includes(word))?.word ?? null;
}

/** Keeps the letters known to be in place, and moves the others to where they have not yet been wrong. */
function wildGuess({ view, own, random, lexicon, settings }: Sight<ScrambleTypes>): string | null {
  const folding = foldingOf(lexicon.language, settings);
  const base = own.guesses.at(-1) ?? { letters: view.letters, placed: [] as boolean[] };
  const loose = base.letters.filter((_, index) => !base.placed[index]);
  const tried = new Set(own.guesses.map((guess) => spelling(guess.letters, folding)));
  let best: { guess: string; clashes: number } | null = null;
  for (let tries = 0; tries < WILD_TRIES && best?.clashes !== 0; tries++) {
    const pile = random.shuffled(loose);
    const order = base.letters.map((tile, index) => (base.placed[index] ? tile : (pile.pop() as string)));
    const clashes = countClashes(order, own.guesses, folding);
    if (tried.has(spelling(order, folding)) || (best && clashes >= best.clashes)) continue;
    const guess = order.join('');
    // A rude order is the last resort, not forbidden: it may be the only one left.
    if (lexicon.isRude(guess)) best ??= { guess, clashes: Number.POSITIVE_INFINITY };
    else best = { guess, clashes };
  }
  return best?.guess ?? null;
}

function countClashes(order: readonly string[], guesses: readonly Guess[], { fold }: Folding): number {
  const wrongBefore = (tile: string, index: number): boolean =>
    guesses.some(({ letters, placed }) => !placed[index] && fold(letters[index] ?? '') === fold(tile));
  return order.filter(wrongBefore).length;
}
