import type { VNode } from 'preact';
import { artDie } from '../../ui/art-die.tsx';
import './art.css';

export default function art(): VNode[] {
  return [artDie('M', 12, 32, -16), artDie('X', 36, 34, 14), artDie('I', 26, 13, 10, true)];
}
