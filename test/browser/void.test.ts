import { expect, onTestFinished, vi } from 'vitest';
import boggle from '../../games/boggle/server/index.ts';
import { dice } from '../support/boggle-page.ts';
import { accessibilityProblems, button, createRoom, startMatch, test } from '../support/browser.ts';

test('when a game throws, the page says so and the next match plays', async ({ party }) => {
  const ann = await party.phone();
  await createRoom(ann, 'Ann');
  const deal = vi.spyOn(boggle, 'deal').mockImplementationOnce(() => {
    throw new Error('A bug, on purpose.');
  });
  onTestFinished(() => deal.mockRestore());
  await startMatch(ann);
  await party.leap(3000);
  await ann.locator('.toast', { hasText: 'Something went wrong in Boggle' }).waitFor();
  await button(ann, 'Start').waitFor();
  expect(await accessibilityProblems(ann)).toEqual([]);

  await startMatch(ann);
  await party.leap(3000);
  await dice(ann).first().waitFor();
});
