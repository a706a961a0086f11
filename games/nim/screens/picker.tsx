// A whole row is one button, so that it is a fair target even with thirty sticks on a small phone. A finger picks
// sticks by where it lands and slides; a keyboard or screen reader picks them by number.

import { useRef, type VNode } from 'parlor/ui';
import { mostFrom } from '../rules.ts';
import { BoardFrame, type BoardProps, RowOfSticks, rowLabel } from './board.tsx';
import { grab, type Hand } from './hand.ts';

interface PickerProps extends BoardProps {
  hand: Hand | null;
  limit: number | null;
  active: boolean;
  /** May be more than the limit allows. */
  onPick(hand: Hand | null): void;
  onConfirm(): void;
}

const COUNT_STEPS: Record<string, number> = { ArrowRight: 1, '+': 1, ArrowLeft: -1, '-': -1, Backspace: -1 };
const ROW_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export function Picker({ limit, active, onPick, onConfirm, ...board }: PickerProps): VNode {
  const { layout, standing, hand } = board;
  const stroke = useRef<{ from: number; before: number[] } | null>(null);
  const heldIn = (row: number): number[] => (hand?.row === row ? hand.places : []);
  const pickCount = (row: number, count: number): void => onPick(grab(standing, hand, row, count));

  function press(event: PointerEvent, row: number): void {
    if (event.button !== 0) return;
    const from = nearestStick(event, standing[row] ?? []);
    stroke.current = from === undefined ? null : { from, before: heldIn(row) };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    slide(event, row);
  }

  /** A stroke that begins on a held stick puts sticks back. */
  function slide(event: PointerEvent, row: number): void {
    const to = stroke.current ? nearestStick(event, standing[row] ?? []) : undefined;
    if (!stroke.current || to === undefined) return;
    const { from, before } = stroke.current;
    const crossed = (standing[row] ?? []).filter((place) => (place - from) * (place - to) <= 0);
    if (to < from) crossed.reverse();
    const places = before.includes(from)
      ? before.filter((place) => !crossed.includes(place))
      : [...new Set([...before, ...crossed])];
    onPick(places.length > 0 ? { row, places } : null);
  }

  function release(): void {
    stroke.current = null;
  }

  function onKeyDown(event: KeyboardEvent, row: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const rowStep = ROW_STEPS[key];
    const countStep = COUNT_STEPS[key];
    if (rowStep) {
      const next = (row + rowStep + layout.length) % layout.length;
      (event.currentTarget as Element).parentElement?.querySelectorAll('button')[next]?.focus();
      if (hand) onPick(null);
    } else if (countStep) pickCount(row, heldIn(row).length + countStep);
    else if (/^\d$/.test(key)) pickCount(row, Number(key));
    else if (key === 'End') pickCount(row, mostFrom(standing[row]?.length ?? 0, limit));
    else if (key === 'Home' || key === 'Escape') onPick(null);
    else if (key === 'Enter' && hand?.row === row) onConfirm();
    else return;
    event.preventDefault();
  }

  return (
    <BoardFrame layout={layout}>
      {layout.map((_, row) => (
        <button
          key={row}
          type="button"
          class="nim-row"
          aria-label={rowLabel(standing, row)}
          aria-pressed={hand?.row === row}
          aria-disabled={!active || standing[row]?.length === 0}
          onPointerDown={(event) => press(event, row)}
          onPointerMove={(event) => slide(event, row)}
          onLostPointerCapture={release}
          onKeyDown={(event) => onKeyDown(event, row)}
          // A click that no pointer made comes from a key or a screen reader.
          onClick={(event) => event.detail === 0 && pickCount(row, heldIn(row).length + 1)}
        >
          <RowOfSticks {...board} row={row} />
        </button>
      ))}
    </BoardFrame>
  );
}

function nearestStick(event: PointerEvent, places: readonly number[]): number | undefined {
  const drawn = (event.currentTarget as Element).querySelectorAll('.nim-stick');
  const first = drawn[0]?.getBoundingClientRect();
  if (!first) return undefined;
  const at = (event.clientX - first.left) / first.width - 0.5;
  return places.toSorted((a, b) => Math.abs(a - at) - Math.abs(b - at))[0];
}
