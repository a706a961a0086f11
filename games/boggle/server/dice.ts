import { COMMON, type Lexicon, type Random, type Trie } from 'parlor/game';
import { sideOf, spell } from '../board.ts';
import type { BoggleSettings } from '../info.ts';
import { shortestWord } from '../rules.ts';
import { findWords, solve } from './solver.ts';

const ENOUGH_COMMON_WORDS = 30;
/** An operator's dictionary may be too small, or too far from the dice's language, for any roll to have enough. */
const MAX_ROLLS = 60;

export function roll(dice: readonly string[], random: Random): string {
  return random
    .shuffled(dice)
    .map((faces) => faces.charAt(random.int(faces.length)))
    .join('');
}

/** Rolls until the board is worth playing, or else takes the roll with most words. */
export function rollPlayable({ size, words }: BoggleSettings, lexicon: Lexicon, random: Random): string {
  const poor: string[] = [];
  while (poor.length < MAX_ROLLS) {
    const board = roll(lexicon.dice[size], random);
    if (!readsRudely(board, lexicon) && isPlayable(board, lexicon.board[words], lexicon)) return board;
    poor.push(board);
  }
  const worth = (board: string): number =>
    readsRudely(board, lexicon) ? -1 : findWords(board, lexicon.board[words], shortestWord(board)).length;
  return poor
    .map((board) => ({ board, worth: worth(board) }))
    .reduce((best, other) => (other.worth > best.worth ? other : best)).board;
}

/** It has enough common words, and no die that is only in the way. */
function isPlayable(board: string, dictionary: Trie, lexicon: Lexicon): boolean {
  let common = 0;
  let unused = (1 << board.length) - 1;
  for (const { word, path } of solve(board, dictionary, shortestWord(board))) {
    if (lexicon.commonness(word) >= COMMON && lexicon.board.everyday.has(word)) common++;
    const dice = path.reduce((mask, die) => mask | (1 << die), 0);
    if (dice & unused && !lexicon.isOffensive(word)) unused &= ~dice;
    if (common >= ENOUGH_COMMON_WORDS && unused === 0) return true;
  }
  return false;
}

/** Whether any run of a row or a column spells an offensive word. Backwards counts, since players turn the board. */
function readsRudely(board: string, lexicon: Lexicon): boolean {
  const side = sideOf(board);
  const steps = [...Array(side).keys()];
  const rows = steps.map((row) => steps.map((column) => row * side + column));
  const columns = steps.map((column) => steps.map((row) => row * side + column));
  const lines = [...rows, ...columns].flatMap((line) => [line, line.toReversed()]);
  return lines.flatMap(runsOf).some((run) => lexicon.isOffensive(spell(board, run)));
}

function runsOf(line: number[]): number[][] {
  return line.flatMap((_, start) => line.slice(start + 1).map((_, more) => line.slice(start, start + more + 2)));
}
