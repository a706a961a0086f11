import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resultOf, tableWith, wordsOn } from '../../../test/support/boggle.ts';
import { type Path, spell } from '../board.ts';
import { planReveal } from '../reveal.ts';
import { findersOf } from '../rules.ts';
import { canTap, tapped, traced, turnedBoard, turnedDie, typed, walked } from '../screens/draft.ts';
import { findsOf, momentAt, totalsOf } from '../screens/results.ts';
import { middleOf, swipe } from '../screens/swipe.ts';

const BOARD = 'perslatgsineters';
const DICE = [...Array(16).keys()];

/** A finger that lands on the first point and is reported at each of the others. */
function drag(...track: [x: number, y: number][]) {
  const points = track.map(([x, y]) => ({ x, y }));
  let path: Path = [Math.floor(points[0]!.y) * 4 + Math.floor(points[0]!.x)];
  for (const [index, to] of points.slice(1).entries()) path = swipe(BOARD, path, points[index]!, to);
  return path;
}

describe('a swipe', () => {
  test('from die 0 to die 5 that grazes die 1 takes only 0 and 5', () => {
    expect(drag([0.5, 0.5], [1.15, 0.8], [1.5, 1.5])).toEqual([0, 5]);
  });

  test('across a row between two events takes every die, in order', () => {
    expect(drag([0.5, 0.5], [3.5, 0.5])).toEqual([0, 1, 2, 3]);
    expect(drag([3.7, 1.3], [-2, 1.7])).toEqual([7, 6, 5, 4]);
    expect(drag([0.5, 3.5], [3.5, 0.5])).toEqual([12, 9, 6, 3]);
  });

  test('takes dice back by retracing them', () => {
    expect(drag([0.5, 0.5], [3.5, 0.5], [1.5, 0.5], [1.5, 1.5])).toEqual([0, 1, 5]);
  });

  test('passes over a die already used, and one that does not touch the last', () => {
    expect(drag([0.5, 0.5], [1.5, 0.5], [1.5, 1.5], [0.5, 0.5])).toEqual([0, 1, 5]);
    expect(drag([0.5, 0.5], [0.5, -1], [3.5, -1], [3.5, 0.5])).toEqual([0]);
  });

  test('that trembles on one die stays there', () => {
    expect(drag([0.5, 0.5], [0.5, 0.5], [0.95, 0.5], [0.5, 0.5])).toEqual([0]);
  });

  test('that wobbles round the middles still spells the word, on either board', () => {
    const wobble = fc.double({ min: -0.18, max: 0.18, noNaN: true });
    for (const board of [BOARD, 'ligdrmanesietildsracsepes']) {
      const paths = fc.constantFrom(...wordsOn(board).map(({ path }) => path));
      const wobbles = fc.array(fc.tuple(wobble, wobble), { minLength: 25, maxLength: 25 });
      const spelled = fc.property(paths, wobbles, (path, offsets) => {
        const points = path
          .map((die) => middleOf(board, die))
          .map(({ x, y }, index) => ({ x: x + offsets[index]![0], y: y + offsets[index]![1] }));
        const swiped = points
          .slice(1)
          .reduce<Path>((so, to, index) => swipe(board, so, points[index]!, to), [path[0]!]);
        expect(swiped).toEqual(path);
      });
      fc.assert(spelled, { seed: 1, numRuns: 300 });
    }
  });
});

describe('the word being made', () => {
  test('leaves only its last die and the unused neighbours of that to tap', () => {
    expect(DICE.filter((die) => canTap(BOARD, [], die))).toEqual(DICE);
    expect(DICE.filter((die) => canTap(BOARD, [0, 1], die))).toEqual([1, 2, 4, 5, 6]);
    expect([1, 2, 0, 15].map((die) => tapped(BOARD, [0, 1], die))).toEqual([[0], [0, 1, 2], [0, 1], [0, 1]]);
  });

  test('lights its path when typed, and keeps the text as it came', () => {
    expect(typed(BOARD, 'Pla ')).toMatchObject({ text: 'Pla ', path: [0, 4, 5] });
    expect(typed(BOARD, 'plaz').path).toEqual([]);
  });

  test('treats Qu as one die', () => {
    const board = 'qit'.padEnd(16, 'x');
    expect(traced(board, [0, 1, 2]).text).toBe('quit');
    expect(['q', 'qu', 'qui', 'qi'].map((text) => typed(board, text).path)).toEqual([[0], [0], [0, 1], []]);
  });

  test('survives a turn of the board', () => {
    expect(turnedBoard('abcdefghijklmnop')).toBe('mieanjfbokgcplhd');
    const turned = [0, 4, 5, 6].map((die) => turnedDie(BOARD, die));
    expect(spell(turnedBoard(BOARD), turned)).toBe('plat');
  });
});

test('the arrow keys walk the board and stop at its edges', () => {
  const keys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'a'];
  expect(keys.map((key) => walked(BOARD, 5, key))).toEqual([4, 6, 1, 9, 4, 7, null]);
  expect(keys.map((key) => walked(BOARD, 3, key))).toEqual([2, 3, 3, 7, 0, 3, null]);
  expect(keys.map((key) => walked(BOARD, 12, key))).toEqual([12, 13, 8, 12, 12, 15, null]);
});

describe.each(['classic', 'party'] as const)('the reveal of a %s round', (scoring) => {
  const { review, scores } = resultOf(tableWith(BOARD, ['Ann', 'Bo'], { scoring }), {
    Ann: 'pal pet plate sine tin rat',
    Bo: 'plate strain pal tire nest late',
  });
  const finders = findersOf(review.sheets);
  const reveal = planReveal(review, finders);
  const pointsAt = (progress: number) =>
    totalsOf(review, finders, momentAt(reveal, progress)!.counted)
      .sort((a, b) => a.seat - b.seat)
      .map(({ points }) => points);

  test('strikes the shared words, traces the longest unique ones and ends on the best missed', () => {
    expect(reveal.scenes.map(({ kind }) => kind)).toEqual(['shared', 'rest', ...Array(6).fill('unique'), 'missed']);
    expect(reveal.scenes[0]!.words).toEqual(['pal', 'plate']);
    expect(reveal.scenes.at(-2)!.words).toEqual(['strain']);
  });

  test("counts from nothing up to the server's scores", () => {
    expect(pointsAt(0)).toEqual([0, 0]);
    const steps = Array.from({ length: 101 }, (_, step) => pointsAt(step / 100)[1]!);
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
    expect(new Set(steps).size).toBeGreaterThan(3);
    expect(pointsAt(1)).toEqual(scores.map(({ points }) => points));
  });
});

test('a replay has the words of all players in the order that they came', () => {
  const table = tableWith(BOARD);
  for (const [id, word] of Object.entries({ Bo: 'pal', Ann: 'pet' })) {
    table.move(id, { word });
    table.wait(1500);
  }
  expect(findsOf(resultOf(table, { Bo: 'tin' }).review)).toEqual([
    { seat: 1, word: 'pal', ms: 0 },
    { seat: 0, word: 'pet', ms: 1500 },
    { seat: 1, word: 'tin', ms: 3000 },
  ]);
});
