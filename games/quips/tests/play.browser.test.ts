import { expect } from 'vitest';
import { sees } from '../../../test/browser/senses.ts';
import { button, test } from '../../../test/support/browser.ts';
import { pairPlaying } from '../../../test/support/game-pages.ts';

test('an answer that was sent before a restart still reaches the vote', async ({ party }) => {
  const { ann, bo } = await pairPlaying(party, 'Quips');
  await ann.getByRole('textbox').fill('A wet sock');
  await button(ann, 'Send').click();
  await sees(ann, 'Prompt 2 of 2');

  await party.stopServer();
  await party.serve();
  await Promise.all([ann.reload(), bo.reload()]);
  await sees(ann, 'Prompt 2 of 2');
  await sees(bo, 'Prompt 1 of 2');
  await ann.getByRole('textbox').fill('Two left boots');
  await button(ann, 'Send').click();
  await button(ann, 'Stop waiting').click();
  // The order of the duels is dealt, so time moves on until this one comes up.
  await expect
    .poll(
      async () => {
        await party.leap(2000);
        return bo.getByText('A wet sock').count();
      },
      { timeout: 20_000 },
    )
    .toBeGreaterThan(0);
});
