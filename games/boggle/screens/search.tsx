// A finished board with no clock. The review holds all its words, so nothing here asks the server, and nothing counts.

import { OK } from 'parlor/game';
import {
  Button,
  keepFocus,
  RoomWord,
  Switch,
  useKept,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useWordLanguage,
  type VNode,
} from 'parlor/ui';
import { type Path, spell } from '../board.ts';
import * as t from '../generated/messages.ts';
import * as refusals from '../generated/refusals.ts';
import type { BoggleReview } from '../info.ts';
import { Coverage } from './coverage.tsx';
import { type Draft, NO_DRAFT, traced, turnedBoard, turnedDie, typed } from './draft.ts';
import { Entry } from './entry.tsx';
import { type Flash, PlayBoard } from './play-board.tsx';
import type { Reader } from './reader.ts';
import { spellingOf } from './results.ts';
import { useSavedSearch } from './saved-search.ts';
import { hintedPath, isLastHint, leftByLength, withFind, withHint } from './search-state.ts';
import { useJudge } from './verdict.ts';
import './study.css';

interface SearchProps {
  /** What it is saved under. */
  id: string;
  review: BoggleReview;
  reader: Reader;
  onClose(): void;
}

export function Search({ id, review, reader, onClose }: SearchProps): VNode {
  const language = useWordLanguage();
  const [search, update] = useSavedSearch(id);
  const [board, setBoard] = useKept('search.board', review.board, id);
  const [draft, setDraft] = useKept('search.word', NO_DRAFT, id);
  const [givenAway, setGivenAway] = useState<string | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, []);

  const words = [...reader.words, ...search.found];
  const had = new Set([...words, ...search.shown]);
  const judge = useJudge(board, { words: [...had], minLength: reader.minLength }, async ({ word }) => {
    if (!reader.all.includes(word)) return review.missed.unlisted > 0 ? refusals.notAWordListed : refusals.notAWord;
    update((before) => withFind(before, word));
    return OK;
  });

  const common = reader.common?.length ? reader.common : null;
  const lengths = leftByLength(search.rare ? reader.all : (common ?? reader.all), had);
  const left = lengths.flatMap(([, each]) => each);
  const { hint } = search;
  const lit = useMemo(
    (): Flash | null => hint && { path: hintedPath(board, hint), tone: 'good' },
    [board, hint?.word, hint?.degree],
  );

  function askHint(word: string | undefined): void {
    if (!word) return;
    setDraft(NO_DRAFT);
    setGivenAway(hint?.word === word && isLastHint(board, hint) ? word : null);
    update((before) => withHint(before, board, word));
  }

  function submit(word: Draft): void {
    if (word.text.trim() === '') return;
    setDraft(NO_DRAFT);
    setGivenAway(null);
    void judge.submit(word);
  }

  function turn(): void {
    setBoard(turnedBoard(board));
    setDraft({ ...draft, path: draft.path.map((die) => turnedDie(board, die)) });
  }

  const written = (word: string): VNode => <RoomWord word={spellingOf(review, word)} />;
  const trace = (path: Path): void => setDraft(path === draft.path ? draft : traced(board, path));
  const { verdict } = judge;
  return (
    <section class="boggle-search" aria-label={t.keepSearching}>
      <header>
        <h3 ref={heading} tabIndex={-1}>
          {left.length > 0 ? t.wordsLeft({ count: left.length }) : t.noneLeft}
        </h3>
        <Button kind="quiet" icon="close" aria-label={t.backToReview} title={t.backToReview} onClick={onClose} />
      </header>
      <div class="boggle-search-play">
        <p class="boggle-verdict" data-tone={verdict?.tone}>
          {verdict ? (
            <span key={verdict}>
              <b lang={language}>{verdict.word}</b> {verdict.text}
            </span>
          ) : (
            t.prompt({ min: reader.minLength })
          )}
        </p>
        <Entry
          draft={draft}
          held={false}
          onType={(text) => setDraft(typed(board, text, language))}
          onSubmit={() => submit(draft)}
          onTurn={turn}
        />
        <PlayBoard
          board={board}
          path={draft.path}
          typing={draft.typing}
          flash={judge.flash ?? lit}
          onTrace={trace}
          onSwiped={(path) => submit(traced(board, path))}
        />
      </div>
      <div class="stack">
        <div class="boggle-hint">
          <Button
            icon="help"
            aria-disabled={!hint && left.length === 0}
            onMouseDown={keepFocus}
            onClick={() => askHint(hint?.word ?? left[0])}
          >
            {!hint ? t.hint : isLastHint(board, hint) ? t.showWord : t.moreHint}
          </Button>
          <p role="status">
            {hint && lit
              ? t.hintSays({
                  length: hint.word.length,
                  start: <RoomWord word={spell(board, lit.path).toUpperCase()} />,
                })
              : givenAway && t.itWas({ word: written(givenAway) })}
          </p>
        </div>
        <ul class="boggle-lengths" aria-label={t.byLength}>
          {lengths.map(([length, each]) => (
            <li key={length}>
              <Button
                aria-disabled={each.length === 0}
                onClick={() => askHint(hint?.word.length === length ? hint.word : each[0])}
              >
                {t.leftOfLength({ length, count: each.length })}
              </Button>
            </li>
          ))}
        </ul>
        <p class="hint">{t.searchHelp}</p>
        {common && (
          <Switch
            label={t.rareToo}
            value={search.rare}
            onChange={(rare) => update((before) => ({ ...before, rare }))}
          />
        )}
        <Coverage reader={{ ...reader, words }} />
        {search.found.length + search.shown.length > 0 && (
          <ul class="boggle-since" aria-label={t.foundSince}>
            {search.found.toReversed().map((word) => (
              <li key={word}>{written(word)}</li>
            ))}
            {search.shown.map((word) => (
              <li key={word} class="muted">
                {t.shown({ word: written(word) })}
              </li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}
