// After each guess, how many words still fitted and which letter most of them hid.
//
// That is worked out as each guess is made, and kept from the players until the end. Done all at once, the thousand
// guesses of a full room would hold the event loop.

import {
  compose,
  entriesFor,
  foldingOf,
  type MarkedRound,
  questionIn,
  questionOf,
  type Revealed,
  revealed,
} from 'parlor/game';
import type { Board, Guess, HangmanReview, HangmanSettings, Outlook } from '../info.ts';
import { indexOf, outlookFor } from './fitting.ts';
import { type HangmanContext, HUSHED, progressOf, type Round } from './round.ts';

const NO_OUTLOOK: Outlook = { fits: 0, best: null };

export function outlookOf(word: string, board: Pick<Board, 'mask' | 'guesses'>, context: HangmanContext): Outlook {
  const { settings, lexicon } = context;
  const entries = among(settings) === 'dictionary' ? lexicon.vocabulary(word.length) : entriesFor(context);
  const folding = foldingOf(lexicon.language, settings);
  const index = indexOf(entries, word.length, folding);
  const spelling = folding.fold(word);
  const mask = folding.fold(board.mask);
  const asked = board.guesses.map((guess) => guess.text);
  return outlookFor(index, spelling, mask, asked);
}

export function review(round: Round, context: HangmanContext): HangmanReview {
  const { word, setter, setterMishap, known } = round;
  const common = {
    setter,
    known,
    among: among(context.settings),
    progress: progressOf(round),
    ...(setterMishap && { setterMishap }),
  };
  if (round.stage === 'setting') return { ...common, word: null, definition: null, opening: NO_OUTLOOK, guesses: [] };

  const opening = outlookOf(word, { mask: round.shape, guesses: [] }, context);
  const guesses = round.boards.flatMap((board, index) =>
    board.guesses.map(({ rude, ...guess }, step) => {
      const { fits, best } = round.outlooks[index]?.[step] ?? NO_OUTLOOK;
      return { ...guess, text: rude ? HUSHED : guess.text, fits, best };
    }),
  );
  guesses.sort((a, b) => a.at - b.at);
  const { lexicon } = context;
  const spelling = spellingOf(round, context);
  const question = round.question ?? (context.settings.source === 'list' && questionOf(spelling, context));
  const entry: Revealed = question ? revealed(question) : {};
  const definition = entry.clue ? null : lexicon.define(foldingOf(lexicon.language).fold(word));
  return {
    ...common,
    word,
    ...(spelling !== word && { spelling }),
    ...entry,
    definition,
    opening,
    guesses,
  };
}

export function mark(
  { word, spelling, progress, ...entry }: HangmanReview,
  guesses: Guess[],
  shared: boolean,
): MarkedRound | null {
  if (word === null) return null;
  const misses = guesses.filter(({ hit, text }) => !hit && text !== '');
  const answers = progress
    .filter(({ status, replaced }) => status !== 'left' && !replaced)
    .map(({ seat, status }) => ({
      seat,
      solved: status === 'solved',
      wrong: misses.filter((guess) => guess.seat === seat).map(({ text }) => text),
    }));
  return { ...questionIn(spelling ?? word, entry), clue: entry.clue ?? null, ...(shared && { shared }), answers };
}

/** An evil round may have ended on any entry. */
function spellingOf({ word, spelling }: Round, context: HangmanContext): string {
  if (!context.settings.evil) return spelling ?? word;
  const { expand } = foldingOf(context.lexicon.language);
  return compose(entriesFor(context).find((entry) => expand(entry) === word) ?? word);
}

function among({ source, evil }: HangmanSettings): HangmanReview['among'] {
  if (source === 'list') return 'list';
  return evil ? 'secrets' : 'dictionary';
}
