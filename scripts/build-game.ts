#!/usr/bin/env node
// `parlor-build [FOLDER]`: builds the game in that folder, or in this one.

import { resolve } from 'node:path';

try {
  await import('vite').catch(() => {
    throw new Error('It builds with Vite. Run npm install --save-dev vite.');
  });
  const { buildGame } = await import('./build/game.ts');
  await buildGame(resolve(process.argv[2] ?? '.'));
} catch (error) {
  console.error(`parlor-build: ${(error as Error).message}`);
  process.exitCode = 1;
}
