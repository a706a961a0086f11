import { setImmediate as breathe } from 'node:timers/promises';
import type { MarkedRound } from '@parlor/shared/class-report';
import type { MatchPage } from '@parlor/shared/records';
import type { Game } from '../game/game.ts';
import type { Records } from '../records/records.ts';
import type { MarkedMatch } from './build.ts';

/** The caller has checked who may see it. */
export async function markMatch(match: MatchPage, records: Records, games: readonly Game[]): Promise<MarkedMatch> {
  const game = games.find(({ info }) => info.id === match.game);
  const rounds: MarkedRound[] = [];
  for (let number = 1; game?.wordList && number <= match.rounds; number++) {
    const stored = await records.marks(match.id, number);
    const json = stored ? null : await records.roundJson(match.id, number);
    const marked = json ? game.wordList.markOf(JSON.parse(json).review, match.settings) : stored;
    if (marked) rounds.push(marked);
    await breathe();
  }
  return { seats: match.seats, rounds };
}
