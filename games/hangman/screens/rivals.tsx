// How everyone is getting on, told without a letter of the word.

import { common, figures, type Seat, type SeatView } from 'parlor/game';
import {
  type Progress as Entry,
  Icon,
  PlayerGrid,
  PlayerName,
  PraiseOnly,
  ProgressStrip,
  useContext,
  type VNode,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { HangmanSettings, Progress } from '../info.ts';
import { missesLeft } from './outcome.ts';
import { Picture } from './picture.tsx';
import './rivals.css';

/** With more, a gallows each would be too small to read on a phone. */
const MOST_GALLOWS = 8;
const STATES = { playing: undefined, solved: 'done', hanged: 'out', left: 'out' };
const ENDINGS = { solved: common.solved, hanged: common.out, left: common.left };

interface RivalsProps {
  progress: readonly Progress[];
  seats: readonly SeatView[];
  settings: HangmanSettings;
  /** In the word. */
  letters: number;
  seat: Seat | null;
  turn?: Seat;
}

function raceEntry({ status, hidden, left }: Progress, letters: number): Omit<Entry, 'person'> {
  if (status === 'solved') return { value: <Icon name="check" />, label: common.solvedLabel, state: 'done' };
  if (status !== 'playing')
    return { value: <Icon name="close" />, label: status === 'left' ? common.left : common.outLabel, state: 'out' };
  const found = letters - hidden;
  return { value: `${found}/${letters}`, label: `${t.lettersFound({ found, letters })}, ${missesLeft(left)}` };
}

function turnsEntry({ seat, points, replaced }: Progress, turn: Seat | undefined): Omit<Entry, 'person'> {
  if (replaced) return { value: <Icon name="leave" />, label: common.left, state: seat === turn ? 'active' : 'out' };
  const label = figures.points({ count: points });
  return seat === turn
    ? { value: points, label: t.toPlay({ points: label }), state: 'active' }
    : { value: points, label };
}

export function Rivals({ layout, ...props }: RivalsProps & { layout: 'row' | 'panel' }): VNode {
  const { progress, seats, settings, letters, seat, turn } = props;
  const race = settings.mode === 'race';
  const out = (each: Progress) => Number(each.status === 'hanged' || each.status === 'left');
  const praiseOnly = useContext(PraiseOnly);
  const ordered = race
    ? progress.toSorted((a, b) => out(a) - out(b) || a.hidden - b.hidden || b.left - a.left)
    : progress.filter((each) => !praiseOnly || each.points > 0 || each.seat === turn);
  const entries = ordered.flatMap((each) => {
    const person = seats[each.seat];
    const entry = race ? raceEntry(each, letters) : turnsEntry(each, turn);
    return person && !person.removed ? [{ person, you: each.seat === seat, ...entry }] : [];
  });
  return <ProgressStrip entries={entries} layout={layout} />;
}

/** A race for those who are not in it, or no longer: a gallows for each racer. */
export function Field({ tv, ...props }: RivalsProps & { tv: boolean }): VNode {
  const { progress, seats, settings, letters, seat } = props;
  const praiseOnly = useContext(PraiseOnly);
  if (!tv && progress.length > MOST_GALLOWS) return <Rivals {...props} layout="panel" />;
  const cells = progress
    .filter((each) => !seats[each.seat]?.removed && (!praiseOnly || each.status === 'solved'))
    .map(({ seat: racer, status, hidden, allowed, left }) => ({
      key: racer,
      content: (
        <div class="player-card hangman-racer" data-state={STATES[status]} data-danger={left === 1 && !praiseOnly}>
          {seats[racer] && <PlayerName person={seats[racer]} you={racer === seat} />}
          <Picture
            kind={settings.picture}
            allowed={allowed}
            left={praiseOnly ? allowed : left}
            saved={status === 'solved'}
          />
          <span class="hangman-meter" role="img" aria-label={t.lettersFound({ found: letters - hidden, letters })}>
            {Array.from({ length: letters }, (_, index) => (
              <i key={index} data-found={index < letters - hidden} />
            ))}
          </span>
          <b>{status === 'playing' ? missesLeft(left) : ENDINGS[status]}</b>
        </div>
      ),
    }));
  return <PlayerGrid label={common.players} cells={cells} shape={1.15} />;
}
