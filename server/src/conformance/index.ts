// What a game's own tests use: the checks that every game must pass, and a room to try its rules in.

import type { GameTypes } from '@parlor/shared/game';
import { whyMalformed } from '../game/define.ts';
import type { Game } from '../game/game.ts';
import { Lexicons } from '../words/lexicons.ts';
import { loadLexicon } from '../words/load.ts';
import { CHECKS, frozen } from './checks.ts';
import type { Profile } from './random-play.ts';
import { Table, type TableOptions } from './table.ts';

let loading: Promise<Lexicons> | undefined;

function lexicons(): Promise<Lexicons> {
  loading ??= loadLexicon().then((english) => new Lexicons(english));
  return loading;
}

/** Takes the game through seeded random matches in the real room, and throws at the first thing that it owes the room. */
export async function checkGame<T extends GameTypes, Round, Memory>(
  game: Game<T, Round, Memory>,
  profile: Profile<NoInfer<Round>> = {},
): Promise<void> {
  const malformed = whyMalformed(game as Game);
  if (malformed) throw new Error(malformed);
  const subject = { game: frozen(game as Game), profile: profile as Profile<unknown>, lexicons: await lexicons() };
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      check(subject);
    } catch (cause) {
      throw new Error(`${game.info.name} fails "${name}": ${(cause as Error).message}`, { cause });
    }
  }
}

/** A room in which this game is chosen. */
export async function openTable<T extends GameTypes, Round, Memory>(
  game: Game<T, Round, Memory>,
  options: Omit<TableOptions, 'games' | 'game' | 'lexicons'> = {},
): Promise<Table<T>> {
  return new Table({ ...options, games: [game as Game], game: game.info.id, lexicons: await lexicons() });
}
