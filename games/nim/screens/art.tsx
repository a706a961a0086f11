import type { VNode } from 'parlor/ui';
import './art.css';

function matchstick(x: number, turn: number): VNode {
  return (
    <g transform={`translate(${x} 25) rotate(${turn})`}>
      <rect class="art-wood" x="-2.25" y="-14" width="4.5" height="34" rx="1" />
      <ellipse class="art-head" cy="-15" rx="4" ry="5.5" />
    </g>
  );
}

export default function art(): VNode[] {
  return [matchstick(10, -7), matchstick(23, 0), matchstick(37, 12)];
}
