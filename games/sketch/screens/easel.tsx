// The drawer's paper and tools.

import { type RoundProps, type TargetedPointerEvent, useEffect, useKept, useRef, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { SketchTypes } from '../info.ts';
import { COLOURS, ERASER, MAX_POINTS, PAPER, pointsIn, strokesOf, WIDTHS } from '../ink.ts';
import { Paper } from './paper.tsx';
import { usePencil } from './pencil.ts';

type Pointer = TargetedPointerEvent<SVGSVGElement>;

interface Contact {
  id: number;
  type: string;
  /** Its latest point. */
  x: number;
  y: number;
  at: number;
  /** Where it came down, for as long as it rests there. */
  landed: readonly [number, number] | null;
}

/** A resting hand trembles by less, and would use up the ink. */
const MIN_STEP = 3;
/** So would a screen that tells of the pointer 120 times a second. Only a long step counts sooner than this. */
const HASTY = { ms: 12, step: 24 };
/** A thumb that holds the device rolls by less. */
const RESTS_WITHIN = 30;
const COLOUR_NAMES = Object.values(t.colours);
const WIDTH_NAMES = Object.values(t.widths);
const ICONS = {
  eraser: 'M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M12 20h9',
  undo: 'M8 5L3 10l5 5M3 10h11a5 5 0 010 10h-3',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

export function Easel({ view, play }: RoundProps<SketchTypes>): VNode {
  const { ink, add } = usePencil(view.ink, play);
  const [pen, setPen] = useKept('sketch-pen', { colour: 1, width: 1 });
  const held = useRef<Contact | null>(null);
  const beside = useRef<Contact | null>(null);

  function down(event: Pointer): void {
    if (event.button !== 0) return;
    const [x, y] = placeOf(event);
    const { pointerId: id, pointerType: type, timeStamp: at } = event;
    const contact = { id, type, x, y, at, landed: [x, y] as const };
    // A touch beside a pen or another finger is a palm, unless it is the one that moves.
    const isPalm = held.current && type === 'touch' && (held.current.type === 'pen' || !event.isPrimary);
    beside.current = isPalm ? contact : null;
    if (!isPalm) begin(event, contact);
  }

  function begin({ currentTarget }: Pointer, contact: Contact): void {
    currentTarget.setPointerCapture(contact.id);
    held.current = contact;
    add({ pen: [pen.colour, pen.width], points: [contact.x, contact.y] });
  }

  function move(event: Pointer): void {
    const [x, y] = placeOf(event);
    const [first, second] = [held.current, beside.current];
    const isResting = first?.type === 'touch' && first.landed !== null;
    if (isResting && second?.id === event.pointerId && hasLeft(second, x, y)) {
      take('undo');
      beside.current = null;
      begin(event, second);
    }
    const from = held.current;
    if (from?.id !== event.pointerId) return;
    const least = event.timeStamp - from.at < HASTY.ms ? HASTY.step : MIN_STEP;
    if (Math.hypot(x - from.x, y - from.y) < least) return;
    held.current = { ...from, x, y, at: event.timeStamp, ...(hasLeft(from, x, y) && { landed: null }) };
    add({ points: [x, y] });
  }

  function up(event: Pointer): void {
    if (held.current?.id === event.pointerId) held.current = null;
  }

  const isBlank = strokesOf(ink).length === 0;
  const isDry = pointsIn(ink) >= MAX_POINTS;
  const canUndo = !isDry && (!isBlank || strokesOf([...ink, 'undo']).length > 0);
  function take(mark: 'undo' | 'clear'): void {
    held.current = null;
    if (mark === 'undo' ? canUndo : !isBlank || isDry) add(mark);
  }

  useEffect(() => {
    const onKeyDown = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): void => {
      if (key === 'z' && (ctrlKey || metaKey) && !shiftKey) take('undo');
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return (
    <>
      <div class="sketch-desk">
        <Paper
          ink={ink}
          label={t.yourPaper}
          data-drawing
          data-control
          // Chrome would take a quick stroke for a fling, and swallow the next tap on a tool as the end of it.
          onTouchStart={(event) => event.preventDefault()}
          onPointerDown={down}
          onPointerMove={move}
          onPointerUp={up}
          onPointerCancel={up}
        />
        {isDry && (
          <p class="sketch-notice" role="alert">
            {t.dry}
          </p>
        )}
      </div>
      <div class="sketch-tools" role="toolbar" aria-label={t.tools}>
        {COLOUR_NAMES.map((name, at) => (
          <Tool key={name} name={name} pressed={pen.colour === at + 1} use={() => setPen({ ...pen, colour: at + 1 })}>
            <circle cx={12} cy={12} r={11} fill={COLOURS[at + 1]} class="sketch-swatch" />
          </Tool>
        ))}
        {WIDTH_NAMES.map((name, width) => (
          <Tool key={name} name={name} pressed={pen.width === width} use={() => setPen({ ...pen, width })}>
            <circle cx={12} cy={12} r={1 + (WIDTHS[width] as number) / 5} fill="currentColor" stroke="none" />
          </Tool>
        ))}
        <Tool name={t.eraser} pressed={pen.colour === ERASER} use={() => setPen({ ...pen, colour: ERASER })}>
          <path d={ICONS.eraser} />
        </Tool>
        <Tool name={t.undo} idle={!canUndo} use={() => take('undo')}>
          <path d={ICONS.undo} />
        </Tool>
        <Tool name={t.clear} idle={isBlank && !isDry} use={() => take('clear')}>
          <path d={ICONS.clear} />
        </Tool>
      </div>
    </>
  );
}

function hasLeft({ landed }: Contact, x: number, y: number): boolean {
  return !landed || Math.hypot(x - landed[0], y - landed[1]) >= RESTS_WITHIN;
}

function placeOf({ currentTarget, clientX, clientY }: Pointer): [number, number] {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const along = (share: number, length: number): number => Math.round(Math.min(1, Math.max(0, share)) * length);
  return [along((clientX - left) / width, PAPER.width), along((clientY - top) / height, PAPER.height)];
}

interface ToolProps {
  name: string;
  pressed?: boolean;
  idle?: boolean;
  use(): void;
  children: VNode;
}

function Tool({ name, pressed, idle, use, children }: ToolProps): VNode {
  return (
    <button type="button" title={name} aria-label={name} aria-pressed={pressed} aria-disabled={idle} onClick={use}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        {children}
      </svg>
    </button>
  );
}
