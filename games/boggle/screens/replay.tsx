import { formatClock, listNames, PlayerName, type ReplayProps, useMemo, type VNode } from 'parlor/ui';
import { findPath } from '../board.ts';
import * as t from '../generated/messages.ts';
import type { BoggleReview, BoggleTypes } from '../info.ts';
import { earned, findersOf } from '../rules.ts';
import { Board } from './board.tsx';
import { findsOf, spellingOf, totalsOf } from './results.ts';
import { Scores } from './scores.tsx';
import { BigWord } from './show.tsx';

export function replaySteps({ sheets }: BoggleReview): number {
  return sheets.reduce((steps, { words }) => steps + words.length, 0);
}

/** The scores are what they would have been had the round ended there, so they fall as words get shared. */
export function Replay({ review, seats, step }: ReplayProps<BoggleTypes>): VNode {
  const finds = useMemo(() => findsOf(review), [review]);
  const soFar = finds.slice(0, step);
  const finders = findersOf(soFar.map(({ seat, word }) => ({ seat, words: [word] })));
  const totals = totalsOf(review, finders, finders.keys());

  const find = soFar.at(-1);
  const person = find && seats[find.seat];
  const earlier = (finders.get(find?.word ?? '') ?? []).slice(0, -1).map((seat) => seats[seat]?.name ?? '');
  const points = find ? earned(find.word, earlier.length + 1, review.scoring) : 0;
  return (
    <div class="boggle-show">
      <Board
        board={review.board}
        path={(find && findPath(review.board, find.word)) ?? []}
        tone={earlier.length > 0 ? 'selected' : 'good'}
      />
      <div class="boggle-caption">
        {find && person ? (
          <>
            <p>
              <PlayerName person={person} /> <span class="muted">{t.at({ time: formatClock(find.ms) })}</span>
            </p>
            <BigWord word={spellingOf(review, find.word)} points={points > 0 ? `+${points}` : t.cancelled} />
            {earlier.length > 0 && <p class="boggle-meaning">{t.alreadyFoundBy({ names: listNames(earlier) })}</p>}
          </>
        ) : (
          <p class="muted">{t.rolled}</p>
        )}
      </div>
      <Scores totals={totals} seats={seats} full={totals[0]?.points ?? 0} most={6} />
    </div>
  );
}
