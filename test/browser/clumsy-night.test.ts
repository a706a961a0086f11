// A host who drums on the screen, reloads and loses the line around every change of phase, through a night of all games.

import fc from 'fast-check';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { NimView } from '../../games/nim/info.ts';
import { button, joinRoom, test } from '../support/browser.ts';
import { FakeClock } from '../support/clock.ts';
import { clumsyPhone, drum, middleOf } from '../support/clumsy.ts';
import { guests, heading, menu } from '../support/room-page.ts';
import { must } from '../support/table.ts';
import { MOVES } from './offline-moves.ts';
import { hears, sees } from './senses.ts';

/** Set CLUMSY_SEED to look further. */
const SEED = Number(process.env.CLUMSY_SEED ?? 1);
const GAMES = [
  { game: 'scramble', settings: { rounds: 1 } },
  { game: 'hangman', settings: { rounds: 1 } },
  { game: 'nim' },
  { game: 'boggle' },
  { game: 'bluff', settings: { rounds: 1 } },
  { game: 'categories', settings: { rounds: 1 } },
];
const FATES = ['reconnect', 'pause', 'reload', 'too late'];

const slip = fc.record({
  trouble: fc.constantFrom('none', 'reload', 'offline'),
  // Along the foot of the screen, where Skip, Next and Lobby come up.
  x: fc.integer({ min: 200, max: 320 }),
  everyMs: fc.integer({ min: 40, max: 160 }),
});
const [SCRIPT] = fc.sample(
  fc.record({
    fates: fc.shuffledSubarray(FATES, { minLength: FATES.length }),
    slips: fc.array(slip, { minLength: 3 * GAMES.length, maxLength: 3 * GAMES.length }),
  }),
  { seed: SEED, numRuns: 1, unbiased: true },
);

/** Each name with the last number in its row. */
async function pointsIn(page: Page, role: 'list' | 'table', name: string) {
  const table = page.getByRole(role, { name, exact: true });
  await table.waitFor();
  const rows = await table.locator('li, tbody tr').allInnerTexts();
  return Object.fromEntries(rows.map((row) => [row.match(/Ann|Bo/)![0], Number(row.match(/(\d+)\D*$/)![1])]));
}

test(`nothing irreversible happens unasked, and every table agrees (seed ${SEED})`, async ({ party }) => {
  const clock = new FakeClock();
  await party.serve({ clock, seed: String(SEED) });
  const { page: ann, goOffline, goOnline, reopen } = await clumsyPhone(party, { reducedMotion: 'reduce' });
  const [planner] = await guests(party, null, ['Planner']);
  const { code } = planner!.state.room!;
  must(await planner!.send({ type: 'planNight', games: GAMES }));
  await joinRoom(ann, code, 'Ann');
  await planner!.leave();
  const bo = (await guests(party, code, ['Bo']))[0]!;
  const match = () => bo.state.room!.match!;
  /** Answered only once Bo has heard of all that went before. */
  const catchUp = () => bo.send({ type: 'setPlaying', playing: true });

  async function pass(ms: number) {
    await party.leap(ms);
    await clock.jump(ms);
    await catchUp();
  }
  async function runOutClock() {
    const { phase } = match();
    while (match().phase === phase) {
      const until = match().until ?? (match().view as NimView).tables[0]!.deadline!;
      await pass(Math.max(500, until + match().clock.offset - clock.now()));
    }
  }
  const slips = [...SCRIPT!.slips];
  /** Brings on the next phase under a tapping finger, which is on the button that does so if there is one. */
  async function stumbleInto(phase: string, sign: () => Promise<unknown>, by?: string | RegExp) {
    const { trouble, x, everyMs } = slips.shift()!;
    if (trouble === 'reload') {
      await ann.reload();
      await ann.getByRole('main').getByRole('button').first().waitFor();
    }
    if (trouble === 'offline' && !(await ann.getByText('Reconnecting').isVisible())) await goOffline();
    const at = by ? await middleOf(button(ann, by)) : { x, y: 600 };
    const change = async () => {
      if (!by) await runOutClock();
      await goOnline();
      await sign();
    };
    await drum(ann, at, change, { everyMs });
    await catchUp();
    expect(match().phase, `${match().game}, with trouble: ${trouble}`).toBe(phase);
    expect(await ann.getByRole('dialog').count()).toBe(0);
  }

  const night = { Ann: 0, Bo: 0 };
  for (const [index, [game, { make, counted }]] of Object.entries(MOVES).entries()) {
    await stumbleInto('countdown', () => heading(ann, 'Get ready').waitFor(), /^(Start|Next: )/);
    await runOutClock();
    await ann.getByRole('main').getByRole('button').first().waitFor();

    const fate = SCRIPT!.fates[index % FATES.length];
    await goOffline();
    if (fate === 'pause') await menu(ann, 'Pause');
    await make(ann);
    if (fate === 'too late') slips[0] = { ...slips[0]!, trouble: 'offline' };
    else {
      await (fate === 'reload' ? reopen() : goOnline());
      if (fate === 'pause') await button(ann, 'Resume').click();
      await counted(ann);
      expect(await ann.getByText('Did not count').count()).toBe(0);
    }

    await stumbleInto('reveal', () => button(ann, 'Skip').waitFor());
    if (fate === 'too late') {
      await sees(ann, /Did not count: .+ The round was over\./);
      await button(ann, 'Dismiss').click();
    }
    const { id, seats, result } = match();
    const scored = Object.fromEntries(result!.scores.map(({ seat, points }) => [seats[seat]!.name, points]));
    await pass(Math.ceil((match().until! - match().since) * 0.9));
    await hears(ann, new RegExp(`^Round \\w+, with ${scored.Ann} point`));

    await stumbleInto('over', () => heading(ann, `${game} scores`).waitFor(), 'Skip');
    expect(await pointsIn(ann, 'list', 'Final scores')).toEqual(scored);
    for (const { name, rank, points } of seats) night[name as 'Ann' | 'Bo'] += points === 0 ? 1 : rank === 1 ? 10 : 7;
    expect(await pointsIn(ann, 'list', 'Scoreboard')).toEqual(night);
    const steps = await ann.locator('.podium-step').allInnerTexts();
    const best = Math.max(...Object.values(index === GAMES.length - 1 ? night : scored));
    expect(steps[0]).toMatch(new RegExp(`(^|\\D)${best} pt`));

    const review = await ann.locator('.review').textContent();
    expect(review).toMatch(/Bo|Nobody/);
    await ann.getByRole('link', { name: 'Replay and share' }).click();
    expect(await pointsIn(ann, 'table', 'Results')).toEqual(scored);
    expect(ann.url()).toContain(id);
    await expect.poll(() => ann.locator('.match-stage').textContent()).toBe(review);
    await ann.getByRole('link', { name: 'Back to room' }).click();
  }

  await drum(ann, await middleOf(button(ann, 'Play again')), () => heading(ann, 'Play the night again?').waitFor());
  await catchUp();
  expect(bo.state.room!.night!.played).toBe(GAMES.length);
});
