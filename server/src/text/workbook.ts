// One sheet of an Excel workbook, with its values as Excel shows them.

import type { Answer, Refusal } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/list-files';
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { quoteField } from './csv.ts';

const MAX_UNPACKED_MB = 8;
const MAX_PARTS = 500;
const MAX_CELLS = 500_000;
const MAX_CELL_LENGTH = 1000;
const MAX_GAP = 100;
/** So little is unpacked at a time that a bomb is noticed before it has grown: deflate packs at most 1,032 to 1. */
const STEP = 1024;

export interface Sheet {
  name: string;
  /** Of every sheet that is visible and has cells. */
  names: string[];
  /** Those with anything in them. */
  rows: string[][];
}

type Unpacked = Answer<{ bytes: Uint8Array; sheet?: Sheet; warnings: Refusal[] }>;

/** The sheet that is named, or else the first, also as the text that it would be saved as. Any other file is left as it is. */
export async function unpackWorkbook(file: Uint8Array, chosen?: string): Promise<Unpacked> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  if (bytes.toString('latin1', 0, 2) !== 'PK' || !bytes.includes('xl/workbook.xml'))
    return { ok: true, bytes, warnings: [] };
  const { read, utils } = await import('@e965/xlsx');
  const tooLarge = refusals.tooLargeWorkbook({ max: MAX_UNPACKED_MB });
  let book: ReturnType<typeof read>;
  try {
    const parts = unzipXml(bytes);
    if (!parts) return tooLarge;
    // SheetJS would inflate without a limit, so it is given only what has been measured.
    book = read(zipSync(parts, { level: 0 }), { cellFormula: false, cellHTML: false, dateNF: 'yyyy-mm-dd' });
  } catch {
    return refusals.notTextDamagedWorkbook;
  }
  const cellsOf = (name: string) =>
    Object.entries(book.Sheets[name] ?? {}).filter(([place, cell]) => !place.startsWith('!') && cell.w?.trim());
  const isShown = (name: string, at: number): boolean =>
    !book.Workbook?.Sheets?.[at]?.Hidden && book.Sheets[name]?.['!type'] !== 'chart' && cellsOf(name).length > 0;
  if (book.SheetNames.some((name) => !book.Sheets[name])) return refusals.notTextDamagedWorkbook;
  const names = book.SheetNames.filter(isShown);
  if (chosen !== undefined && !names.includes(chosen)) return refusals.badSheet({ sheet: chosen, sheets: names });
  const name = chosen ?? names[0] ?? '';

  const byNumber = new Map<number, string[]>();
  let [length, width] = [0, 0];
  for (const [place, cell] of cellsOf(name)) {
    const { r, c } = utils.decode_cell(place);
    const text = cell.w.slice(0, MAX_CELL_LENGTH);
    const row = byNumber.get(r) ?? [];
    // Every cell may point to one long shared string.
    length += text.length;
    width = Math.max(width, c + 1);
    if (length > MAX_UNPACKED_MB * 2 ** 20 || width * byNumber.set(r, row).size > MAX_CELLS) return tooLarge;
    row[c] = text;
  }
  const rowAt = (number: number): string[] =>
    Array.from({ length: width }, (_, at) => byNumber.get(number)?.[at] ?? '');
  const numbers = [...byNumber.keys()].sort((a, b) => a - b);
  // Lines keep the numbers of their rows, for messages.
  const gapBefore = (at: number): number => Math.min((numbers[at] ?? 0) - (numbers[at - 1] ?? 0), MAX_GAP);
  const rows = numbers.map(rowAt);
  const text = rows.map((row, at) => '\n'.repeat(gapBefore(at)) + row.map(fieldOf).join('\t')).join('');
  const warnings = chosen === undefined && names.length > 1 ? [refusals.firstSheet({ sheet: name })] : [];
  return { ok: true, bytes: Buffer.from(`\ufeff${text}`), sheet: { name, names, rows }, warnings };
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

function fieldOf(text: string): string {
  return /["\t\n\r]/.test(text) ? quoteField(text.replace(/\s+/g, ' ')) : text;
}
