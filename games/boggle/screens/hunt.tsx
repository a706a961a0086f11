// A board with no clock, and hints by degrees: for searching on after a round, and for the all-day board.

import type { Answer } from 'parlor/game';
import {
  Button,
  type ComponentChildren,
  keepFocus,
  RoomWord,
  useKept,
  useMemo,
  useWordLanguage,
  type VNode,
} from 'parlor/ui';
import { type Path, spell } from '../board.ts';
import * as t from '../generated/messages.ts';
import { type Draft, NO_DRAFT, traced, turnedBoard, turnedDie, typed } from './draft.ts';
import { Entry } from './entry.tsx';
import { type Flash, PlayBoard } from './play-board.tsx';
import { useJudge } from './verdict.ts';
import './study.css';

interface HuntProps {
  /** What a half-typed word is kept under. */
  id: string;
  board: string;
  minLength: number;
  had: string[];
  /** Words left, by length. */
  left: [length: number, count: number][];
  /** `path` is on the board as it was dealt. */
  hint: { length: number; path: Path; isLast: boolean } | null;
  /** The word that the latest hint gave away. */
  givenAway: string | null;
  play(word: string): Answer;
  /** For a word of this length, or else more of the hint in hand. */
  askHint(length?: number): void;
  children: ComponentChildren;
}

export function Hunt({
  id,
  board: dealt,
  minLength,
  had,
  left,
  hint,
  givenAway,
  play,
  askHint,
  children,
}: HuntProps): VNode {
  const language = useWordLanguage();
  const [turns, setTurns] = useKept('search.turns', 0, id);
  const [draft, setDraft] = useKept('search.word', NO_DRAFT, id);
  const turned = <T,>(start: T, turn: (value: T) => T): T => Array<null>(turns).fill(null).reduce(turn, start);
  const board = turned(dealt, turnedBoard);
  const judge = useJudge(board, { words: had, minLength }, async ({ word }) => play(word));
  const lit = useMemo(
    (): Flash | null =>
      hint && { path: hint.path.map((die) => turned(die, (each) => turnedDie(board, each))), tone: 'good' },
    [board, hint?.path.join()],
  );

  function ask(length?: number): void {
    setDraft(NO_DRAFT);
    askHint(length);
  }

  function submit(word: Draft): void {
    if (word.text.trim() === '') return;
    setDraft(NO_DRAFT);
    void judge.submit(word);
  }

  function turn(): void {
    setTurns((turns + 1) % 4);
    setDraft({ ...draft, path: draft.path.map((die) => turnedDie(board, die)) });
  }

  const isDone = left.every(([, count]) => count === 0);
  const { verdict } = judge;
  return (
    <>
      <div class="boggle-search-play">
        <p class="boggle-verdict" data-tone={verdict?.tone}>
          {verdict ? (
            <span key={verdict}>
              <b lang={language}>{verdict.word}</b> {verdict.text}
            </span>
          ) : (
            t.prompt({ min: minLength })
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
          onTrace={(path) => setDraft(path === draft.path ? draft : traced(board, path))}
          onSwiped={(path) => submit(traced(board, path))}
        />
      </div>
      <div class="stack">
        <div class="boggle-hint">
          <Button icon="help" aria-disabled={isDone} onMouseDown={keepFocus} onClick={() => isDone || ask()}>
            {!hint ? t.hint : hint.isLast ? t.showWord : t.moreHint}
          </Button>
          <p role="status">
            {hint
              ? t.hintSays({ length: hint.length, start: <RoomWord word={spell(dealt, hint.path).toUpperCase()} /> })
              : givenAway && t.itWas({ word: <RoomWord word={givenAway} /> })}
          </p>
        </div>
        <ul class="boggle-lengths" aria-label={t.byLength}>
          {left.map(([length, count]) => (
            <li key={length}>
              <Button aria-disabled={count === 0} onClick={() => count > 0 && ask(length)}>
                {t.leftOfLength({ length, count })}
              </Button>
            </li>
          ))}
        </ul>
        {children}
      </div>
    </>
  );
}

/** `found` is in the order found. Both are as they are written. */
export function Finds({ label, found, shown }: { label: string; found: string[]; shown: string[] }): VNode | null {
  if (found.length + shown.length === 0) return null;
  return (
    <ul class="boggle-since" aria-label={label}>
      {found.toReversed().map((word) => (
        <li key={word}>
          <RoomWord word={word} />
        </li>
      ))}
      {shown.map((word) => (
        <li key={word} class="muted">
          {t.shown({ word: <RoomWord word={word} /> })}
        </li>
      ))}
    </ul>
  );
}
