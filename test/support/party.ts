// A server in this process and the devices around it. Needs no test runner; tests get one from browser.ts.

import { setTimeout } from 'node:timers/promises';
import { createParlor } from '@parlor/server/app';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { findProgram } from '../../scripts/programs.ts';
import { built } from './build.ts';
import { RunningClock } from './running-clock.ts';
import { shortcuts } from './shortcuts.ts';
import { tempDir } from './temp.ts';

export const DEVICES = {
  phone: { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
  laptop: { viewport: { width: 1280, height: 800 } },
  tv: { viewport: { width: 1920, height: 1080 } },
} satisfies Record<string, BrowserContextOptions>;

/** Loopback under a name that Chromium does not trust, so that the page runs as it would on a LAN. */
export const INSECURE_HOST = 'parlor.test';

const CLOSE_MS = 30_000;

export function launchChromium() {
  const executablePath = findProgram('chromium');
  if (!executablePath) throw new Error('Chromium was not found. Run `npm test` to install it, or set CHROMIUM.');
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      // The headless shell would round each letter's width, which no phone does.
      '--font-render-hinting=none',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    ],
  });
}

type ServerOptions = Parameters<typeof createParlor>[0];
interface DeviceOptions extends BrowserContextOptions {
  /** Opens a server other than the party's own, such as a child process. */
  url?: string;
  /** Leaves the page's guard against stray taps on, and its animations at their length. Playwright then waits for each new control to settle. */
  guarded?: boolean;
  /** Leaves on the how-to and ready check before a game that is new to the room. */
  explained?: boolean;
}

export class Party {
  readonly clock = new RunningClock();
  /** Uncaught errors, breaches of the content security policy and requests to other hosts. */
  readonly problems: string[] = [];
  readonly #browser: Browser;
  readonly #devices: Page[] = [];
  #server?: Awaited<ReturnType<typeof createParlor>>;
  #options?: ServerOptions;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /**
   * The first device starts a server by itself: call this before it only to pass options. The page is English unless
   * that device has a `locale`, or `built('translations')` came first.
   */
  async serve(options: ServerOptions = {}) {
    const assetsDir = await built('server', 'page');
    const { clock } = this;
    this.#options ??= {
      host: '127.0.0.1',
      port: 0,
      dataDir: tempDir(),
      logLevel: 'error',
      assetsDir,
      clock,
      ...(await shortcuts()),
    };
    this.#server = await createParlor(Object.assign(this.#options, options));
    this.#options.port = this.#server.port;
    return this.#server;
  }

  /** `serve` brings it back on the same port and data. */
  async stopServer() {
    await this.#server?.close();
    this.#server = undefined;
  }

  /** Ends in a slash. */
  get url() {
    return this.#server!.url.replace('//localhost:', '//127.0.0.1:').replace(/\/?$/, '/');
  }

  /** The same server, but not a secure context. */
  get insecureUrl() {
    return this.url.replace('127.0.0.1', INSECURE_HOST);
  }

  phone = (options?: DeviceOptions) => this.#open({ ...DEVICES.phone, ...options });
  laptop = (options?: DeviceOptions) => this.#open({ ...DEVICES.laptop, ...options });
  tv = (options?: DeviceOptions) => this.#open({ ...DEVICES.tv, ...options });

  /** Lets time pass at once, for the server and for every open page. */
  async leap(ms: number) {
    const pages = this.#devices.flatMap((device) => device.context().pages());
    await Promise.all(pages.map((page) => page.evaluate(leapPage, ms)));
    await this.clock.leap(ms);
  }

  /** Throws if there were problems. */
  async close() {
    // A context may never close if a test that has timed out is still opening pages in it.
    const closed = Promise.all(this.#devices.map((device) => device.context().close()));
    await Promise.race([closed, setTimeout(CLOSE_MS, null, { ref: false })]);
    await this.stopServer();
    if (this.problems.length > 0) throw new Error(`The page misbehaved:\n${this.problems.join('\n')}`);
  }

  /** A browser of its own, with its own storage, at the home page. `page.goto('r/CODE')` is relative to that. */
  async #open({ url, guarded, explained, ...options }: DeviceOptions) {
    if (!url && !this.#server) {
      if (options.locale) await built('translations');
      await this.serve();
    }
    const baseURL = (url ?? this.url).replace(/\/?$/, '/');
    const context = await this.#browser.newContext({ baseURL, serviceWorkers: 'block', ...options });
    context.setDefaultTimeout(30_000);
    const checkHost = (address: string) => {
      const { hostname, protocol } = new URL(address);
      const ours = ['127.0.0.1', 'localhost', INSECURE_HOST].includes(hostname);
      if (/^(http|ws)s?:$/.test(protocol) && !ours) this.problems.push(`Request to another host: ${address}`);
    };
    context.on('request', (request) => checkHost(request.url()));
    context.on('page', (page) => page.on('websocket', (socket) => checkHost(socket.url())));
    context.on('weberror', (event) => this.problems.push(event.error().stack || String(event.error())));
    context.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.problems.push(message.text());
    });
    if (!guarded) await context.addInitScript(skipWaiting);
    if (!explained) await context.addInitScript(skipExplaining);
    const page = await context.newPage();
    this.#devices.push(page);
    await page.goto(baseURL);
    return page;
  }
}

/** A test's clicks are never stray, and need not wait as a person's do, for the guard or for a control to stop moving. */
function skipWaiting() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    [data-settling] { pointer-events: inherit !important }
    *, ::before, ::after, ::backdrop { animation-duration: 0s !important; transition-duration: 0s !important }
  `);
  document.adoptedStyleSheets = [sheet];
}

function skipExplaining() {
  try {
    localStorage.setItem('parlor.explain', 'off');
  } catch {
    // A blank page has no storage.
  }
}

function leapPage(ms: number) {
  const before = performance.now.bind(performance);
  performance.now = () => before() + ms;
}
