import { FIRST_CODEC } from '@parlor/server/transport/codec';
import { pack, unpack } from '@parlor/shared/packed-patch';
import { applyPatch, diff, type Key } from '@parlor/shared/patch';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPacked } from '../support/exchange.ts';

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

test('any run of values survives the wire, read by our client or as the manual says', () => {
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
    let [server, ours, codec] = [null, null, FIRST_CODEC];
    let parent: readonly Key[] = [];
    const stranger = { views: { room: null }, parent: [] };
    for (const next of values) {
      const [[packed], nextCodec] = codec.encode({ room: diff(server, next), you: [] });
      const [unpacked, nextParent] = unpack(viaJson(packed), parent);
      [server, codec, parent] = [next, nextCodec, nextParent];
      applyPacked(stranger.views, 'room', viaJson(packed), stranger.parent);
      ours = applyPatch(ours, unpacked);
      expect([stranger.views.room, ours]).toEqual([next, next]);
    }
  };
  fc.assert(fc.property(fc.array(value, { maxLength: 6 }), check), { seed: 1, numRuns: 1000 });
});
