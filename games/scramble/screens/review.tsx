import { capital, common, type Seat, type SeatView } from 'parlor/game';
import {
  announce,
  formatBest,
  LookUp,
  PlayerName,
  type ReplayProps,
  type ReviewProps,
  RoomWord,
  useEffect,
  useMemo,
  useWordLanguage,
  type VNode,
  WordMeaning,
  WordReveal,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Attempt, ScrambleReview, ScrambleTypes } from '../info.ts';
import { gapsOf, matchTiles, pointsFor, tilesOf } from '../rules.ts';
import { describeHint, GuessRow, rowProps, spellOut } from './tiles.tsx';
import './review.css';

// Shares of the reveal: the tiles sort themselves, the meaning appears, then the players one by one.
const SORT_AT = 0.06;
const MEANING_AT = 0.2;
const PLAYERS_SHARE = 0.3;

/** On a TV the tiles stay shuffled for this much of their scene, for one last try from the sofa. */
const TV_SORT_AT = 0.5;

export function Review(props: ReviewProps<ScrambleTypes>): VNode {
  return props.tv ? <Show {...props} /> : <Guesses {...props} />;
}

function tally({ attempts, rest }: ScrambleReview, seats: readonly SeatView[]): string {
  const solved = attempts.filter((attempt) => attempt.solved).length;
  const all = attempts.filter(({ seat, left }) => !left && !seats[seat]?.removed).length;
  return t.tally({ count: solved + (rest?.solved ?? 0), all: all + (rest?.count ?? 0) });
}

function Show({ seats, result, progress }: ReviewProps<ScrambleTypes>): VNode {
  const { review } = result;
  function noteOn(seat: Seat): string {
    const attempt = review.attempts.find((each) => each.seat === seat);
    if (!attempt?.solved) return attempt ? t.unsolvedNote : '';
    return t.solvedNote({ time: formatBest(attempt.guesses.at(-1)?.ms ?? 0, 'ms'), count: attempt.guesses.length });
  }
  const answer = (part: number): VNode => (
    <div class="scramble-review">
      <Answer review={review} sorted={part >= TV_SORT_AT} />
    </div>
  );
  return (
    <WordReveal
      {...{ seats, result, progress, answer, noteOn }}
      verdict={tally(review, seats)}
      meaning={<WordMeaning review={review} />}
    />
  );
}

function Guesses({ seats, result: { review }, seat, progress }: ReviewProps<ScrambleTypes>): VNode {
  // The reader's own come first.
  const attempts = useMemo(
    () => review.attempts.toSorted((a, b) => Number(b.seat === seat) - Number(a.seat === seat)),
    [review, seat],
  );
  const listed = attempts.length;
  const shown = Math.min(listed, Math.ceil(Math.max(0, (progress - MEANING_AT) / PLAYERS_SHARE) * listed));
  // A full room's guesses are thousands of tiles, too many to draw again at every tick of the reveal.
  const list = useMemo(
    () => <Attempts attempts={attempts.slice(0, shown)} seats={seats} seat={seat} />,
    [attempts, shown, seats, seat],
  );
  useEffect(() => {
    if (progress < 1) announce(common.wordWas({ word: review.spelling ?? review.word }));
  }, []);
  const mine = attempts.find((attempt) => attempt.seat === seat);
  const last = mine?.guesses.at(-1);
  return (
    <div class="scramble-review">
      <h2>{mine ? (mine.solved ? `${t.youSolved} +${pointsFor(mine)}` : t.wordWas) : tally(review, seats)}</h2>
      <Answer review={review} sorted={progress >= SORT_AT} />
      <Meaning review={review} shown={progress >= MEANING_AT} />
      {last?.slip && <p class="muted">{describeHint(last)}</p>}
      {list}
    </div>
  );
}

