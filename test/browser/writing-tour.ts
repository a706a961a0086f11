// A round of Bluff and one of Categories, with a host on a small phone, a spectator and a TV, and time standing still.
// The host and the TV read the pseudo-language.

import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import type { MatchView } from '@parlor/shared/room';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { BluffTypes } from '../../games/bluff/info.ts';
import { planReveal } from '../../games/bluff/reveal.ts';
import type { CategoriesTypes } from '../../games/categories/info.ts';
import { FakeClock } from '../support/clock.ts';
import { button, createRoom, startMatch, textbox, watchRoom } from '../support/pages.ts';
import type { Party } from '../support/party.ts';
import { pseudoDevices } from '../support/pseudo.ts';
import { must } from '../support/table.ts';
import { hears, sees } from './senses.ts';
import { stopTime } from './tour.ts';

const BLUFFS = [
  'A small hat for a horse.',
  'the noise that a fridge makes at night',
  'To sneeze politely',
  'a Victorian instrument for measuring the disappointment of aunts at weddings, fetes and christenings',
  'a kind of Belgian pancake',
  'the fear of being followed by geese',
  '<b>a knot</b> used by sailors',
];
const PLACES = ['', 'in Peru', 'on Sundays', 'in winter'];
const ENDINGS = ['ana', 'ingleton', 'orridge with extra marmalade and toast', 'ox', 'ANA', 'umble', 'illy', 'arrot'];
/** The share of a reveal in which its scenes play. */
const UNFOLDING = 0.85;

type Visit = (screen: string, devices: { phone?: Page; fan?: Page; tv?: Page }) => Promise<void>;

