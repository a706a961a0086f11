import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { readBoard, typeWord, yourWords } from '../support/boggle-page.ts';
import { accessibilityProblems, button, createRoom, joinRoom, startMatch, test, textbox } from '../support/browser.ts';
import { FakeClock } from '../support/clock.ts';
import { clumsyPhone, drum, middleOf } from '../support/clumsy.ts';
import type { Party } from '../support/party.ts';
import { guests, heading, menu, wordsOn } from '../support/room-page.ts';
import { must } from '../support/table.ts';
import { sees } from './senses.ts';

const SMALL = { viewport: { width: 320, height: 568 } };

/** Ann hosts without a browser, and time stands still until it is passed. */
async function hostedRoom(party: Party) {
  const clock = new FakeClock();
  await party.serve({ clock });
  const [host] = await guests(party, null, ['Ann']);
  const round = () => host!.state.room!.match!.round;
  return {
    host: host!,
    code: host!.state.room!.code,
    order: async (type: 'pause' | 'resume') => must(await host!.send({ type })),
    end: async (type: 'endRound' | 'endMatch' | 'skip') => must(await host!.send({ type, round: round() })),
    async play(game?: string, settings?: Record<string, unknown>) {
      if (game) must(await host!.send({ type: 'choose', game, settings }));
      must(await host!.send({ type: 'start' }));
      await clock.jump(3000);
      await host!.until(({ room }) => room?.match?.phase === 'playing');
    },
  };
}

test('a double tap turns away one guest, adds words once and removes one entry', async ({ party }) => {
  const ann = await party.phone({ guarded: true });
  const code = await createRoom(ann, 'Ann');
  await ann.getByRole('radio', { name: 'Scramble' }).check();
  await heading(ann, 'Scramble').waitFor();
  await ann.getByText('Settings', { exact: true }).click();
  await ann.getByRole('radio', { name: 'My list' }).check();
  await textbox(ann, 'Paste or type words').fill('aaaa, aaab, aaac');
  await button(ann, 'Add words').dblclick();
  const remove = button(ann, 'Remove aaaa');
  await drum(ann, await middleOf(remove), () => button(ann, 'Undo').waitFor());
  expect(await ann.getByRole('list', { name: 'Entries' }).getByRole('listitem').count()).toBe(2);
  expect(await ann.getByRole('list', { name: 'Skipped' }).count()).toBe(0);

  // The second tap on Menu lands outside the menu, which would close it.
  await drum(ann, await middleOf(button(ann, 'Menu')), () => ann.getByRole('dialog').waitFor(), { more: 2 });
  await ann.getByRole('switch', { name: 'Approve newcomers' }).click();
  await ann.keyboard.press('Escape');
  for (const name of ['Bo', 'Cy', 'Di']) {
    await joinRoom(await party.phone(), code, name);
    await button(ann, `Turn away ${name}`).waitFor();
  }
  const turnAway = button(ann, 'Turn away Bo');
  await drum(ann, await middleOf(turnAway), () => turnAway.waitFor({ state: 'detached' }));
  expect(await ann.locator('.knocks bdi').allTextContents()).toEqual(['Cy', 'Di']);

  // Whoever never stops tapping gets through in the end. At the top of the page, Di's row takes the place of Cy's.
  await middleOf(button(ann, 'Turn away Cy'));
  await ann.evaluate(() => scrollTo(0, 0));
  const gone = () => button(ann, 'Turn away Di').waitFor({ state: 'detached' });
  await drum(ann, await middleOf(button(ann, 'Turn away Cy')), gone, { patienceMs: Infinity });
});

test('the guard holds back neither play nor a keyboard', async ({ party }) => {
  const { code, play, end } = await hostedRoom(party);
  const bo = await party.phone({ guarded: true });
  await joinRoom(bo, code, 'Bo');
  // With the page's timeouts stopped, whatever the guard takes hold of stays held.
  await button(bo, 'Menu').click({ trial: true });
  await bo.evaluate(() => {
    const { setTimeout: real } = window;
    Object.assign(window, { setTimeout: (run: () => void, ms: number) => (ms === 400 ? 0 : real(run, ms)) });
  });
  await play('hangman');
  await button(bo, 'z').tap();
  await button(bo, /^z, /).waitFor();
  await end('endMatch');
  await play('nim');
  await button(bo, /^Row 3/).waitFor();
  expect(await bo.locator('.nim-row[data-settling]').count()).toBe(0);

  await button(bo, 'Menu').press('Enter');
  await button(bo, 'Close').and(bo.locator('[data-settling]')).press('Enter');
  await bo.getByRole('dialog').waitFor({ state: 'detached' });
});

