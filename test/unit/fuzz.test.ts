// Parlor's own parsers, fed with damaged copies of good input. The file readers and requests have theirs in their own tests.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { readItems } from '@parlor/server/backup/file';
import { readSettings, SETTINGS } from '@parlor/server/settings';
import { readRedisUrl } from '@parlor/server/store/redis/address';
import { headLine, readNotice } from '@parlor/server/store/redis/lines';
import { UserError } from '@parlor/server/user-error';
import { readCode } from '@parlor/shared/code';
import { readName } from '@parlor/shared/name';
import { pack, unpack } from '@parlor/shared/packed-patch';
import { applyPatch } from '@parlor/shared/patch';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempDir } from '../support/temp.ts';

/** Set FUZZ_RUNS and FUZZ_SEED to look further. */
const runs = (usual: number) => ({
  numRuns: Number(process.env.FUZZ_RUNS ?? usual),
  seed: Number(process.env.FUZZ_SEED ?? 1),
});

const piece = fc.oneof(
  fc.constantFrom(...':/@,?#%[]{}"\\\n\0=&', '__proto__', '1e999', 'null'),
  fc.string({ unit: 'binary', maxLength: 2 }),
);

/** With a few stretches replaced. */
const damaged = (...samples: string[]) =>
  fc
    .tuple(fc.constantFrom(...samples), fc.array(fc.tuple(fc.nat(), fc.nat(6), piece), { maxLength: 4 }))
    .map(([sample, cuts]) =>
      cuts.reduce((text, [at, length, filling]) => {
        const from = at % (text.length + 1);
        return text.slice(0, from) + filling + text.slice(from + length);
      }, sample),
    );

async function refusalOf(read: () => unknown) {
  try {
    await read();
    return '';
  } catch (error) {
    expect(error).toBeInstanceOf(UserError);
    return (error as Error).message;
  }
}

const key = fc.oneof(fc.nat(3), fc.constantFrom('a', '0', '', '__proto__', 'constructor', 'prototype'));

test('protocol 2 carries any edits, from any parent', () => {
  const path = fc.array(key, { maxLength: 4 });
  const edit = fc.oneof(fc.tuple(path), fc.tuple(path, fc.jsonValue({ maxDepth: 1 })));
  const check = (patch, start) => {
    const [packed, parent] = pack(patch, start);
    expect(unpack(packed, start)).toEqual([patch, parent]);
  };
  fc.assert(fc.property(fc.array(edit, { maxLength: 5 }), path, check), runs(2000));
});

test('no frame of protocol 2, however wrong, changes the views before it or a prototype', () => {
  const item = fc.oneof(key, fc.constant(null), fc.array(key, { maxLength: 4 }), fc.jsonValue({ maxDepth: 1 }));
  const builtIns = () => [Object, Object.prototype, Array, Array.prototype].map((each) => Object.keys(each).length);
  const check = (frame) => {
    const views = { a: [1, { a: 2 }], 0: { a: null } };
    const before = [structuredClone(views), builtIns()];
    try {
      applyPatch(views, unpack(frame, ['a'])[0]);
    } catch (error) {
      // Only a server sends frames, so one that is nonsense may throw.
      expect(error).toBeInstanceOf(TypeError);
    }
    expect([views, builtIns()]).toEqual(before);
  };
  fc.assert(fc.property(fc.array(item, { maxLength: 8 }), check), runs(2000));
});

test('a notice from Redis gives back any entry', () => {
  const head = fc.record({ version: fc.nat(), id: fc.stringMatching(/^\w{0,8}$/) });
  const check = (after, own, data) => {
    let heard: unknown;
    const entry = (...args: unknown[]) => {
      heard = args;
    };
    readNotice(`e${headLine(after)}${headLine(own)}${data}`)({
      entry,
      signal: expect.unreachable,
      recheck: expect.unreachable,
    });
    expect(heard).toEqual([{ ...own, data }, after.id]);
  };
  fc.assert(fc.property(head, head, damaged('[2,"a\\nb"]'), check), runs(500));
});

test('a Redis address is read or refused, and its password is never shown', async () => {
  const urls = damaged('redis://ann:hunter2@host:6379/2', 'rediss+sentinel://:hunter2@a:1,[::1]:2/main/1?servername=x');
  const check = async (url: string) => {
    let shown = '';
    shown += await refusalOf(() => {
      shown = readRedisUrl(url).description;
    });
    if (/^redis[\w+]*:\/\/\w*:hunter2@/.test(url)) expect(shown).not.toContain('hunter2');
  };
  await fc.assert(fc.asyncProperty(urls, check), runs(2000));
});

test('a setting is read or refused by name', async () => {
  const name = fc.constantFrom(...Object.values(SETTINGS).map(({ env }) => env));
  const check = async (env: string, value: string) => {
    expect(await refusalOf(() => readSettings({ [env]: value }))).toMatch(new RegExp(`^$|^${env} (must be|needs)`));
  };
  await fc.assert(
    fc.asyncProperty(name, damaged('3000', 'true', '/games', 'https://example.org/games/'), check),
    runs(2000),
  );
});

test('a code or a name that has been read reads the same again', () => {
  const check = (typed: string) => {
    const [code, name] = [readCode(typed), readName(typed)];
    if (code) expect(readCode(code)).toBe(code);
    if (name.ok) expect(readName(name.name)).toEqual(name);
  };
  fc.assert(fc.property(damaged('bcdf', 'http://host/r/BCDF/tv', 'Zoë  李', 'e\u0301\u200b\u0301'), check), runs(2000));
});

test('a damaged backup is read or refused', async () => {
  const good = gunzipSync(readFileSync(join(import.meta.dirname, '../fixtures/format-1/parlor.backup'))).toString();
  const file = join(tempDir(), 'backup');
  const lines = good.split('\n');
  const cases = fc
    .nat(lines.length - 1)
    .chain((at) => damaged(lines[at]!).map((line) => lines.with(at, line).join('\n')));
  const check = async (text: string) => {
    writeFileSync(file, gzipSync(text));
    await refusalOf(async () => {
      for await (const item of readItems(file)) expect(item.type).toBeTypeOf('string');
    });
  };
  await fc.assert(fc.asyncProperty(cases, check), runs(150));
});
