import type { Seat } from '@parlor/shared/game';
import type { HangmanReview, HangmanSettings, Outlook } from '@parlor/shared/games/hangman/index';
import { shapeOf } from '@parlor/shared/games/hangman/rules';
import type { SeatView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { Avatar } from '../../ui/avatar.tsx';
import { Icon } from '../../ui/icon.tsx';
import { boardAfter } from './history.ts';
import { directionOf, inDisplayCase, spell } from './word.tsx';

const AMONG = {
  dictionary: 'everyday words',
  secrets: 'the built-in secrets',
  list: 'the host’s list',
};
const MOST_ON_A_LINE = 11;

interface TrailProps {
  review: HangmanReview;
  settings: HangmanSettings;
  seats: readonly SeatView[];
  seat: Seat | undefined;
}

/** One board's guesses, each with the words that still fitted and the best letter to try next. */
export function Trail({ review, settings, seats, seat }: TrailProps): VNode {
  const word = review.word ?? '';
  const steps = boardAfter(review, settings, seat).guesses.filter(({ text }) => text !== '');
  const cells = (mask: string, { fits, best }: Outlook) => (
    <>
      <td>
        <span class="hangman-mask" role="img" aria-label={spell(mask)} dir={directionOf(word)}>
          {inDisplayCase(mask, settings)}
        </span>
      </td>
      <td>{fits.toLocaleString('en')}</td>
      <td>{best === null ? '–' : inDisplayCase(best, settings)}</td>
    </>
  );
  return (
    <>
      <table class="hangman-trail" data-long={word.length > MOST_ON_A_LINE} style={{ '--letters': word.length }}>
        <thead>
          <tr>
            <th scope="col">Guess</th>
            <th scope="col">Word</th>
            <th scope="col">Possible words</th>
            <th scope="col">Best letter to try</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">Start</th>
            {cells(shapeOf(word), review.opening)}
          </tr>
          {steps.map((step, index) => {
            const person = settings.mode === 'turns' ? seats[step.seat] : undefined;
            return (
              <tr key={index}>
                <th scope="row" data-hit={step.hit}>
                  {person && <Avatar person={person} />}
                  <Icon name={step.hit ? 'check' : 'close'} />{' '}
                  <bdi>{step.hit && step.text.length === word.length ? 'All' : inDisplayCase(step.text, settings)}</bdi>
                  <span class="visually-hidden">
                    , {step.hit ? 'hit' : 'miss'} {person && `by ${person.name}`}
                  </span>
                </th>
                {cells(step.mask, step)}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="hint">
        Possible words are those among {AMONG[review.among]} that match what was known. The best letter to try is the
        one that most of them hide.
      </p>
    </>
  );
}