export function Replay({ seats, review, step }: ReplayProps<ScrambleTypes>): VNode {
  const moves = review.attempts
    .flatMap(({ seat, guesses }) => guesses.map((guess) => ({ seat, guess })))
    .filter(({ guess }) => guess.letters.length > 0)
    .sort((a, b) => a.guess.ms - b.guess.ms);
  const made = new Set(moves.slice(0, step).map(({ guess }) => guess));
  const attempts = review.attempts.map((attempt) => {
    const guesses = attempt.guesses.filter((guess) => made.has(guess) || guess.letters.length === 0);
    return { ...attempt, guesses, solved: attempt.solved && guesses.length === attempt.guesses.length };
  });
  const latest = moves[step - 1];
  const over = step > moves.length;
  const caption = latest
    ? t.replayed({
        name: seats[latest.seat]?.name ?? '',
        guess: latest.guess.letters.join(''),
        time: formatBest(latest.guess.ms, 'ms'),
      })
    : t.tilesDealt;
  return (
    <div class="scramble-review">
      <Answer review={review} sorted={over} />
      <p aria-live="polite">{over ? common.wordWas({ word: review.spelling ?? review.word }) : caption}</p>
      <Attempts attempts={attempts} seats={seats} seat={null} unfinished={!over} />
    </div>
  );
}

/** The tiles as they were dealt, which slide into the word. */
function Answer({ review, sorted }: { review: ScrambleReview; sorted: boolean }): VNode {
  const word = tilesOf(review.word);
  const dealtAt = matchTiles(word, review.letters);
  const gaps = gapsOf(review.word);
  const row = rowProps(word, gaps);
  const direction = row.dir === 'rtl' ? -1 : 1;
  return (
    <span
      class="scramble-tiles answer"
      role="img"
      lang={useWordLanguage()}
      aria-label={sorted ? review.word : spellOut(review.letters)}
      {...row}
    >
      {word.map((letter, index) => (
        <span
          key={index}
          class="tile"
          data-gap={(sorted && gaps?.[index]) || undefined}
          data-tone={sorted ? 'selected' : undefined}
          style={{ '--away': sorted ? 0 : ((dealtAt[index] ?? index) - index) * direction }}
        >
          {capital(letter)}
        </span>
      ))}
    </span>
  );
}

function Meaning({ review, shown }: { review: ScrambleReview; shown: boolean }): VNode {
  const { definition, clue, note, written, others } = review;
  const word = review.spelling ?? review.word;
  const also = [...others, ...(review.synonyms ?? [])];
  return (
    <div class="scramble-meaning" data-shown={shown}>
      <p>
        {clue || note || written ? (
          <WordMeaning review={review} />
        ) : (
          <>
            <b>
              <RoomWord word={word} />
            </b>
            {definition && [': ', <RoomWord key="definition" word={definition} />]}
          </>
        )}
      </p>
      {!definition && !clue && (
        <p>
          <LookUp word={word} />
        </p>
      )}
      {also.length > 0 && <p class="hint">{t.alsoCorrect({ words: <RoomWord word={also.join(', ')} /> })}</p>}
    </div>
  );
}

interface AttemptsProps {
  attempts: readonly Attempt[];
  seats: SeatView[];
  seat: Seat | null;
  unfinished?: boolean;
}

function Attempts({ attempts, seats, seat, unfinished }: AttemptsProps): VNode {
  return (
    <ol class="scramble-attempts" aria-label={t.guesses}>
      {attempts.map((attempt) => {
        if (seats[attempt.seat]?.removed) return null;
        const { solved, guesses, allowed } = attempt;
        const failure = attempt.left
          ? common.left
          : guesses.length < allowed && unfinished
            ? t.thinking
            : guesses.length
              ? t.notSolved
              : t.noGuess;
        return (
          <li key={attempt.seat} data-solved={solved}>
            <PlayerName person={seats[attempt.seat] as SeatView} you={attempt.seat === seat} />
            <span class="hint">{solved ? formatBest(guesses.at(-1)?.ms ?? 0, 'ms') : failure}</span>
            {solved && <b>+{pointsFor(attempt)}</b>}
            {guesses.length > 0 && (
              <div class="scramble-tries">
                {guesses
                  .filter(({ letters }) => letters.length > 0)
                  .map((guess, index) => (
                    <GuessRow key={index} guess={guess} />
                  ))}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
