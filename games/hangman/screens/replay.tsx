import { common } from 'parlor/game';
import { formatClock, type ReplayProps, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { HangmanTypes } from '../info.ts';
import { countHidden, HIDDEN, shapeOf } from '../rules.ts';
import { boardAfter, progressAfter } from './history.ts';
import { tell } from './news.ts';
import { mishaps } from './outcome.ts';
import { Rivals } from './rivals.tsx';
import { Scene } from './scene.tsx';
import { Word } from './word.tsx';

/** Each step shows the board of whoever has just guessed, and the last one gives the word away. */
export function Replay(props: ReplayProps<HangmanTypes>): VNode {
  const { settings, seats, review, step } = props;
  const mishap = mishaps(review, seats, null);
  if (review.word === null)
    return (
      <p>
        {t.noWord} {mishap}
      </p>
    );
  const guess = step > 0 ? review.guesses[step - 1] : undefined;
  const board = boardAfter(props, (guess ?? review.progress[0])?.seat, step);
  const { fits, best } = board.outlook;
  const news = guess && tell(guess, seats[guess.seat]?.name ?? '');
  const lost = step === review.guesses.length && board.mask.includes(HIDDEN);
  return (
    <div class="hangman-replay stack">
      <Rivals
        layout="row"
        progress={progressAfter(props, step)}
        seats={seats}
        settings={settings}
        letters={countHidden(shapeOf(review.word))}
        seat={null}
      />
      {mishap && <p class="hint">{mishap}</p>}
      <Scene board={board} settings={settings} />
      <Word
        mask={lost ? review.word : board.mask}
        settings={settings}
        letters={review.word}
        toneAt={(position) => (board.mask[position] === HIDDEN ? 'bad' : undefined)}
      />
      <div aria-live="polite">
        <p data-tone={news?.tone}>{guess && news ? `${formatClock(guess.at)} · ${news.text}` : t.beforeFirst}</p>
        <p class="hint">
          {lost
            ? common.wordWas({ word: review.spelling ?? review.word })
            : board.mask.includes(HIDDEN)
              ? t.outlook({ fits, best: best ?? '–' })
              : t.solved}
        </p>
      </div>
    </div>
  );
}
