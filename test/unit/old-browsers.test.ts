// `npm run test:browsers` plays in Chromium 87. These hold what that cannot see: Safari 15's regular expressions, and
// the screens that it does not visit.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withFallbacks } from '../../scripts/build/old-browsers.ts';
import { ROOT } from '../../scripts/root.ts';

const LACKED = {
  'a lookbehind': /\(\?<[=!]/,
  'the v flag': /\/[gimsy]*v[gimsy]*[.,;)]/,
  'a newer API':
    /structuredClone\(|AbortSignal\.|randomUUID\(|URL\.(canParse|parse)\(|\.checkVisibility\(|\.inert\b|new Intl\.DurationFormat/,
  // tsconfig's `lib` keeps out anything after ES2023, and client/src/old-browsers.ts supplies the rest of that.
  'an error’s cause': /new Error\(.*\{ cause/,
};

test.each(Object.entries(LACKED))('the page’s code does without %s', (_, sign) => {
  const files = ['client/src', 'shared/src', 'games'].flatMap((folder) =>
    (readdirSync(join(ROOT, folder), { recursive: true }) as string[]).map((file) => join(folder, file)),
  );
  const sources = files.filter((file) => /\.tsx?$/.test(file) && !/\/(server|tests)\/|content\.ts/.test(file));
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter((file) => sign.test(readFileSync(join(ROOT, file), 'utf8')))).toEqual([]);
});

test.each([
  ['a{width:50cqw}', 'a{width:calc(50*var(--cqw,1cqw))}'],
  ['a{translate:0 3px}', /@supports not \(scale:1\)\s*\{\s*a\{transform:\s*translate\(0,3px\)/],
  ['a>:is(b,i){top:0}', /@supports not selector\(:is\(a\)\)\s*\{a>b,\s*a>i\{top:0/],
  ['a:not(:is(b,:nth-child(2))){top:0}', /\{a:not\(b\):not\(:nth-child\(2\)\)\{top:0/],
  ['a:has(b) i{top:0}', /--when.*a\[data-when-\w+\] i\{top:0/s],
  ['@container (width<9rem){a:after{top:0}}', /@supports not \(container-type:size\)\{a\[data-when-\w+\]:after\{top:0/],
])('%s gets a fallback', (css, fallback) => {
  expect(withFallbacks(css)).toMatch(fallback);
});
