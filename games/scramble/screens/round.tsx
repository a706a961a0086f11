import { common, figures, foldingOf, type SeatView } from 'parlor/game';
import {
  announce,
  Clue,
  classes,
  formatBest,
  Icon,
  listNames,
  ProgressStrip,
  type RoundProps,
  type Progress as StripEntry,
  sound,
  useEffect,
  useLayoutEffect,
  useRef,
  type VNode,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Guess, Progress, ScrambleTypes } from '../info.ts';
import { pointsFor } from '../rules.ts';
import { Desk } from './desk.tsx';
import { Field } from './field.tsx';
import { describeHint, GuessRow, spellOut, TileRow } from './tiles.tsx';

const NAMED_SOLVERS = 3;
/** With more, a card each would be too small to read on a phone. */
const MOST_CARDS = 6;

export function Round(props: RoundProps<ScrambleTypes>): VNode {
  const { match, view, seat, own, play } = props;
  const me = view.players.find((player) => player.seat === seat);
  const players = view.players.filter((player) => !match.seats[player.seat]?.removed);
  const entries = players.map((player) => stripEntry(player, match.seats[player.seat] as SeatView, player === me));
  const { rest = { count: 0, solved: 0, playing: 0 } } = view;
  const afresh = view.afresh && <p class="scramble-afresh">{common.afresh}</p>;
  const everyone =
    props.tv || players.length <= MOST_CARDS ? (
      <Field players={players} seats={match.seats} />
    ) : (
      <ProgressStrip entries={entries} layout="panel" />
    );
  useCommentary(props, me);

  if (!me || !own) {
    const solved = view.players.filter((player) => player.status === 'solved').length;
    return (
      <div class="scramble">
        <div class="scramble-stage">
          {afresh}
          <Clue text={view.clue} />
          {view.letters.length > 0 && <TileRow letters={view.letters} />}
          <p class="muted">{t.solvedSoFar({ count: solved + rest.solved, all: players.length + rest.count })}</p>
          {everyone}
        </div>
      </div>
    );
  }

  const clue = view.clue ?? own.clue;
  return (
    <div class="scramble">
      <div class={classes('scramble-seat', me.status !== 'guessing' && 'done')}>
        {me.status === 'guessing' && <ProgressStrip entries={entries} />}
        <History guesses={own.guesses} empty={afresh || (!clue && <p class="scramble-prompt">{t.prompt}</p>)} />
        <Clue text={clue} />
        {me.status === 'guessing' ? (
          <Desk
            letters={view.letters}
            gaps={view.gaps}
            guesses={own.guesses}
            left={me.allowed - me.used}
            folding={foldingOf(match.language, match.settings)}
            play={play}
          />
        ) : (
          <Done
            me={me}
            guesses={own.guesses}
            others={view.players.filter(({ status }) => status === 'guessing').length + rest.playing}
          />
        )}
        {me.status !== 'guessing' && everyone}
      </div>
    </div>
  );
}

function stripEntry({ status, used, allowed }: Progress, person: SeatView, you: boolean): StripEntry {
  if (status === 'solved')
    return { person, you, state: 'done', value: <Icon name="check" />, label: common.solvedLabel };
  if (status === 'out')
    return {
      person,
      you,
      state: 'out',
      value: <Icon name="close" />,
      label: person.left ? common.left : common.outLabel,
    };
  const left = allowed - used;
  const pips = (
    <span class="scramble-pips">
      {Array.from({ length: allowed }, (_, pip) => (
        <i key={pip} data-spent={pip >= left} />
      ))}
    </span>
  );
  return { person, you, value: pips, label: t.guessesLeft({ count: left }) };
}

function History({ guesses, empty }: { guesses: readonly Guess[]; empty: VNode | false }): VNode {
  if (guesses.length === 0) return <div class="scramble-history">{empty}</div>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
    <ol class="scramble-history" aria-label={t.yourGuesses} tabIndex={0}>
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
  const last = guesses.at(-1);
  // The text box that had the focus has gone.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="scramble-done" data-solved={solved}>
      <h2 ref={heading} tabIndex={-1}>
        {solved ? t.youSolved : t.outOfGuesses}
      </h2>
      {last?.slip && <p>{describeHint(last)}</p>}
      {solved && (
        <p>
          {formatBest(last?.ms ?? 0, 'ms')} · <b>+{figures.points({ count: pointsFor({ ...me, solved, guesses }) })}</b>
        </p>
      )}
      {others > 0 && <p class="muted">{t.waiting({ count: others })}</p>}
    </div>
  );
}

/** Tells a screen reader the letters, each hint, and who solves. */
function useCommentary({ match, view, own, tv }: RoundProps<ScrambleTypes>, me: Progress | undefined): void {
  useEffect(() => {
    if (view.letters.length === 0) return;
    announce(
      `${view.afresh ? `${common.afresh} ` : ''}${t.dealt({ count: view.letters.length, letters: spellOut(view.letters) })}`,
    );
  }, []);

  const latest = own?.guesses.at(-1);
  useEffect(() => {
    if (me?.status !== 'guessing' || !latest) return;
    announce(
      `${latest.slip ? '' : t.notThat} ${describeHint(latest)} ${t.guessesLeft({ count: me.allowed - me.used })}.`,
    );
  }, [me?.used]);

  const solvers = view.players.filter((player) => player.status === 'solved' && player !== me);
  const told = useRef(solvers.map(({ seat }) => seat));
  useEffect(() => {
    const fresh = solvers.filter(({ seat }) => !told.current.includes(seat));
    if (fresh.length === 0) return;
    if (tv) sound('accept');
    // In a full room every solve would drown out the player's own hints.
    if (told.current.length < NAMED_SOLVERS) {
      const names = listNames(fresh.map(({ seat }) => match.seats[seat]?.name ?? ''));
      announce(t.solvedBy({ names, count: fresh.length }));
    }
    told.current = solvers.map(({ seat }) => seat);
  }, [solvers.length]);
}
