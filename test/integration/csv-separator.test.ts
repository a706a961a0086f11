import { newToken } from '@parlor/client/api/token';
import { expect, test } from 'vitest';
import { startServer } from '../support/server.ts';

const entries = [
  { word: '=sum(a)', clue: '"formula"' },
  { word: 'Hund', clue: null },
  { word: 'ja, bitte', clue: 'yes; please' },
  { word: 'Köln', clue: 'a city, on the Rhine' },
];

test('a CSV file has the separator of its reader’s spreadsheet, and reads back the same', async () => {
  const { url } = await startServer();
  const authorization = `Bearer ${newToken()}`;
  const call = (path: string, { headers, ...init }: RequestInit) =>
    fetch(`${url}api/${path}`, { ...init, headers: { authorization, ...headers } });
  const body = JSON.stringify({ entries });
  await call('lists/a', { method: 'PUT', body, headers: { 'content-type': 'application/json' } });

  for (const [separator, query, headers] of [
    [',', '', {}],
    [',', '?lang=no+tag', {}],
    [',', '?lang=en', { 'accept-language': 'de' }],
    [',', '', { 'accept-language': 'en-GB,de;q=0.5' }],
    [',', '', { 'accept-language': 'es-MX', cookie: 'parlor-language=es' }],
    [';', '?lang=es', {}],
    [';', '', { 'accept-language': 'fr-FR,en;q=0.5' }],
    [';', '', { 'accept-language': 'de-CH' }],
    [';', '', { 'accept-language': 'de-DE', cookie: 'parlor-language=en' }],
    [';', '', { 'accept-language': 'en-US', cookie: 'parlor-language=de' }],
  ]) {
    const file = Buffer.from(await (await call(`lists/a/csv${query}`, { headers })).arrayBuffer());
    expect(file.toString().split('\r\n')[0], JSON.stringify([query, headers])).toBe(`\ufeffword${separator}clue`);
    expect((await (await call('list-preview', { method: 'POST', body: file })).json()).entries).toEqual(entries);
  }
});
