import { common } from 'parlor/game';
import { Avatar, Clock, classes, LastSeconds, type RoundProps, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { HangmanTypes, Turn } from '../info.ts';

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
