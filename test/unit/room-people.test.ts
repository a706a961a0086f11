import { seededRandom } from '@parlor/server/game/random';
import { candidateCodes } from '@parlor/server/room/codes';
import { STAND_IN_MS, setWordList, wordListOf } from '@parlor/server/room/members/host';
import { readCode } from '@parlor/shared/code';
import { COMMAND_WINDOW } from '@parlor/shared/protocol';
import { describe, expect, test } from 'vitest';
import { must, Table } from '../support/table.ts';

const names = (table: Table) => table.view.members.map((member) => member.name);

describe('codes', () => {
  test.each([
    ' bcdf ',
    'B C D F',
    'b-c-d-f',
    'ＢＣＤＦ',
    'https://example.org/r/games/r/bcdf?x=1',
    '10.0.0.2:3000/r/BCDF/tv',
  ])('%j is BCDF', (typed) => expect(readCode(typed)).toBe('BCDF'));

  test.each(['', 'BCD', 'ABCD', 'B1DF', '__proto__', 'BCDFBCDFB'])('%j is no code', (typed) => {
    expect(readCode(typed)).toBeNull();
  });

  test('have no vowels, digits or rude strings', () => {
    const random = seededRandom('codes');
    const codes = Array.from({ length: 20_000 }, () => candidateCodes(random).next().value);
    expect(codes.filter((code) => !/^[A-Z]{4}$/.test(code) || /[AEIOUY]|FCK|SHT|CNT|KKK|WTF/.test(code))).toEqual([]);
  });

  test('grow longer only when short ones keep being taken', () => {
    const lengths = [...candidateCodes(seededRandom('codes'))].map((code) => code.length);
    expect(lengths.slice(0, 7)).toEqual([4, 4, 4, 5, 5, 5, 6]);
  });
});

describe('names', () => {
  test('that look alike are told apart', () => {
    const table = new Table({ people: ['Sam'] });
    for (const [index, name] of ['sam ', 'Sam\u200b', 'S\u200dam', 'Ｓａｍ'].entries())
      must(table.join(`p${index}`, { name }));
    expect(names(table)).toEqual(['Sam', 'sam 2', 'Sam 3', 'S\u200dam 4', 'Ｓａｍ 5']);
    expect(new Set(table.view.members.map((member) => member.look)).size).toBe(5);
  });

  test('of any script are kept as typed', () => {
    const people = ['José', '李雷', "O'Neil", '👩‍👩‍👧', 'Cummings', 'Scunthorpe', '<b>x</b>'];
    expect(names(new Table({ people }))).toEqual(people);
  });

  test.each([
    ['', 'bad-name'],
    [' \u200b\u3164\u202e', 'bad-name'],
    ['x'.repeat(25), 'bad-name'],
    ['fuck you', 'rude-name'],
  ])('%j is refused', (name, code) => {
    expect(new Table().join('p', { name })).toMatchObject({ code });
  });

  test('may be rude where the host has turned the filter off', () => {
    const table = new Table();
    must(table.send('Ann', { type: 'setOptions', options: { filter: false } }));
    expect(table.join('p', { name: 'fuck you' }).ok).toBe(true);
  });

  test('of accounts are marked, and a guest who borrows one is not', () => {
    const table = new Table({ people: ['Ann'] });
    must(table.join('owner', { name: 'ignored' }, 'owner', 'Ann'));
    expect(table.view.members).toMatchObject([{ registered: false }, { name: 'Ann 2', registered: true }]);
  });

  test('given by the host replace the old one everywhere, and outlast a reload', () => {
    const table = new Table({ people: ['Ann', 'Bob'] }).start();
    must(table.send('Ann', { type: 'rename', member: 'Bob', name: 'Robert' }));
    must(table.join('Bob'));
    expect([names(table)[1], table.match.seats[1]?.name]).toEqual(['Robert', 'Robert']);
  });
});

