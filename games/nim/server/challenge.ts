import type { ChallengeRules, Context } from 'parlor/game';
import type { NimTypes } from '../info.ts';
import { mover } from '../rules.ts';
import type { NimRound } from './index.ts';

/** "Win this position": the player moves first, against a bot that makes no slip. */
export function challengeRules(
  dealFrom: (context: Context<NimTypes['settings']>) => NimRound,
): ChallengeRules<NimTypes, NimRound, { rows: number[] }> {
  return {
    alone: (settings) => ({ ...settings, bestOf: 1 }),
    daily: (random) => ({
      rows: 'random',
      limit: random.pick([3, 4, null]),
      lastStick: random.pick(['loses', 'wins'] as const),
      turnClock: 120,
    }),
    dealOf: ({ layout }) => ({ rows: layout }),
    replay: ({ rows }, context) => dealFrom({ ...context, settings: { ...context.settings, rows } }),
    opponent: 'hard',

    runOf({ tables }, seat) {
      const table = tables.find(({ seats }) => seats.includes(seat));
      if (!table) return null;
      const own = table.moves.filter((_move, turn) => mover(table.seats, turn) === seat);
      const slip = own.findIndex(({ better }) => better);
      const won = table.winner === seat;
      const share = own.map((_move, index) => (slip < 0 || index < slip ? '🟩' : index === slip ? '🟥' : '⬛'));
      return { points: Number(won), ms: 0, steps: [], moved: own.length > 0, words: [], share: share.join('') };
    },
  };
}
