// The word being put together. Tapping and swiping set its path and typing sets its text; the other one follows.

import type { Language } from 'parlor/game';
import { canExtend, findPath, type Path, sideOf, spell } from '../board.ts';
import { cleanWord } from '../rules.ts';

export interface Draft {
  /** As typed: rewriting it would upset a keyboard that is still composing. */
  text: string;
  /** Empty while the text cannot be spelled on the board. */
  path: Path;
  /** Whether the latest change came from the keys. */
  typing: boolean;
}

export const NO_DRAFT: Draft = { text: '', path: [], typing: false };

export function traced(board: string, path: Path): Draft {
  return { text: spell(board, path), path, typing: false };
}

export function typed(board: string, text: string, language?: Language): Draft {
  // Half of a Qu already lights its die.
  return { text, path: findPath(board, cleanWord(text, language).replace(/q$/, 'qu')) ?? [], typing: true };
}

export function canTap(board: string, path: Path, die: number): boolean {
  return die === path.at(-1) || canExtend(board, path, die);
}

/** Adds a die, or takes back the last one. */
export function tapped(board: string, path: Path, die: number): Path {
  if (die === path.at(-1)) return path.slice(0, -1);
  return canExtend(board, path, die) ? [...path, die] : path;
}

/** Where a die lies after a quarter turn clockwise. */
export function turnedDie(board: string, die: number): number {
  const side = sideOf(board);
  return (die % side) * side + side - 1 - Math.floor(die / side);
}

export function turnedBoard(board: string): string {
  const letters = [...board];
  for (let die = 0; die < board.length; die++) letters[turnedDie(board, die)] = board.charAt(die);
  return letters.join('');
}

/** The die that a key moves to, stopping at the edges. Null for any other key. */
export function walked(board: string, die: number, key: string): number | null {
  const side = sideOf(board);
  const column = die % side;
  const moves: Record<string, number> = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < side - 1 ? 1 : 0,
    ArrowUp: die >= side ? -side : 0,
    ArrowDown: die + side < board.length ? side : 0,
    Home: -column,
    End: side - 1 - column,
  };
  const move = moves[key];
  return move === undefined ? null : die + move;
}
