import { expect } from 'vitest';
import { button, createRoom, planNight, test } from '../support/browser.ts';
import { FakeClock } from '../support/clock.ts';
import { guests, heading, menu } from '../support/room-page.ts';
import { MOVES } from './offline-moves.ts';

test('in each game of a night a move made offline shows as waiting and counts once, and reloads lose nothing', async ({
  party,
}) => {
  const clock = new FakeClock();
  await party.serve({ clock });
  const ann = await party.phone({ reducedMotion: 'reduce' });
  await guests(party, await createRoom(ann, 'Ann'), ['Bo']);
  async function outlastsReload(shown: () => Promise<unknown>) {
    await shown();
    await ann.reload();
    await shown();
  }

  await planNight(ann, ['Scramble', 'Hangman', 'Nim', 'Boggle']);
  await outlastsReload(() => button(ann, 'Change game 4').waitFor());
  for (const [game, { make, counted }] of Object.entries(MOVES).slice(0, 4)) {
    await button(ann, /^(Start|Next: )/).click();
    await outlastsReload(() => heading(ann, 'Get ready').waitFor());
    await clock.jump(3000);
    await ann.getByRole('main').getByRole('button').first().waitFor();

    await party.stopServer();
    const notice = (await ann.getByText('Reconnecting').boundingBox())!;
    const timer = (await ann.getByRole('timer').boundingBox())!;
    expect(notice.x + notice.width, `the notice leaves ${game}’s clock in view`).toBeLessThan(timer.x);
    await make(ann);
    await party.serve();
    await outlastsReload(() => counted(ann));

    await menu(ann, 'End the round', 'End the round');
    await outlastsReload(() => button(ann, 'Skip').waitFor());
    if (await ann.getByText('Next round coming up').isVisible()) await menu(ann, 'End the match', 'End the match');
    else await button(ann, 'Skip').click();
    await outlastsReload(() => heading(ann, `${game} scores`).waitFor());
  }
  await heading(ann, 'Ann is the champion!').waitFor();
});
