import { ALPHABETS, wiktionaryUrl } from '@parlor/shared/games/alphabets';
import { foldingOf } from '@parlor/shared/games/folding';
import { LANGUAGES } from '@parlor/shared/language';
import { expect, test } from 'vitest';

test.each([
  ['de', 'Straße', 'strasse'],
  ['de', 'GRÜẞE', 'grüsse'],
  ['de', 'Ha\u0308user', 'häuser'],
  ['de', 'Café', 'cafe'],
  ['es', 'AÑO', 'año'],
  ['es', 'pingüino', 'pinguino'],
  ['es', 'canción', 'cancion'],
  ['fr', 'Cœur', 'coeur'],
  ['fr', 'garçon', 'garcon'],
  ['en', 'Straße', 'strasse'],
  ['en', 'piñata', 'pinata'],
] as const)('in %s, %s is played as %s', (language, typed, plain) => {
  expect(foldingOf(language).plain(typed)).toBe(plain);
});

test('accents and case can each be made to count', () => {
  expect(foldingOf('fr', { accentsCount: true }).plain('Élève')).toBe('élève');
  expect(foldingOf('fr', { caseSensitive: true }).plain('Élève')).toBe('Eleve');
  expect(foldingOf('de', { caseSensitive: true }).plain('Äpfel')).toBe('Äpfel');
  expect(foldingOf('fr', { caseSensitive: true, accentsCount: true }).plain('Œillère ŒUF')).toBe('Oeillère OEUF');
});

test.each(LANGUAGES)('no letter of %s folds away, and every further key folds to one', (language) => {
  const { letters, accented } = ALPHABETS[language];
  expect(foldingOf(language).plain(letters.toUpperCase())).toBe(letters);
  expect([...foldingOf(language).plain(accented)].filter((letter) => !letters.includes(letter))).toEqual([]);
});

test('a word is looked up in its own language', () => {
  expect(wiktionaryUrl('de', 'Bär & Co')).toBe('https://de.wiktionary.org/w/index.php?search=B%C3%A4r%20%26%20Co');
});
