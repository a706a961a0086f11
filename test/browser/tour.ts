// Walks a party through every screen, with time standing still so that each can be looked at for as long as it takes.

import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import type { Page } from 'playwright-core';
import { solve } from '../../games/boggle/server/solver.ts';
import { MAX_TURNS_PLAYERS } from '../../games/hangman/rules.ts';
import { typeWord } from '../support/boggle-page.ts';
import { FakeClock } from '../support/clock.ts';
import { lexicon } from '../support/lexicon.ts';
import { button, createRoom, planNight, textbox } from '../support/pages.ts';
import type { Party } from '../support/party.ts';
import { translateLookUps } from '../support/pseudo.ts';

interface TourOptions {
  /** The first is the host, on a phone; the second has a laptop; the rest need no browser. */
  names: string[];
  /** For a page in another language than English: the devices’ locale, and what each English name is there. */
  language?: { locale: string; translate: Parameters<typeof translateLookUps>[1] };
  /** Is told each word that the games show, before a screen with it is visited. */
  onWords?(words: string[]): void;
  visit(screen: string, devices: Partial<Record<'phone' | 'laptop' | 'tv', Page>>): Promise<void>;
}

const SPELLINGS = ['dolphin', 'pyramid', 'volcano'];

const sorted = (letters: Iterable<string>) => [...letters].sort().join('');

export function stopTime(ahead: number) {
  const now = performance.now() + ahead;
  performance.now = () => now;
}

