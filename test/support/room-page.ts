// A room on the page, and guests who need no browser.

import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { solve } from '../../games/boggle/server/solver.ts';
import { lexicon, politeFirst } from './lexicon.ts';
import { button } from './pages.ts';
import type { Party } from './party.ts';
import { must } from './table.ts';

export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name, exact: true });

export const member = (page: Page, name: string) => page.locator('.members > li').filter({ hasText: name });

export const wordsOn = (board: string) => politeFirst(solve(board, lexicon.board.everyday, 3));

/** Opens the room's menu, and presses these buttons in turn. */
export async function menu(page: Page, ...buttons: string[]) {
  await button(page, /^Menu/).click();
  await page.getByRole('dialog').waitFor();
  for (const name of buttons) await button(page, name).last().click();
}

/** Seats them in order; without a code, in a new room. */
export async function guests(party: Party, code: string | null, names: string[]) {
  const clients = names.map(() => new ParlorClient({ url: party.url, token: newToken() }));
  onTestFinished(() => {
    for (const client of clients) client.close();
  });
  const room = code ?? must(await clients[0]!.create()).code;
  for (const [index, client] of clients.entries())
    must(await client.join({ code: room, as: 'player', name: names[index] }));
  return clients;
}
