// A finished board with no clock. The review holds all its words, so nothing here asks the server, and nothing counts.

import { type Answer, OK } from 'parlor/game';
import { Button, Switch, useLayoutEffect, useRef, useState, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import * as refusals from '../generated/refusals.ts';
import type { BoggleReview } from '../info.ts';
import { Coverage } from './coverage.tsx';
import { Finds, Hunt } from './hunt.tsx';
import type { Reader } from './reader.ts';
import { spellingOf } from './results.ts';
import { useSavedSearch } from './saved-search.ts';
import { hintedPath, isLastHint, leftByLength, withFind, withHint } from './search-state.ts';

interface SearchProps {
  /** What it is saved under. */
  id: string;
  review: BoggleReview;
  reader: Reader;
  onClose(): void;
}

export function Search({ id, review, reader, onClose }: SearchProps): VNode {
  const { board } = review;
  const [search, update] = useSavedSearch(id);
  const [givenAway, setGivenAway] = useState<string | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, []);

  const words = [...reader.words, ...search.found];
  const had = new Set([...words, ...search.shown]);
  const common = reader.common?.length ? reader.common : null;
  const lengths = leftByLength(search.rare ? reader.all : (common ?? reader.all), had);
  const left = lengths.flatMap(([, each]) => each);
  const { hint } = search;
  const written = (word: string): string => spellingOf(review, word);

  function play(word: string): Answer {
    setGivenAway(null);
    if (!reader.all.includes(word)) return review.missed.unlisted > 0 ? refusals.notAWordListed : refusals.notAWord;
    update((before) => withFind(before, word));
    return OK;
  }

  function askHint(length?: number): void {
    const word = [hint?.word, ...left].find((each) => each && each.length === (length ?? each.length));
    if (!word) return;
    setGivenAway(hint?.word === word && isLastHint(board, hint) ? written(word) : null);
    update((before) => withHint(before, board, word));
  }

  return (
    <section class="boggle-search" aria-label={t.keepSearching}>
      <header>
        <h3 ref={heading} tabIndex={-1}>
          {left.length > 0 ? t.wordsLeft({ count: left.length }) : t.noneLeft}
        </h3>
        <Button kind="quiet" icon="close" aria-label={t.backToReview} title={t.backToReview} onClick={onClose} />
      </header>
      <Hunt
        {...{ id, board, givenAway, play, askHint }}
        minLength={reader.minLength}
        had={[...had]}
        left={lengths.map(([length, each]) => [length, each.length])}
        hint={hint && { length: hint.word.length, path: hintedPath(board, hint), isLast: isLastHint(board, hint) }}
      >
        <p class="hint">{t.searchHelp}</p>
        {common && (
          <Switch
            label={t.rareToo}
            value={search.rare}
            onChange={(rare) => update((before) => ({ ...before, rare }))}
          />
        )}
        <Coverage reader={{ ...reader, words }} />
        <Finds label={t.foundSince} found={search.found.map(written)} shown={search.shown.map(written)} />
      </Hunt>
    </section>
  );
}
