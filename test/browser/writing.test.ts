import { expect } from 'vitest';
import { accessibilityProblems, test } from '../support/browser.ts';
import { leftBehind, overflowingText } from '../support/pseudo.ts';
import { sofaProblems } from '../support/sofa.ts';
import { writingTour } from './writing-tour.ts';

const NAMES = ['Bo', 'Cyrus', 'Dimitra', 'Eve', 'Farid', 'Gwendolyn', 'Hal', 'Ines', 'Maximilian'];

function scrollsSideways() {
  return [document.documentElement, ...document.querySelectorAll('.stage')].some(
    ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth,
  );
}

test('ten people play Bluff and Categories on small phones and a TV', async ({ party }) => {
  const problems: string[] = [];
  const data: string[] = [];
  await writingTour(
    party,
    NAMES,
    async (screen, { phone, tv }) => {
      const note = (found: string[]) => problems.push(...found.map((problem) => `${screen}: ${problem}`));
      for (const page of [phone, tv].filter((each) => each !== undefined)) {
        note([...(await leftBehind(page, data)), ...(await page.evaluate(overflowingText))]);
      }
      if (/lobby|finale/.test(screen)) return;
      if (phone) note(await accessibilityProblems(phone));
      if (await phone?.evaluate(scrollsSideways)) note(['scrolls sideways']);
      if (tv) note(await tv.evaluate(sofaProblems));
      if (tv && /unmasked|judging/.test(screen)) note(await accessibilityProblems(tv));
    },
    (words) => data.push(...words),
  );
  expect(problems).toEqual([]);
});
