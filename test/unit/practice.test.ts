import { COMMON } from '@parlor/server/words/lexicon';
import type { MatchReport } from '@parlor/shared/report';
import { describe, expect, test } from 'vitest';
import { spell } from '../../games/boggle/board.ts';
import { readerOf } from '../../games/boggle/screens/reader.ts';
import { hintedPath, leftByLength, NEW_SEARCH, withFind, withHint } from '../../games/boggle/screens/search-state.ts';
import { commonWords, listedWords, nearMisses } from '../../games/boggle/study.ts';
import { resultOf, tableWith, wordsOn } from '../support/boggle.ts';
import { lexicon } from '../support/lexicon.ts';
import { must, Table } from '../support/table.ts';

const BOARD = 'perslatgsineters';
const onBoard = wordsOn(BOARD).map(({ word }) => word);
const common = onBoard.filter((word) => lexicon.commonness(word) >= COMMON && !lexicon.isOffensive(word));
const rare = onBoard.find((word) => lexicon.commonness(word) < COMMON && !lexicon.isOffensive(word))!;
const reported = (table: Table<any>) => (table.room.reports.find(({ kind }) => kind === 'match') as MatchReport).seats;

describe('near misses', () => {
  test.each([
    ['en', 'city cities', 'tap tapped', 'cats cat', 'tea eat'],
    ['en', 'box boxes', 'tape taping', 'tried try', 'listen silent'],
    ['de', 'rad räder', 'sagen sagte', 'hunde hund', 'lied leid'],
    ['de', 'haus häuser', 'rot rotes', 'töne ton', 'eis sie'],
    ['es', 'luz luces', 'gato gata', 'casas casa', 'amor ramo'],
    ['fr', 'cheval chevaux', 'aimer aimait', 'amis ami', 'chien niche'],
  ] as const)('in %s: %s, %s, %s, %s', (language, ...lines) => {
    const pairs = lines.map((line) => line.split(' '));
    const [found, missed] = [pairs.map(([from]) => from!), pairs.map(([, word]) => word!)];
    const near = nearMisses(found, [...missed, 'zebra'], language);
    expect(near.map(({ from, word }) => `${from} ${word}`)).toEqual(lines);
    expect(near.map(({ relation }) => relation)).toEqual(['plural', 'ending', 'stem', 'anagram']);
  });

  test('follow the spelling rules of the match’s language, and name a word once', () => {
    expect(nearMisses(['tap', 'pas', 'car'], ['taped', 'pass', 'cares'], 'en')).toEqual([]);
    expect(nearMisses(['cheval'], ['chevaux'], 'en')).toEqual([]);
    expect(nearMisses(['stop', 'pot'], ['pots'], 'en')).toEqual([{ word: 'pots', from: 'pot', relation: 'plural' }]);
  });
});

describe('the share of common words', () => {
  test('counts shared words and not rare ones, alike in the review and the report', () => {
    const table = tableWith(BOARD);
    const result = resultOf(table, { Ann: `${common[0]} ${common[1]} ${rare}`, Bo: common[0]! });
    expect(commonWords(result.review)!.toSorted()).toEqual(common.toSorted());
    expect(listedWords(result.review).length + result.review.missed.unlisted).toBe(onBoard.length);
    const whole = common.length;
    expect(reported(table).map(({ share }) => share)).toEqual([
      { part: 2, whole },
      { part: 1, whole },
    ]);
    expect(readerOf({ result, seats: table.match.seats, seat: 0 }).common).toHaveLength(whole);
    expect(readerOf({ result, seats: table.match.seats, seat: null })).toMatchObject({ played: false, words: [] });
    expect(commonWords({ ...result.review, foundCommon: undefined })).toBeNull();
  });

  test('leaves out the words that a handicap forbade', () => {
    const table = new Table<any>({ game: 'boggle', people: ['Ann', 'Bo'] });
    must(table.send('Ann', { type: 'setHandicap', member: 'Bo', handicap: { longerWords: 1 } }));
    const result = resultOf(table.start());
    const long = result.review.missed.common.filter((word) => word.length > 3);
    expect(reported(table).map(({ share }) => share?.whole)).toEqual([result.review.missed.common.length, long.length]);
    expect(readerOf({ result, seats: table.match.seats, seat: 1 }).common).toEqual(long);
  });

  test('of a shared list is everyone’s, and on nobody’s record', () => {
    const table = new Table<any>({ game: 'boggle', settings: { scoring: 'together' }, people: ['Ann', 'Bo'] }).start();
    const words = wordsOn(table.match.view.board).map(({ word }) => word);
    const result = resultOf(table, { Bo: words.join(' ') });
    expect(readerOf({ result, seats: table.match.seats, seat: 0 }).words).toHaveLength(words.length);
    expect(reported(table).map(({ share }) => share)).toEqual([undefined, undefined]);
    expect(reported(table).map(({ wins }) => wins?.nobody)).toEqual([1, 1]);
  });
});

