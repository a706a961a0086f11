import { common, type Seat } from 'parlor/game';
import {
  announce,
  LookUp,
  PlayerName,
  type ReviewProps,
  Select,
  useEffect,
  useState,
  type VNode,
  WordMeaning,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { HangmanTypes } from '../info.ts';
import { HIDDEN, lossMessage, WIN_MESSAGE } from '../rules.ts';
import { boardAfter, solvers } from './history.ts';
import { howItWent, mishaps, overview } from './outcome.ts';
import { Picture } from './picture.tsx';
import { Show } from './show.tsx';
import { Trail } from './trail.tsx';
import { Word } from './word.tsx';
import './review.css';

type Props = ReviewProps<HangmanTypes>;

/** Shares of the reveal: the missing letters turn over, and then the rest appears. */
const LETTERS_BY = 0.12;
const DETAILS_AT = 0.15;
const SCORERS_SHOWN = 3;

export function Review(props: Props): VNode {
  const { review } = props.result;
  const { word } = review;
  if (word === null)
    return (
      <h2 class="hangman-verdict">
        {t.noWord} {mishaps(review, props.seats, props.seat)}
      </h2>
    );
  return props.tv ? <Show {...props} word={word} /> : <Reveal {...props} word={word} />;
}

function Reveal(props: Props & { word: string }): VNode {
  const { settings, language, seats, result, seat, progress, word } = props;
  const { review } = result;
  const past = { review, settings, language };
  const spelling = review.spelling ?? word;
  const isEntry = Boolean(review.clue || review.note || review.written);
  const mishap = mishaps(review, seats, seat);
  const race = settings.mode === 'race';
  const guessed = review.progress.find((each) => each.seat === seat);
  const furthest = solvers(review)[0] ?? review.progress.toSorted((a, b) => a.hidden - b.hidden)[0];
  const featured = (guessed ?? furthest)?.seat;
  const [chosen, choose] = useState<Seat | undefined>();
  const board = boardAfter(past, featured);
  const saved = !board.mask.includes(HIDDEN);
  const verdict = guessed ? (saved ? WIN_MESSAGE : lossMessage(spelling)) : overview(props);
  useEffect(() => announce(guessed && !saved ? verdict : `${verdict} ${common.wordWas({ word: spelling })}`), []);

  const turned = Math.floor((progress / LETTERS_BY) * word.length);
  const details = progress >= DETAILS_AT;
  const subject = chosen ?? featured;
  const stayed = review.progress.filter(({ status }) => status !== 'left');
  // A private room tells nobody the others' misses, so only one's own guesses make a trail.
  const hasTrail = !race || !review.rest || guessed !== undefined;
  const picker = race && !review.rest && stayed.length > 1;
  return (
    <div class="hangman-review">
      <div class="hangman-outcome">
        <Picture kind={settings.picture} allowed={board.allowed} left={board.left} saved={saved} />
        <h2 class="hangman-verdict">
          {verdict
            .replaceAll('! ', '!\n')
            .split('\n')
            .map((sentence) => [<span key={sentence}>{sentence}</span>, ' '])}
        </h2>
        <Word
          mask={word.slice(0, turned) + board.mask.slice(turned)}
          settings={settings}
          toneAt={(position) => (saved ? 'good' : board.mask[position] === HIDDEN ? 'bad' : undefined)}
        />
        <div class="stack" data-shown={details}>
          {isEntry && (
            <p class="hangman-definition">
              <WordMeaning review={review} />
            </p>
          )}
          {review.spelling && !isEntry && (
            <p>
              <b lang={language}>{spelling}</b>
            </p>
          )}
          {review.definition && !isEntry && (
            <p class="hangman-definition" lang={language}>
              {review.definition}
            </p>
          )}
          {!review.definition && !review.clue && review.known && (
            <p>
              <LookUp word={spelling} />
            </p>
          )}
          {mishap && <p class="hint">{mishap}</p>}
          {!review.known && <p class="hint">{t.unknownWord}</p>}
          <Scorers {...props} />
        </div>
      </div>
      {hasTrail && (
        <div class="hangman-analysis" data-shown={details}>
          <h3>{t.guessByGuess}</h3>
          {picker && (
            <Select
              label={t.player}
              value={subject}
              options={stayed.map((each) => ({ value: each.seat, label: seats[each.seat]?.name ?? '' }))}
              onChange={choose}
            />
          )}
          <Trail {...past} seats={seats} seat={subject} />
        </div>
      )}
    </div>
  );
}

/** The round's best few, and the reader. */
function Scorers({ result, seats, settings, seat }: Props): VNode | null {
  const ranked = result.scores
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points || (a.tiebreak ?? 0) - (b.tiebreak ?? 0));
  const shown = ranked.filter((score, place) => place < SCORERS_SHOWN || score.seat === seat);
  if (shown.length === 0) return null;
  return (
    <ul class="hangman-scorers" aria-label={t.pointsForWord}>
      {shown.map(({ seat: scorer, points }) => (
        <li key={scorer}>
          {seats[scorer] && <PlayerName person={seats[scorer]} you={scorer === seat} />}
          <small>{howItWent(result.review, scorer, settings.mode === 'race')}</small>
          <b>+{points}</b>
        </li>
      ))}
    </ul>
  );
}
