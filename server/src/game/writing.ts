// Free text from players: what is let in, and when two people have written the same thing.

import type { Answer } from '@parlor/shared/answer';
import { OK } from '@parlor/shared/answer';
import type { Seat, Written } from '@parlor/shared/game';
import { foldingOf } from '@parlor/shared/games/folding';
import { DEFAULT_LANGUAGE, type Language } from '@parlor/shared/language';
import { visibleText } from '@parlor/shared/name';
import * as refusals from '@parlor/shared/refusals/writing';
import { type ZodInt, type ZodObject, z } from 'zod';
import type { GameAction } from './actions.ts';
import { type Filter, isFiltered } from './filter.ts';

/** Bounds a move. Each game has a lower limit of its own, with a reason for the player. */
export const MAX_TYPED = 1000;

const ARTICLES: Partial<Record<string, RegExp>> = {
  en: /^(a|an|the|to) /,
  de: /^(der|die|das|den|dem|des|ein|eine|einen|einem|einer) /,
  es: /^(el|la|los|las|un|una|unos|unas) /,
  fr: /^(le|la|les|l|un|une|des|du|de la|de l) /,
};

/** The text as others will see it. A rude one is refused, not masked, since its writer can try again. */
export function readWriting(typed: string, max: number, room: Filter): Answer<{ text: string }> {
  const text = visibleText(typed);
  if (text.length > max) return refusals.textTooLong({ max });
  return isFiltered(text, room) ? refusals.rudeText : { ok: true, text };
}

/** Only the words, in lower case and without any accent. */
export function plainWords(text: string): string {
  const words = foldingOf(DEFAULT_LANGUAGE)
    .plain(text)
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join(' ') ?? '';
}

/** Equal for texts that differ only in case, accents, punctuation, spacing or a leading article. */
export function writingKey(text: string, language: Language): string {
  return joinWords(withoutArticle(plainWords(text), language), language);
}

/** Takes plain words, as does `joinWords`. */
export function withoutArticle(words: string, language: Language): string {
  return words.replace(ARTICLES[language] ?? '', '');
}

export function joinWords(words: string, language: Language): string {
  // Those without the keys write ä as ae.
  return (language === 'de' ? words.replace(/([aou])e/g, '$1') : words).replaceAll(' ', '');
}

/** Names one of the things that players wrote, as the game's view numbers them. */
export const itemFields: ZodObject<{ item: ZodInt }> = z.object({ item: z.int().min(0) });

/** A spectator's vote, which replaces their last. The page's side of it is `SpectatorBallot`. */
export function voteAction<Round extends { votes: Record<string, number> }>(
  isOpen: (round: Round, item: number) => boolean,
): GameAction<Round, unknown, typeof itemFields> {
  return {
    by: 'spectator',
    fields: itemFields,
    inPlay(round, { item }, voter) {
      if (!isOpen(round, item)) return refusals.noSuchAnswer;
      round.votes[voter] = item;
      return OK;
    },
  };
}

/**
 * Lets the host take what a player wrote off every screen, with the page's `StrikeButton`. Once a round is scored only
 * the words go, since the points may be on the players' records by then.
 */
export function strikeAction<Round, Review, Entry extends Written = Written>(
  strike: (round: Round, item: number) => boolean,
  answersIn: (review: Review) => Entry[],
  authorsOf: (answer: Entry) => readonly Seat[],
): GameAction<Round, Review, typeof itemFields> {
  return {
    by: 'host',
    fields: itemFields,
    inPlay: (round, { item }) => (strike(round, item) ? OK : refusals.noSuchAnswer),
    afterwards(review, { item }) {
      const answer = answersIn(review).find((each) => each.item === item);
      if (answer) answer.text = null;
      return answer ? OK : refusals.noSuchAnswer;
    },
    withdraw(review, isRemoved) {
      for (const answer of answersIn(review)) {
        const authors = authorsOf(answer);
        if (authors.length > 0 && authors.every(isRemoved)) answer.text = null;
      }
    },
  };
}
