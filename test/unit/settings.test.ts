import { readFileSync } from 'node:fs';
import { readSettings, SETTINGS } from '@parlor/server/settings';
import { expect, test } from 'vitest';

test('a flag beats the environment, and an empty value counts as none', () => {
  expect(readSettings({ PORT: '80', HOST: '', LOG_LEVEL: ' WARN ' }, { port: '81' })).toMatchObject({
    port: 81,
    host: '0.0.0.0',
    logLevel: 'warn',
  });
});

test.each([
  [{ BASE_PATH: 'games/' }, '/games'],
  [{ BASE_PATH: '/' }, ''],
  [{ PUBLIC_URL: 'https://example.org/a/b' }, '/a/b'],
  [{ PUBLIC_URL: 'https://example.org/a/', BASE_PATH: '/b' }, '/b'],
])('%j serves under %j', (env, basePath) => {
  expect(readSettings(env).basePath).toBe(basePath);
});

test('a public address without a path gets the base path', () => {
  const env = { PUBLIC_URL: 'https://example.org', BASE_PATH: '/games' };
  expect(readSettings(env).publicUrl).toBe('https://example.org/games/');
});

test.each([
  ['PORT', '70000'],
  ['PORT', '80a'],
  ['BASE_PATH', '/a"><b>'],
  ['BASE_PATH', '/..'],
  ['PUBLIC_URL', 'example.org'],
  ['TRUST_PROXY', 'yes'],
  ['MAX_ROOMS', '0'],
])('%s=%s is refused by name and value', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must be`);
  expect(() => readSettings({ [name]: value })).toThrow(JSON.stringify(value));
});

test('docs/settings.md lists every setting and no other, with its default', () => {
  const page = readFileSync(new URL('../../docs/settings.md', import.meta.url), 'utf8');
  const rows = new Map(
    [...page.matchAll(/^\| (`[A-Z_`, ]+`) +\|([^|]*)\|/gm)].flatMap(([, names, shown]) =>
      names!.match(/\w+/g)!.map((env, at) => [env, shown!.split(',')[at]?.trim()] as const),
    ),
  );
  const settings = Object.values(SETTINGS);
  expect([...rows.keys()].sort()).toEqual(settings.map(({ env }) => env).sort());
  for (const { env, fallback } of settings) {
    if (typeof fallback === 'number') expect(rows.get(env), env).toBe(String(fallback));
  }
});
