import { formatNumber, type Seat, type SeatView } from 'parlor/game';
import { Avatar, Icon, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Outlook } from '../info.ts';
import { shapeOf } from '../rules.ts';
import { boardAfter, type Past } from './history.ts';
import { Cased, directionOf, spell } from './word.tsx';

const MOST_ON_A_LINE = 11;

interface TrailProps extends Past {
  seats: readonly SeatView[];
  seat: Seat | undefined;
}

/** One board's guesses, each with the words that still fitted and the best letter to try next. */
export function Trail({ seats, seat, ...past }: TrailProps): VNode {
  const { review, settings } = past;
  const word = review.word ?? '';
  const steps = boardAfter(past, seat).guesses.filter(({ text }) => text !== '');
  const cells = (mask: string, { fits, best }: Outlook) => (
    <>
      <td>
        <span class="hangman-mask" role="img" aria-label={spell(mask)} dir={directionOf(word)}>
          <Cased text={mask} settings={settings} />
        </span>
      </td>
      <td>{formatNumber(fits)}</td>
      <td>{best === null ? '–' : <Cased text={best} settings={settings} />}</td>
    </>
  );
  return (
    <>
      <table class="hangman-trail" data-long={word.length > MOST_ON_A_LINE} style={{ '--letters': word.length }}>
        <thead>
          <tr>
            <th scope="col">{t.guess}</th>
            <th scope="col">{t.word}</th>
            <th scope="col">{t.possible}</th>
            <th scope="col">{t.bestLetter}</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{t.start}</th>
            {cells(shapeOf(word), review.opening)}
          </tr>
          {steps.map((step, index) => {
            const person = settings.mode === 'turns' ? seats[step.seat] : undefined;
            return (
              <tr key={index}>
                <th scope="row" data-hit={step.hit}>
                  {person && <Avatar person={person} />}
                  <Icon name={step.hit ? 'check' : 'close'} />{' '}
                  <bdi>
                    {step.hit && step.text.length === word.length ? (
                      t.all
                    ) : (
                      <Cased text={step.text} settings={settings} />
                    )}
                  </bdi>
                  <span class="visually-hidden">
                    , {t.hitOrMiss({ hit: step.hit })} {person && t.by({ name: person.name })}
                  </span>
                </th>
                {cells(step.mask, step)}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="hint">{t.trailHint({ among: review.among })}</p>
    </>
  );
}
