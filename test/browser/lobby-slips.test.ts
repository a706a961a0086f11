import { expect } from 'vitest';
import { readBoard, typeWord } from '../support/boggle-page.ts';
import { accessibilityProblems, button, createRoom, planNight, startMatch, test, textbox } from '../support/browser.ts';
import { guests, heading, menu, wordsOn } from '../support/room-page.ts';
import { namesInSight, sofaProblems } from '../support/sofa.ts';
import { sees } from './senses.ts';

test('the TV’s lobby shows whole names', async ({ party }) => {
  const tv = await party.tv();
  for (const [count, name] of [
    [10, 'Christopher'],
    [16, 'Mohammed'],
    [10, 'Maximilian Wunderlich'],
    [30, 'Christopher'],
  ] as const) {
    const names = Array.from({ length: count }, (_, at) => `${name} ${at}`);
    const [host] = await guests(party, null, names);
    await tv.goto(`r/${host.state.room.code}/tv`);
    await sees(tv, `${count} players`);
    await expect.poll(async () => (await tv.evaluate(namesInSight)).sort()).toEqual(names.sort());
    expect(await tv.evaluate(sofaProblems)).toEqual([]);
  }
});

test('a team sees one figure, added time covers nothing, and a shuffle in mid-night asks', async ({ party }) => {
  const [ann, tv] = [await party.phone(), await party.tv()];
  const code = await createRoom(ann, 'Ann');
  await tv.goto(`r/${code}/tv`);
  await guests(party, code, ['Bo', 'Cy', 'Di']);
  await planNight(ann, ['Scramble', 'Boggle']);
  await ann.locator('.teams').getByRole('radio', { name: '2' }).check();
  await button(ann, 'Shuffle the teams').click();
  expect(await ann.getByRole('dialog').count()).toBe(0);
  await startMatch(ann);
  await party.leap(3000);
  await menu(ann);
  await sees(ann, 'Turned off, it counts from the next.');
  await button(ann, 'End the round').click();
  await button(ann, 'End the round').last().click();
  await menu(ann, 'End the match', 'End the match');
  await button(ann, 'Lobby').click();
  await button(ann, 'Shuffle the teams').click();
  await sees(ann, 'The points so far stay with each team’s colour');
  await button(ann, 'Cancel').click();

  await ann.getByRole('radio', { name: 'One game' }).click();
  await ann.getByRole('dialog').getByRole('button').last().click();
  await ann.getByRole('radio', { name: 'Boggle' }).check();
  await startMatch(ann);
  await party.leap(3000);
  await typeWord(
    ann,
    wordsOn(await readBoard(ann)).find(({ length }) => length <= 4),
  );
  await sees(ann, '0.5 points per player');
  await menu(ann, '30 seconds');
  for (const page of [ann, tv]) {
    await heading(page, 'Boggle +30 seconds').waitFor();
    expect(await page.locator('.toast', { hasText: 'seconds' }).count()).toBe(0);
  }
});

test('Boggle together without a star gets no crown, and says how far they got', async ({ party }) => {
  const ann = await party.phone();
  const [host] = await guests(party, null, ['Bo']);
  await textbox(ann, 'Your name').fill('Ann');
  await textbox(ann, 'Room code').fill(host.state.room.code);
  await button(ann, 'Join').click();
  await host.until(({ room }) => room.members.length === 2);
  await host.send({ type: 'choose', game: 'boggle', settings: { scoring: 'together' } });
  await host.send({ type: 'start' });
  await party.leap(3000);
  await typeWord(
    ann,
    wordsOn(await readBoard(ann)).find(({ length }) => length <= 4),
  );
  await sees(ann, '+1');
  await party.leap(181_000);
  await host.until(({ room }) => room.match.result);
  await party.leap(120_000);
  await ann
    .locator('.finale')
    .getByText(/^1 point and 0 of 3 stars\. \d+ more/)
    .waitFor();
  expect(await ann.locator('.podium :is(.podium-place > svg, i)').count()).toBe(0);
  expect(await accessibilityProblems(ann)).toEqual([]);
});

test('a device that was signed out from elsewhere goes on as a guest, on any screen', async ({ party }) => {
  const page = await party.phone();
  const post = async (path: string, token: string, body: object) => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    return (
      await fetch(`${party.url}api/account/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })
    ).json();
  };
  const account = { name: 'Ann', password: 'correct horse' };
  await post('claim', 'a'.repeat(32), account);
  for (const [path, press, arrival] of [
    ['', 'Play someone', /\/r\//],
    ['daily', /^Play/, /\/r\//],
    ['lists', null, /lists/],
  ] as const) {
    const { token } = await post('sign-in', 'b'.repeat(32), account);
    await page.evaluate((token) => {
      localStorage.setItem('parlor.token', token);
      localStorage.setItem('parlor.name', 'Ann');
      sessionStorage.clear();
    }, token);
    if (press) {
      await page.goto(path);
      await button(page, press).first().waitFor();
    }
    expect(await post('sign-out', token, { everywhere: true })).toMatchObject({ ok: true });
    await (press ? button(page, press).first().click() : page.goto(path));
    await page.locator('.toast', { hasText: 'you are a guest here' }).waitFor();
    await page.waitForURL(arrival);
    expect(await page.evaluate(() => localStorage.getItem('parlor.token'))).not.toBe(token);
  }
  await sees(page, 'Only this browser can open these lists.');
});