export async function tour(party: Party, { names, language, onWords, visit }: TourOptions) {
  const clock = new FakeClock();
  await party.serve({ clock, seed: 'tour', publicUrl: 'http://192.168.1.20:3000/', commandsPerSecond: 1000 });
  const device = { locale: language?.locale };
  const [phone, laptop, tv] = [await party.phone(device), await party.laptop(device), await party.tv(device)];
  if (language) for (const page of [phone, laptop, tv]) translateLookUps(page, language.translate);
  const all = { phone, laptop, tv };
  const clients: ParlorClient[] = [];
  async function connect(as: 'player' | 'watcher' | 'tv', name?: string) {
    const client = new ParlorClient({ url: party.url, token: newToken() });
    clients.push(client);
    void client.join({ code, as, name });
    await client.until(({ status }) => status !== 'joining');
    return client;
  }
  async function pass(ms: number) {
    await Promise.all([phone, laptop, tv].map((page) => page.evaluate(stopTime, ms)));
    await clock.jump(ms);
  }
  async function inDialog(screen: string, page: Page, opener: string | RegExp) {
    await button(page, opener).first().click();
    await page.getByRole('dialog').last().waitFor();
    await visit(screen, page === phone ? { phone } : { laptop });
    await page.keyboard.press('Escape');
  }

  await visit('home', { phone, laptop });
  const code = await createRoom(phone, names[0]!);
  onWords?.([code, ...SPELLINGS, 'practice', 'ice']);
  try {
    await tv.goto(`r/${code}/tv`);
    await laptop.goto(`r/${code}`);
    await textbox(laptop, 'Your name').fill(names[1]!);
    await visit('invitation', { laptop });
    await button(laptop, 'Join').click();
    await button(laptop, 'Menu').waitFor();
    const guests: ParlorClient[] = [];
    for (const name of names.slice(2)) guests.push(await connect('player', name));
    const observer = await connect('watcher', names[0]);
    observer.subscribe(({ room }) => {
      const review = room?.match?.result?.review as { word?: string } | undefined;
      if (review?.word) onWords?.([review.word]);
    });
    const match = () => observer.state.room!.match!;
    const reach = (phase: string) => observer.until(({ room }) => room?.match?.phase === phase);
    const passShare = (share: number) => pass(Math.ceil((match().until! - match().since) * share));
    await tv.getByText('1 watching').waitFor();
    await pass(0);

    await visit('lobby', all);
    await inDialog('menu', phone, 'Menu');
    await inDialog('how-to-play', laptop, 'How to play');
    await phone.getByRole('button', { name: 'Manage' }).nth(1).click();
    await textbox(phone, 'Name').waitFor();
    await visit('player', { phone });
    await phone.keyboard.press('Escape');
    await phone.getByText('Settings').click();
    await visit('settings', { phone });

    if (names.length <= MAX_TURNS_PLAYERS) {
      await phone.getByRole('radio', { name: 'Hangman' }).click();
      await phone.getByRole('heading', { name: 'Hangman' }).waitFor();
      await phone.getByText('Settings').click();
      for (const name of ['Fragments', 'Turns', 'A player', 'Balloons'])
        await phone.getByRole('radio', { name }).click();
      await button(phone, 'Start').click();
      await reach('countdown');
      await passShare(1);
      await textbox(phone, 'Your secret word').fill('practice');
      await visit('hangman-setting', all);
      await button(phone, 'Set the word').click();
      await textbox(laptop, 'Guess').fill('ice');
      await visit('hangman-turns', all);
      for (const name of ['Menu', 'End the match', 'End the match']) await button(phone, name).last().click();
    }

    await planNight(phone, ['Scramble', 'Hangman', 'Nim', 'Boggle']);
    await laptop.getByRole('list', { name: 'Line-up' }).waitFor();
    await visit('night', all);
    await inDialog('night-game', phone, 'Change game 1');
    await button(phone, 'Change game 1').click();
    await phone.getByRole('radio', { name: 'My list' }).click();
    await textbox(phone, 'Paste or type words').fill([...SPELLINGS, 'Volcano'].join(', '));
    await button(phone, 'Add words').click();
    await phone.getByRole('list', { name: 'Entries' }).scrollIntoViewIfNeeded();
    await visit('word-list', { phone });
    await phone.keyboard.press('Escape');

    const plays: Record<string, () => Promise<unknown>> = {
      async boggle() {
        const words = solve((match().view as { board: string }).board, lexicon.board.all, 3).map(({ word }) => word);
        onWords?.(words);
        const some = (from: number, count: number) => words.filter((_, at) => (at + from) % 7 === 0).slice(0, count);
        for (const word of some(0, 5)) await typeWord(phone, word);
        for (const word of [...some(0, 1), ...some(1, 3)]) await typeWord(laptop, word);
        await Promise.all(
          guests.flatMap((guest, at) => some(2 + (at % 4), at % 7).map((word) => guest.move({ word }))),
        );
      },
      async hangman() {
        for (const letter of 'eatos') await phone.keyboard.press(letter);
        for (const letter of 'ir') await laptop.keyboard.press(letter);
        await Promise.all(guests.map((guest, at) => guest.move({ type: 'guess', text: 'eatosinr'[at % 8] })));
      },
      async scramble() {
        const wrong = sorted((match().view as { letters: string[] }).letters);
        const right = SPELLINGS.find((word) => sorted(word) === wrong)!;
        await textbox(laptop, 'Your guess').fill(right);
        await button(laptop, 'Guess').click();
        await textbox(phone, 'Your guess').fill(right.slice(0, 2) + sorted(right.slice(2)));
        await button(phone, 'Guess').click();
        await phone.getByRole('list', { name: 'Your guesses' }).waitFor();
        await textbox(phone, 'Your guess').fill(right.slice(0, 3));
        await Promise.all(guests.map((guest, at) => at % 3 && guest.move({ guess: at % 2 ? wrong : right })));
      },
      nim: () => Promise.all(guests.map((guest) => guest.move({ row: 3, take: 2 }))),
    };

    for (const [index, { game }] of observer.state.room!.night!.games.entries()) {
      await button(phone, /^(Start|Next: )/).click();
      await reach('countdown');
      if (index === 0) await visit('countdown', all);
      await passShare(1);
      await reach('playing');
      await phone.getByText('Get ready').first().waitFor({ state: 'hidden' });
      await laptop.getByText('Get ready').first().waitFor({ state: 'hidden' });
      await pass(4000);
      await plays[game]!();
      await visit(`${game}-round`, all);
      if (index === 0) {
        await inDialog('controls', phone, 'Menu');
        await button(phone, 'Menu').click();
        await button(phone, 'Pause').click();
        await tv.getByRole('img', { name: 'Paused' }).waitFor();
        await visit('paused', all);
        await button(phone, 'Resume').click();
        await observer.until(({ room }) => room?.match?.view);
      }
      // Every clock runs out in the end.
      const playOn = async (phase: string) => {
        while (match().phase !== phase) {
          if (match().phase === 'over') throw new Error(`Time leapt over the ${phase} of ${game}.`);
          const { until, clock: matchClock } = match();
          await pass(until === null ? 30_000 : Math.max(500, until + matchClock.offset - clock.now()));
          // A vote is the one command of a spectator's that the room answers, after all that went before it.
          await observer.send({ type: 'vote', round: match().round + 100, item: 0 });
        }
      };
      await playOn('reveal');
      await passShare(0.45);
      await visit(`${game}-reveal`, all);
      await passShare(0.45);
      await visit(`${game}-revealed`, all);
      await playOn('over');
      if (!observer.state.room!.night!.games[index + 1]) {
        await tv.getByRole('list', { name: 'The night so far' }).waitFor();
        await pass(12_000);
      }
      await tv.getByRole('list', { name: 'Scoreboard' }).waitFor();
      await visit(observer.state.room!.night!.games[index + 1] ? `${game}-podium` : 'champion', all);
    }

    const pages = {
      'unknown-room': 'r/ZZZZZ',
      match: `m/${match().id}`,
      profile: `p/${observer.state.room!.hostId}`,
      leaderboards: 'leaderboards',
      lists: 'lists',
      account: 'account',
      admin: 'admin',
    };
    await button(phone, 'Lobby').click();
    await phone.getByRole('button', { name: 'Manage' }).nth(1).click();
    await button(phone, 'Remove').click();
    await visit('confirm', { phone });
    await button(phone, 'Remove').last().click();
    await laptop.getByRole('heading', { name: 'You were removed' }).waitFor();
    await visit('removed', { laptop });
    await laptop.evaluate(() => localStorage.clear());
    await laptop.context().clearCookies();
    await laptop.reload();
    await textbox(laptop, 'Your name').fill(names[1]!);
    await button(laptop, 'Join').click();
    await phone.getByRole('heading', { name: 'At the door' }).waitFor();
    await visit('knocking', { phone, laptop });

    for (const [screen, path] of Object.entries(pages)) {
      await Promise.all([phone.goto(path), laptop.goto(path)]);
      await Promise.all([phone, laptop].map((page) => page.getByRole('heading', { level: 1 }).waitFor()));
      await visit(screen, { phone, laptop });
    }
  } finally {
    for (const client of clients) client.close();
  }
}
