import { readPlayerFile } from '@parlor/server/admin/player-file';
import { formatPlayerLine } from '@parlor/server/admin/player-file-row';
import { formatRows } from '@parlor/server/text/csv';
import { nameKey, readName } from '@parlor/shared/name';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { garbage, SAVED } from '../support/saved.ts';

const PLAYERS = [
  { name: 'José Lee', rounds: 10, won: 6, lost: 3 },
  { name: 'Agent 7', rounds: 1200, won: 700, lost: 500 },
];

function read(file: string | Uint8Array) {
  const answer = readPlayerFile(typeof file === 'string' ? Buffer.from(file) : file);
  return answer.ok ? answer.rows.map(({ line, ...figures }) => figures) : answer.message;
}

test.each(Object.entries(SAVED))('a file saved as %s', (_, save) => {
  expect(read(save(' José  Lee 10 6 3 \n\nAgent 7 1200 700 500'))).toEqual(PLAYERS);
});

test.each([
  'José Lee\t10\t6\t3\nAgent 7\t1 200\t700\t500',
  'José Lee, 10, 6, 3,,\n,,,,,\nAgent 7,"1,200",700.0,500,,',
  'sep=;\n"José Lee";"10";"6";"3"\n“Agent 7”;1.200;700,0;500',
  '"José Lee" 10 6 3\nAgent 7\t1200 700 500',
  'Class 4B, 2026\n\nLost,Won,Player,Notes,Rounds played\n3,6,José Lee,"fine, thanks",10\n500,700,Agent 7,,1200',
  'Rounds won and lost\nPlayer name Rounds Won Lost\nJosé Lee 10 6 3\nAgent 7 1200 700 500',
  'won lost name rounds\n6 3 José Lee 10\n700 500 Agent 7 1200',
  'name,wins,losses,draws\nJosé Lee,6,3,1\nAgent 7,700,500,0',
  'name,rounds,won,lost\nJosé Lee,10,6,3\nname,won,lost,rounds\nAgent 7,700,500,1200',
  '| Name | Rounds | Won | Lost |\n|---|---|---|---|\n| José Lee | 10 | 6 | 3 |\n| Agent 7 | 1200 | 700 | 500 |',
  '# Exported: 2026-03-20\nJosé Lee 10 6 3\nAgent 7 1200 700 500\nJosé Lee 10 6 3',
  'José Lee,10,6,3\nAgent 7,1200,700,500\nTotal,1210,706,503',
])('%j is the same file', (text) => {
  expect(read(text)).toEqual(PLAYERS);
});

test.each([
  ['1. Ann 4 3 1\n2. Bo 2 0 2', ['Ann 4 3 1', 'Bo 2 0 2']],
  ['1. FC Bo 2 0 2\nAnn 4 3 1', ['1. FC Bo 2 0 2', 'Ann 4 3 1']],
  ['Name,Surname,Played,Won,Lost\nAnn,Lee,4,3,1\nBo,,2,0,2', ['Ann Lee 4 3 1', 'Bo 2 0 2']],
  ['Last name;First name;Wins;Losses\nLee;Ann;3;1', ['Ann Lee 4 3 1']],
  ['Pos,Team,GP,W,D,L,Pts\n1,Otters,5,3,1,1,10', ['Otters 5 3 1']],
  ['Name,Team,Games,Won\nAnn,Otters,5,3', ['Ann 5 3 2']],
  ['Name;Vorname;Klasse\nMüller;Anna;7b', ['Anna Müller 0 0 0 true']],
  ['Nombre;Apellidos;Ganadas;Perdidas\nAna;Muñoz;3;1', ['Ana Muñoz 4 3 1']],
  ['Nom;Manches;Victoires\nZoé;5;3', ['Zoé 5 3 2']],
  ['Name,Class\nAnn Lee,4B', ['Ann Lee 0 0 0 true']],
  ['Class 4B\nName\nAnn Lee\nAgent 7', ['Ann Lee 0 0 0 true', 'Agent 7 0 0 0 true']],
  ['Ann,1.2E+01,2E+00,0', ['Ann 12 2 0']],
])('%j gives %j', (text, players) => {
  const rows = read(text);
  expect(typeof rows === 'string' ? rows : rows.map((row) => Object.values(row).join(' '))).toEqual(players);
});

test('rows know their lines', () => {
  const file = Buffer.from('Title\r\nname rounds won lost\r\n\r\nAnn 1 1 0');
  expect(readPlayerFile(file)).toEqual({ ok: true, rows: [{ line: 4, name: 'Ann', rounds: 1, won: 1, lost: 0 }] });
});

