import type { VNode } from 'preact';

/** A lettered tile for a game's picture, centred on x and y. */
export function artDie(letter: string, x: number, y: number, turn = 0, lit = false): VNode {
  return (
    <g class={lit ? 'art-die lit' : 'art-die'} transform={`translate(${x} ${y}) rotate(${turn})`}>
      <rect x="-10" y="-8.5" width="20" height="20" rx="4.5" />
      <rect x="-10" y="-10" width="20" height="20" rx="4.5" />
      <text y="5">{letter}</text>
    </g>
  );
}
