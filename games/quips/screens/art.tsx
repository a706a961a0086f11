import type { VNode } from 'parlor/ui';
import './art.css';

export default function art(): VNode[] {
  return [<path key="laugh" class="art-line" d="M5 7h38v28H22l-9 8v-8H5zM17 15v1M31 15v1M16 22q8 11 16 0z" />];
}
