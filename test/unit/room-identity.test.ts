// Whose a name, a look and a seat are.

import { describe, expect, test } from 'vitest';
import { must, Table } from '../support/table.ts';

const shown = (table: Table, field: 'name' | 'look' | 'id') => table.view.members.map((member) => member[field]);

/** Ends the round in play, and gives the seats of the match's report. */
function finish(table: Table) {
  must(table.send(table.host, { type: 'endRound', round: table.room.round }));
  return table.room.reports.findLast((report) => report.kind === 'match').seats;
}

describe('a name', () => {
  test('goes to the record as its owner typed it, whatever the room or the host made of it', () => {
    const table = new Table({ people: ['Sam', 'Bob', 'Cy'] });
    must(table.join('second', { name: 'Sam' }));
    must(table.join('nameless', { name: 'Guest' }));
    table.start();
    must(table.send('Sam', { type: 'rename', member: 'Bob', name: 'Loser' }));
    must(table.send('Cy', { type: 'setName', name: 'Cyrus' }));
    must(table.send('Cy', { type: 'leave' }));
    expect(finish(table).map(({ name, chosen }) => [name, chosen.name])).toEqual([
      ['Sam', 'Sam'],
      ['Loser', 'Bob'],
      ['Cyrus', 'Cyrus'],
      ['Sam 2', 'Sam'],
      ['Guest', null],
    ]);
  });

  test('of one’s own choice is filtered and numbered like any other', () => {
    const table = new Table({ people: ['Ann', 'Bob'] });
    expect(table.send('Bob', { type: 'setName', name: 'fuck you' })).toMatchObject({ code: 'rude-name' });
    expect(table.send('Bob', { type: 'setName', name: ' ' })).toMatchObject({ code: 'bad-name' });
    must(table.send('Bob', { type: 'setName', name: 'ann' }));
    expect(shown(table, 'name')).toEqual(['Ann', 'ann 2']);
  });

  test('that the host gave stays, even through signing in, until its bearer is the host', () => {
    const table = new Table({ people: ['Ann', 'Bob'] });
    must(table.send('Ann', { type: 'rename', member: 'Bob', name: 'Robert' }));
    expect(table.send('Bob', { type: 'setName', name: 'Stinker' })).toMatchObject({ code: 'named-by-host' });
    must(table.signIn('Bob', 'Stinker'));
    expect(shown(table, 'name')).toEqual(['Ann', 'Robert']);
    must(table.send('Ann', { type: 'handOver', member: 'Stinker' }));
    must(table.send('Stinker', { type: 'setName', name: 'Rob' }));
  });
});

describe('a look', () => {
  test('that was picked is taken from someone who was dealt it, but not from one who picked it too', () => {
    const table = new Table({ people: ['Ann'] });
    must(table.join('Bob', { look: 0 }));
    must(table.join('Cy', { look: 0 }));
    expect(shown(table, 'look')).toEqual([1, 0, 2]);
    expect(table.send('Ann', { type: 'setLook', look: 0 })).toMatchObject({ code: 'look-taken' });
    expect(finish(table.start()).map(({ chosen }) => chosen.look)).toEqual([null, 0, 0]);
  });

  test('changes on the scoreboard too, and nobody loses theirs in mid-match', () => {
    const table = new Table({ people: ['Ann', 'Bob'] }).start();
    expect(table.send('Bob', { type: 'setLook', look: 0 })).toMatchObject({ code: 'look-taken' });
    must(table.send('Bob', { type: 'setLook', look: 42 }));
    must(table.join('Bob', { look: 5, resume: true }));
    expect(table.match.seats.map(({ look }) => look)).toEqual([0, 42]);
  });
});

describe('a guest who signs in', () => {
  test('keeps the seat, scores, word list and place as host, in a locked room and in mid-round', () => {
    const table = new Table({ people: ['guest-id', 'Bob'], list: ['lemon'] });
    must(table.send('guest-id', { type: 'planNight', games: [{ game: 'boggle' }, { game: 'boggle' }] }));
    must(table.send('guest-id', { type: 'setOptions', options: { locked: true } }));
    finish(table.start());
    table.start();
    must(table.signIn('guest-id', 'Cat'));
    const stored = JSON.stringify(table.room, (key, value) => (/^(reports|signedInFrom)$/.test(key) ? null : value));
    expect(stored).not.toContain('guest-id');
    expect([table.host, table.you('Cat').seat]).toEqual(['Cat', 0]);
    expect(finish(table)).toMatchObject([{ id: 'Cat', name: 'Cat', registered: true }, { id: 'Bob' }]);
    expect(table.view.night.history.map((gains) => gains.Cat)).toEqual([1, 1]);
    expect(table.room.reports[1].seats[0].id).toBe('guest-id');
  });

  test('gets the seat back on signing out, but not a match that the account has begun', () => {
    const table = new Table({ people: ['Ann', 'Bob'] });
    must(table.signIn('Ann', 'Cat'));
    must(table.join('Ann', { name: undefined }));
    expect(table.view).toMatchObject({ hostId: 'Ann', members: [{ name: 'Ann', registered: false }, { name: 'Bob' }] });

    must(table.signIn('Ann', 'Cat'));
    must(table.start().join('Ann'));
    expect([table.host, shown(table, 'id')]).toEqual(['Ann', ['Bob', 'Ann']]);
    expect(finish(table)[0]).toMatchObject({ id: 'Cat', outcomes: ['lost'] });
  });

  test('does not get it back once the account has gone on with it from another device', () => {
    const table = new Table({ people: ['Ann'] });
    must(table.signIn('Ann', 'Cat'));
    must(table.join('Cat', {}, 'own phone', 'Cat'));
    must(table.join('Ann'));
    expect([table.host, shown(table, 'id')]).toEqual(['Cat', ['Cat', 'Ann']]);
  });

  test('gives way to the account’s own seat, and hands it the room', () => {
    const table = new Table({ people: ['Ann', 'Bob', 'Cat'] }).start();
    must(table.signIn('Ann', 'Cat'));
    expect([table.host, shown(table, 'id'), table.you('Cat').seat]).toEqual(['Cat', ['Bob', 'Cat'], 2]);
  });

  test('keeps the guest’s seat if the account is banned', () => {
    const table = new Table({ people: ['Ann', 'Bob', 'Cat'] });
    must(table.send('Ann', { type: 'remove', member: 'Cat' }));
    expect(table.signIn('Bob', 'Cat')).toMatchObject({ code: 'removed' });
    expect(shown(table, 'id')).toEqual(['Ann', 'Bob']);
  });
});
