import type { VNode } from 'parlor/ui';
import './art.css';

export default function art(): VNode[] {
  return [<path key="pencil" class="art-line" d="M12 33l2-9L32 6l7 7-18 18zM8 42q8-5 16 0t16-2" />];
}
