// What just happened, for the line above the keys and for screen readers.

import { common, figures } from 'parlor/game';
import {
  announce,
  PraiseOnly,
  type RoundProps,
  sound,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  vibrate,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Guess, HangmanTypes } from '../info.ts';
import { countHidden, describeGuess } from '../rules.ts';
import { mishaps, missesLeft } from './outcome.ts';
import { spell } from './word.tsx';

export interface News {
  text: string;
  tone: 'good' | 'bad' | 'plain';
}

export function tell(guess: Guess, name: string | null): News {
  if (guess.text === '') return { text: t.late({ name: name ?? '', you: name === null }), tone: 'plain' };
  const told = describeGuess(guess);
  return { text: name === null ? told : t.guessBy({ name, guess: told }), tone: guess.hit ? 'good' : 'bad' };
}

function namelessMiss(guess: Guess): News {
  return guess.text === '' ? { text: '', tone: 'plain' } : tell(guess, null);
}

/** The latest guess on the reader's board, or a refusal until the next one. Also announces the turns. */
export function useNews(props: RoundProps<HangmanTypes>): [News | null, (refusal: string) => void] {
  const { match, view, seat, own } = props;
  const board = view.table ?? own?.board;
  const count = board?.guesses.length ?? 0;
  const last = board?.guesses.at(-1);
  const nameOf = (player: number) => (player === seat ? null : (match.seats[player]?.name ?? ''));
  const praiseOnly = useContext(PraiseOnly);
  const latest = !last ? null : praiseOnly && !last.hit ? namelessMiss(last) : tell(last, nameOf(last.seat));
  const [refusal, setRefusal] = useState<News | null>(null);

  useEffect(() => {
    const notes = [view.afresh && common.afresh, match.settings.evil && t.evilNews];
    announce([`${figures.letters({ count: countHidden(view.shape) })}.`, ...notes].filter(Boolean).join(' '));
  }, []);

  // Until the next guess, like a refusal.
  const mishap = mishaps(view, match.seats, seat);
  useEffect(() => {
    if (mishap) refused(mishap);
  }, [mishap]);

  const told = useRef(count);
  useLayoutEffect(() => {
    if (told.current === count || !board || !last || !latest) return;
    told.current = count;
    setRefusal(null);
    announce(`${latest.text} ${last.hit ? spell(board.mask) : missesLeft(board.left)}.`);
    sound(last.hit ? 'accept' : 'refuse');
    if (last.seat === seat) vibrate(last.hit ? 'accept' : 'refuse');
  }, [count]);

  const { turn } = view;
  useEffect(() => {
    if (!turn || view.progress.length + (view.rest?.count ?? 0) < 2) return;
    announce(t.turnNews({ name: nameOf(turn.seat) ?? '', you: turn.seat === seat }));
    if (turn.seat !== seat) return;
    sound('turn');
    vibrate('turn');
  }, [turn?.number]);

  function refused(text: string): void {
    setRefusal({ text, tone: 'plain' });
    announce(text);
  }

  return [refusal ?? latest, refused];
}
