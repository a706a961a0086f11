// An Excel workbook as the text that its first sheet would be saved as, so that the readers need not know of workbooks.

import type { Answer, Refusal } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/list-files';
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { quoteField } from './csv.ts';

const MAX_UNPACKED_MB = 8;
const MAX_PARTS = 500;
const MAX_CELLS = 500_000;
/** So little is unpacked at a time that a bomb is noticed before it has grown: deflate packs at most 1,032 to 1. */
const STEP = 1024;

/** Any other file comes back as it is. */
export async function unpackWorkbook(file: Uint8Array): Promise<Answer<{ bytes: Uint8Array; warnings: Refusal[] }>> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  if (bytes.toString('latin1', 0, 2) !== 'PK' || !bytes.includes('xl/workbook.xml'))
    return { ok: true, bytes, warnings: [] };
  const tooLarge = refusals.tooLargeWorkbook({ max: MAX_UNPACKED_MB });
  try {
    const parts = unzipXml(bytes);
    if (!parts || Object.values(parts).reduce((sum, xml) => sum + areaOf(xml), 0) > MAX_CELLS) return tooLarge;
    const { default: readSheets } = await import('read-excel-file/node');
    // Packed again, so that the library meets only what has been measured.
    const sheets = await readSheets(Buffer.from(zipSync(parts, { level: 0 })));
    const [first, ...others] = sheets.filter(({ data }) => data.length > 0);
    const lines: string[] = [];
    let length = 0;
    for (const row of first?.data ?? []) {
      lines.push(row.map(fieldOf).join('\t'));
      // Every cell may point to one long shared string.
      length += lines.at(-1)?.length ?? 0;
      if (length > MAX_UNPACKED_MB * 2 ** 20) return tooLarge;
    }
    const warnings = first && others.length > 0 ? [refusals.firstSheet({ sheet: first.sheet })] : [];
    return { ok: true, bytes: Buffer.from(`\ufeff${lines.join('\n')}`), warnings };
  } catch {
    return refusals.notTextDamagedWorkbook;
  }
}

/** Null if they are too large, whatever sizes the archive claims. */
function unzipXml(bytes: Uint8Array): Record<string, Buffer> | null {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(part.name, chunks);
    part.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (size > MAX_UNPACKED_MB * 2 ** 20 || parts.size > MAX_PARTS) return null;
  }
  return Object.fromEntries([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}

/** The library fills in every cell up to the last one that a sheet names. */
function areaOf(xml: Buffer): number {
  if (!xml.includes('sheetData')) return 0;
  let [rows, columns] = [0, 1];
  for (const [, letters = '', row] of xml
    .toString('latin1')
    .matchAll(/\br\s*=\s*["'](?!http)(?:([A-Z]*)(\d+)["'])?/g)) {
    // It would take "9e8" for a number. Only the address in `xmlns:r` is no place.
    if (!row) return Number.POSITIVE_INFINITY;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

function fieldOf(cell: unknown): string {
  const text = cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '').slice(0, 1000);
  return /["\t\n\r]/.test(text) ? quoteField(text.replace(/\s+/g, ' ')) : text;
}