describe('a seat', () => {
  test('survives a disconnect that comes after its owner is back', () => {
    const table = new Table();
    must(table.join('Ann', {}, 'second'));
    table.disconnect('Ann');
    expect(table.view.members[0]?.away).toBe(false);
  });

  test('takes no command, and no late join, from a connection that has been left behind', () => {
    const table = new Table();
    must(table.join('Ann', { tab: 'a', attempt: 2 }, 'new'));
    expect(table.join('Ann', { tab: 'a', attempt: 1 }, 'old')).toMatchObject({ code: 'displaced' });
    expect(table.send('Ann', { type: 'start' }, 'x', 'old')).toMatchObject({ code: 'displaced' });
  });

  test('is not taken back by an old tab that reconnects by itself', () => {
    const table = new Table();
    must(table.join('Ann', { tab: 'new' }, 'new'));
    expect(table.join('Ann', { tab: 'old', resume: true }, 'old')).toMatchObject({ code: 'displaced' });
    expect(table.join('Ann', { tab: 'old' }, 'old').ok).toBe(true);
  });

  test('is refused to the 101st, unless someone has been away for long', () => {
    const table = new Table({ people: Array.from({ length: 100 }, (_, index) => `P${index}`) });
    table.disconnect('P7');
    expect(table.join('Late')).toMatchObject({ code: 'room-full' });
    expect(table.send('P0', { type: 'addBot' })).toMatchObject({ code: 'room-full' });
    expect(table.join('Late', { as: 'watcher' }).ok).toBe(true);
    table.wait(15 * 60_000);
    must(table.join('Late'));
    expect(names(table)).not.toContain('P7');
  });
});

describe('a command', () => {
  test('counts once, with a bounded memory', () => {
    const table = new Table();
    for (let times = 0; times < 2; times++) must(table.send('Ann', { type: 'addBot' }, 'same'));
    expect(table.view.members).toHaveLength(2);
    for (let more = 0; more < 100; more++) must(table.send('Ann', { type: 'lobby' }));
    expect(table.room.receipts.Ann?.slots).toHaveLength(COMMAND_WINDOW);
  });

  test.each([
    [{ game: 'constructor' }, 'unknown-game'],
    [{ game: 'boggle', settings: { size: 6 } }, 'bad-settings'],
    [{ game: 'boggle', settings: { sise: 5 } }, 'bad-settings'],
  ])('to choose %j is refused', (request, code) => {
    const table = new Table();
    const before = table.room;
    expect(table.send('Ann', { type: 'choose', ...request })).toMatchObject({ code });
    expect(table.room).toBe(before);
  });

  test('to choose keeps the settings that each game had', () => {
    const table = new Table({ game: 'boggle', settings: { size: 5 } });
    must(table.send('Ann', { type: 'choose', game: 'nim' }));
    must(table.send('Ann', { type: 'choose', game: 'boggle', settings: { seconds: 60 } }));
    expect(table.view.next.settings).toMatchObject({ size: 5, seconds: 60 });
  });
});