test('a key that its styles moved before the finger came down takes the tap', async ({ party }) => {
  const { code, play } = await hostedRoom(party);
  const bo = await party.phone({ guarded: true });
  await joinRoom(bo, code, 'Bo');
  await play('hangman');
  const { x, y } = await middleOf(button(bo, 'z'));
  // In one task: a late layout, as old browsers have, and then a change to the page while the finger is down.
  const held = await button(bo, 'z').evaluate(
    async (key, { x, y }) => {
      key.style.translate = '0 -100px';
      key.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, clientX: x, clientY: y - 100 }));
      document.body.append('');
      await Promise.resolve();
      return key.hasAttribute('data-settling');
    },
    { x, y },
  );
  expect(held).toBe(false);
});

test('a pause hides what is half done and gives it back, in every game', async ({ party }) => {
  const { host, code, play, order, end } = await hostedRoom(party);
  const bo = await party.laptop();
  await joinRoom(bo, code, 'Bo');
  const halfDone: Record<string, (page: Page) => Promise<unknown>> = {
    async boggle(page) {
      await button(page, 'Turn').click();
      await textbox(page, 'Word').fill('ab');
    },
    async hangman(page) {
      await button(page, 'Solve').click();
      await textbox(page, 'The whole word').fill('ab');
    },
    async scramble(page) {
      await button(page, 'Shuffle').click();
      await page.getByRole('group', { name: 'Tiles' }).getByRole('button').first().click();
    },
    async nim(page) {
      must(await host.move({ row: 3, take: 1 }));
      await button(page, 'Row 3: 6 sticks').click();
      await button(page, 'Take 1 from row 3').waitFor();
    },
  };
  const shown = async () => ({
    stage: (await bo.getByRole('main').ariaSnapshot()).replace(/^.*timer.*$/gm, ''),
    focus: await bo.evaluate(() => document.activeElement?.ariaLabel),
  });
  for (const [game, begin] of Object.entries(halfDone)) {
    await play(game);
    await begin(bo);
    const before = await shown();
    await order('pause');
    await heading(bo, 'Paused').waitFor();
    expect(await bo.locator('.round-frame *:visible').count(), game).toBe(0);
    await bo.keyboard.type('e');
    await order('resume');
    await expect.poll(shown, { message: game }).toEqual(before);
    await end('endMatch');
  }

  // Here any letter is a guess.
  await play('hangman');
  await button(bo, 'e').waitFor();
  await order('pause');
  await heading(bo, 'Paused').waitFor();
  await bo.keyboard.type('e');
  await order('resume');
  await button(bo, 'z').click();
  await button(bo, /^z, /).waitFor();
  expect(await button(bo, 'e').count()).toBe(1);
});

test('words entered offline count after a pause and a reload, and those that do not are named', async ({ party }) => {
  const { code, play, order, end } = await hostedRoom(party);
  const { page: bo, goOffline, goOnline, reopen } = await clumsyPhone(party, SMALL);
  await joinRoom(bo, code, 'Bo');
  await play('boggle');
  const board = await readBoard(bo);
  const [first, second, third] = wordsOn(board);
  const snake = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9].map((die) => board[die]!.replace('q', 'qu')).join('');

  await goOffline();
  for (const word of [snake, first!]) await typeWord(bo, word);
  await order('pause');
  await goOnline();
  await heading(bo, 'Paused').waitFor();
  await bo.reload();
  await heading(bo, 'Paused').waitFor();
  await order('resume');
  await expect.poll(() => yourWords(bo)).toEqual([first]);
  await sees(bo, `Did not count: ${snake}. Not in the dictionary.`);
  expect(await accessibilityProblems(bo)).toEqual([]);
  await button(bo, 'Dismiss').click();

  await goOffline();
  for (const word of [second!, third!]) await typeWord(bo, word);
  await end('endRound');
  await reopen();
  await sees(bo, `Did not count: ${second}, ${third}. The round was over.`);
  expect(await bo.getByText(snake).count()).toBe(0);
  expect(await accessibilityProblems(bo)).toEqual([]);
});

