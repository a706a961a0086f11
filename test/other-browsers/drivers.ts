// Browsers that Playwright cannot drive as Debian ships them, each through its own protocol and behind one small face.

import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { freePort } from '../support/port.ts';
import { launch } from '../support/process.ts';
import { eventually } from '../support/redis.ts';
import { tempDir } from '../support/temp.ts';

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** The expression's value, which must be JSON. */
  evaluate(expression: string): Promise<any>;
  /** A real click, at a point of the window. */
  click(x: number, y: number): Promise<unknown>;
  /** Into whatever has the focus. */
  type(text: string): Promise<unknown>;
  /** A PNG in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<unknown>;
}

export type Size = [width: number, height: number];

const START_MS = 60_000;
const ANSWER_MS = 20_000;
const stop = (child: ChildProcess) => (child.kill() ? once(child, 'exit') : Promise.resolve());

/** A screen of its own. Resolves with its name, for DISPLAY. */
async function startScreen([width, height]: Size) {
  const screen = launch(['Xvfb', '-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', `${width}x${height + 200}x24`]);
  const [number] = await once(screen.stdout, 'data');
  return { screen, DISPLAY: `:${String(number).trim()}` };
}

function launchQuietly(command: string[], env: object) {
  const child = launch(command, { HOME: tempDir(), ...env });
  child.stdout.resume();
  child.stderr.resume();
  return child;
}

/** Requests by number over a WebSocket, as both BiDi and Chromium's protocol have them. */
async function connect(url: string) {
  const socket = await eventually(
    url,
    async () => {
      const attempt = new WebSocket(url);
      return once(attempt, 'open').then(() => attempt);
    },
    START_MS,
  );
  const waiting = new Map<number, (answer: any) => void>();
  socket.on('message', (data) => {
    const answer = JSON.parse(String(data));
    waiting.get(answer.id)?.(answer);
  });
  return async (method: string, params: object = {}) => {
    const id = waiting.size + 1;
    socket.send(JSON.stringify({ id, method, params }));
    const { result, error, message } = await new Promise<any>((resolve) => {
      waiting.set(id, resolve);
      setTimeout(resolve, ANSWER_MS, { error: 'no answer' }).unref();
    });
    if (error || result.exceptionDetails) throw new Error(`${method}: ${message ?? JSON.stringify(error ?? result)}`);
    return result;
  };
}

const clickActions = (x: number, y: number) => [
  {
    type: 'pointer',
    id: 'mouse',
    actions: [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ],
  },
];
const keyActions = (text: string) => [
  {
    type: 'key',
    id: 'keys',
    actions: [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
  },
];

async function firefox([width, height]: Size): Promise<Driver> {
  const port = await freePort();
  const flags = ['--headless', '--no-remote', '--profile', tempDir(), '--remote-debugging-port', String(port)];
  const browser = launchQuietly(['firefox-esr', ...flags], {});
  const call = await connect(`ws://127.0.0.1:${port}/session`);
  await call('session.new', { capabilities: {} });
  const { context } = await call('browsingContext.create', { type: 'tab' });
  await call('browsingContext.setViewport', { context, viewport: { width, height } });
  return {
    goto: (url) => call('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(source) {
      const expression = `JSON.stringify((${source}) ?? null)`;
      return JSON.parse(
        (await call('script.evaluate', { expression, target: { context }, awaitPromise: false })).result.value,
      );
    },
    click: (x, y) => call('input.performActions', { context, actions: clickActions(x, y) }),
    type: (text) => call('input.performActions', { context, actions: keyActions(text) }),
    screenshot: async () => (await call('browsingContext.captureScreenshot', { context })).data,
    close: () => stop(browser),
  };
}

async function webkit(size: Size): Promise<Driver> {
  const [port, { screen, DISPLAY }] = await Promise.all([freePort(), startScreen(size)]);
  const env = { DISPLAY, NO_AT_BRIDGE: '1' };
  const server = launchQuietly(['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], env);
  let session = 'session';
  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}/${session}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  session += `/${(await eventually('WebKit', () => call('', { capabilities: {} }), START_MS)).sessionId}`;
  await call('/window/rect', { x: 0, y: 0, width: size[0], height: size[1] + 40 });
  return {
    goto: (url) => call('/url', { url }),
    evaluate: (source) => call('/execute/sync', { script: `return (${source})`, args: [] }),
    click: (x, y) => call('/actions', { actions: clickActions(x, y) }),
    type: (text) => call('/actions', { actions: keyActions(text) }),
    screenshot: () => call('/screenshot'),
    close: () => call('', undefined, 'DELETE').finally(() => Promise.all([stop(server), stop(screen)])),
  };
}

async function chromium87(size: Size): Promise<Driver> {
  const [port, { screen, DISPLAY }] = await Promise.all([freePort(), startScreen(size)]);
  const browser = launchQuietly(
    ['/usr/bin/python3', join(import.meta.dirname, 'chromium-87.py'), ...size.map(String)],
    {
      DISPLAY,
      QT_QUICK_BACKEND: 'software',
      QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
      // As Playwright starts its own Chromium. It refuses to run as root otherwise.
      QTWEBENGINE_CHROMIUM_FLAGS: '--no-sandbox --disable-gpu',
    },
  );
  const page = await eventually(
    'Chromium 87',
    async () => (await (await fetch(`http://127.0.0.1:${port}/json`)).json())[0],
    START_MS,
  );
  const call = await connect(page.webSocketDebuggerUrl);
  return {
    goto: (url) => call('Page.navigate', { url }),
    evaluate: async (expression) => (await call('Runtime.evaluate', { expression, returnByValue: true })).result.value,
    async click(x, y) {
      for (const type of ['mousePressed', 'mouseReleased']) {
        await call('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
      }
    },
    // Qt never answers a key event.
    type: (text) => call('Input.insertText', { text }),
    screenshot: async () => (await call('Page.captureScreenshot')).data,
    close: () => Promise.all([stop(browser), stop(screen)]),
  };
}

/** With what its user agent says. */
export const BROWSERS = {
  firefox: { start: firefox, agent: /Firefox\// },
  webkit: { start: webkit, agent: /Version\/.*Safari/ },
  'chromium-87': { start: chromium87, agent: /Chrome\/87\./ },
};
