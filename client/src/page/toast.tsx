import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { announce } from './announce.ts';
import './toast.css';

const current = signal<{ text: string } | null>(null);

/** Shows a passing message, and says it to screen readers. */
export function toast(text: string): void {
  const shown = { text };
  current.value = shown;
  announce(text);
  setTimeout(
    () => {
      if (current.value === shown) current.value = null;
    },
    2500 + text.length * 50,
  );
}

export function Toasts(): VNode | null {
  const ref = useRef<HTMLDivElement>(null);
  const shown = current.value;
  // As a popover it shows above an open dialog.
  useLayoutEffect(() => ref.current?.showPopover?.(), [shown]);
  return (
    shown && (
      <div class="toast" key={shown} ref={ref} popover="manual" aria-hidden="true">
        {shown.text}
      </div>
    )
  );
}
