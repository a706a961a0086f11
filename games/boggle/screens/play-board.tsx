import {
  classes,
  pop,
  prefersStillness,
  shake,
  Tile,
  useLayoutEffect,
  useRef,
  useState,
  useWordLanguage,
  type VNode,
} from 'parlor/ui';
import { type Path, sideOf } from '../board.ts';
import * as t from '../generated/messages.ts';
import { faceOf, readRow, rowsOf, Trail } from './board.tsx';
import { canTap, walked } from './draft.ts';
import { type Tracing, useGestures } from './gestures.ts';

/** The dice of a word that has just been judged. */
export interface Flash {
  path: Path;
  tone: 'good' | 'bad';
}

interface PlayBoardProps extends Tracing {
  typing: boolean;
  flash: Flash | null;
}

const TURN = { duration: 260, easing: 'ease-out' };

export function PlayBoard({ typing, flash, ...tracing }: PlayBoardProps): VNode {
  const { board, path } = tracing;
  const language = useWordLanguage();
  const gestures = useGestures(tracing);
  const tray = useRef<HTMLDivElement>(null);
  // The board is one stop for Tab, and the arrow keys move within it.
  const [cursor, setCursor] = useState(0);
  const dice = (): HTMLElement[] => [...(tray.current?.querySelectorAll('button') ?? [])];

  useLayoutEffect(() => {
    const buttons = dice();
    for (const die of flash?.path ?? []) (flash?.tone === 'good' ? pop : shake)(buttons[die]);
  }, [flash]);

  // A board changes only by being turned. The tray swings round while its letters stay upright.
  const shown = useRef(board);
  useLayoutEffect(() => {
    if (shown.current === board || prefersStillness()) return;
    shown.current = board;
    tray.current?.animate({ rotate: ['-90deg', '0deg'], scale: [1, 0.75, 1] }, TURN);
    for (const die of dice()) die.animate({ rotate: ['90deg', '0deg'] }, TURN);
  }, [board]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = walked(board, cursor, event.key);
    if (next === null) return;
    event.preventDefault();
    dice()[next]?.focus();
  }

  const lit = path.length === 0 && flash ? flash : ({ path, tone: 'selected' } as const);
  return (
    <div
      class={classes('boggle-tray playable', !typing && !gestures.swiping && 'tapping')}
      style={{ '--dice': sideOf(board) }}
      ref={tray}
    >
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for form fields */}
      <div class="boggle-dice" role="group" aria-label={t.board} onKeyDown={onKeyDown} {...gestures.surface}>
        <Trail board={board} {...lit} />
        {rowsOf(board).map((row, rowIndex) => (
          // biome-ignore lint/a11y/useSemanticElements: as above
          <div key={rowIndex} class="boggle-row" role="group" aria-label={readRow(board, row, rowIndex)}>
            {row.map((die, column) => (
              <button
                key={die}
                type="button"
                lang={language}
                class={classes('boggle-die', die === path.at(-1) && 'marked')}
                tabIndex={die === cursor ? 0 : -1}
                aria-description={t.place({ row: rowIndex + 1, column: column + 1 })}
                aria-pressed={path.includes(die)}
                // Not `disabled`, which would stop the arrow keys and a swipe from reaching it.
                aria-disabled={!canTap(board, path, die)}
                onFocus={() => setCursor(die)}
                {...gestures.die(die)}
              >
                <Tile tone={lit.path.includes(die) ? lit.tone : undefined}>{faceOf(board, die)}</Tile>
              </button>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
