import { ALPHABETS } from '@parlor/shared/games/alphabets';
import type { Command } from 'commander';
import type { CommandTools } from '../game/command.ts';
import { loadGames } from '../load-games.ts';
import { readSettings } from '../settings.ts';
import { readFileWith } from '../text/read-file.ts';
import { Lexicons } from '../words/lexicons.ts';
import { loadLexicon } from '../words/load.ts';
import { buildTrie } from '../words/trie.ts';

const TOOLS: CommandTools = {
  lexicon: async (language) => new Lexicons(await loadLexicon()).load(language),
  async dictionary(file, language) {
    const { readDictionary } = await import('../lists/reader/dictionary.ts');
    const { words } = await readFileWith((bytes) => readDictionary(bytes, language), file);
    return buildTrie(words, ALPHABETS[language].letters);
  },
};

/** Commands are known before any flag is read, so an added game's needs `GAMES` in the environment. */
export async function addGameCommands(program: Command, argv: string[]): Promise<void> {
  const hasFlag = argv.some((argument) => argument.startsWith('--games'));
  const { games } = readSettings({ GAMES: hasFlag ? '' : process.env.GAMES });
  for (const game of await loadGames(games)) game.command?.(program, TOOLS);
}
