// What earlier versions stored must open, and answer as it did then.
// test/support/record-fixtures.ts adds a folder of fixtures.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { restore } from '@parlor/server/backup/backup';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { converse } from '../support/exchange.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import { startServer } from '../support/server.ts';
import { openTestStore } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

const FIXTURES = join(import.meta.dirname, '..', 'fixtures');
// Which daily is today's depends on it.
beforeEach(() => void vi.stubEnv('TZ', 'UTC'));

describe.each(readdirSync(FIXTURES).filter((name) => name.startsWith('format-')))('%s', (name) => {
  const path = (file: string) => join(FIXTURES, name, file);
  const linesOf = (file: string) =>
    readFileSync(path(file), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const [{ now }, ...exchange] = linesOf('exchange.jsonl');

  async function replay(place: object, fill = async (_store) => {}) {
    const clock = new FakeClock(now);
    const store = await openTestStore({ ...place, clock });
    await fill(store);
    const talk = converse((await startServer({ store, clock })).url);
    onTestFinished(talk.close);
    expect(exchange.length).toBeGreaterThan(0);
    // New fields are welcome, but none may go or change.
    for (const { step, heard } of exchange) {
      // Format 1 was recorded on protocol 1, whose `hello` said so.
      const expected = JSON.parse(JSON.stringify(heard).replace('"protocol":1', '"protocol":2'));
      expect(await talk.say(step), JSON.stringify(step)).toMatchObject(expected);
    }
  }

  test('its SQLite file opens and plays on', async () => {
    const dataDir = tempDir();
    writeFileSync(join(dataDir, 'parlor.db'), gunzipSync(readFileSync(path('parlor.db.gz'))));
    await replay({ dataDir });
  });

  test.skipIf(!hasRedis)('its Redis keys open and play on', async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    for (const [command, ...args] of linesOf('redis.jsonl')) await redis.call(command, ...args);
    await replay({ redisUrl: redis.url });
  });

  test('its backup is restored and plays on', async () => {
    await replay({}, (store) => restore(store, path('parlor.backup'), { replace: false }));
  });
});
