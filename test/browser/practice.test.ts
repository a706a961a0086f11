import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { wordsOn } from '../support/boggle.ts';
import { readBoard, typeWord } from '../support/boggle-page.ts';
import { accessibilityProblems, button, createRoom, joinRoom, startMatch, test, textbox } from '../support/browser.ts';
import { lexicon } from '../support/lexicon.ts';
import type { Party } from '../support/party.ts';
import { guests, heading } from '../support/room-page.ts';
import { must } from '../support/table.ts';
import { sees } from './senses.ts';

const NARROW = { viewport: { width: 320, height: 640 }, reducedMotion: 'reduce' } as const;

async function expectUsable(page: Page) {
  expect(await accessibilityProblems(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
}

/** Bo hosts from a script, and Ann joins on a small phone. */
async function playWithBo(party: Party, game: string, settings: object) {
  const ann = await party.phone(NARROW);
  const [bo] = await guests(party, null, ['Bo']);
  must(await bo!.send({ type: 'choose', game, settings }));
  await joinRoom(ann, bo!.state.room!.code, 'Ann');
  await bo!.until(({ room }) => room?.members.length === 2);
  must(await bo!.send({ type: 'start' }));
  await party.leap(3000);
  await bo!.until(({ room }) => room?.match?.phase === 'playing');
  return { ann, bo: bo! };
}

test('a Boggle board is searched on with hints, and its share reaches the record', async ({ party }) => {
  const ann = await party.phone(NARROW);
  await createRoom(ann, 'Ann');
  await startMatch(ann);
  await party.leap(3000);
  const onBoard = wordsOn(await readBoard(ann)).map(({ word }) => word);
  const common = onBoard.filter(
    (word) => lexicon.commonness(word) >= 0.5 && !lexicon.isOffensive(word) && !lexicon.isRude(word),
  );
  const hasAnagram = (word: string) => lexicon.anagrams(word).some((other) => other !== word && common.includes(other));
  const [first, second] = common.toSorted((a, b) => Number(hasAnagram(b)) - Number(hasAnagram(a)));
  await typeWord(ann, first!);
  await ann.getByRole('list', { name: 'Your words' }).getByText(first!).waitFor();
  await party.leap(181_000);
  await party.leap(15_000);
  await ann.getByText('Wins with no opponent').waitFor();
  const whole = Number(/1 of (\d+)/.exec((await ann.getByText('of the common words').textContent())!)![1]);
  if (hasAnagram(first!))
    await ann
      .getByRole('list', { name: /^Missed: / })
      .first()
      .waitFor();
  expect(await ann.getByRole('list', { name: /missed words/i }).count()).toBe(0);
  await expectUsable(ann);

  await button(ann, 'Keep searching').click();
  await heading(ann, `${whole - 1} words left`).waitFor();
  await typeWord(ann, first!);
  await sees(ann, 'Already found.');
  await typeWord(ann, second!.toUpperCase());
  await heading(ann, `${whole - 2} words left`).waitFor();
  await button(ann, 'Hint').click();
  await ann.reload();
  await heading(ann, `${whole - 2} words left`).waitFor();
  await ann.getByText(/^\d letters, starting with/).waitFor();
  await expectUsable(ann);
  while (await button(ann, 'Tell me more').isVisible()) await button(ann, 'Tell me more').click();
  await button(ann, 'Show the word').click();
  await heading(ann, `${whole - 3} words left`).waitFor();
  await ann.getByText(`2 of ${whole}.`).waitFor();
  await button(ann, 'Back to the review').click();

  await ann.locator('a[href*="/m/"]').first().click();
  await ann.locator('.records-player', { hasText: 'you' }).waitFor();
  await button(ann, 'Keep searching').click();
  await heading(ann, `${whole - 3} words left`).waitFor();
  await ann.locator('a.records-player').click();
  await ann.getByText('Show as a table').click();
  await ann.getByRole('cell', { name: `1/${whole}` }).waitFor();
  await expectUsable(ann);
});

test('a guest practises the word that she missed, in a room of her own', async ({ party }) => {
  const { ann, bo } = await playWithBo(party, 'hangman', { rounds: 1 });
  must(await bo.send({ type: 'endRound', round: bo.state.room!.match!.round }));
  const { word } = bo.state.room!.match!.result!.review as { word: string };
  await party.leap(15_000);
  await ann.getByRole('region', { name: 'Words that you missed' }).getByText(word, { exact: true }).waitFor();
  await expectUsable(ann);
  await button(ann, 'Practise this word').click();
  await sees(ann, /\b1 word\b/);
  expect(ann.url()).not.toContain(bo.state.room!.code);
  await startMatch(ann);
  await party.leap(3000);
  for (const letter of new Set(word)) await button(ann, new RegExp(`^${letter}$`, 'i')).click();
  await party.leap(15_000);
  await ann.getByText('Wins with no opponent').waitFor();
});

test('a Nim position is played again from before the slip', async ({ party }) => {
  const { ann, bo } = await playWithBo(party, 'nim', { rows: [1, 2], lastStick: 'wins', limit: null });
  must(await bo.move({ row: 1, take: 1 }));
  await ann.locator('.nim-row').nth(1).locator('.nim-stick').first().tap();
  await button(ann, 'One stick more').tap();
  await button(ann, 'Take 2 from row 2').tap();
  await bo.until(({ room }) => room?.match?.finished === true);
  await party.leap(15_000);
  await button(ann, 'Play on from before this slip').waitFor();
  await expectUsable(ann);
  await button(ann, 'Play on from before this slip').click();
  await ann.waitForURL((url) => url.pathname.includes('/r/') && !url.pathname.includes(bo.state.room!.code));
  await party.leap(3000);
  await ann.locator('.nim-headline', { hasText: 'Your turn' }).waitFor();
  expect(await ann.locator('.nim-stick').count()).toBe(3);
});

test('a synonym that was right in the lesson is right when the missed word is practised', async ({ party }) => {
  const ann = await party.phone();
  const token = newToken();
  const bo = new ParlorClient({ url: party.url, token });
  onTestFinished(() => bo.close());
  const { code } = must(await bo.create());
  must(await bo.join({ code, as: 'player', name: 'Bo' }));
  const words = ['zarqo', 'blinvut'];
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const body = JSON.stringify({ entries: words.map((word) => ({ word, clue: 'car' })) });
  must(await (await fetch(`${party.url}api/rooms/${code}/words`, { method: 'PUT', headers, body })).json());
  must(await bo.send({ type: 'choose', game: 'scramble', settings: { source: 'list', recall: true, rounds: 1 } }));
  await joinRoom(ann, code, 'Ann');
  await bo.until(({ room }) => room?.members.length === 2);
  must(await bo.send({ type: 'start' }));
  await party.leap(3000);
  await bo.until(({ room }) => room?.match?.phase === 'playing');
  must(await bo.send({ type: 'endRound', round: bo.state.room!.match!.round }));
  const asked = (bo.state.room!.match!.result!.review as { word: string }).word.toLowerCase();
  await party.leap(15_000);
  await button(ann, 'Practise this word').click();
  await sees(ann, '1 entry');
  await startMatch(ann);
  await party.leap(3000);
  await textbox(ann, 'Your guess').fill(words.find((word) => word !== asked)!);
  await ann.keyboard.press('Enter');
  await party.leap(15_000);
  await ann.getByText('Wins with no opponent').waitFor();
});
