// Turns a finger's track into dice. Each die is hit only near its middle, so that a diagonal swipe can pass over the
// corners of its neighbours, and whole segments are tested, since a fast finger crosses several dice between events.

import { canExtend, type Path, sideOf } from '../board.ts';

/** Measured in dice from the board's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** A true diagonal passes 0.71 from its neighbours' middles, so this forgives 0.3 of a die either way. */
const HIT_RADIUS = 0.4;

export function middleOf(board: string, die: number): Point {
  const side = sideOf(board);
  return { x: (die % side) + 0.5, y: Math.floor(die / side) + 0.5 };
}

/** How far along a segment, from 0 to 1, it enters a die's circle. Null if it does not, or was already inside. */
function entry(from: Point, to: Point, middle: Point): number | null {
  const [dx, dy, ox, oy] = [to.x - from.x, to.y - from.y, from.x - middle.x, from.y - middle.y];
  const squaredLength = dx * dx + dy * dy;
  const towards = -(ox * dx + oy * dy);
  const discriminant = towards * towards - squaredLength * (ox * ox + oy * oy - HIT_RADIUS ** 2);
  // NaN when the line misses the circle or the finger has not moved, and NaN is in no range.
  const along = (towards - Math.sqrt(discriminant)) / squaredLength;
  return along >= 0 && along <= 1 ? along : null;
}

/** The path after the finger has moved. Going back onto the die before the last takes the last one back. */
export function swipe(board: string, path: Path, from: Point, to: Point): Path {
  const entered = [...board]
    .flatMap((_, die) => {
      const along = entry(from, to, middleOf(board, die));
      return along === null ? [] : [{ die, along }];
    })
    .sort((a, b) => a.along - b.along);

  let result = path;
  for (const { die } of entered) {
    if (die === result.at(-2)) result = result.slice(0, -1);
    else if (canExtend(board, result, die)) result = [...result, die];
  }
  return result;
}
