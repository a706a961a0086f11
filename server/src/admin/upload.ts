// What a worker thread does with an uploaded player file.

import { Tinypool } from 'tinypool';
import { unpackWorkbook } from '../text/workbook.ts';
import { type PlayerRow, readPlayerFile } from './player-file.ts';

const ROWS_PER_LINE = 2000;

/** A refusal, or the rows as lines of JSON: a million objects would take the main thread seconds to receive. */
export async function playerFile({ bytes }: { bytes: Uint8Array }): Promise<unknown> {
  const unpacked = await unpackWorkbook(bytes);
  const file = unpacked.ok ? readPlayerFile(unpacked.bytes) : unpacked;
  if (!file.ok) return file;
  const lines: Buffer[] = [];
  for (let start = 0; start < file.rows.length; start += ROWS_PER_LINE) {
    const rows: PlayerRow[] = file.rows.slice(start, start + ROWS_PER_LINE);
    lines.push(Buffer.from(`${JSON.stringify(rows)}\n`));
  }
  return Tinypool.move(new Uint8Array(Buffer.concat(lines)).buffer);
}
