import { decodeText } from '@parlor/server/text/decode';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { garbage, SAVED } from '../support/saved.ts';

const bytes = (text: string) => Buffer.from(text, 'latin1');

test.each(Object.entries(SAVED))('reads %s', (_, save) => {
  const text = 'café au lait\n\nÜbung\t1\n';
  expect(decodeText(save(text))).toMatchObject({ ok: true, text });
});

test.each([
  ['the letters that Windows-1252 adds', bytes('\x9cuf d\x92or \x80'), 'œuf d’or €'],
  ['Windows-1252 that could be UTF-8', bytes('\xabP\xc5\xbb'), '«PÅ»'],
  ['Windows-1250', iconv.encode('żółw', 'windows-1250'), 'żółw'],
  ['Windows-1251', iconv.encode('молоко\n', 'windows-1251'), 'молоко\n'],
  ['text that begins as a picture does', bytes('BMW\nAudi'), 'BMW\nAudi'],
  ['a late first accent', Buffer.from(`${'apple\r\n'.repeat(50_000)}é`), `${'apple\n'.repeat(50_000)}é`],
  ['Cyrillic UTF-16 without a BOM', Buffer.from('молоко\nхлеб', 'utf16le'), 'молоко\nхлеб'],
  ['invisible characters', Buffer.from('ap\u200bple\u2028\ufeffbr\xadead\x1a'), 'apple\nbread'],
  ['a fence from a chat', Buffer.from('```csv\napple\n```'), '\napple\n'],
  ['an empty file', Buffer.from(''), ''],
])('reads %s', (_, file, text) => {
  expect(decodeText(file)).toMatchObject({ ok: true, text });
});

test.each([
  ['windows-1252', 'apple\npiñata\nnaïve\ndéjà vu\n'],
  ['windows-1252', 'el niño\nla mañana\n'],
  ['windows-1252', 'apple\nbread\nwindow\ncafé'],
  ['windows-1252', 'Zoë 3 2 1\n'],
  ['windows-1250', 'żółw\nkot\npies\n'],
  ['windows-1251', 'хлеб\n'],
  ['windows-1253', 'γάτα\nσκύλος\nνερό\n'],
  ['cp932', 'ねこ\nいぬ\nりんご\n'],
  ['utf-8', 'piñata\nżółw\n'],
])('a few words in %s are read as they were written: %j', (encoding, text) => {
  expect(decodeText(iconv.encode(text, encoding))).toMatchObject({ ok: true, text });
});

const zipOf = (name: string) => bytes(`PK\x03\x04${'\0'.repeat(22)}${String.fromCharCode(name.length)}\0\0\0${name}`);

test.each([
  [/is a workbook, not plain text\. Save it as CSV/, zipOf('xl/workbook.xml')],
  [/word-processor document/, zipOf('word/document.xml')],
  [/not plain text.*Save it as CSV/, bytes('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1')],
  [/is a PDF.*Copy its text/, bytes('%PDF-1.7\n')],
  [/rich text/, bytes('{\\rtf1\\ansi apple}')],
  [/picture/, bytes('\x89PNG\r\n\x1a\n\0')],
  [/Unpack/, bytes('\x1f\x8b\x08')],
  [/web page/, bytes('<html><table><td>apple</td></table></html>\n')],
  [/line 2 holds binary data/, bytes('word\nApple\0\nzebra\n')],
  [/line 1 holds binary data/, bytes('caf\xe9\0\nth\xe9\0\nB\xe4ren\n')],
])('refuses with %s', (message, file) => {
  expect(decodeText(file)).toMatchObject({ ok: false, message: expect.stringMatching(message) });
});

test('any bytes give tidy text or a refusal', () => {
  fc.assert(
    fc.property(garbage, (file) => {
      const answer = decodeText(file);
      if (answer.ok) expect(answer.text).not.toMatch(/[^\P{Cc}\t\n]|[^\S \t\n]/u);
      else expect(answer.code).toBe('not-text');
    }),
    { seed: 3, numRuns: 1000 },
  );
});
