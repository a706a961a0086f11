import { describe, expect, test } from 'vitest';
import { must, Table } from '../support/table.ts';

const guarded = (options: object) => {
  const table = new Table();
  must(table.send('Ann', { type: 'setOptions', options }));
  return table;
};

describe('the door', () => {
  test('a lock stops new TVs and spectators, whatever they claim, but not those who were in', () => {
    const table = new Table();
    must(table.join('telly', { as: 'tv' }));
    must(table.join('Dee', { as: 'watcher' }));
    must(table.send('Ann', { type: 'setOptions', options: { locked: true } }));
    for (const as of ['tv', 'watcher'] as const) {
      expect(table.join('Eve', { as, resume: true })).toMatchObject({ code: 'room-locked' });
    }
    expect(table.join('telly', { as: 'tv' })).toMatchObject({ knocking: false });
    expect(table.join('Ann', { as: 'tv' }, 'second tab')).toMatchObject({ knocking: false, name: null });
    expect(table.join('Dee', { as: 'watcher' })).toMatchObject({ knocking: false, name: 'Dee' });
    expect(table.join('Dee')).toMatchObject({ code: 'room-locked' });
    expect(table.join('telly', { as: 'watcher' })).toMatchObject({ code: 'room-locked' });
  });

  test('a TV that is let in gets no seat by it', () => {
    const table = guarded({ approval: true });
    expect(table.join('telly', { as: 'tv' })).toMatchObject({ knocking: true });
    expect(table.you('Ann').knocks).toEqual([{ id: 'telly', name: '', tv: true }]);
    must(table.send('Ann', { type: 'admit', member: 'telly', allow: true }));
    expect(table.join('telly', { as: 'tv' })).toMatchObject({ knocking: false });
    expect(table.join('telly')).toMatchObject({ knocking: true });
  });

  test('a name that the host gives a spectator outlasts a reload, and goes with them to a seat', () => {
    const table = new Table();
    must(table.join('Dee', { as: 'watcher', name: 'Silly' }));
    must(table.send('Ann', { type: 'rename', member: 'Dee', name: 'Dee' }));
    expect(table.join('Dee', { as: 'watcher', name: 'Silly' })).toMatchObject({ name: 'Dee' });
    expect(table.join('Dee', { name: 'Silly' })).toMatchObject({ name: 'Dee' });
    expect(table.you('Ann').spectators).toEqual({});
  });

  test('turning away is said once, and is no ban', () => {
    const table = guarded({ approval: true });
    table.join('Bob');
    must(table.send('Ann', { type: 'turnAway', member: 'Bob' }));
    expect(table.you('Ann')).toMatchObject({ knocks: [], banned: [] });
    expect(table.join('Bob')).toMatchObject({ knocking: { code: 'turned-away' } });
    expect(table.join('Bob')).toMatchObject({ knocking: true });
  });

  test('bans are listed for the host alone, and can be lifted', () => {
    const table = new Table({ people: ['Ann', 'Bob', 'Cy'] });
    must(table.join('Dee', { as: 'watcher' }));
    expect(table.you('Cy').spectators).toEqual({});
    for (const member of ['Bob', 'Dee']) must(table.send('Ann', { type: 'remove', member }));
    expect(table.you('Ann').banned.map(({ name }) => name)).toEqual(['Bob', 'Dee']);
    expect(table.you('Cy').banned).toEqual([]);
    expect(table.join('Dee', { as: 'tv' })).toMatchObject({ code: 'removed' });
    expect(table.send('Cy', { type: 'unban', member: 'Bob' })).toMatchObject({ code: 'not-host' });
    must(table.send('Ann', { type: 'unban', member: 'Bob' }));
    expect(table.join('Bob')).toMatchObject({ knocking: true });
  });

  test.each(['player', 'watcher'] as const)('leaving keeps the approval of a %s', (as) => {
    const table = guarded({ approval: true });
    table.join('Bob', { as });
    must(table.send('Ann', { type: 'admit', member: 'Bob', allow: true }));
    expect(table.join('Bob', { as })).toMatchObject({ knocking: false });
    must(table.send('Bob', { type: 'leave' }));
    expect(table.join('Bob', { as })).toMatchObject({ knocking: false });
  });
});