test('whoever leaves while offline is gone once the line is back, unless they went back in', async ({ party }) => {
  const { host, code } = await hostedRoom(party);
  const { page: bo, goOffline, goOnline, reopen } = await clumsyPhone(party);
  const seated = (count: number) => host.until(({ room }) => room?.members.length === count);
  async function leaveOffline() {
    await seated(2);
    await goOffline();
    await menu(bo, 'Leave room');
    await sees(bo, 'as soon as the connection is back');
  }
  for (const comeBack of [goOnline, reopen]) {
    await joinRoom(bo, code, 'Bo');
    await leaveOffline();
    await comeBack();
    await seated(1);
  }

  await joinRoom(bo, code, 'Bo');
  await leaveOffline();
  await reopen(`r/${code}`);
  await heading(bo, '2 players').waitFor();
  await bo.goto('');
  await bo.goto(`r/${code}`);
  await heading(bo, '2 players').waitFor();
});

test('a player who is reading a replay stays in the room, and is called back', async ({ party }) => {
  const { host, code, play, end } = await hostedRoom(party);
  const bo = await party.phone(SMALL);
  await joinRoom(bo, code, 'Bo');
  const away = () => host.state.room!.members[1]!.away;
  await play('boggle');
  for (const reloads of [false, true]) {
    await end('endRound');
    await end('skip');
    await bo.getByRole('link', { name: 'Replay and share' }).click();
    await heading(bo, 'Results').waitFor();
    if (reloads) await bo.reload();
    await sees(bo, 'You will be called back');
    expect(await accessibilityProblems(bo)).toEqual([]);
    await expect.poll(away).toBe(false);
    await play();
    await textbox(bo, 'Word').waitFor();
  }

  await end('endRound');
  await end('skip');
  await bo.getByRole('link', { name: 'Replay and share' }).click();
  await bo.getByRole('link', { name: 'Parlor home' }).click();
  await expect.poll(away).toBe(true);
});

test('a phone retells a night before it names the champion, and playing it again asks first', async ({ party }) => {
  const { host, code, play, end } = await hostedRoom(party);
  const bo = await party.phone(SMALL);
  await joinRoom(bo, code, 'Bo');
  must(await host.send({ type: 'planNight', games: [{ game: 'boggle' }, { game: 'boggle' }] }));
  await bo.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  for (let game = 0; game < 2; game++) {
    await play();
    must(await host.move({ word: wordsOn(await readBoard(bo))[0] }));
    await end('endRound');
    await end('skip');
  }
  await heading(bo, 'Ann takes the lead').waitFor();
  expect(await bo.getByText('is the champion').count()).toBe(0);
  expect(await accessibilityProblems(bo)).toEqual([]);
  await party.leap(5000);
  await heading(bo, 'Ann is the champion!').waitFor();

  must(await host.send({ type: 'handOver', member: host.state.room!.members[1]!.id }));
  await button(bo, 'Play again').click();
  await heading(bo, 'Play the night again?').waitFor();
  expect(await accessibilityProblems(bo)).toEqual([]);
  await button(bo, 'Cancel').click();
  await button(bo, 'Lobby').click();
  await button(bo, 'Start').click();
  await heading(bo, 'Play the night again?').waitFor();
  expect(host.state.room!.night!.played).toBe(2);
  await button(bo, 'Start a new night').click();
  await host.until(({ room }) => room?.night?.played === 0);
});

test('a wake lock that was refused is asked for again at the next tap, and only until it is held', async ({
  party,
}) => {
  const ann = await party.phone();
  await ann.evaluate(() => {
    const { dataset } = document.documentElement;
    navigator.wakeLock.request = async () => {
      dataset.asked = `${dataset.asked ?? ''}x`;
      if (dataset.asked === 'x') throw new DOMException('No tap yet', 'NotAllowedError');
      return { released: false, release: async () => {} } as WakeLockSentinel;
    };
  });
  const asked = () => ann.locator('html').getAttribute('data-asked');
  await createRoom(ann, 'Ann');
  await expect.poll(asked).toBe('x');
  await startMatch(ann);
  await menu(ann);
  expect(await asked()).toBe('xx');
});
