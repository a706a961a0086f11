import { figures, type Seat, type SeatView, writing } from 'parlor/game';
import { type ReplayProps, type ReviewProps, RoomWord, StagedReveal, sound, useEffect, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { CategoriesReview, CategoriesTypes, Entry } from '../info.ts';
import { pointsIn } from '../rules.ts';
import { EntryParts, LetterHeading, verdictOf } from './entry.tsx';

const MOST_ON_TV = 5;

export function Review(props: ReviewProps<CategoriesTypes>): VNode {
  const { result, seats, seat, tv } = props;
  if (tv) return <Tally {...props} />;
  const own = result.scores.find((score) => score.seat === seat);
  const { letter, categories } = result.review;
  return (
    <div class="stack">
      <LetterHeading letter={letter}>
        {own ? `+${figures.points({ count: own.points })}` : t.prompt({ letter })}
      </LetterHeading>
      <Answers categories={categories} seats={seats} seat={seat} />
    </div>
  );
}

export function Replay({ review: { letter, categories }, seats, step }: ReplayProps<CategoriesTypes>): VNode {
  return (
    <div class="stack">
      <LetterHeading letter={letter}>{t.prompt({ letter })}</LetterHeading>
      {step > 0 ? (
        <Answers categories={categories.slice(step - 1, step)} seats={seats} seat={null} />
      ) : (
        <ul class="categories-names">
          {categories.map(({ name }) => (
            <li key={name}>
              <RoomWord word={name} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function bestFirst(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((a, b) => b.points - a.points);
}

interface AnswersProps {
  categories: CategoriesReview['categories'];
  seats: SeatView[];
  seat: Seat | null;
}

function Answers({ categories, seats, seat }: AnswersProps): VNode {
  return (
    <div class="categories-review">
      {categories.map(({ name, entries }) => (
        <div key={name}>
          <h3>
            <RoomWord word={name} />
          </h3>
          {entries.length === 0 && <p class="muted">{t.nobody}</p>}
          <ul class="categories-entries">
            {bestFirst(entries).map((entry) => (
              <li
                key={entry.item}
                class="categories-entry"
                data-verdict={verdictOf(entry)}
                data-own={seat !== null && entry.seats.includes(seat)}
              >
                <EntryParts entry={entry} seats={seats} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

/** The room has seen every answer by now, so each category's points land quickly. */
function Tally({ result, seats, progress }: ReviewProps<CategoriesTypes>): VNode {
  const { letter, categories } = result.review;
  const shown = Math.min(categories.length, Math.floor(progress * categories.length) + 1);
  const { name = '', entries = [] } = categories[shown - 1] ?? {};
  useEffect(() => sound('accept'), [shown]);
  const piece = (
    <div class="categories-tally" key={shown}>
      <LetterHeading letter={letter}>
        <RoomWord word={name} />
      </LetterHeading>
      {entries.length === 0 && <p class="muted">{t.nobody}</p>}
      <ul class="categories-entries">
        {bestFirst(entries)
          .slice(0, MOST_ON_TV)
          .map((entry) => (
            <li key={entry.item} class="categories-entry" data-verdict={verdictOf(entry)}>
              <EntryParts entry={entry} seats={seats} most={2} />
            </li>
          ))}
      </ul>
      {entries.length > MOST_ON_TV && <p class="muted">{writing.more({ count: entries.length - MOST_ON_TV })}</p>}
    </div>
  );
  return (
    <StagedReveal {...{ seats, result, piece }} landed={pointsIn(categories.slice(0, shown))} held={progress < 1} />
  );
}
