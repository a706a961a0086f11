// A drawing is a list of marks that only grows, so that each patch is one mark and a replay can draw it again.

import type { Line, Mark } from './info.ts';

export const PAPER = { width: 800, height: 600 };
/** The first is the paper's own, and so the eraser. */
export const COLOURS = [
  '#fffdf7',
  '#2e2420',
  '#d9352b',
  '#f08a1d',
  '#f6cf2e',
  '#2f9e4f',
  '#2472d8',
  '#8a5a2e',
  '#ee7fb4',
];
export const ERASER = 0;
export const WIDTHS = [6, 14, 40];
/** Over two minutes of drawing without a break, at 60 points a second. */
export const MAX_POINTS = 8000;
/** Keeps a move well inside the smallest limit that an operator can set on a message. */
export const MOVE_LIMITS = { marks: 8, points: 48 };

export interface Stroke {
  pen: NonNullable<Line['pen']>;
  lines: Line[];
}

/** Undoing and clearing cost a point each, so that the marks are bounded too. */
export function pointsIn(ink: readonly Mark[]): number {
  let points = 0;
  for (const mark of ink) points += typeof mark === 'string' ? 1 : mark.points.length / 2;
  return points;
}

/** Null if the ink would run out. Once half is used, clearing gives it all back, and then cannot be undone. */
export function withMarks(ink: readonly Mark[], marks: readonly Mark[]): Mark[] | null {
  let next = [...ink];
  let points = pointsIn(ink);
  for (const mark of marks) {
    if (mark === 'clear' && points > MAX_POINTS / 2) [next, points] = [[], 0];
    next.push(mark);
    points += pointsIn([mark]);
    if (points > MAX_POINTS) return null;
  }
  return next;
}

/** What is on the paper, from the bottom up. */
export function strokesOf(ink: readonly Mark[]): Stroke[] {
  const done: (Stroke | 'clear')[] = [];
  for (const mark of ink) {
    const last = done.at(-1);
    if (mark === 'undo') done.pop();
    else if (mark === 'clear') done.push(mark);
    else if (mark.pen) done.push({ pen: mark.pen, lines: [mark] });
    else if (typeof last === 'object') last.lines.push(mark);
  }
  return done.slice(done.lastIndexOf('clear') + 1) as Stroke[];
}

/** The same picture in one mark for each stroke. */
export function flattened(ink: readonly Mark[]): Line[] {
  return strokesOf(ink).map(({ pen, lines }) => ({ pen, points: lines.flatMap(({ points }) => points) }));
}
