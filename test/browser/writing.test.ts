import { expect } from 'vitest';
import { accessibilityProblems, test } from '../support/browser.ts';
import { sofaProblems } from '../support/sofa.ts';
import { writingTour } from './writing-tour.ts';

const NAMES = ['Bo', 'Cyrus', 'Dimitra', 'Eve', 'Farid', 'Gwendolyn', 'Hal', 'Ines', 'Maximilian'];

function scrollsSideways() {
  return [document.documentElement, ...document.querySelectorAll('.stage')].some(
    ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth,
  );
}

test('ten people play Bluff and Categories on small phones and a TV', { timeout: 180_000 }, async ({ party }) => {
  await writingTour(party, NAMES, async (screen, { phone, tv }) => {
    if (/lobby|finale/.test(screen)) return;
    if (phone) {
      expect(await accessibilityProblems(phone), screen).toEqual([]);
      expect(await phone.evaluate(scrollsSideways), screen).toBe(false);
    }
    if (tv) expect(await tv.evaluate(sofaProblems), screen).toEqual([]);
    if (tv && /unmasked|judging/.test(screen)) expect(await accessibilityProblems(tv), screen).toEqual([]);
  });
});
