// Taps and swipes begin alike, so a die is taken as soon as it is touched, and it is a swipe once it reaches another.

import { type ButtonHTMLAttributes, type HTMLAttributes, type TargetedPointerEvent, useRef, useState } from 'parlor/ui';
import { type Path, sideOf } from '../board.ts';
import { tapped } from './draft.ts';
import { type Point, swipe } from './swipe.ts';

export interface Tracing {
  board: string;
  path: Path;
  onTrace(path: Path): void;
  /** A swipe has been let go. */
  onSwiped(path: Path): void;
}

interface Press {
  pointer: number;
  die: number;
  /** Whether the die was the word's last, which a tap takes back and a swipe goes on from. */
  onLast: boolean;
  /** The word, should this turn out to be a swipe. */
  path: Path;
  at: Point;
  swiping: boolean;
}

interface Gestures {
  swiping: boolean;
  /** For the element that the dice fill exactly. */
  surface: HTMLAttributes<HTMLDivElement>;
  die(die: number): ButtonHTMLAttributes<HTMLButtonElement>;
}

type SurfaceEvent = TargetedPointerEvent<HTMLDivElement>;

/** A click this soon after a press is the browser's echo of it. */
const ECHO_MS = 350;

/** NaN if the event is on no die. */
const dieAt = (event: Event): number => Number((event.target as Element).closest('button')?.value);

export function useGestures({ board, path, onTrace, onSwiped }: Tracing): Gestures {
  const press = useRef<Press | null>(null);
  const released = useRef({ die: -1, at: 0 });
  const [swiping, setSwiping] = useState(false);

  function pointOf({ currentTarget, clientX, clientY }: SurfaceEvent): Point {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = sideOf(board) / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }

  function onPointerDown(event: SurfaceEvent): void {
    const die = dieAt(event);
    // A second thumb may tap before the first has lifted, but a stray touch must not break a swipe.
    if (event.button !== 0 || Number.isNaN(die) || press.current?.swiping) return;
    const onLast = die === path.at(-1);
    const at = pointOf(event);
    press.current = { pointer: event.pointerId, die, onLast, path: onLast ? path : [die], at, swiping: false };
    if (!onLast) onTrace(tapped(board, path, die));
  }

  function onPointerMove(event: SurfaceEvent): void {
    const current = press.current;
    if (current?.pointer !== event.pointerId) return;
    if (event.pointerType === 'mouse' && event.buttons === 0) {
      end();
      return;
    }
    const to = pointOf(event);
    const next = swipe(board, current.path, current.at, to);
    current.at = to;
    if (next === current.path) return;
    if (!current.swiping) event.currentTarget.setPointerCapture(event.pointerId);
    current.path = next;
    current.swiping = true;
    setSwiping(true);
    onTrace(next);
  }

  function onPointerUp(event: SurfaceEvent): void {
    const current = press.current;
    released.current = { die: dieAt(event), at: event.timeStamp };
    if (current?.pointer !== event.pointerId) return;
    end();
    if (!current.swiping) {
      if (current.onLast) onTrace(current.path.slice(0, -1));
    } else if (current.path.length > 1) onSwiped(current.path);
    // Swiping back to the first die calls the word off.
    else onTrace([]);
  }

  function end(): void {
    press.current = null;
    setSwiping(false);
  }

  return {
    swiping,
    surface: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerCancel: (event) => press.current?.pointer === event.pointerId && end(),
      // Leaves the focus in the text box, so that Enter submits and a phone's keyboard stays as it is.
      onMouseDown: (event) => event.preventDefault(),
      onContextMenu: (event) => event.preventDefault(),
    },
    die: (die) => ({
      value: die,
      // Keyboards and screen readers click without a pointer.
      onClick(event) {
        const { die: pressed, at } = released.current;
        const echo = event.timeStamp - at < ECHO_MS && (event.detail > 0 || pressed === die);
        if (!echo) onTrace(tapped(board, path, die));
      },
    }),
  };
}
