import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { encode } from 'uqr';
import { describe, expect, onTestFinished } from 'vitest';
import { button, createRoom, startMatch, test, textbox } from '../support/browser.ts';
import { built } from '../support/build.ts';
import { canDeploy, deploy } from '../support/nginx.ts';
import { tempDir } from '../support/temp.ts';

const buildOf = (page: Page) => page.locator('meta[name="parlor-build"]').getAttribute('content');

/** The dark squares of the page's QR code, and those of a link, as "x y". */
async function squaresOn(page: Page) {
  const source = await button(page, 'Enlarge the QR code').locator('img').getAttribute('src');
  const [, path] = /<path d="(.*?)"/.exec(await (await fetch(source!)).text())!;
  return path!.match(/\d+ \d+/g);
}
const squaresOf = (link: string) =>
  encode(link, { border: 3 }).data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? [`${x} ${y}`] : [])));

describe.skipIf(!canDeploy)('under /games/ behind nginx', () => {
  test('page, assets, links, QR code and socket work, and an upgrade reloads pages into their seats', async ({
    party,
  }) => {
    const dist = tempDir('dist');
    cpSync(await built('server', 'page'), dist, { recursive: true });
    const site = await deploy([dist, dist], '/games');
    onTestFinished(() => site.stop());

    const [ann, ben] = [await party.laptop({ url: site.url }), await party.phone({ url: site.url })];
    const strays: string[] = [];
    for (const page of [ann, ben]) {
      page.on('response', (response) => {
        const missing = response.status() === 404 && !response.url().includes('/api/players/');
        if (missing || !`${response.url()}/`.startsWith(site.url)) strays.push(response.url());
      });
    }
    // Without the slash, as people type it.
    await ann.goto(site.url.slice(0, -1));
    await button(ann, 'Create room').waitFor();
    const links = await ann.getByRole('link').evaluateAll((all) => all.map((link) => (link as HTMLAnchorElement).href));
    expect(links.length).toBeGreaterThan(0);
    expect(links.filter((link) => !link.startsWith(site.url))).toEqual([]);

    const invitation = `${site.url}r/${await createRoom(ann, 'Ann')}`;
    expect(ann.url()).toBe(invitation);
    expect(await squaresOn(ann)).toEqual(squaresOf(invitation));

    // Ben's network blocks WebSocket.
    await ben.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        constructor(url: string | URL) {
          super(String(url).replace('transport=websocket', 'transport=blocked'));
        }
      };
    });
    await ben.goto(invitation);
    await textbox(ben, 'Your name').fill('Ben');
    const polled = ben.waitForRequest(/\/games\/socket\.io\/.*transport=polling.*sid=/);
    await button(ben, 'Join').click();
    await Promise.all([polled, ann.getByText('Ben').first().waitFor()]);
    await startMatch(ann);
    const dice = (page: Page) => page.getByRole('group', { name: 'Board', exact: true }).textContent();
    const [board, build] = [await dice(ann), await buildOf(ann)];
    expect(await dice(ben)).toBe(board);

    appendFileSync(join(dist, 'public', 'index.html'), '<!-- the next version -->');
    const reloads = [ann, ben].map((page) => page.waitForEvent('load', { timeout: 90_000 }));
    await Promise.all(site.nodes.map((node) => node.stop()));
    await Promise.all(site.nodes.map((node) => node.start()));
    await Promise.all(reloads);
    for (const page of [ann, ben]) {
      expect(await buildOf(page)).not.toBe(build);
      expect([page.url(), await dice(page)]).toEqual([invitation, board]);
      await textbox(page, 'Word').waitFor();
    }
    expect(strays).toEqual([]);
  });
});
