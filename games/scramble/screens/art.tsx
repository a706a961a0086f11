import { artDie, type VNode } from 'parlor/ui';
import './art.css';

export default function art(): VNode[] {
  return [artDie('M', 12, 32, -16), artDie('X', 36, 34, 14), artDie('I', 26, 13, 10, true)];
}
