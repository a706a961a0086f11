import { figures, type Seat } from 'parlor/game';
import {
  Avatar,
  Button,
  type ComponentChildren,
  listNames,
  ordinal,
  PlayerName,
  type ReviewProps,
  RoomWord,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type VNode,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { BoggleTypes } from '../info.ts';
import { earned, findersOf, totalFor } from '../rules.ts';
import { type NearMiss, nearMisses, RELATIONS, type Relation } from '../study.ts';
import { Coverage } from './coverage.tsx';
import { Inspector } from './inspector.tsx';
import { type Reader, readerOf } from './reader.ts';
import { type Finders, spellingOf, type Total, totalsOf } from './results.ts';
import { useSearching } from './saved-search.ts';
import { Search } from './search.tsx';
import { Show } from './show.tsx';
import { Targets } from './together.tsx';
import { WordList } from './word-list.tsx';
import './review.css';

type Props = ReviewProps<BoggleTypes>;

/** With more players than this, only the reader's list and the winner's come before the missed words. */
const SMALL_TABLE = 6;
const SHARERS_DRAWN = 3;
/** A longer list starts folded. */
const NEAR_MISSES_OPEN = 12;

export function Review(props: Props): VNode {
  const { sheets } = props.result.review;
  const finders = useMemo(() => findersOf(sheets), [sheets]);
  // Nobody can tap a TV, so it stays on the last scene.
  return props.progress < 1 || props.tv ? (
    <Show {...props} finders={finders} />
  ) : (
    <Study {...props} finders={finders} />
  );
}

/** The lists, or in their place the board to search again. */
function Study(props: Props & { finders: Finders }): VNode {
  const { language, result, seat } = props;
  const reader = useMemo(() => readerOf(props), [result, seat]);
  const id = `${language}.${result.review.board}.${seat}`;
  const [searching, setSearching] = useSearching(id);
  const searched = useRef(false);
  const opener = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (searched.current && !searching) opener.current?.querySelector('button')?.focus();
    searched.current = searching;
  }, [searching]);
  if (searching)
    return <Search key={id} id={id} review={result.review} reader={reader} onClose={() => setSearching(false)} />;
  return (
    <Lists {...props} reader={reader}>
      <div class="card stack" ref={opener}>
        {reader.played && <Coverage reader={reader} />}
        <Button icon="eye" onClick={() => setSearching(true)}>
          {reader.played ? t.keepSearching : t.searchBoard}
        </Button>
      </div>
    </Lists>
  );
}

interface ListsProps extends Props {
  finders: Finders;
  reader: Reader;
  children: ComponentChildren;
}

function Lists({ result: { review }, language, seats, seat: you, finders, reader, children }: ListsProps): VNode {
  const near = useMemo(() => {
    const missed = reader.all.filter((word) => !reader.words.includes(word));
    return nearMisses(reader.words, missed, language);
  }, [reader, language]);
  const [chosen, choose] = useState(review.best?.word ?? finders.keys().next().value);
  const totals = useMemo(() => totalsOf(review, finders, finders.keys()), [review, finders]);
  const people = (word: string, but?: Seat) =>
    (finders.get(word) ?? []).flatMap((seat) => (seat === but ? [] : (seats[seat] ?? [])));
  const { common, rare, unlisted } = review.missed;
  const missed = common.length + rare.length + unlisted;

  const written = (word: string): VNode => <RoomWord word={spellingOf(review, word)} />;
  const chip = (word: string, content: ComponentChildren = written(word)): VNode => (
    <li key={word}>
      <button type="button" aria-pressed={word === chosen} onClick={() => choose(word)}>
        {content}
      </button>
    </li>
  );

  function foundChip(word: string, seat: Seat): VNode {
    const others = people(word, seat);
    const points = earned(word, others.length + 1, review.scoring);
    return chip(
      word,
      <>
        {others.length > 0 ? <s>{written(word)}</s> : written(word)} {points > 0 && <b>+{points}</b>}
        {others.length > 0 && (
          <span
            class="boggle-sharers"
            role="img"
            aria-label={t.sharedWith({ names: listNames(others.map(({ name }) => name)) })}
          >
            {others.length > SHARERS_DRAWN
              ? t.byCount({ count: others.length + 1 })
              : others.map((person) => <Avatar key={person.look} person={person} />)}
          </span>
        )}
      </>,
    );
  }

  /** Scoring words first, and the longest of those. */
  function wordsOf(seat: Seat): string[] {
    const shared = (word: string): number => Number(finders.get(word)?.length !== 1);
    const words = review.sheets.find((sheet) => sheet.seat === seat)?.words ?? [];
    return words.toSorted((a, b) => shared(a) - shared(b) || b.length - a.length);
  }

  const featured = ({ seat }: Total): boolean =>
    totals.length <= SMALL_TABLE || seat === you || seat === totals[0]?.seat;

  function playerList(total: Total): VNode | null {
    const { seat, points } = total;
    const person = seats[seat];
    if (!person || person.removed) return null;
    return (
      <WordList
        key={seat}
        label={t.wordsOf({ name: person.name })}
        title={<PlayerName person={person} you={seat === you} />}
        note={`${review.targets || person.team !== undefined ? '' : `${ordinal(person.rank)} · `}${figures.points({ count: points })}`}
        open={featured(total)}
        chips={() => wordsOf(seat).map((word) => foundChip(word, seat))}
      />
    );
  }

  /** Folded, so that the board can still be searched. */
  function missedList(label: string, words: string[]): VNode | null {
    if (words.length === 0) return null;
    const chips = (): VNode[] => words.map((word) => chip(word));
    return <WordList label={label} title={label} note={String(words.length)} open={false} chips={chips} />;
  }

  function nearList(relation: Relation): VNode | null {
    const misses = near.filter((miss) => miss.relation === relation);
    if (misses.length === 0) return null;
    const label = t.relations[relation];
    const pair = ({ word, from }: NearMiss): VNode =>
      chip(
        word,
        <>
          <span class="muted">{written(from)}</span>
          <span role="img" aria-label={t.leadsTo}>
            →
          </span>
          {written(word)}
        </>,
      );
    const note = String(misses.length);
    return (
      <WordList
        key={relation}
        label={label}
        title={label}
        note={note}
        open={misses.length <= NEAR_MISSES_OPEN}
        chips={() => misses.map(pair)}
      />
    );
  }

  return (
    <div class="boggle-review">
      <Inspector review={review} word={chosen} names={people(chosen ?? '').map(({ name }) => name)} />
      <div class="stack">
        {review.targets && <Targets points={totalFor([...finders.keys()])} targets={review.targets} />}
        {children}
        <p class="hint">{t.foundAndMissed({ found: finders.size, missed, all: finders.size + missed })}</p>
        {totals
          .filter(featured)
          .sort((a, b) => Number(b.seat === you) - Number(a.seat === you))
          .map(playerList)}
        {RELATIONS.map(nearList)}
        {missedList(t.missed, common)}
        {missedList(t.rareMissed, rare)}
        {unlisted > 0 && <p class="hint">{t.unlisted({ count: unlisted })}</p>}
        {totals.filter((total) => !featured(total)).map(playerList)}
      </div>
    </div>
  );
}
