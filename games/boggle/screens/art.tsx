import { artDie, type VNode } from 'parlor/ui';
import './art.css';

export default function art(): VNode[] {
  return [artDie('W', 13, 12, 0, true), artDie('O', 35, 12), artDie('R', 13, 35), artDie('D', 35, 35, 0, true)];
}
