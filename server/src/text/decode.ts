// Turns a file as someone saved it into plain text, so that the readers need not know where it came from.
// jschardet's models are large: a server loads this file only in a worker, or for an operator's file.

import { type Answer, type Refusal, refuse } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/list-files';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
/**
 * A few accents are weak evidence: unweighted, one short list of Western names in five is taken for another code page. Unicode
 * needs no weight, since it is the only guess whenever it fits.
 */
const CODE_PAGE_WEIGHTS: Record<string, number> = {
  'Windows-1252': 1,
  'Windows-1250': 0.5,
  'Windows-1251': 0.2,
  'Windows-1253': 0.1,
  'Windows-1255': 0.1,
  'Windows-1256': 0.1,
  CP932: 0.2,
  CP949: 0.2,
  GB18030: 0.2,
};

const NOT_TEXT: readonly [mimeType: RegExp, refusal: Refusal][] = [
  [/spreadsheet/, refusals.notTextWorkbook],
  [/wordprocessing|opendocument/, refusals.notTextDocument],
  [/pdf/, refusals.notTextPdf],
  [/^image/, refusals.notTextPicture],
  [/zip|compressed|rar/, refusals.notTextArchive],
  [/sqlite/, refusals.notTextDatabase],
];
const MARKUP = /^\s*(<(\?xml|!doctype html|html|table)\b.*>\s*$|\{\\rtf)/is;
/** Whole lines. Tidied in one piece, a large file of odd characters takes forty times its size. */
const PIECE = /.{1,65536}[^\r\n]{0,4096}\r{0,2}\n?/gs;

/**
 * The text is composed (NFC), its lines end in `\n` and keep their numbers, and its only spaces are the ordinary one
 * and the tab. `guessed` names the encoding if another could have given other letters, unless one was `chosen`.
 */
export function decodeText(bytes: Uint8Array, chosen?: string): Answer<{ text: string; guessed?: string }> {
  if (chosen && !iconv.encodingExists(chosen)) return refuse('bad-request', 'That is not the name of an encoding.');
  const includeEncodings = [...UNICODE, ...Object.keys(CODE_PAGE_WEIGHTS)];
  const { encoding, mimeType, confidence } = chardet
    .detectAll(bytes, { includeEncodings, ignoreThreshold: true, maxBytes: bytes.length + 1 })
    .map((guess) => ({ ...guess, score: guess.confidence * (CODE_PAGE_WEIGHTS[guess.encoding ?? ''] ?? 0) }))
    .reduce((best, guess) => (guess.score > best.score ? guess : best));
  // It names no encoding for what begins like another kind of file, which "BMW" and "OTTO" do.
  const text = iconv.decode(bytes, chosen ?? encoding?.replace('-SIG', '') ?? 'utf-8').replace(PIECE, tidy);

  if (MARKUP.test(text)) return refusals.notTextMarkup;
  const control = text.search(/[^\P{Cc}\t\n]/u);
  if (control < 0 && mimeType !== 'application/pdf') {
    // Only a byte-order mark gives a confidence of 1.
    const isSure = chosen || !encoding || confidence === 1 || encoding === 'utf-8' || !/[^\0-\x7f]/.test(text);
    return isSure ? { ok: true, text } : { ok: true, text, guessed: encoding.toLowerCase() };
  }
  const known = NOT_TEXT.find(([type]) => type.test(mimeType ?? ''));
  if (known) return known[1];
  let line = 1;
  for (let at = 0; at < control; at++) if (text[at] === '\n') line++;
  return refusals.notTextBinary({ line });
}

function tidy(text: string): string {
  return text
    .replace(/\cZ\s*$/, '') // The end-of-file mark of DOS.
    .replace(/\r\r\n|\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/^```\w* *$/gm, '') // The fence round text that was copied from a chat.
    .replace(/[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/[^\P{Zs} ]/gu, ' ')
    .replace(/(\p{M}{30})\p{M}+/gu, '$1') // Composing takes quadratic time in a pile of accents.
    .normalize('NFC');
}
