import { CSV_START, formatRows, type Separator } from '../text/csv.ts';
import { formatPlayerLine } from './player-file-row.ts';
import type { Transfer } from './transfer.ts';

interface ExportOptions {
  game?: string;
  /** Makes it a CSV file. */
  separator?: Separator;
}

const COLUMNS = ['name', 'rounds', 'won', 'lost'] as const;

/** A player file, in pieces. */
export async function* exportText(transfer: Transfer, { game, separator }: ExportOptions): AsyncIterable<string> {
  if (separator) yield CSV_START + formatRows([[...COLUMNS]], separator);
  for await (const lines of transfer.export(game)) {
    yield separator
      ? formatRows(
          lines.map((line) => COLUMNS.map((column) => line[column])),
          separator,
        )
      : lines.map((line) => `${formatPlayerLine(line)}\n`).join('');
  }
}
