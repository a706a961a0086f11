import { nightsIn } from '@parlor/client/room/night/presets';
import { COMMON } from '@parlor/server/words/lexicon';
import { foldingOf } from '@parlor/shared/games/folding';
import { LANGUAGES } from '@parlor/shared/language';
import { expect, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { lexicon, lexicons } from '../support/lexicon.ts';
import { must, Table } from '../support/table.ts';

const KIDS = nightsIn('en').at(-1)!.games;
const wordFor = (clue: string) => lexicon.secrets('kids').find((word) => lexicon.emojiFor(word) === clue)!;

test.each(LANGUAGES)('%s has 200 short words for kids, each with an emoji of its own', async (language) => {
  const words = await lexicons.load(language);
  const { plain } = foldingOf(language);
  const secrets = words.secrets('kids');
  expect(secrets.length).toBeGreaterThanOrEqual(200);
  expect(secrets.filter((word) => !/^\p{L}{3,7}$/u.test(plain(word)))).toEqual([]);
  expect(secrets.filter((word) => !words.knows(word) || words.isRude(word))).toEqual([]);
  const clues = secrets.map((word) => words.emojiFor(word)!);
  expect(clues.filter((clue) => !/^\p{RGI_Emoji}$/v.test(clue))).toEqual([]);
  expect(new Set(clues).size).toBe(secrets.length);

  const setup = { players: [], lexicon: words, list: secrets, clues, filter: true };
  for (const { info, wordList } of GAMES.filter(({ info }) => 'difficulty' in info.defaults))
    expect(secrets.filter((word) => wordList!.whyUnfit(word, { ...setup, settings: info.defaults }))).toEqual([]);
});

test.each([
  ['hangman', (text: string) => ({ type: 'guess', text })],
  ['scramble', (guess: string) => ({ guess })],
])('in %s for kids the emoji is the clue, and what one finds counts for all', (game, move) => {
  const { settings } = KIDS.find((each) => each.game === game)!;
  const table = new Table<any>({ game, settings, people: ['Ann', 'Bo'] }).start();
  const { clue } = table.match.view;
  must(table.move('Bo', move(wordFor(clue))));
  must(table.send('Ann', { type: 'endRound', round: table.room.round }));
  const { review, scores } = table.match.result!;
  expect(review).toMatchObject({ word: wordFor(clue), clue });
  expect(scores[1]!.points).toBeGreaterThan(0);
  expect(scores[0]).toMatchObject({ outcome: 'won', points: scores[1]!.points });
});

test.each(KIDS)('the children play $game together, and against no clock but Boggle’s', ({ game, settings }) => {
  const table = new Table({ game, settings, people: ['Ann', 'Bo'] }).start();
  expect(table.match.cooperative).toBe(true);
  expect(table.match.until === null).toBe(game !== 'boggle');
});

test.each([
  ['en', 'dere waites trues weer bani', 'house oars kitten'],
  ['de', 'dere haars artens eie steves', 'haus haare Füße'],
  ['es', 'menues usajes rafa sra', 'casa mesas come'],
  ['fr', 'oeils tian soli queen', 'maison chats mange'],
] as const)('in %s, names and forms that nobody says are not common', async (language, odd, known) => {
  const { commonness } = await lexicons.load(language);
  const isCommon = (word: string) => commonness(foldingOf(language).plain(word)) >= COMMON;
  expect(`${odd} ${known}`.split(' ').filter(isCommon)).toEqual(known.split(' '));
});
