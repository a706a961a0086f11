import { legsOf } from '@parlor/client/room/night/leads';
import { planCallouts } from '@parlor/shared/games/callouts';
import { MAX_PLAYERS, type NightView } from '@parlor/shared/room';
import { expect, test } from 'vitest';

const scores = (points: number[]) => points.map((each, seat) => ({ seat, points: each, outcome: 'won' as const }));

test('the best three are called out last, after the other scorers together', () => {
  const { calls } = planCallouts(scores([50, 0, 90, 10, 70, 20]));
  expect(calls.map((call) => call.scores.map(({ seat }) => seat))).toEqual([[3, 5], [0], [4], [2]]);
});

test('the callouts of a full room fit in a reveal', () => {
  expect(planCallouts(scores(Array(MAX_PLAYERS).fill(1))).ms).toBeLessThanOrEqual(15_000);
});

function leads(history: NightView['history']) {
  const standings = [
    { id: 'bo', points: 27, rank: 1 },
    { id: 'ann', points: 24, rank: 2 },
  ];
  const night = { games: ['nim', 'boggle', 'hangman'].map((game) => ({ game })), played: 3, standings, history };
  return legsOf(night as NightView).map(({ game, leaders }) => `${game}: ${leaders.map(({ id }) => id)}`);
}

test('a night is retold from its history, also when that lacks the first games', () => {
  const history = [
    { ann: 10, bo: 7 },
    { ann: 7, bo: 10 },
    { ann: 7, bo: 10 },
  ];
  expect(leads(history)).toEqual(['nim: ann', 'boggle: bo,ann', 'hangman: bo']);
  expect(leads(history.slice(1))).toEqual(['boggle: bo,ann', 'hangman: bo']);
  expect(leads([])).toEqual([]);
});
