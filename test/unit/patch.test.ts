import { CODECS } from '@parlor/server/transport/codecs';
import { pack, unpack } from '@parlor/shared/packed-patch';
import { applyPatch, diff, type Key } from '@parlor/shared/patch';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPointerPatch } from '../support/exchange.ts';

const viaJson = (value) => JSON.parse(JSON.stringify(value));

test('a patch leaves its input alone, and what it does not touch keeps its identity', () => {
  const before = { a: { list: [1, 2], gone: 1 }, b: { list: [4] }, same: {} };
  const untouched = structuredClone(before);
  const after = applyPatch(before, [[['a', 'list', 0], 7], [['b', 'list', 1], 5], [['a', 'gone']]]);
  expect(after).toStrictEqual({ a: { list: [7, 2] }, b: { list: [4, 5] }, same: {} });
  expect(after.same).toBe(before.same);
  expect(before).toStrictEqual(untouched);
});

test('a patch cannot reach a prototype', () => {
  const after = applyPatch({}, [[['__proto__', 'polluted'], true]]);
  expect(after).not.toHaveProperty('polluted');
  expect({}).not.toHaveProperty('polluted');
});

test('what has kept its identity is not looked into', () => {
  const sealed = new Proxy({}, { ownKeys: () => expect.unreachable() });
  expect(diff({ sealed, counts: [1, 2] }, { sealed, counts: [1, 3] })).toEqual([[['counts', 1], 3]]);
});

test('the example in docs/protocol.md packs as it says', () => {
  const [first, parent] = pack([[['match', 'view', 'counts', 3], 7]], []);
  const [second] = pack(
    [[['match', 'view', 'counts', 5], 2], [['match', 'until'], 9000], [['match', 'extra']]],
    parent,
  );
  expect([first, second]).toEqual([
    [[0, 'match', 'view', 'counts', 3], 7],
    [5, 2, [1, 'until'], 9000, null, 'extra'],
  ]);
});

test('any run of values survives either protocol', () => {
  // Few keys, so that one value resembles the next.
  const key = fc.constantFrom('a', 'b', '0', 'x/y~', '');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 0, 1, 'a', true),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const check = (values) => {
    let [server, viaOne, viaTwo] = [null, { room: null }, null];
    let [one, two] = [CODECS.get(1)!, CODECS.get(2)!];
    let parent: readonly Key[] = [];
    for (const next of values) {
      const patch = { room: diff(server, next), you: [] };
      const [[first, nextOne], [second, nextTwo]] = [one.encode(patch), two.encode(patch)];
      const [unpacked, nextParent] = unpack(viaJson(second[0]), parent);
      [server, one, two, parent] = [next, nextOne, nextTwo, nextParent];
      applyPointerPatch(viaOne, 'room', viaJson(first[1]));
      viaTwo = applyPatch(viaTwo, unpacked);
      expect([viaOne.room, viaTwo]).toEqual([next, next]);
    }
  };
  fc.assert(fc.property(fc.array(value, { maxLength: 6 }), check), { seed: 1, numRuns: 1000 });
});
