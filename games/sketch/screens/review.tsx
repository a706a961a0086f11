import { ANSWER_MS, common, planCallouts, type Seat, type SeatView } from 'parlor/game';
import {
  formatBest,
  PlayerName,
  prefersStillness,
  type ReplayProps,
  type ReviewProps,
  RoomWord,
  StagedReveal,
  sound,
  useEffect,
  useMemo,
  type VNode,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { SketchReview, SketchTypes } from '../info.ts';
import { Guesses } from './guesses.tsx';
import { Paper } from './paper.tsx';

/** A replay of any drawing takes at most this many steps. */
const REPLAY_STEPS = 30;
const REPLAYED_GUESSES = 6;

export function Review({ seats, result, seat, progress, tv }: ReviewProps<SketchTypes>): VNode {
  const { review, scores } = result;
  const { calls, ms } = useMemo(() => planCallouts(scores), [scores]);
  const now = progress * ms;
  const made = calls.filter(({ at }) => at <= now);
  useEffect(() => {
    if (tv && made.length > 0) sound('accept');
  }, [made.length]);
  const drawn = prefersStillness() ? 1 : Math.min(1, now / ANSWER_MS);
  const picture = <Framed {...{ review, seats }} part={drawn} named />;
  const noteOn = (each: Seat): string => {
    const found = review.guessers.find((guesser) => guesser.seat === each)?.ms ?? null;
    return each === review.drawer ? t.drew : found === null ? '' : formatBest(found, 'ms');
  };
  if (tv) {
    const landed = made.flatMap((call) => call.scores);
    return <StagedReveal {...{ seats, result, landed, noteOn }} piece={picture} roomy />;
  }
  const solvers = review.guessers.filter((guesser) => guesser.ms !== null);
  return (
    <div class="stack sketch-review">
      {picture}
      {solvers.length > 0 && (
        <ol class="sketch-solvers" aria-label={tallyOf(review)}>
          {solvers.map((solver) => (
            <li key={solver.seat}>
              <PlayerName person={seats[solver.seat] as SeatView} you={solver.seat === seat} />
              <span class="hint">{noteOn(solver.seat)}</span>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

export function replaySteps({ ink }: SketchReview): number {
  return Math.min(REPLAY_STEPS, ink?.length ?? 0) + 1;
}

/** The last step names the word. */
export function Replay({ review, seats, step }: ReplayProps<SketchTypes>): VNode {
  const last = replaySteps(review);
  const part = Math.min(1, step / Math.max(1, last - 1));
  const marks = part * (review.ink?.length ?? 0);
  const guesses = review.guesses.filter((guess) => step === last || guess.marks <= marks);
  return (
    <div class="stack sketch-review">
      <Framed {...{ review, seats, part }} named={step === last} />
      <Guesses guesses={guesses.slice(-REPLAYED_GUESSES)} seats={seats} />
    </div>
  );
}

interface FramedProps {
  review: SketchReview;
  seats: SeatView[];
  /** How much of the drawing is done, from 0 to 1. */
  part: number;
  named: boolean;
}

function Framed({ review, seats, part, named }: FramedProps): VNode {
  const { word, clue, note, ink } = review;
  const drawer = seats[review.drawer] as SeatView;
  return (
    <figure class="sketch-framed">
      <h2 class="sketch-word">
        {word === null ? t.noWord : named ? <RoomWord word={word} /> : common.wordWasComing}{' '}
        {named && clue && <bdi class={/\p{L}/u.test(clue) ? 'sketch-clue' : undefined}>{clue}</bdi>}{' '}
        {named && note && <bdi class="sketch-clue">({note})</bdi>}
      </h2>
      <div class="sketch-desk">
        <Paper ink={ink?.slice(0, Math.ceil(part * ink.length)) ?? []} label={t.drawingBy({ name: drawer.name })} />
        {!ink?.length && <p class="sketch-notice">{ink ? t.nothingDrawn : t.struck}</p>}
      </div>
      <figcaption>
        <PlayerName person={drawer} /> {named && <span class="muted">{tallyOf(review)}</span>}
      </figcaption>
    </figure>
  );
}

function tallyOf({ guessers, rest }: SketchReview): string {
  const count = guessers.filter(({ ms }) => ms !== null).length + (rest?.solved ?? 0);
  return t.tally({ count, all: guessers.length + (rest?.count ?? 0) });
}
