import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..', '..');
const DOCS = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name));
const READMES = ['examples', 'games'].flatMap((top) =>
  readdirSync(join(ROOT, top)).map((name) => join(top, name, 'README.md')),
);
const PAGES = ['README.md', 'NOTICE.md', ...READMES.filter((name) => existsSync(join(ROOT, name))), ...DOCS].filter(
  (name) => name.endsWith('.md'),
);

const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');

function anchorsOf(page: string) {
  const headings = [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, text]) => text!.toLowerCase());
  return headings.map((text) => text.replace(/[^\w -]/g, '').replaceAll(' ', '-'));
}

test('every link in the manual leads to a file and a heading, and every page is linked', () => {
  const broken = [];
  const linked = new Set<string>();
  for (const page of PAGES) {
    for (const [link, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      if (path) linked.add(target);
      const exists = existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
      if (!exists) broken.push(`${page}: ${link}`);
    }
  }
  expect(broken).toEqual([]);
  expect(PAGES.filter((page) => !linked.has(page))).toEqual(['README.md']);
});
