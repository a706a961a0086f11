import { readDictionary } from '@parlor/server/lists/reader/dictionary';
import { checkEntries, readWordList } from '@parlor/server/lists/reader/word-list';
import { inPlainWords } from '@parlor/shared/word-list';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { garbage, SAVED } from '../support/saved.ts';

function read(file: string | Uint8Array) {
  const list = readWordList(Buffer.from(file));
  return list.ok ? { ok: true, words: list.words, skipped: inPlainWords(list).skipped } : list;
}
const WORDS = ['Apple', 'café', 'ice cream'];

test.each(Object.entries(SAVED))('a list saved as %s', (_, save) => {
  expect(read(save('ice cream\n\n  café \nApple\n'))).toEqual({ ok: true, words: WORDS, skipped: [] });
});

test.each([
  'Apple,café,ice cream,',
  'Apple,\ncafé,\nice cream,\n',
  'Apple; café ;ice  cream',
  'Apple\tcafé\t\n\t\t\nice cream',
  '"Apple", "café","ice cream"',
  '“Apple”, ‘café’, «ice cream»',
  '"Apple\ncafé\nice cream"',
  '[Apple, café, ice cream]',
  "[\n  'Apple',\n  'café',\n  'ice cream',\n]",
  '["Apple", "caf\\u00e9", "ice cream"]',
  '{"words": ["Apple", "café", "ice cream"], "skipped": []}',
  '1. Apple\n2) café\n(3) ice cream',
  '1.Apple\n2 - café\n3:\tice cream',
  '1 Apple\n2 café\n3 ice cream',
  'a. Apple\nb. café\nc. ice cream',
  '1. Apple 2. café 3. ice cream',
  '1,Apple\n2,café\n3,ice cream',
  '- Apple\n* café\n•ice cream',
  '\uf0b7\tApple\no\tcafé\n- [ ] "ice cream"',
  'sep=;\nApple;café;ice cream',
])('%j is the same list', (text) => {
  expect(read(text)).toEqual({ ok: true, words: WORDS, skipped: [] });
});

test.each([
  ['Words\nApple\ncafé\nice cream', ['Words']],
  ['Week 3\n""\nWord\nApple\ncafé\nice cream', ['Week 3', 'Word']],
  ['# Food\nApple\nTreats:\ncafé, ice cream', ['# Food', 'Treats:']],
  ['No.;Word;Hint\n1;Apple;red, round\n2;café;"a small\nplace"\n3;ice cream;', ['No.;Word;Hint']],
  ['Word\tFrench\nApple\tpomme\ncafé\tcafé\nice cream\tglace', ['Word French']],
])('%j loses only its headings and says so', (text, headings) => {
  const skipped = headings.map((text) => ({ text, reason: expect.stringMatching(/looks like a head/) }));
  expect(read(text)).toEqual({ ok: true, words: WORDS, skipped });
});

test.each([
  ['101 Dalmatians\n7 Up', ['7 Up', '101 Dalmatians']],
  ['A. Lincoln\nR2-D2\n3.14 pie', ['3.14 pie', 'A. Lincoln', 'R2-D2']],
  ["\"Hello, world\", 'tis, rock 'n' roll", ["'tis", 'Hello, world', "rock 'n' roll"]],
  ['word, apple', ['apple', 'word']],
  ['apple\nword\nzebra', ['apple', 'word', 'zebra']],
  ['zebra, Éclair, eagle, Fig, ﬂag', ['eagle', 'Éclair', 'Fig', 'flag', 'zebra']],
  ['хлеб、молоко', ['молоко', 'хлеб']],
])('%j keeps its entries whole, in alphabetical order', (text, words) => {
  expect(read(text)).toEqual({ ok: true, words, skipped: [] });
});

test('says why each entry was skipped', () => {
  expect(read(`Apple\nAPPLE\n1234\nx\n#REF!\ncaf\ufffd\n${'long '.repeat(20)}`)).toEqual({
    ok: true,
    words: ['Apple'],
    skipped: [
      { text: 'APPLE', reason: 'It repeats "Apple".' },
      { text: '1234', reason: 'It has no letters.' },
      { text: 'x', reason: 'It has only one letter.' },
      { text: '#REF!', reason: 'It is an error from a spreadsheet.' },
      { text: 'caf\ufffd', reason: 'One of its letters was lost when the file was saved.' },
      { text: expect.stringMatching(/^long .*…$/), reason: expect.stringMatching(/longer than 60.*put commas/) },
    ],
  });
});

test('a file without a usable entry is refused', () => {
  expect(read(' \n')).toMatchObject({ code: 'no-words' });
  expect(read('42')).toMatchObject({ code: 'no-words', message: expect.stringContaining('It has no letters.') });
});

test('a room takes 10,000 entries and 1 MB; the operator, more', () => {
  const entries = (count: number) => Array.from({ length: count }, (_, at) => `entry ${at}`).join('\n');
  expect(read(entries(10_000))).toHaveProperty('words.length', 10_000);
  expect(read(entries(10_001))).toMatchObject({ code: 'too-many-words' });
  expect(read(`apple${' '.repeat(2 ** 20)}`)).toMatchObject({ code: 'too-large' });
  expect(readWordList(Buffer.from(entries(10_001)), { limited: false })).toHaveProperty('words.length', 10_001);
});

// Handled naively, these take quadratic time and would stall every room on the server.
test.each([
  ['unclosed quotes', "'a,".repeat(300_000), 'too-many-words'],
  ['numbers without entries', '"1.\n'.repeat(250_000), 'too-many-words'],
  ['unclosed brackets', 'a ('.repeat(300_000), 'no-words'],
  ['unclosed tags', '<b>'.repeat(300_000), 'no-words'],
  ['a pile of accents', `a${'\u0301\u0323'.repeat(250_000)}`, 'no-words'],
])('a megabyte of %s is refused', (_, text, code) => {
  expect(read(text)).toMatchObject({ code });
});

test('garbage gives a refusal, or entries that pass unchanged when sent back', () => {
  fc.assert(
    fc.property(garbage, (file) => {
      const list = readWordList(file);
      if (list.ok) expect(checkEntries(list.entries)).toMatchObject({ entries: list.entries, skipped: [] });
      else expect(list.message).toMatch(/^[A-Z].*\.$/);
    }),
    { seed: 4, numRuns: 2000 },
  );
});

describe('a dictionary', () => {
  test.each(["WORD\r\nCafé\r\ncafe\r\ndon't\r\n", 'word cafe', 'word, cafe, ice cream,', '2\nword/S\ncafe/MS'])(
    '%j gives what dice can spell',
    (text) => {
      expect(readDictionary(Buffer.from(text))).toEqual({ ok: true, words: ['word', 'cafe'] });
    },
  );

  test('from garbage holds only plain words', () => {
    fc.assert(
      fc.property(garbage, (file) => {
        const answer = readDictionary(file);
        expect(answer.ok ? answer.words.join(' ') : answer.code).toMatch(
          answer.ok ? /^[a-z]+( [a-z]+)*$/ : /^[a-z-]+$/,
        );
      }),
      { seed: 5, numRuns: 500 },
    );
  });
});
