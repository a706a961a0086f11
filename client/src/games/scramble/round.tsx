import type { Guess, Progress, ScrambleTypes } from '@parlor/shared/games/scramble/index';
import { pointsFor } from '@parlor/shared/games/scramble/rules';
import type { SeatView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { announce } from '../../ui/announce.ts';
import { classes } from '../../ui/classes.ts';
import { formatBest, listNames, plural } from '../../ui/format.ts';
import { Icon } from '../../ui/icon.tsx';
import { ProgressStrip, type Progress as StripEntry } from '../../ui/progress-strip.tsx';
import { sound } from '../../ui/sound.ts';
import type { RoundProps } from '../screens.ts';
import { AFRESH } from '../word-source.tsx';
import { Desk } from './desk.tsx';
import { Field } from './field.tsx';
import { describeHint, GuessRow, spellOut, TileRow } from './tiles.tsx';

const NAMED_SOLVERS = 3;

export function Round(props: RoundProps<ScrambleTypes>): VNode {
  const { match, view, seat, own, play } = props;
  const me = view.players.find((player) => player.seat === seat);
  const entries = view.players.map((player) => stripEntry(player, match.seats[player.seat] as SeatView, player === me));
  const afresh = view.afresh && <p class="scramble-afresh">{AFRESH}</p>;
  useCommentary(props, me);

  if (!me || !own) {
    const solved = view.players.filter((player) => player.status === 'solved').length;
    return (
      <div class="scramble">
        <div class="scramble-stage">
          {afresh}
          <TileRow letters={view.letters} />
          <p class="muted">
            {solved} of {view.players.length} solved
          </p>
          {props.tv ? (
            <Field players={view.players} seats={match.seats} />
          ) : (
            <ProgressStrip entries={entries} layout="panel" />
          )}
        </div>
      </div>
    );
  }

  return (
    <div class="scramble">
      <div class={classes('scramble-seat', me.status !== 'guessing' && 'done')}>
        <ProgressStrip entries={entries} />
        <History guesses={own.guesses} empty={afresh || <p class="scramble-prompt">What’s the word?</p>} />
        {me.status === 'guessing' ? (
          <Desk letters={view.letters} guesses={own.guesses} left={me.allowed - me.used} play={play} />
        ) : (
          <Done
            me={me}
            guesses={own.guesses}
            others={view.players.filter(({ status }) => status === 'guessing').length}
          />
        )}
      </div>
    </div>
  );
}

function stripEntry({ status, used, allowed }: Progress, person: SeatView, you: boolean): StripEntry {
  if (status === 'solved') return { person, you, state: 'done', value: <Icon name="check" />, label: 'solved' };
  if (status === 'out') return { person, you, state: 'out', value: <Icon name="close" />, label: 'out' };
  const left = allowed - used;
  const pips = (
    <span class="scramble-pips">
      {Array.from({ length: allowed }, (_, pip) => (
        <i key={pip} data-spent={pip >= left} />
      ))}
    </span>
  );
  return { person, you, value: pips, label: `${plural(left, 'guess', 'guesses')} left` };
}

function History({ guesses, empty }: { guesses: readonly Guess[]; empty: VNode }): VNode {
  if (guesses.length === 0) return <div class="scramble-history">{empty}</div>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
    <ol class="scramble-history" aria-label="Your guesses" tabIndex={0}>
      {guesses
        .map((guess, index) => (
          <li key={index}>
            <GuessRow guess={guess} />
          </li>
        ))
        // Drawn from the bottom up, so that the latest stays in view when there is room for only one.
        .reverse()}
    </ol>
  );
}

function Done({ me, guesses, others }: { me: Progress; guesses: Guess[]; others: number }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const solved = me.status === 'solved';
  // The text box that had the focus has gone.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="scramble-done" data-solved={solved}>
      <h2 ref={heading} tabIndex={-1}>
        {solved ? 'You solved it!' : 'Out of guesses'}
      </h2>
      {solved && (
        <p>
          {formatBest(guesses.at(-1)?.ms ?? 0, 'ms')} · <b>+{plural(pointsFor({ ...me, solved, guesses }), 'point')}</b>
        </p>
      )}
      {others > 0 && <p class="muted">Waiting for {plural(others, 'more player')}…</p>}
    </div>
  );
}

/** Tells a screen reader the letters, each hint, and who solves. */
function useCommentary({ match, view, own, tv }: RoundProps<ScrambleTypes>, me: Progress | undefined): void {
  useEffect(() => {
    announce(`${view.afresh ? `${AFRESH} ` : ''}${view.letters.length} letters: ${spellOut(view.letters)}.`);
  }, []);

  const latest = own?.guesses.at(-1);
  useEffect(() => {
    if (me?.status !== 'guessing' || !latest) return;
    announce(`Not that. ${describeHint(latest)} ${plural(me.allowed - me.used, 'guess', 'guesses')} left.`);
  }, [me?.used]);

  const solvers = view.players.filter((player) => player.status === 'solved' && player !== me);
  const told = useRef(solvers.map(({ seat }) => seat));
  useEffect(() => {
    const fresh = solvers.filter(({ seat }) => !told.current.includes(seat));
    if (fresh.length === 0) return;
    if (tv) sound('accept');
    // In a full room every solve would drown out the player's own hints.
    if (told.current.length < NAMED_SOLVERS) {
      announce(`${listNames(fresh.map(({ seat }) => match.seats[seat]?.name ?? ''))} solved it.`);
    }
    told.current = solvers.map(({ seat }) => seat);
  }, [solvers.length]);
}