export async function writingTour(party: Party, names: string[], visit: Visit, onWords = (_: string[]) => {}) {
  const clock = new FakeClock();
  const { phone, tv } = await pseudoDevices(party, { clock, seed: 'writing', commandsPerSecond: 1000 });
  const fan = await party.phone();
  const code = await createRoom(phone, 'Ann');
  await watchRoom(fan, code, 'Fan');
  await tv.goto(`r/${code}/tv`);
  const guests = names.map(() => new ParlorClient({ url: party.url, token: newToken() }));
  const everyone = (test: (match: MatchView<any>) => unknown) =>
    Promise.all(guests.map((guest) => guest.until(({ room }) => Boolean(room?.match && test(room.match)))));
  onWords([code, 'Ann', 'Fan', 'A smell at the zoo', ...names, ...BLUFFS, ...PLACES]);
  guests[0]!.subscribe(({ room }) => onWords([JSON.stringify(room?.match?.view ?? '')]));
  async function pass(ms: number) {
    await Promise.all([phone, fan, tv].map((page) => page.evaluate(stopTime, ms)));
    await clock.jump(ms);
  }
  async function begin() {
    await startMatch(phone);
    await everyone(({ phase }) => phase === 'countdown');
    await pass(3000);
    await everyone(({ view }) => view);
  }

  async function bluff() {
    const match = () => guests[0]!.state.room!.match as MatchView<BluffTypes>;
    await phone.getByRole('radio', { name: 'Bluff' }).check();
    await visit('bluff-lobby', { phone, tv });
    await begin();
    await hears(phone, `The word is ${match().view!.word}.`);
    for (const [at, guest] of guests.entries()) {
      const text = `${BLUFFS[at % BLUFFS.length]} ${PLACES[Math.floor(at / BLUFFS.length)]}`.slice(0, 100);
      must(await guest.move({ type: 'write', text }));
    }
    await textbox(phone, 'Make up what it means').fill('utter bullshit');
    await button(phone, 'Send').tap();
    await sees(phone, 'This room’s filter does not allow that.');
    await textbox(phone, 'Make up what it means').fill('A spoon for LEFT-handed bishops!');
    await visit('bluff-writing', { phone, tv });
    // Typed and never sent, it goes in as the clock runs out.
    await pass(60_600);
    await sees(tv, 'Which is the true meaning?');
    await everyone(({ view }) => view?.meanings);
    await button(fan, 'a spoon for left-handed bishops').tap();
    await sees(tv, '1 audience vote');
    await button(phone, 'Strike an answer').tap();
    await visit('bluff-striking', { phone });
    await button(phone, 'Strike “a small hat for a horse”').tap();
    await button(phone, 'Close').tap();
    await everyone(({ view }) => view.meanings.includes(null));
    for (const [at, guest] of guests.entries()) {
      const { choices } = guest.state.you!.own as BluffTypes['own'];
      const spoon = choices.find((item) => match().view!.meanings![item]!.includes('spoon'));
      must(await guest.move({ type: 'pick', item: (at % 3 < 2 ? spoon : null) ?? choices[at % choices.length] }));
    }
    await visit('bluff-choosing', { phone, fan, tv });
    await phone.locator('.ballot .written-card').first().tap();
    await everyone(({ result }) => result);

    const { since, until, result } = match();
    const scenes = planReveal(result!.review);
    let now = 0;
    async function goTo(at: number) {
      const next = Math.ceil(((at + 100) / scenes.at(-1)!.end) * UNFOLDING * (until! - since));
      await pass(next - now);
      now = next;
    }
    if (scenes[0]!.kind === 'rest') {
      await sees(tv, 'Nice try');
      await visit('bluff-rest', { tv });
    }
    await goTo(scenes.at(-2)!.authorsAt);
    await tv.locator('.bluff-stamp').waitFor();
    await hears(phone, 'was a bluff by');
    await visit('bluff-unmasked', { phone, tv });
    await button(phone, 'Strike an answer').tap();
    await button(phone, 'Strike “a spoon for left-handed bishops”').tap();
    await tv.getByText('a spoon for').first().waitFor({ state: 'detached' });
    await visit('bluff-struck-late', { phone, tv });
    await button(phone, 'Close').tap();
    await goTo(scenes.at(-1)!.authorsAt);
    await sees(tv, 'True!');
    await visit('bluff-truth', { tv });
    await goTo(scenes.at(-1)!.end);
    await phone.locator('.bluff-sheet').waitFor();
    await visit('bluff-review', { phone });
    await button(phone, /^Menu/).tap();
    await button(phone, 'End the match').tap();
    await button(phone, 'End the match').last().tap();
    await everyone(({ phase }) => phase === 'over');
    await visit('bluff-finale', { tv });
    await fan.goto(`m/${match().id}`);
    await sees(fan, 'Made up by');
    expect(await fan.getByText('a spoon for').count()).toBe(0);
    await visit('bluff-match-page', { fan });
    await fan.getByRole('radio', { name: 'Replay' }).check();
    await button(fan, 'Next move').tap();
    await visit('bluff-replay', { fan });
    await fan.goto(`r/${code}`);
    await button(phone, 'Lobby').tap();
  }

  async function categories() {
    const match = () => guests[0]!.state.room!.match as MatchView<CategoriesTypes>;
    await phone.getByRole('radio', { name: 'Categories' }).check();
    await phone.locator('summary').filter({ hasText: 'Settings' }).tap();
    await textbox(phone, 'Your own category').fill('A smell at the zoo');
    await button(phone, 'Add').tap();
    await button(phone, 'Remove A smell at the zoo').waitFor();
    await visit('categories-lobby', { phone, tv });
    await begin();
    const { letter, categories: asked } = match().view!;
    for (const [at, guest] of guests.entries()) {
      for (const category of [0, 1]) {
        const text = `${letter}${ENDINGS[at % ENDINGS.length]}${'s'.repeat(Math.floor(at / 10))}`.slice(0, 40);
        must(await guest.move({ type: 'write', category, text }));
      }
      if (at > 0) must(await guest.move({ type: 'done', stage: 0 }));
    }
    await textbox(phone, asked[0]!).fill(`the ${letter}ána`);
    await textbox(phone, asked[1]!).fill('Zzz');
    await button(phone, 'I’m done').tap();
    await sees(phone, `It must begin with ${letter}.`);
    await visit('categories-writing', { phone, tv });
    await phone.getByRole('textbox').nth(1).fill(`${letter}ee`);
    await button(phone, 'I’m done').tap();
    must(await guests[0]!.move({ type: 'done', stage: 0 }));
    await everyone(({ view }) => view?.stage === 1);

    const { item } = match().view!.entries.find(({ text }) => text!.endsWith('ingleton'))!;
    await button(phone, /ingleton /).tap();
    await sees(tv, /^1 of \d+ against/);
    for (const guest of guests) await guest.move({ type: 'object', item, objects: true });
    await sees(tv, 'Voted out');
    await hears(phone, 'Voted out');
    await visit('categories-judging', { phone, fan, tv });
    await button(phone, 'Stop waiting').tap();
    await everyone(({ view }) => view?.stage === 2);
    for (const guest of guests) must(await guest.move({ type: 'done', stage: 2 }));
    await sees(phone, `${letter}ee`);
    await button(phone, 'Looks good').tap();
    await tv.locator('.categories-tally').waitFor();
    await visit('categories-review', { phone, tv });
  }

  try {
    for (const [at, guest] of guests.entries()) must(await guest.join({ code, as: 'player', name: names[at] }));
    await bluff();
    await categories();
  } finally {
    for (const guest of guests) guest.close();
  }
}