describe('a hint', () => {
  test.each([
    [BOARD, 'plates', ['p', 'pla', 'plate']],
    [BOARD, 'pea', ['p', 'pe']],
    ['qitexxxxxxxxxxxx', 'quite', ['qu', 'qui', 'quit']],
  ])('on %s gives %s away by degrees', (board, word, starts) => {
    let search = withHint(NEW_SEARCH, board, word);
    const told = [];
    for (; search.hint; search = withHint(search, board, word)) told.push(spell(board, hintedPath(board, search.hint)));
    expect(told).toEqual(starts);
    expect(search).toMatchObject({ found: [], shown: [word] });
  });

  test('lasts until its own word is found', () => {
    const search = withFind(withHint(NEW_SEARCH, BOARD, 'plates'), 'pea');
    expect(search.hint?.word).toBe('plates');
    expect(withFind(search, 'plates').hint).toBeNull();
    expect(leftByLength(['plates', 'pea'], new Set(search.found))).toEqual([
      [3, []],
      [6, ['plates']],
    ]);
  });
});

describe('a win is against', () => {
  const win = (rival: string) => ({ people: 0, bots: 0, nobody: 0, [rival]: 1 });
  function boggle(options: ConstructorParameters<typeof Table>[0], teams = false) {
    const table = new Table<any>({ game: 'boggle', ...options });
    if (teams) {
      must(table.send('Ann', { type: 'setTeams', count: 2 }));
      for (const { id, bot } of table.room.members)
        must(table.send('Ann', { type: 'moveToTeam', member: id, team: bot ? 1 : 0 }));
    }
    table.start();
    must(table.move('Ann', { word: wordsOn(table.match.view.board)[0]!.word }));
    must(table.send('Ann', { type: 'endRound', round: table.room.round }));
    return reported(table).map(({ wins }) => wins);
  }

  test('people if any rival was one, and otherwise bots or nobody', () => {
    expect(boggle({ people: ['Ann', 'Bo'], bots: ['easy'] })).toEqual([win('people'), undefined, undefined]);
    expect(boggle({ bots: ['easy'] })[0]).toEqual(win('bots'));
    expect(boggle({})).toEqual([win('nobody')]);
  });

  test('no teammate', () => {
    expect(boggle({ people: ['Ann', 'Bo'], bots: ['easy'] }, true).slice(0, 2)).toEqual([win('bots'), win('bots')]);
  });

  test('the player at one’s own table in Nim', () => {
    const table = new Table({
      game: 'nim',
      settings: { rows: [1], lastStick: 'wins' },
      people: ['Ann', 'Bo', 'Cy'],
    }).start();
    for (const id of ['Ann', 'Cy']) must(table.move(id, { row: 1, take: 1 }));
    expect(
      reported(table)
        .slice(0, 3)
        .map(({ wins }) => wins),
    ).toEqual([win('people'), undefined, win('bots')]);
  });

  test.each([
    ['turns', 'nobody'],
    ['race', 'people'],
  ])('in Hangman with mode %s: %s', (mode, rival) => {
    const settings = { mode, source: 'list', rounds: 1 };
    const table = new Table({ game: 'hangman', settings, list: ['perro'], people: ['Ann', 'Bo'] }).start();
    for (const id of ['Ann', 'Bo']) table.move(id, { type: 'guess', text: 'perro' });
    expect(reported(table).map(({ wins }) => wins)).toEqual([win(rival), win(rival)]);
  });
});
