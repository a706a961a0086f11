import { roster } from '@parlor/server/groups/roster-upload';
import { expect, test } from 'vitest';

const read = (text: string) => roster({ bytes: Buffer.from(text) });

test.each([
  ['one on a line', 'Mia Braun\r\n\r\n Zoë Müller \nBen\nBen'],
  ['under a title and a header', 'Class 7b\nName\nMia Braun\nZoë Müller\nBen\nBen\n'],
  ['numbered', '1. Mia Braun\n2. Zoë Müller\n3. Ben\n4. Ben'],
  ['pasted from two columns', 'Mia\tBraun\nZoë\tMüller\nBen\t\nBen'],
  ['from a school’s register', 'Nr;Name;Vorname;Geburtstag\n1;Braun;Mia;1.2.2018\n2;Müller;Zoë;\n3;;Ben;\n4;;Ben;'],
  ['joined from two files', 'First name,Last name\nMia,Braun\nZoë,Müller\nFirst name,Last name\nBen,\nBen,'],
])('a roster keeps its namesakes: %s', async (_how, text) => {
  expect(await read(text)).toMatchObject({ names: ['Mia Braun', 'Zoë Müller', 'Ben', 'Ben'] });
});

test.each([
  ['Mia, Ben, Cy', /line 1/i],
  ['Mia\tmia@example.org\nBen\tben@example.org', /line 1/i],
  ['Mia\t7b\nBen\t7b', /line 1/i],
  [`Mia\n${'Long '.repeat(9)}`, /line 2/i],
  ['Ben\n'.repeat(201), /200 members/],
])('what is not plainly a list of names is refused: %#', async (text, cause) => {
  expect(await read(text)).toMatchObject({ ok: false, message: expect.stringMatching(cause) });
});
