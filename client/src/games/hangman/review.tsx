import type { Seat } from '@parlor/shared/game';
import type { HangmanTypes } from '@parlor/shared/games/hangman/index';
import { HIDDEN, lossMessage, WIN_MESSAGE } from '@parlor/shared/games/hangman/rules';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { announce } from '../../ui/announce.ts';
import { PlayerName } from '../../ui/avatar.tsx';
import { Select } from '../../ui/fields.tsx';
import type { ReviewProps } from '../screens.ts';
import { boardAfter, solvers } from './history.ts';
import { howItWent, overview } from './outcome.ts';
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
  const { word } = props.result.review;
  if (word === null) return <h2 class="hangman-verdict">The round ended before a word was set.</h2>;
  return props.tv ? <Show {...props} word={word} /> : <Reveal {...props} word={word} />;
}

function Reveal(props: Props & { word: string }): VNode {
  const { settings, seats, result, seat, progress, word } = props;
  const { review } = result;
  const race = settings.mode === 'race';
  const guessed = review.progress.find((each) => each.seat === seat);
  const furthest = solvers(review)[0] ?? review.progress.toSorted((a, b) => a.hidden - b.hidden)[0];
  const featured = (guessed ?? furthest)?.seat;
  const [chosen, choose] = useState<Seat | undefined>();
  const board = boardAfter(review, settings, featured);
  const saved = !board.mask.includes(HIDDEN);
  const verdict = guessed ? (saved ? WIN_MESSAGE : lossMessage(word)) : overview(props);
  useEffect(() => announce(guessed && !saved ? verdict : `${verdict} The word was ${word}.`), []);

  const turned = Math.floor((progress / LETTERS_BY) * word.length);
  const details = progress >= DETAILS_AT;
  const subject = chosen ?? featured;
  const picker = race && review.progress.length > 1;
  return (
    <div class="hangman-review">
      <div class="hangman-outcome">
        <Picture kind={settings.picture} allowed={board.allowed} left={board.left} saved={saved} />
        <h2 class="hangman-verdict">
          {verdict.split(/(?<=!) /).map((sentence) => [<span key={sentence}>{sentence}</span>, ' '])}
        </h2>
        <Word
          mask={word.slice(0, turned) + board.mask.slice(turned)}
          settings={settings}
          toneAt={(position) => (saved ? 'good' : board.mask[position] === HIDDEN ? 'bad' : undefined)}
        />
        <div class="stack" data-shown={details}>
          {review.definition && <p class="hangman-definition">{review.definition}</p>}
          {!review.known && <p class="hint">It is not in the dictionary, so it earns its setter nothing.</p>}
          <Scorers {...props} />
        </div>
      </div>
      <div class="hangman-analysis" data-shown={details}>
        <h3>Guess by guess</h3>
        {picker && (
          <Select
            label="Player"
            value={subject}
            options={review.progress.map((each) => ({ value: each.seat, label: seats[each.seat]?.name ?? '' }))}
            onChange={choose}
          />
        )}
        <Trail review={review} settings={settings} seats={seats} seat={subject} />
      </div>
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
    <ul class="hangman-scorers" aria-label="Points for this word">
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
