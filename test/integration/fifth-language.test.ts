// Follows the pack's half of docs/languages.md, with a language that no code has heard of.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { ASSETS_DIR } from '@parlor/server/assets';
import { Lexicons } from '@parlor/server/words/lexicons';
import type { Language } from '@parlor/shared/language';
import { expect, test, vi } from 'vitest';
import { findWords } from '../../games/boggle/server/solver.ts';
import { buildPack } from '../../scripts/words/build.ts';
import { lexicon } from '../support/lexicon.ts';
import { startServer } from '../support/server.ts';
import { must, Table } from '../support/table.ts';
import { tempDir } from '../support/temp.ts';

const KAMI = 'xk' as Language;

// The two lines that a new language adds to the source.
vi.mock('@parlor/shared/language', async (original) => {
  const { LANGUAGE_NAMES, LANGUAGES, ...rest } = await original<typeof import('@parlor/shared/language')>();
  return { ...rest, LANGUAGE_NAMES: { ...LANGUAGE_NAMES, xk: 'Ⲕⲁⲙⲓ' }, LANGUAGES: [...LANGUAGES, 'xk'] };
});
vi.mock('@parlor/shared/games/alphabets', async (original) => {
  const { ALPHABETS, ...rest } = await original<typeof import('@parlor/shared/games/alphabets')>();
  return { ...rest, ALPHABETS: { ...ALPHABETS, xk: { letters: 'ⲁⲓⲕⲙⲛⲟⲥⲧ', accented: '' } } };
});
// The build would look for its folder among the real ones.
vi.mock('../../scripts/words/build.ts', async (original) => ({ ...(await original<object>()), buildWords() {} }));

async function build() {
  const assetsDir = tempDir();
  const dir = join(assetsDir, 'words');
  cpSync(join(ASSETS_DIR, 'words', 'en.bin'), join(dir, 'en.bin'));
  await buildPack(KAMI, dir, join(import.meta.dirname, '..', 'fixtures', 'fifth-language'));
  return { assetsDir, words: await new Lexicons(lexicon, { dir }).load(KAMI) };
}

test('a server plays Boggle in it, and filters its rude word', async () => {
  const { assetsDir, words } = await build();
  const server = await startServer({ assetsDir });
  const ann = await server.host();
  must(await ann.send({ type: 'setOptions', options: { language: KAMI } }));
  expect(await server.client().join({ code: ann.code, as: 'player', name: 'Ⲕⲁⲕⲁⲧⲟⲥ' })).toMatchObject({
    code: 'rude-name',
  });

  must(await ann.send({ type: 'choose', game: 'boggle' }));
  await server.start(ann);
  const { board } = ann.state.room!.match!.view as { board: string };
  const found = findWords(board, words.board.all, 3);
  expect(found.length).toBeGreaterThanOrEqual(30);
  expect(await ann.move({ word: found[0]!.toUpperCase() })).toMatchObject({ ok: true, reply: { word: found[0] } });
});

test.each(['boggle', 'hangman', 'scramble'])('a hard bot scores at %s in it', async (game) => {
  const { words } = await build();
  const table = new Table({ game, bots: ['hard'], lexicon: words });
  must(table.send(table.host, { type: 'setPlaying', playing: false }));
  table.start();
  if (game === 'hangman') expect(table.match.view).toMatchObject({ keys: 'ⲁⲓⲕⲙⲛⲟⲥⲧ' });
  table.waitFor(() => table.match.finished);
  expect(table.match.seats[0]!.points).toBeGreaterThan(0);
});
