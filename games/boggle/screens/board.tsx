import { classes, Tile, type TileTone, type VNode } from 'parlor/ui';
import { lettersOf, type Path, sideOf } from '../board.ts';
import * as t from '../generated/messages.ts';
import { middleOf } from './swipe.ts';
import './board.css';

export function faceOf(board: string, die: number): string {
  return lettersOf(board, die).replace(/^./, (letter) => letter.toUpperCase());
}

export function rowsOf(board: string): number[][] {
  const steps = [...Array(sideOf(board)).keys()];
  return steps.map((row) => steps.map((column) => row * steps.length + column));
}

export function readRow(board: string, dice: readonly number[], row: number): string {
  return t.row({ row: row + 1, dice: dice.map((die) => faceOf(board, die)).join(', ') });
}

interface BoardProps {
  board: string;
  path?: Path;
  tone?: TileTone;
}

/** The line that joins a word's dice. It runs beneath them, so that it hides no letter. */
export function Trail({ board, path = [], tone }: BoardProps): VNode {
  const side = sideOf(board);
  const points = path.map((die) => middleOf(board, die)).map(({ x, y }) => `${x},${y}`);
  return (
    <svg class="boggle-trail" data-tone={tone} viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <polyline points={points.join(' ')} />
    </svg>
  );
}

/** A board to look at, of side `--board`. */
export function Board({ board, path = [], tone = 'selected' }: BoardProps): VNode {
  const rows = rowsOf(board).map((dice, row) => readRow(board, dice, row));
  return (
    <div class="boggle-tray" style={{ '--dice': sideOf(board) }}>
      <div class="boggle-dice" role="img" aria-label={[t.board, ...rows].join('. ')}>
        <Trail board={board} path={path} tone={tone} />
        {[...board].map((_, die) => (
          <span key={die} class={classes('boggle-die', die === path[0] && 'marked')}>
            <Tile tone={path.includes(die) ? tone : undefined}>{faceOf(board, die)}</Tile>
          </span>
        ))}
      </div>
    </div>
  );
}
