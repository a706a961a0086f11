import type { VNode } from 'parlor/ui';
import './art.css';

export default function art(): VNode[] {
  return [
    <path key="gallows" class="art-line" d="M5 44h20M13 44V5h21v7M13 14l9-9" />,
    <path key="figure" class="art-line" d="M34 12a5 5 0 100 10 5 5 0 000-10zm0 10v11m-6-9l6 4 6-4m-6 9l-5 8" />,
  ];
}
