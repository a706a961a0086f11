// The results as they unfold. Everything here follows from `progress`, so every screen shows the same moment.

import { figures, type SeatView } from 'parlor/game';
import {
  Avatar,
  classes,
  PlayerName,
  prefersStillness,
  type ReviewProps,
  RoomWord,
  StagedReveal,
  sound,
  useEffect,
  useMemo,
  useWordLanguage,
  type VNode,
} from 'parlor/ui';
import { findPath } from '../board.ts';
import * as t from '../generated/messages.ts';
import type { BoggleReview, BoggleTypes } from '../info.ts';
import { planReveal } from '../reveal.ts';
import { earned, pointsFor, totalFor } from '../rules.ts';
import { Board } from './board.tsx';
import { ACTION, type Finders, type Moment, momentAt, spellingOf, totalsOf } from './results.ts';
import { Scores } from './scores.tsx';
import { Targets, Wall } from './together.tsx';
import './show.css';

/** As many as fit the caption. */
const MOST_CHIPS = 9;

export function Show(props: ReviewProps<BoggleTypes> & { finders: Finders }): VNode {
  const { result, seats, seat, progress, tv, finders } = props;
  const { review } = result;
  const reveal = useMemo(() => planReveal(review, finders), [review, finders]);
  const moment = momentAt(reveal, progress);
  const counted = moment?.counted ?? [];
  const totals = useMemo(() => totalsOf(review, finders, counted), [review, finders, counted.length]);

  const single = moment?.scene.kind === 'unique' || moment?.scene.kind === 'missed' ? moment.scene.words[0] : undefined;
  const path = useMemo(() => (single ? (findPath(review.board, single) ?? []) : []), [review.board, single]);
  const drawn = prefersStillness() ? path.length : Math.ceil(((moment?.part ?? 0) / ACTION) * path.length);
  const scored = moment?.scene.kind === 'unique' && moment.done > 0;
  useEffect(() => {
    if (scored) sound('accept');
  }, [scored]);

  const piece = <Board board={review.board} path={path.slice(0, drawn)} tone={scored ? 'good' : 'selected'} />;
  const caption = (
    <div class="boggle-caption" key={moment?.scene}>
      {moment ? <Caption {...{ moment, review, seats, finders }} /> : <h2>{t.noneFound}</h2>}
    </div>
  );
  if (review.targets) {
    const finds = counted.flatMap((word) => finders.get(word)?.map((finder) => ({ seat: finder, word })) ?? []);
    const points = totalFor(finds.map(({ word }) => word));
    return (
      <div class={tv ? 'staged-reveal' : 'boggle-show'}>
        {tv ? <div class="staged-piece">{piece}</div> : piece}
        {tv ? <div class="staged-caption">{caption}</div> : caption}
        <div class="boggle-race">
          <h2>{t.heading({ points })}</h2>
          <Targets points={points} targets={review.targets} />
          {tv && <Wall finds={finds} seats={seats} />}
        </div>
      </div>
    );
  }
  if (tv) {
    const lit = single ? finders.get(single)?.[0] : undefined;
    return (
      <StagedReveal
        {...{ seats, result, piece, caption, lit }}
        landed={totals}
        held={progress < 1 && moment?.scene.kind !== 'missed'}
      />
    );
  }
  return (
    <div class="boggle-show">
      {piece}
      {caption}
      <Scores
        totals={totals}
        seats={seats}
        you={seat}
        full={Math.max(...result.scores.map(({ points }) => points))}
        most={4}
      />
    </div>
  );
}

interface CaptionProps {
  moment: Moment;
  review: BoggleReview;
  seats: SeatView[];
  finders: Finders;
}

function Caption({ moment, review, seats, finders }: CaptionProps): VNode {
  const { kind, words } = moment.scene;
  const [word = ''] = words;
  const finderOf = (found: string): SeatView | undefined => seats[finders.get(found)?.[0] ?? -1];

  if (kind === 'missed') {
    return (
      <>
        <h2>{t.bestMissed}</h2>
        <BigWord word={spellingOf(review, word)} points={figures.points({ count: pointsFor(word) })} />
        <p class="boggle-meaning">
          <RoomWord word={review.best?.definition ?? ''} />
        </p>
      </>
    );
  }

  if (kind === 'unique') {
    const person = finderOf(word);
    return (
      <>
        <h2>
          {(review.sheets.length > 1 && !review.targets ? t.onlyFound : t.found)({
            who: person && <PlayerName person={person} />,
          })}
        </h2>
        <BigWord
          word={spellingOf(review, word)}
          points={moment.done > 0 ? `+${earned(word, 1, review.scoring)}` : ''}
        />
      </>
    );
  }

  const shared = kind === 'shared';
  const counts = { count: words.length, party: review.scoring === 'party' };
  const heading = (review.targets ? figures.words : shared ? t.sharedWords : t.uniqueWords)(counts);
  const shown = words.slice(-MOST_CHIPS);
  return (
    <>
      <h2>{heading}</h2>
      <ul class="boggle-chips">
        {shown.map((each, index) => {
          const done = moment.done / words.length >= (index + 1) / shown.length;
          const person = !shared && finderOf(each);
          return (
            <li key={each} class={classes(done && (shared ? 'struck' : 'scored'))}>
              {person && <Avatar person={person} />}
              <span>
                <RoomWord word={spellingOf(review, each)} />
              </span>
              {shared && <small>{t.byCount({ count: finders.get(each)?.length ?? 0 })}</small>}
            </li>
          );
        })}
        {words.length > shown.length && <li class="more">{t.moreWords({ count: words.length - shown.length })}</li>}
      </ul>
    </>
  );
}

export function BigWord({ word, points }: { word: string; points: string }): VNode {
  return (
    <p class="boggle-big-word" style={{ '--letters': word.length }}>
      <b lang={useWordLanguage()}>{word}</b> {points && <span class="chip">{points}</span>}
    </p>
  );
}
