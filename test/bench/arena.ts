// Seeded matches between bots, through the real room: does each level beat the one below?

import { parseArgs } from 'node:util';
import { DEFAULT_LANGUAGE, isLanguage, LANGUAGES } from '@parlor/shared/language';
import { GAMES } from '../../games/index.ts';
import { lexicons } from '../support/lexicon.ts';
import { duel } from './duel.ts';
import { hangmanWinRate } from './hangman-rate.ts';

const LADDER_TARGET = 0.7;
const HANGMAN_TARGET = 0.935;
const USAGE = 'Usage: npm run arena -- [--json] [--matches N] [--seed TEXT] [--language ID]';

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        json: { type: 'boolean', default: false },
        matches: { type: 'string', default: '400' },
        seed: { type: 'string', default: 'arena' },
        language: { type: 'string', default: DEFAULT_LANGUAGE },
      },
    });
    if (!/^[1-9]\d*$/.test(values.matches)) throw new Error('--matches takes a whole number from 1.');
    if (!isLanguage(values.language)) throw new Error(`--language takes one of ${LANGUAGES.join(', ')}.`);
    return { ...values, language: values.language, matches: Number(values.matches) };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { json, matches, seed, language } = readOptions();
await lexicons.load(language);
// Another language changes nothing for a game without words, or for the bot that is told an English list.
const isEnglish = language === DEFAULT_LANGUAGE;
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const misses: string[] = [];

console.log(`${matches} matches a pairing, with each game's default settings. Shares are of decided matches.\n`);
const ladder: Record<string, { mediumOverEasy: number; hardOverMedium: number }> = {};
const setup = { players: [], lexicon: lexicons.get(language), list: [], clues: [], filter: true };
const playable = GAMES.filter((game) => !game.lineUp?.check({ ...setup, settings: game.info.defaults }));
for (const game of playable.filter(({ info }) => isEnglish || info.usesWords)) {
  const rung = (stronger: 'medium' | 'hard', weaker: 'easy' | 'medium') => {
    const { won, lost, drawn } = duel(game, stronger, weaker, matches, seed, language);
    const share = won / Math.max(1, won + lost);
    const pairing = `${game.info.name.padEnd(10)} ${`${stronger} over ${weaker}`.padEnd(17)}`;
    console.log(`${pairing} ${percent(share).padStart(6)}   won ${won}, lost ${lost}, drawn ${drawn}`);
    if (share < LADDER_TARGET)
      misses.push(`${game.info.name}: ${stronger} over ${weaker} is under ${percent(LADDER_TARGET)}.`);
    return share;
  };
  ladder[game.info.id] = { mediumOverEasy: rung('medium', 'easy'), hardOverMedium: rung('hard', 'medium') };
}

const rate = isEnglish ? hangmanWinRate() : null;
if (rate !== null) console.log(`\nTold the list, the hard Hangman bot saves ${(100 * rate).toFixed(2)}% of its words.`);
if (rate !== null && rate < HANGMAN_TARGET) misses.push(`The hard Hangman bot is under ${percent(HANGMAN_TARGET)}.`);

for (const miss of misses) console.log(`Missed: ${miss}`);
if (json) console.log(JSON.stringify({ hangmanWinRate: rate, ladder }));
process.exitCode = misses.length > 0 ? 1 : 0;
