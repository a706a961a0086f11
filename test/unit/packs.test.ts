import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSETS_DIR } from '@parlor/server/assets';
import { seededRandom } from '@parlor/server/game/random';
import { readOperatorFiles } from '@parlor/server/lists/operator-files';
import { COMMON, type Lexicon } from '@parlor/server/words/lexicon';
import { Lexicons } from '@parlor/server/words/lexicons';
import { loadLexicon } from '@parlor/server/words/load';
import { foldingOf } from '@parlor/shared/games/folding';
import { describe, expect, test } from 'vitest';
import { info as boggleInfo } from '../../games/boggle/info.ts';
import { rollPlayable } from '../../games/boggle/server/dice.ts';
import { solve } from '../../games/boggle/server/solver.ts';
import { lexicon as english, lexicons } from '../support/lexicon.ts';
import { tempDir } from '../support/temp.ts';

const split = (words: string) => words.split(' ');

const SAMPLES = {
  de: {
    words: 'ein ist Haus Häuser Häusern Straße Füße lief gelaufen größeren Krankenhaus Handy Fußball aufgeräumt',
    refused: 'berlin hamburg deutschland peter lkw usw aok neger',
    rude: 'Arschloch,W1chser,xXHurensohnXx,Scheiße,SCHEISSE,Möse,fuck,BigDick',
    fine: 'Jürgen,Dick,Barsch,Marschall,Moses,Schlampig,Cummings,Analyse,Homo sapiens',
    phrase: 'Wie geht’s, große Straße?',
    notice: /ShareAlike.*Lezius.*Wiktionary.*OpenSubtitles/s,
  },
  es: {
    words: 'año niño canción canciones pingüino hablábamos árboles fuimos ñandú dámelo estuvieron yoga',
    refused: 'madrid londres miguel etc km pág avd maricon',
    rude: 'Gilipollas,m1erda,Coño,hijoputa69,Cabrón,cabron,fuck',
    fine: 'Begoña,Cono,Año,Concha,Negro,Anillo,Maqueta,Computadora,Pollo,Mariano,Moby Dick',
    phrase: 'El niño y la canción',
    notice: /Mozilla Public License 1\.1.*Bosio.*OpenSubtitles/s,
  },
  fr: {
    words: 'cœur œuf fenêtre garçon mangeaient chevaux sommes hôpitaux naïve kilomètre mètres étions',
    refused: 'marseille france nicolas etc kg janv mme bougnoule',
    rude: 'Connard,m3rde,Enculé,encule,GrosseSalope,fuck,nique,nique-pique,pique-nique ta pute,sous-merde,lèche-cul',
    fine: 'Constance,Conan,Salopette,Culotte,Violette,Phoque,Bitume,Hercule,pique-nique,Des Pique Niques,pique-niqué,un cul-de-sac,chili con carne,P’tit Louis',
    phrase: 'L’été est à l’école aujourd’hui',
    notice: /Mozilla Public License 2\.0.*Grammalecte.*OpenSubtitles/s,
  },
};

function commonWordsPerBoard(lexicon: Lexicon, size: 4 | 5, words: 'all' | 'everyday') {
  const random = seededRandom('boards');
  return Array.from({ length: 101 }, () => {
    const board = rollPlayable({ ...boggleInfo.defaults, size, words }, lexicon, random);
    const found = solve(board, lexicon.board[words], size - 1);
    expect(new Set(found.flatMap(({ path }) => path)).size).toBe(board.length);
    return found.filter(({ word }) => lexicon.commonness(word) >= COMMON).length;
  }).sort((a, b) => a - b);
}

describe.each(['de', 'es', 'fr'] as const)('the pack of %s', async (language) => {
  const lexicon = await lexicons.load(language);
  const { plain } = foldingOf(language);
  const { words, refused, rude, fine, phrase, notice } = SAMPLES[language];

  test('accepts inflections, and spells them properly', () => {
    expect(split(words).filter((word) => !lexicon.accepted.has(plain(word)))).toEqual([]);
    expect(split(words).map((word) => lexicon.spellings(plain(word))[0])).toEqual(split(words));
  });

  test('refuses names, abbreviations and slurs', () => {
    expect(split(refused).filter((word) => lexicon.accepted.has(word))).toEqual([]);
  });

  test('has 1,500 secrets in three levels, each common, inoffensive and spelled as the dictionary has it', () => {
    const levels = (['easy', 'medium', 'hard'] as const).map(lexicon.secrets);
    const secrets = levels.flat();
    expect(Math.min(...levels.map(({ length }) => length))).toBeGreaterThanOrEqual(500);
    expect(new Set(secrets.map(plain)).size).toBe(secrets.length);
    const isFit = (word: string) =>
      /^\p{L}{5,9}$/u.test(plain(word)) &&
      lexicon.spellings(plain(word)).includes(word) &&
      lexicon.commonness(plain(word)) >= COMMON &&
      !lexicon.isRude(word);
    expect(secrets.filter((word) => !isFit(word))).toEqual([]);
  });

  test('tells rude names from those that only look it', () => {
    expect(rude.split(',').filter((name) => !lexicon.isRude(name))).toEqual([]);
    expect(fine.split(',').filter(lexicon.isRude)).toEqual([]);
  });

  test('knows a phrase by its words', () => {
    expect([phrase, `${phrase} xqzzy`].map(lexicon.knows)).toEqual([true, false]);
  });

  test.each([
    [4, 'all'],
    [4, 'everyday'],
    [5, 'all'],
  ] as const)('deals boards of %i with %s words that are nearly as rich as English ones', (size, which) => {
    const counts = commonWordsPerBoard(lexicon, size, which);
    expect(counts[0]).toBeGreaterThanOrEqual(30);
    expect(counts[50]).toBeGreaterThanOrEqual(0.7 * commonWordsPerBoard(english, size, which)[50]!);
  });

  test('comes with its terms and its sources’ notices', () => {
    expect(readFileSync(join(ASSETS_DIR, 'words', `${language}.NOTICES.txt`), 'utf8')).toMatch(notice);
  });
});

test('the English notices are those of the data', () => {
  const text = readFileSync(join(ASSETS_DIR, 'words', 'en.NOTICES.txt'), 'utf8');
  expect(text).toMatch(/Ghent University.*WordNet 3\.1 Copyright 2011.*obscenity/s);
  expect(text).not.toContain('WordNet 3.0');
});

test('a language is loaded once, and only when it is asked for', async () => {
  const fresh = new Lexicons(english);
  expect(fresh.has('de')).toBe(false);
  const [one, other] = await Promise.all([fresh.load('de'), fresh.load('de')]);
  expect(one).toBe(other);
  expect([fresh.has('de'), fresh.has('es')]).toEqual([true, false]);
});

test('WORDS_FILE holds in every language, and DICTIONARY_FILE in English', async () => {
  const file = join(tempDir(), 'list.txt');
  writeFileSync(file, 'zebra\nxqzzy\n');
  const options = await readOperatorFiles({ wordsFile: file, dictionaryFile: file });
  const german = await new Lexicons(await loadLexicon(options), options).load('de');
  expect(german.secrets('hard')).toEqual(['xqzzy', 'zebra']);
  expect([german.board.all.has('ein'), german.board.all.has('xqzzy')]).toEqual([true, false]);
});
