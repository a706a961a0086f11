import type { SeatView, Written } from 'parlor/game';
import { Icon, PlayerName, type VNode, WrittenText } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Guess } from '../info.ts';
import { DRAWING } from '../rules.ts';

/** The latest first. */
export function Guesses({ guesses, seats }: { guesses: readonly Guess[]; seats: readonly SeatView[] }): VNode {
  return (
    <ol class="sketch-guesses" aria-label={t.guesses}>
      {guesses.toReversed().map(({ item, seat, text, near }) => {
        const person = seats[seat];
        if (!person || person.removed) return null;
        return (
          <li key={`${item} ${near && text}`} data-verdict={text === '' ? 'right' : near && 'near'}>
            <PlayerName person={person} />{' '}
            {text === '' ? (
              <b>
                <Icon name="check" /> {t.gotIt}
              </b>
            ) : (
              <WrittenText text={text} />
            )}
            {near && <b> {t.close}</b>}
          </li>
        );
      })}
    </ol>
  );
}

/** What the host may strike. */
export function strikable(guesses: readonly Guess[], hasDrawing: boolean): Written[] {
  return [{ item: DRAWING, text: hasDrawing ? t.theDrawing : null }, ...guesses.filter(({ text }) => text !== '')];
}
