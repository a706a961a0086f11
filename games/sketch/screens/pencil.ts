// The drawer's marks show at once, and go to the server one move at a time: a slow line gets fewer and fuller moves.

import { type RoundProps, useRef, useState } from 'parlor/ui';
import type { Line, Mark, SketchTypes } from '../info.ts';
import { MOVE_LIMITS, withMarks } from '../ink.ts';

/** At most 20 moves a second, which is well within a connection's limit. */
const SEND_EVERY_MS = 50;
/** A busy server's view can be half a second behind its answer. */
const VIEW_LAG_MS = 1500;

interface Pencil {
  /** With the marks that the server does not have yet. */
  ink: readonly Mark[];
  /** Does nothing once the ink has run out. */
  add(mark: Mark): void;
}

export function usePencil(stored: readonly Mark[], play: RoundProps<SketchTypes>['play']): Pencil {
  const [, redraw] = useState({});
  const hand = useRef({ stored, sent: [] as Mark[], waiting: [] as Mark[], sending: false, unsettled: 0 }).current;
  // The view has a move either before its answer or well after it, so it is believed only while the hand rests.
  if (hand.unsettled === 0) hand.stored = stored;
  const inkNow = (): readonly Mark[] => withMarks(hand.stored, [...hand.sent, ...hand.waiting]) ?? hand.stored;

  async function send(): Promise<void> {
    hand.sending = true;
    hand.unsettled++;
    while (hand.waiting.length > 0) {
      hand.sent = hand.waiting.splice(0, MOVE_LIMITS.marks);
      const rested = new Promise((resolve) => setTimeout(resolve, SEND_EVERY_MS));
      const answer = await play({ type: 'draw', marks: hand.sent }, '');
      if (answer.ok) hand.stored = withMarks(hand.stored, hand.sent) ?? hand.stored;
      else if (answer.retryAfterMs) hand.waiting.unshift(...hand.sent);
      else hand.waiting = [];
      hand.sent = [];
      redraw({});
      await rested;
      if (!answer.ok) await new Promise((resolve) => setTimeout(resolve, answer.retryAfterMs));
    }
    hand.sending = false;
    await new Promise((resolve) => setTimeout(resolve, VIEW_LAG_MS));
    hand.unsettled--;
    redraw({});
  }

  function add(mark: Mark): void {
    if (!withMarks(inkNow(), [mark])) return;
    const last = hand.waiting.at(-1);
    const longer = typeof last === 'object' && typeof mark === 'object' && !mark.pen && joined(last, mark);
    if (longer) hand.waiting.splice(-1, 1, longer);
    else hand.waiting.push(mark);
    redraw({});
    if (!hand.sending) void send();
  }

  return { ink: inkNow(), add };
}

function joined(line: Line, more: Line): Line | null {
  const points = [...line.points, ...more.points];
  return points.length <= 2 * MOVE_LIMITS.points ? { ...line, points } : null;
}
