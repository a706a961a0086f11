import type { HangmanTypes, Turn } from '@parlor/shared/games/hangman/index';
import * as common from '@parlor/shared/messages/games';
import * as t from '@parlor/shared/messages/hangman';
import type { VNode } from 'preact';
import { Avatar } from '../../ui/avatar.tsx';
import { classes } from '../../ui/classes.ts';
import { Clock, LastSeconds } from '../../ui/clock.tsx';
import type { RoundProps } from '../screens.ts';

interface TurnLineProps extends Pick<RoundProps<HangmanTypes>, 'match' | 'seat'> {
  turn: Turn;
  setting?: boolean;
}

/** Whom everyone is waiting for, and for how much longer. */
export function TurnLine({ match, seat, turn, setting }: TurnLineProps): VNode {
  const person = match.seats[turn.seat];
  const yours = turn.seat === seat;
  const theirs = person?.left ? t.botFor : setting ? t.choosing : t.turnOf;
  return (
    <h2 class={classes('hangman-turn', yours && 'yours')}>
      {person && <Avatar person={person} />}
      <span>{yours ? (setting ? t.setAWord : common.yourTurn) : theirs({ who: <bdi>{person?.name}</bdi> })}</span>
      {turn.until !== null && <Clock key={turn.number} clock={match.clock} until={turn.until} label={t.turnClock} />}
      {yours && turn.until !== null && <LastSeconds clock={match.clock} until={turn.until} turn />}
    </h2>
  );
}
