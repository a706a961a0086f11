import { type Seat, type SeatView, writing } from 'parlor/game';
import { bold, Icon, Names, type ReplayProps, type ReviewProps, type VNode, WrittenText } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { BluffTypes, Meaning } from '../info.ts';
import { bluffGains, POINTS } from '../rules.ts';
import { Show } from './show.tsx';
import { Headword } from './word.tsx';

export function Review(props: ReviewProps<BluffTypes>): VNode {
  const { result, seats, seat, progress, tv } = props;
  if (tv || progress < 1) return <Show {...props} />;
  const { word, note, truth, bluffs } = result.review;
  return (
    <div class="stack">
      <Headword word={word} />
      {note && <bdi class="muted">{note}</bdi>}
      <ul class="bluff-sheet">
        {[...bluffs, truth].reverse().map((meaning, at) => (
          <Row key={at} {...{ meaning, seats, seat }} isTruth={meaning === truth} />
        ))}
      </ul>
    </div>
  );
}

/** Every meaning as the players met it, and one more unmasked at each step. */
export function Replay({ review: { word, truth, bluffs }, seats, step }: ReplayProps<BluffTypes>): VNode {
  const order = [...bluffs, truth];
  const unknown = order.slice(step).toSorted((a, b) => (a.text ?? '').localeCompare(b.text ?? ''));
  return (
    <div class="stack">
      <Headword word={word} />
      <ul class="bluff-sheet">
        {order
          .slice(0, step)
          .map((meaning, at) => <Row key={at} {...{ meaning, seats }} seat={null} isTruth={meaning === truth} />)
          .reverse()}
        {unknown.map((meaning, at) => (
          <li key={`unknown ${at}`}>
            <Text text={meaning.text} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Text({ text }: Pick<Meaning, 'text'>): VNode {
  return (
    <p class="bluff-text">
      <WrittenText text={text} />
    </p>
  );
}

interface RowProps {
  meaning: Meaning;
  seats: SeatView[];
  seat: Seat | null;
  isTruth: boolean;
}

function Row({ meaning, seats, seat, isTruth }: RowProps): VNode {
  const { text, authors, borrowers, pickers, source, votes } = meaning;
  const gained = isTruth ? POINTS.knew : Math.max(0, ...bluffGains(meaning).map(({ points }) => points));
  const count = pickers.length;
  return (
    <li data-truth={isTruth}>
      <Text text={text} />
      {authors.length > 0 && (
        <p>
          <span class="muted">{isTruth ? t.knew : borrowers.length === authors.length ? t.borrowedBy : t.by}</span>
          <Names of={authors} seats={seats} />
          {gained > 0 && <span class="chip">+{gained}</span>}
        </p>
      )}
      {source && (
        <p class="muted">
          <span>{t.reallyMeans({ word: source, b: bold })}</span>
        </p>
      )}
      {(isTruth || count > 0) && (
        <p>
          {isTruth && <b>{t.stamps.truth}</b>}
          <span class="muted">{isTruth ? t.found({ count }) : t.fell({ count })}</span>
          <Names of={pickers} seats={seats} />
          {isTruth && count > 0 && <span class="chip">+{POINTS.found}</span>}
          {seat !== null && pickers.includes(seat) && <span class="chip">{t.youFell}</span>}
        </p>
      )}
      {votes > 0 && (
        <p class="muted">
          <Icon name="star" /> {writing.favourites({ count: votes })}
        </p>
      )}
    </li>
  );
}