test.each(['\r', '\n'])('millions of %j are refused unread', (lineEnd) => {
  expect(readPlayerFile(Buffer.alloc(3_000_001, lineEnd))).toMatchObject({ code: 'too-large' });
});

test('every bad line is reported with its number and cause', () => {
  const lines = [
    'Ann 5 3 2',
    'Bo 4 3 2',
    'Cy 5 3',
    'Di 5 -1 2',
    '',
    'ANN 6 3 2',
    `${'x'.repeat(25)} 1 1 0`,
    'Ed 2.5 1 1',
  ];
  expect(String(read(lines.join('\n'))).split('\n')).toEqual([
    'Line 2: 4 rounds are fewer than 3 won plus 2 lost.',
    'Line 3: expected <name> <rounds> <won> <lost>, but found "Cy 5 3".',
    'Line 4: won is "-1", not a whole number of 0 or more.',
    'Line 6: "ANN" is also on line 1, with other figures. Keep one of the two.',
    `Line 7: "${'x'.repeat(25)}" is not a name. A name can have at most 24 characters.`,
    'Line 8: rounds is "2.5", not a whole number of 0 or more.',
  ]);
});

test.each([
  ['Ann\t5\t3\t2\nAgent 7\t3\t2', /^Line 2: lost is missing/],
  ['Ann,5,3,2\nLee, Jo,5,3,2', /^Line 2: .*Put quotes round a name/],
  ['Ann,5,3,2\n,5,3,2', /^Line 2: the name is missing/],
  ['Ann;25.000;3;2', /could be 25 or 25000/],
  ['Ann 99999999999 3 2', /rounds is over 1,000,000,000/],
  ['name,rounds,won,defeats\nAnn,5,3,1', /^Line 1: the header has no column "lost"/],
  ['name,player,rounds,won,lost\nAnn,A,5,3,2', /two columns of the header could be "name"/],
  ['name,rounds,won,lost,drawn\nAnn,5,3,1,0', /do not add up to 5/],
  ['Nimi;Pelit;Voitot;Tappiot\nAnn;5;3;2', /^Line 1: .*"name rounds won lost"/],
  ['Class 4B\nAnn 5 3 2', /^Line 1: .*If this line is a title/],
  ['name,rounds,won,lost\n', /has no players/],
  ['Players\nAnn 5 3 2', /^Line 1: .*If this line is a title/],
  ['Ann,2.5E+00,1,1', /not a whole number/],
  ['%PDF-1.7', /is a PDF/],
  ['Ann 1 2\n'.repeat(150), /Line 100: [^\n]*\n50 more lines are bad\.$/],
])('refusal %#', (text, message) => {
  expect(read(text)).toMatch(message);
});

test.each(['=1+1', '+44', '-Ann-', '@ann', '007', '1/2', 'TRUE', 'May 5'])('%s stays text in a spreadsheet', (name) => {
  expect(formatRows([[name, 1, 1, 0]], ',')).toBe(`'${name},1,1,0\r\n`);
});

test('both exports read back as they were, whatever the names', () => {
  const piece = fc.constantFrom(...'"“”\',;|=#-@ 1é李', ' 2 ', '1. ', 'name', 'won', 'Ann', '# ', '```');
  const name = fc
    .oneof(fc.string({ unit: piece, maxLength: 6 }), fc.string({ unit: 'grapheme', maxLength: 5 }))
    .map(readName)
    .filter((answer) => answer.ok)
    .map((answer) => answer.name);
  const player = fc
    .tuple(name, fc.nat(2000), fc.nat(2000), fc.nat(3))
    .map(([name, won, lost, drawn]) => ({ name, rounds: won + lost + drawn, won, lost }));
  fc.assert(
    fc.property(
      fc.uniqueArray(player, { minLength: 1, maxLength: 4, selector: (row) => nameKey(row.name) }),
      (rows) => {
        expect(read(rows.map(formatPlayerLine).join('\n'))).toEqual(rows);
        const table = [Object.keys(rows[0]), ...rows.map(Object.values)];
        for (const separator of ',;') expect(read(formatRows(table, separator))).toEqual(rows);
      },
    ),
    { seed: 6, numRuns: 2000 },
  );
});

test('garbage gives a refusal or sound rows', () => {
  fc.assert(
    fc.property(garbage, (file) => {
      const rows = read(file);
      if (typeof rows === 'string') return void expect(rows).toMatch(/^(Line \d+: |This file |The file )/);
      for (const { name, rounds, won, lost } of rows) {
        expect(readName(name)).toEqual({ ok: true, name });
        expect([won, lost, rounds - won - lost].every((each) => Number.isInteger(each) && each >= 0)).toBe(true);
      }
    }),
    { seed: 7, numRuns: 2000 },
  );
});
