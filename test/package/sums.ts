// Two people and a TV play the example game on an installed server, which is restarted under them.

import { expect, onTestFinished } from 'vitest';
import { accessibilityProblems, button, createRoom, joinRoom, startMatch, textbox } from '../support/pages.ts';
import { launchChromium, Party } from '../support/party.ts';
import { spawnServer } from '../support/process.ts';

export async function playSums(options: Parameters<typeof spawnServer>[0]) {
  const server = await spawnServer(options);
  onTestFinished(() => server.kill());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const party = new Party(browser);
  const { url } = server;
  const [ann, bo, tv] = [await party.phone({ url }), await party.phone({ url }), await party.tv({ url })];
  const shoot = async (name: string) => {
    for (const [who, page] of Object.entries(process.env.SCREENSHOTS ? { ann, bo, tv } : {})) {
      await page.screenshot({ path: `screenshots/sums-${name}-${who}.png` });
    }
  };
  const code = await createRoom(ann, 'Ann');
  await joinRoom(bo, code, 'Bo');
  await bo.goto(`r/${code}?lang=de`);
  await tv.goto(`r/${code}/tv`);
  await ann.getByRole('radio', { name: 'Sums' }).check({ force: true });
  await bo.getByText('Summen').first().waitFor();
  await ann.getByText('3 rounds').first().waitFor();
  await shoot('lobby');
  await startMatch(ann);

  const question = (page = ann) => page.getByRole('heading', { name: /^\d+ \+ \d+$/ });
  await textbox(bo, 'Summe').fill('1');
  // Not translated, and so in the game's first language.
  await button(bo, 'Answer').click();
  await bo.getByText('Die Summe ist nicht 1.').waitFor();
  await question(tv).waitFor();
  expect(await accessibilityProblems(ann)).toEqual([]);
  await shoot('round');
  await server.stop();
  await server.start();
  for (let round = 1; round <= 3; round++) {
    const terms = (await question().innerText()).split('+').map(Number);
    await textbox(ann, 'Sum').fill(String(terms[0]! + terms[1]!));
    await button(ann, 'Answer').click();
    await tv.getByText('Ann was first.').waitFor();
    if (round === 1) await shoot('reveal');
  }
  await ann.getByText('Fastest sum').waitFor();
  await shoot('podium');

  await ann.goto('leaderboards?game=sums');
  await ann.getByRole('link', { name: 'Ann' }).click();
  await ann.locator('a[href*="m/"]', { hasText: 'Sums' }).first().click();
  await ann.getByText('Ann was first.').waitFor();
  await party.close();
}
