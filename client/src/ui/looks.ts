// Ten colours and ten shapes make a hundred looks. The first ten differ in both, so colour is never needed.

import * as t from '@parlor/shared/messages/ui';

const COLOURS = [
  '#f4745c',
  '#56a8f0',
  '#f6c344',
  '#5cc489',
  '#b48cf2',
  '#f78fbe',
  '#4ccfd0',
  '#f59b42',
  '#b5d153',
  '#b9a08a',
] as const;

/** Outlines on a grid of 32, each with room for a face in the middle. */
const SHAPES = [
  'M16 3a13 13 0 100 26 13 13 0 000-26z',
  'M8 4h16q4 0 4 4v16q0 4-4 4H8q-4 0-4-4V8q0-4 4-4z',
  'M13.5 4q2.5-4 5 0l11.5 20q2 4-3 4H5q-5 0-3-4z',
  'M14 2.5q2-2 4 0L29.5 14q2 2 0 4L18 29.5q-2 2-4 0L2.5 18q-2-2 0-4z',
  'M16 1.5l5 8 9.5 2.5-6 7.5.5 10-9-3.5-9 3.5.5-10-6-7.5L11 9.5z',
  'M16 8C10-2-3 7 3.5 18 6 22 11 26 16 29.5 21 26 26 22 28.5 18 35 7 22-2 16 8z',
  'M9 3.5h14L30.5 16 23 28.5H9L1.5 16z',
  'M4 3l8 5h8l8-5v16q0 10-12 10T4 19z',
  'M4 29V15a12 12 0 0124 0v14l-6-3.5-6 3.5-6-3.5z',
  'M10 10C7-1 25-1 22 10c11-3 11 15 0 12 3 11-15 11-12 0-11 3-11-15 0-12z',
] as const;

export function lookColour(look: number): string {
  return COLOURS[partsOf(look).colour] ?? COLOURS[0];
}

export function lookShape(look: number): string {
  return SHAPES[partsOf(look).shape] ?? SHAPES[0];
}

/** In the order of the lists above. */
export const COLOUR_NAMES: string[] = /* @__PURE__ */ Object.values(t.colours);
export const SHAPE_NAMES: string[] = /* @__PURE__ */ Object.values(t.shapes);

/** Places in the lists of colours and shapes. */
export function partsOf(look: number): { colour: number; shape: number } {
  return { colour: look % COLOURS.length, shape: (look + Math.floor(look / COLOURS.length)) % SHAPES.length };
}

export function lookOf(colour: number, shape: number): number {
  return colour + COLOURS.length * ((shape - colour + SHAPES.length) % SHAPES.length);
}
