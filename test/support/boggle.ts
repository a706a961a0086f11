import type { BoggleSettings, BoggleTypes } from '../../games/boggle/info.ts';
import { shortestWord } from '../../games/boggle/rules.ts';
import { solve } from '../../games/boggle/server/solver.ts';
import { lexicon } from './lexicon.ts';
import { must, Table } from './table.ts';

/** Every word that may be played on a board. */
export const wordsOn = (board: string) => solve(board, lexicon.board.all, shortestWord(board));

/** A round in play on a chosen board. */
export function tableWith(board: string, people = ['Ann', 'Bo'], settings: Partial<BoggleSettings> = {}) {
  const size = Math.sqrt(board.length);
  const table = new Table<BoggleTypes>({ game: 'boggle', settings: { size, ...settings }, people }).start();
  table.room = structuredClone(table.room);
  (table.room.match!.round as { board: string }).board = board;
  return table;
}

/** Plays each person's words, given with spaces between, and ends the round. */
export function resultOf(table: Table<BoggleTypes>, words: Record<string, string> = {}) {
  for (const [id, list] of Object.entries(words)) for (const word of list.split(' ')) must(table.move(id, { word }));
  table.waitFor(() => table.match.phase !== 'playing');
  return table.match.result!;
}
