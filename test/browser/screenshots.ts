// Writes the screens of the tour into screenshots/.
// `npm run screenshots -- 30-lobby tv` writes those whose names hold both parts.

import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ROOT } from '../../scripts/root.ts';
import { launchChromium, Party } from '../support/party.ts';
import { tour } from './tour.ts';

const SHORT = 'Ann Bo José 李雷 O’Neil Priya Sam Kofi Mia Yusuf Ingrid Tom🦊 Zoë Noor Luca'.split(' ');
const LONG = ['Bartholomew Featherstone', 'Wilhelmina Wollstonecraf', 'WWWWWWWWWWWWWWWWWWWWWWWW'];
const CROWDS = [2, 30, 100];
/** Clocks and reveals are drawn on a timer, so they lag a leap in time by up to this much. */
const REDRAW_MS = 250;

function namesFor(count: number) {
  const pool = count >= 30 ? [...LONG, ...SHORT] : SHORT;
  return Array.from({ length: count }, (_, index) => pool[index % pool.length]!);
}

const filters = process.argv.slice(2);
const askedFor = filters.flatMap((filter) => filter.match(/^(\d+)-/)?.[1] ?? []).map(Number);
const browser = await launchChromium();
let written = 0;
try {
  for (const count of askedFor.length > 0 ? askedFor : CROWDS) {
    const party = new Party(browser);
    await tour(party, {
      names: namesFor(count),
      async visit(screen, devices) {
        await setTimeout(REDRAW_MS);
        for (const [device, page] of Object.entries(devices)) {
          // The TV has one theme, and only the TV must show a hundred at once.
          const themes = device === 'tv' ? (['dark'] as const) : count > 30 ? [] : (['light', 'dark'] as const);
          for (const colorScheme of themes) {
            const name = `${count}-${screen}-${device}-${colorScheme}`;
            if (!filters.every((filter) => new RegExp(filter).test(name))) continue;
            await page.emulateMedia({ colorScheme });
            await page.locator('.loading').first().waitFor({ state: 'detached' });
            await page.screenshot({ path: join(ROOT, 'screenshots', `${name}.png`), animations: 'disabled' });
            written++;
          }
        }
      },
    }).finally(() => party.close());
  }
} finally {
  await browser.close();
}
console.log(`Wrote ${written} pictures to screenshots/.`);
