// What a person does in a window, over a driver that only evaluates, clicks and types.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/root.ts';
import { eventually } from '../support/redis.ts';
import type { Driver } from './drivers.ts';

/** The middle of the first match that a tap would reach. It runs in the page, so it is text, and plain. */
const POINT = `(selector, name) => {
  const element = [...document.querySelectorAll(selector)].find((each) => {
    const label = each.getAttribute('aria-label') || each.textContent.trim();
    return new RegExp(name, 'i').test(label) && !each.disabled && each.getAttribute('aria-disabled') !== 'true';
  });
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  // Old browsers finish their layout a frame or two late, so the control must first lie still.
  if (element.place !== String(point)) Object.assign(element, { place: String(point), frames: 0 });
  requestAnimationFrame((time) => {
    if (element.time !== time) Object.assign(element, { time, frames: element.frames + 1 });
  });
  if (element.frames < 3) return null;
  return Math.min(width, height) >= 20 && element.contains(document.elementFromPoint(...point)) ? point : null;
}`;

export class Screen {
  readonly driver: Driver;
  readonly #name: string;

  constructor(driver: Driver, name: string) {
    this.driver = driver;
    this.#name = name;
  }

  async open(url: string, sign: string) {
    await this.driver.goto(url);
    await this.sees(sign);
    await this.driver.evaluate(`void (window.errors = [],
      addEventListener('error', (event) => /ResizeObserver loop/.test(event.message) || errors.push(event.message)),
      addEventListener('unhandledrejection', (event) => errors.push(String(event.reason))))`);
  }

  sees(text: string) {
    return this.#until(text, `document.body.innerText.includes(${JSON.stringify(text)})`);
  }

  gone(selector: string) {
    return this.#until(`no ${selector}`, `!document.querySelector(${JSON.stringify(selector)})`);
  }

  /** `name` is a pattern for the whole of the control's name. */
  async tap(name: string, selector = 'button') {
    const [x, y] = await this.#until(name, `(${POINT})(${JSON.stringify(selector)}, ${JSON.stringify(`^(${name})$`)})`);
    await this.driver.click(x, y);
  }

  async fill(selector: string, text: string) {
    await this.tap('.*', selector);
    await this.driver.type(text);
  }

  /** Uncaught errors, and anything that is wider than the window. Set SCREENSHOTS to keep a picture too. */
  async problems(scene: string): Promise<string[]> {
    if (process.env.SCREENSHOTS) await this.#keepPicture(scene);
    const found = await this.driver.evaluate(
      `[...new Set(errors.splice(0))].concat(document.documentElement.scrollWidth > innerWidth ? 'too wide' : [])`,
    );
    return found.map((problem: string) => `${this.#name}, ${scene}: ${problem}`);
  }

  #until(what: string, expression: string) {
    return eventually(`"${what}" on ${this.#name}`, () => this.driver.evaluate(expression), 20_000).catch(
      async (error) => {
        await this.#keepPicture('failed');
        throw error;
      },
    );
  }

  async #keepPicture(scene: string) {
    mkdirSync(join(ROOT, 'screenshots'), { recursive: true });
    writeFileSync(join(ROOT, 'screenshots', `${this.#name}-${scene}.png`), await this.driver.screenshot(), 'base64');
  }
}
