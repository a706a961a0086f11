// A player with a restless finger and a bad line.

import type { Locator, Page, Request } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import type { Party } from './party.ts';
import { startRelay } from './relay.ts';

interface Point {
  x: number;
  y: number;
}

/** A small phone with the guard against stray taps on, and a line of its own to cut. */
export async function clumsyPhone(party: Party, options: Parameters<Party['phone']>[0] = {}) {
  const line = await startRelay(() => Number(new URL(party.url).port));
  onTestFinished(line.close);
  const page = await party.phone({ url: `http://127.0.0.1:${line.port}`, guarded: true, ...options });
  const notice = page.getByText('Reconnecting');
  const scripts = new Set<Request>();
  let asked = 0;
  page.on('request', (request) => {
    if (request.resourceType() !== 'script') return;
    scripts.add(request);
    asked++;
  });
  page.on('requestfinished', (request) => scripts.delete(request));
  page.on('requestfailed', (request) => scripts.delete(request));
  return {
    page,
    async goOffline() {
      // A page that has lost part of its script reloads itself, which is another test's business.
      // One chunk may ask for the next once it is drawn.
      for (let seen = -1; seen !== asked; ) {
        seen = asked;
        await expect.poll(() => scripts.size).toBe(0);
        await page.evaluate(async () => {
          for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
          await new Promise((idle) => requestIdleCallback(idle, { timeout: 500 }));
        });
      }
      line.block();
      await notice.waitFor();
    },
    async goOnline() {
      line.unblock();
      await notice.waitFor({ state: 'detached' });
    },
    /** The page goes while offline, and is opened again once the line is back. */
    async reopen(address = page.url()) {
      await page.goto('about:blank');
      line.unblock();
      await page.goto(address);
    },
  };
}

/** The middle of a control, once it takes taps. */
export async function middleOf(control: Locator): Promise<Point> {
  await control.click({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Taps one spot all through `during`, and a few times more. The page's own timers keep the beat, so that a busy machine
 * cannot open a gap in which the guard would rightly let go. Nor can it make the finger outlast the guard: it lifts once
 * a control has refused it for `patienceMs`.
 */
export async function drum(
  page: Page,
  at: Point,
  during: () => Promise<unknown>,
  { everyMs = 120, more = 5, patienceMs = 2000 } = {},
) {
  const finger = await page.evaluateHandle(
    ({ x, y, everyMs, patienceMs }) => {
      const finger = { left: Infinity, lifted: Promise.resolve() };
      const init = { bubbles: true, cancelable: true, clientX: x, clientY: y, pointerId: 1, detail: 1 };
      const refusing = new Map<Element, number>();
      finger.lifted = (async () => {
        while (finger.left-- > 0) {
          for (const control of document.querySelectorAll('[data-settling]')) {
            const { left, right, top, bottom } = control.getBoundingClientRect();
            if (x < left || x > right || y < top || y > bottom) continue;
            if (!refusing.has(control)) refusing.set(control, Date.now());
            if (Date.now() - refusing.get(control)! > patienceMs) return;
          }
          for (const type of ['pointerdown', 'pointerup', 'click'])
            document.elementFromPoint(x, y)?.dispatchEvent(new PointerEvent(type, init));
          await new Promise((resolve) => setTimeout(resolve, everyMs));
        }
      })();
      return finger;
    },
    { ...at, everyMs, patienceMs },
  );
  await during();
  await finger.evaluate((finger, left) => Object.assign(finger, { left }).lifted, more);
}
