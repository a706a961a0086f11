// A move in each game, made while the page cannot reach its server.

import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { readBoard, typeWord, yourWords } from '../support/boggle-page.ts';
import { button, textbox } from '../support/pages.ts';
import { wordsOn } from '../support/room-page.ts';
import { sees } from './senses.ts';

interface Move {
  /** Makes it with no server to hear, and sees that the page shows it waiting. */
  make(page: Page): Promise<unknown>;
  /** Resolves once the page shows it made exactly once. */
  counted(page: Page): Promise<unknown>;
}

const busy = (page: Page, name: string) => button(page, name).and(page.locator('[aria-busy=true]')).waitFor();

/** Those of the first preset come first, in its order. */
export const MOVES: Record<string, Move> = {
  Scramble: {
    async make(page) {
      // The shuffle is never a word, so it is a safe wrong guess.
      const tiles = await page.getByRole('group', { name: 'Tiles' }).getByRole('button').allTextContents();
      await textbox(page, 'Your guess').fill(tiles.join(''));
      await button(page, 'Guess').dblclick();
      await busy(page, 'Guess');
    },
    counted: (page) => page.getByRole('main').getByText('Not that. 2 guesses left.').waitFor(),
  },
  Hangman: {
    async make(page) {
      await button(page, 'e').dblclick();
      await button(page, 'e').and(page.locator('[data-tone=selected]')).waitFor();
    },
    counted: (page) => page.locator('.hangman-news', { hasText: /^e (uncovers|does not occur)/ }).waitFor(),
  },
  Nim: {
    async make(page) {
      await button(page, 'Row 3: 7 sticks').tap();
      await button(page, 'Take 1 from row 3').dblclick();
      await busy(page, 'Take 1 from row 3');
    },
    counted: (page) => button(page, 'Row 3: 6 sticks').waitFor(),
  },
  Boggle: {
    async make(page) {
      const words = wordsOn(await readBoard(page)).slice(0, 3);
      for (const word of [...words, words[0]!]) await typeWord(page, word);
      await sees(page, `${words[0]} and 2 more on their way`);
    },
    async counted(page) {
      await expect.poll(() => yourWords(page)).toHaveLength(3);
      expect(await page.getByText('Already found').count()).toBe(0);
    },
  },
  Bluff: {
    async make(page) {
      await textbox(page, 'Make up what it means').fill('A hat.');
      await button(page, 'Send').dblclick();
      await busy(page, 'Send');
    },
    counted: (page) => sees(page, 'Your bluff is in'),
  },
  Categories: {
    async make(page) {
      const answer = page.getByRole('textbox').first();
      await answer.fill((await answer.getAttribute('placeholder'))!.replace('…', 'oo'));
      await button(page, 'I’m done').dblclick();
    },
    counted: (page) => expect.poll(() => page.getByRole('textbox').first().inputValue()).toMatch(/^.oo$/),
  },
};
