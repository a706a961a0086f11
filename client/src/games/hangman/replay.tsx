import type { HangmanTypes } from '@parlor/shared/games/hangman/index';
import { countHidden, HIDDEN, shapeOf } from '@parlor/shared/games/hangman/rules';
import type { VNode } from 'preact';
import { formatClock, plural } from '../../ui/format.ts';
import type { ReplayProps } from '../screens.ts';
import { boardAfter, progressAfter } from './history.ts';
import { tell } from './news.ts';
import { Rivals } from './rivals.tsx';
import { Scene } from './scene.tsx';
import { Word } from './word.tsx';

/** Each step shows the board of whoever has just guessed, and the last one gives the word away. */
export function Replay({ settings, seats, review, step }: ReplayProps<HangmanTypes>): VNode {
  if (review.word === null) return <p>The round ended before a word was set.</p>;
  const guess = step > 0 ? review.guesses[step - 1] : undefined;
  const board = boardAfter(review, settings, (guess ?? review.progress[0])?.seat, step);
  const { fits, best } = board.outlook;
  const news = guess && tell(guess, seats[guess.seat]?.name ?? '');
  const lost = step === review.guesses.length && board.mask.includes(HIDDEN);
  return (
    <div class="hangman-replay stack">
      <Rivals
        layout="row"
        progress={progressAfter(review, settings, step)}
        seats={seats}
        settings={settings}
        letters={countHidden(shapeOf(review.word))}
        seat={null}
      />
      <Scene board={board} settings={settings} />
      <Word
        mask={lost ? review.word : board.mask}
        settings={settings}
        letters={review.word}
        toneAt={(position) => (board.mask[position] === HIDDEN ? 'bad' : undefined)}
      />
      <div aria-live="polite">
        <p data-tone={news?.tone}>
          {guess && news ? `${formatClock(guess.at)} · ${news.text}` : 'Before the first guess.'}
        </p>
        <p class="hint">
          {lost
            ? `The word was ${review.word}.`
            : board.mask.includes(HIDDEN)
              ? `${plural(fits, 'word fits', 'words fit')}. The best letter now is ${best}.`
              : 'Solved.'}
        </p>
      </div>
    </div>
  );
}
