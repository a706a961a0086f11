import type { VNode } from 'parlor/ui';
import './art.css';

export default function art(): VNode[] {
  return [<path key="liar" class="art-line" d="M30 19a14 14 0 10.500 8L46 22zM21 18v1M15 29q4 4 9 2" />];
}
