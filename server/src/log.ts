import { createRequire } from 'node:module';
import { type DestinationStream, type LogFn, type Logger, levels, pino } from 'pino';

export type { Logger };

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Log errors under `err`. */
export function createLog(level: LogLevel, output: DestinationStream = standardError()): Logger {
  return pino({ level, base: null, serializers: { err: describeError }, hooks: { logMethod: quietOutages } }, output);
}

const OUTAGE =
  /\b(OOM|READONLY|MISCONF|NOREPLICAS|CLUSTERDOWN)\b|Connection is closed|enableOfflineQueue|max retries per/;

/** While Redis is out, every call fails. Its store says why, once, so the rest are only for debugging. */
function quietOutages(this: Logger, args: Parameters<LogFn>, method: LogFn, level: number): void {
  const { err } = Object(args[0]);
  if (level === levels.values.warn && err instanceof Error && OUTAGE.test(err.message)) this.debug(...args);
  else method.apply(this, args);
}

/** JSON lines, or readable ones on a terminal. */
function standardError(): DestinationStream {
  if (!process.stderr.isTTY) return process.stderr;
  const pretty: typeof import('pino-pretty') = createRequire(import.meta.url)('pino-pretty');
  return pretty({ destination: 2, singleLine: true, sync: true });
}

// Redis errors carry their command's arguments, which can be a whole room with its secrets.
function describeError(error: unknown): object {
  return error instanceof Error ? { message: error.message, stack: error.stack } : { message: String(error) };
}
