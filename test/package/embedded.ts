// examples/embedded, used in a browser.

import { once } from 'node:events';
import { ParlorClient } from '@parlor/client/api/client';
import { expect, onTestFinished } from 'vitest';
import { button } from '../support/pages.ts';
import { launchChromium, Party } from '../support/party.ts';
import { launch } from '../support/process.ts';
import { tempDir } from '../support/temp.ts';

export async function useClub(folder: string) {
  const app = launch([process.execPath, 'app.js'], { PORT: '0', DATA_DIR: tempDir(), CLUB_PASSWORD: 'tiles' }, folder);
  onTestFinished(() => void app.kill('SIGKILL'));
  const [url] = /http:\S+/.exec(String(await once(app.stdout, 'data')))!;
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const party = new Party(browser);
  const page = await party.laptop({ url });

  await page.getByLabel('Member').selectOption('Ben');
  await page.getByLabel('Password').fill('tiles');
  await button(page, 'Log in').click();
  await page.getByRole('link', { name: 'Play' }).click();
  await expect.poll(() => page.evaluate(() => localStorage.getItem('parlor.name')), { timeout: 30_000 }).toBe('Ben');
  const token = (await page.evaluate(() => localStorage.getItem('parlor.token')))!;

  const client = new ParlorClient({ url: `${url}games/`, token });
  onTestFinished(() => client.close());
  const { code } = (await client.create()) as { code: string };
  await client.join({ code, as: 'player', name: 'Ben' });
  const choice = { type: 'choose', game: 'nim', settings: { rows: [2], lastStick: 'wins' } } as const;
  for (const action of [choice, { type: 'addBot' }, { type: 'start' }] as const)
    expect(await client.send(action)).toMatchObject({ ok: true });
  const { room } = await client.until((state) => state.room?.match?.phase === 'playing');

  async function results() {
    await client.send({ type: 'move', round: room!.match!.round, move: { row: 1, take: 2 } });
    await page.goto('results');
    return page.getByRole('listitem').allTextContents();
  }
  await expect
    .poll(results, { timeout: 30_000, interval: 300 })
    .toEqual([expect.stringMatching(/^nim: .*Ben \(member\): \d/)]);

  await page.goto('');
  await button(page, 'Log out').click();
  await page.goto('games/');
  await page.getByRole('link', { name: 'Sign in to host' }).waitFor();
  expect(await client.create()).toMatchObject({ code: 'signed-out' });
  await party.close();
}
