import { artDie, type VNode } from 'parlor/ui';
import './art.css';

export default function art(): VNode[] {
  return [<path key="lines" class="art-line" d="M28 8h16M28 19h12M5 31h39M5 42h28" />, artDie('B', 13, 13, -8, true)];
}