describe('the host', () => {
  test('has a stand-in after 30 s away, who runs games but not people, until the host is back', () => {
    const table = new Table({ people: ['Ann', 'Bob', 'Cy'], list: ['lemon'] });
    table.disconnect('Ann');
    table.wait(STAND_IN_MS - 1);
    expect(table.send('Bob', { type: 'addBot' })).toMatchObject({ code: 'not-host' });
    table.wait(1);
    expect(table.view).toMatchObject({ hostId: 'Ann', standInId: 'Bob' });
    must(table.send('Bob', { type: 'choose', game: 'nim' }));
    must(table.send('Bob', { type: 'start' }));
    expect(table.send('Bob', { type: 'remove', member: 'Cy' })).toMatchObject({ code: 'not-host' });
    expect(table.send('Bob', { type: 'removeBot', member: 'Cy' })).toMatchObject({ code: 'not-a-bot' });
    expect(wordListOf(table.room, 'Bob')).toMatchObject({ code: 'not-host' });
    must(table.join('Ann'));
    expect(table.view.standInId).toBeNull();
  });

  test('is stood in for by another when the stand-in goes too', () => {
    const table = new Table({ people: ['Ann', 'Bob', 'Cy'] });
    for (const gone of ['Ann', 'Bob']) {
      table.disconnect(gone);
      table.wait(STAND_IN_MS);
    }
    expect(table.view.standInId).toBe('Cy');
  });

  test('hands over for good by leaving, but not the right to read the list', () => {
    const table = new Table({ people: ['Ann', 'Bob'], list: ['lemon'] });
    must(table.send('Ann', { type: 'leave' }));
    must(table.join('Ann'));
    expect(table.view).toMatchObject({ hostId: 'Bob', listSize: 1 });
    expect(wordListOf(table.room, 'Bob')).toMatchObject({ ok: true, entries: [] });
    expect(table.change((room) => setWordList(room, 'Ann', []))).toMatchObject({ code: 'not-host' });
  });

  test('removes a pupil, after which newcomers wait and the seated do not', () => {
    const table = new Table({ people: ['Ann', 'Bob', 'Cy'] });
    must(table.send('Ann', { type: 'remove', member: 'Bob' }));
    expect(table.join('Bob')).toMatchObject({ code: 'removed' });
    expect(table.join('Cy')).toMatchObject({ knocking: false });
    for (const id of ['Private', 'Dee']) expect(table.join(id)).toMatchObject({ knocking: true });
    expect(table.you('Ann').knocks.map((knock) => knock.name)).toEqual(['Private', 'Dee']);
    expect(table.you('Cy').knocks).toEqual([]);

    must(table.send('Ann', { type: 'admit', member: 'Private', allow: false }));
    must(table.send('Ann', { type: 'admit', member: 'Dee', allow: true }));
    expect(table.join('Private')).toMatchObject({ code: 'removed' });
    must(table.join('Dee'));
    expect(names(table)).toEqual(['Ann', 'Cy', 'Dee']);
  });

  test('stops seeing a knock that has gone quiet', () => {
    const table = new Table();
    must(table.send('Ann', { type: 'setOptions', options: { approval: true } }));
    must(table.join('Bob'));
    table.wait(60_000);
    expect(table.you('Ann').knocks).toEqual([]);
  });

  test('locks newcomers out', () => {
    const table = new Table({ people: ['Ann', 'Bob'] });
    must(table.send('Ann', { type: 'setOptions', options: { locked: true } }));
    for (const as of ['player', 'watcher'] as const)
      expect(table.join('Cy', { as })).toMatchObject({ code: 'room-locked' });
    expect(table.join('Bob').ok).toBe(true);
  });
});

test('a newcomer takes neither the name nor the look of someone on the scoreboard', () => {
  const table = new Table({ people: ['Ann', 'Bob'] }).start();
  must(table.send('Bob', { type: 'leave' }));
  must(table.join('other', { name: 'Bob' }));
  must(table.join('Bob'));
  expect(table.view.members).toMatchObject([{ look: 0 }, { name: 'Bob 2', look: 2 }, { name: 'Bob', look: 1 }]);
});

test('registering a rude name does not bring it past the filter', () => {
  const table = new Table({ people: ['Ann', 'Bob'] });
  must(table.join('Bob', {}, 'Bob', 'fuck you'));
  must(table.join('Cy', {}, 'Cy', 'fuck off'));
  expect(table.view.members.slice(1)).toMatchObject([
    { name: 'Bob', registered: false },
    { name: 'Cy', registered: false },
  ]);
});

test('a knock goes once its owner is in, who could otherwise be banned by it as the host', () => {
  const table = new Table();
  must(table.send('Ann', { type: 'setOptions', options: { approval: true } }));
  must(table.join('Bob'));
  must(table.send('Ann', { type: 'leave' }));
  must(table.join('Bob'));
  expect([table.host, table.you('Bob').knocks]).toEqual(['Bob', []]);
});
