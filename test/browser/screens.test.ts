import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { PSEUDO } from '../../scripts/messages/pseudo.ts';
import { accessibilityProblems, test } from '../support/browser.ts';
import { built } from '../support/build.ts';
import { DEVICES } from '../support/party.ts';
import { leftBehind, overflowingText, padded } from '../support/pseudo.ts';
import { sofaProblems } from '../support/sofa.ts';
import { tour } from './tour.ts';

const MARKUP = '<img src=x onerror=f()>';

const NAMES = [MARKUP, MARKUP, 'WWWWWWWWWWWWWWWWWWWWWWWW'];

/** These show nothing that another screen of the tour does not. */
const REPEATS = /-reveal$|^(hangman|nim)-podium$/;

const SQUEEZES = [
  { name: '320 px', width: 320, height: 568, text: '' },
  { name: 'on its side', width: 568, height: 320, text: '' },
  { name: '200% text', width: 360, height: 640, text: '200%' },
];

async function squeezeProblems(phone: Page) {
  const problems: string[] = [];
  for (const { name, width, height, text } of SQUEEZES) {
    await phone.setViewportSize({ width, height });
    const wide = await phone.evaluate((fontSize) => {
      document.documentElement.style.fontSize = fontSize;
      const boxes = [...document.querySelectorAll('html, dialog, .stage')];
      const found = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.tagName);
      document.documentElement.style.fontSize = '';
      return found;
    }, text);
    problems.push(...wide.map((box) => `${name}: ${box} is too wide`));
    if (width === 320) problems.push(...(await phone.evaluate(overflowingText)));
  }
  await phone.setViewportSize(DEVICES.phone.viewport);
  return problems;
}

// In the pseudo-language: what fits there fits in English, and one tour is all that CI has time for.
test('every screen is translated, passes axe in both themes, fits its device, and shows a name as text', async ({
  party,
}) => {
  await built('pseudo');
  const problems: string[] = [];
  const data = [...NAMES];
  const named = new Set<string>();
  await tour(party, {
    names: NAMES,
    language: { locale: PSEUDO, translate: padded },
    onWords: (words) => data.push(...words),
    async visit(screen, { phone, laptop, tv }) {
      if (REPEATS.test(screen)) return;
      const note = (found: string[]) => problems.push(...found.map((problem) => `${screen}: ${problem}`));
      for (const page of [phone, laptop, tv].filter((each) => each !== undefined)) {
        await page.locator('.loading').first().waitFor({ state: 'detached' });
        const [images, text] = await page.evaluate(
          () => [document.querySelectorAll('img:not(.qr)').length, document.body.textContent] as const,
        );
        if (images > 0) note(['a name became an element']);
        if (text.includes(MARKUP)) named.add(screen);
        note(await leftBehind(page, data));
      }
      // The host's phone is light and the guest's laptop dark, so a screen that both show is checked once in each.
      const themed = { light: phone ?? laptop!, dark: laptop ?? phone! };
      for (const colorScheme of ['light', 'dark'] as const) {
        await themed[colorScheme].emulateMedia({ colorScheme });
        note(await accessibilityProblems(themed[colorScheme]));
      }
      if (phone) note(await squeezeProblems(phone));
      if (tv) note(await tv.evaluate(overflowingText));
      if (tv) note([...(await accessibilityProblems(tv)), ...(await tv.evaluate(sofaProblems))]);
    },
  });
  expect(problems).toEqual([]);
  expect([...named]).toEqual(expect.arrayContaining(['lobby', 'boggle-round', 'champion', 'knocking', 'leaderboards']));
});
