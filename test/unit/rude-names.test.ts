import { rudeInAnyLanguage } from '@parlor/server/words/rude-names';
import { expect, test } from 'vitest';
import { lexicon } from '../support/lexicon.ts';

const isRude = rudeInAnyLanguage(lexicon);

test.each(['Bitch', 'Superarschloch', 'El Gilipollas', 'Put4', 'Coño', 'Enculé 99'])('%s is rude', async (name) => {
  expect(await isRude(name)).toBe(true);
});

test.each(['Concha', 'Con', 'Big Bite', 'Chie', 'Mee', 'Jörg Popp', 'Iñigo', 'Fickle', 'Pique-nique'])(
  '%s is not',
  async (name) => {
    expect(await isRude(name)).toBe(false);
  },
);
