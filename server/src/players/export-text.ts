import { formatPlayerCsv, formatPlayerLine, PLAYER_CSV_HEADER } from '../text/player-file-row.ts';
import type { Transfer } from './transfer.ts';

export interface ExportOptions {
  game?: string;
  csv?: boolean;
}

/** A player file, in pieces. */
export async function* exportText(transfer: Transfer, { game, csv }: ExportOptions): AsyncIterable<string> {
  // Without the byte order mark, Excel misreads accents.
  if (csv) yield `\ufeff${PLAYER_CSV_HEADER}\r\n`;
  for await (const lines of transfer.export(game)) {
    yield lines.map((line) => (csv ? `${formatPlayerCsv(line)}\r\n` : `${formatPlayerLine(line)}\n`)).join('');
  }
}
