import { seededRandom } from '@parlor/server/game/random';
import type { BotLevel } from '@parlor/shared/game';
import { describe, expect, test } from 'vitest';
import { lexicon } from '../../../test/support/lexicon.ts';
import { info, type NimRules } from '../info.ts';
import { afterTake, checkTake } from '../rules.ts';
import nim from '../server/index.ts';
import { isLost, legalTakes, winningTakes } from '../server/theory.ts';

const DEFAULTS = info.defaults;
const random = seededRandom('nim');

function botMove(level: BotLevel, rows: number[], rules: NimRules = DEFAULTS, layout = rows) {
  const table = { seats: [0, 1] as [number, number], rows, turn: 0, last: null, deadline: null, winner: null };
  const seen = { settings: { ...DEFAULTS, ...rules }, view: { layout, tables: [table] }, own: { table: 0 } };
  return nim.bot.move({ ...seen, seat: 0, level, now: 0, until: null, lexicon, random })!;
}

/** Whether the player to move wins each position of four rows of 0–9, by trying every move. 3-5-7-0 is at 3570. */
function searchEverything({ limit, lastStick }: NimRules) {
  const wins = [lastStick === 'loses'];
  for (let position = 1; position < 10_000; position++) {
    wins[position] = false;
    for (const unit of [1, 10, 100, 1000]) {
      const most = Math.min(Math.floor(position / unit) % 10, limit ?? 9);
      for (let take = 1; take <= most; take++) wins[position] ||= !wins[position - take * unit];
    }
  }
  return wins;
}

describe('by the default rules', () => {
  test('3-5-7 is won by taking one stick from any row', () => {
    expect(winningTakes([3, 5, 7], DEFAULTS)).toEqual([1, 2, 3].map((row) => ({ row, take: 1 })));
  });

  test('0-4-4 is won by taking three', () => {
    expect(winningTakes([0, 4, 4], DEFAULTS)).toEqual([2, 3].map((row) => ({ row, take: 3 })));
  });

  test.each([[[2, 5, 7]], [[0, 0, 5]]])('%j is lost', (rows) => {
    expect(isLost(rows, DEFAULTS)).toBe(true);
    expect(winningTakes(rows, DEFAULTS)).toEqual([]);
  });
});

describe.each(['loses', 'wins'] as const)('when the last stick %s', (lastStick) => {
  test.each([1, 2, 3, 4, 5, null])('the hard bot matches exhaustive search with a limit of %s', (limit) => {
    const rules = { limit, lastStick };
    const wins = searchEverything(rules);
    const wrong: number[][] = [];
    for (let position = 1; position < wins.length; position++) {
      const rows = [...String(position).padStart(4, '0')].map(Number);
      const move = botMove('hard', rows, rules);
      const leavesLost = !wins[Number(afterTake(rows, move).join(''))];
      const right =
        !checkTake(rows, limit, move) && leavesLost === wins[position] && isLost(rows, rules) === !leavesLost;
      if (!right) wrong.push(rows);
    }
    expect(wrong).toEqual([]);
  });
});

test('the easy bot plays every legal move, and no other', () => {
  const moves = Array.from({ length: 200 }, () => botMove('easy', [0, 2, 7]));
  expect(new Set(moves.map(({ row, take }) => `${row}:${take}`))).toEqual(new Set(['2:1', '2:2', '3:1', '3:2', '3:3']));
});

test('the medium bot errs early and ends well', () => {
  const slips = (rows: number[]) =>
    Array.from({ length: 200 }, () => botMove('medium', rows, DEFAULTS, [3, 5, 7])).filter(
      (move) => !isLost(afterTake(rows, move), DEFAULTS),
    ).length;
  expect(slips([3, 5, 7])).toBeGreaterThan(60);
  expect(slips([3, 5, 7])).toBeLessThan(140);
  expect(slips([0, 3, 4])).toBe(0);
});

test('the winning takes are the legal ones that leave a lost position', () => {
  const random = seededRandom('takes');
  for (let count = 0; count < 1000; count++) {
    const rows = Array.from({ length: 1 + random.int(5) }, () => random.int(random.pick([3, 12])));
    const rules: NimRules = { limit: random.pick([null, 1, 2, 3, 4, 6]), lastStick: random.pick(['wins', 'loses']) };
    const expected = legalTakes(rows, rules.limit).filter((take) => isLost(afterTake(rows, take), rules));
    expect(winningTakes(rows, rules)).toEqual(expected);
  }
});
