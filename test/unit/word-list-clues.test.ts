import { readWordList } from '@parlor/server/lists/reader/word-list';
import { contextOf } from '@parlor/server/room/world';
import { unpackWorkbook } from '@parlor/server/text/workbook';
import { canReverse, type ReadOptions, swapSides } from '@parlor/shared/word-list';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { lexicons } from '../support/lexicon.ts';
import { must, Table } from '../support/table.ts';
import { workbook } from '../support/workbook.ts';

function read(file: string | Uint8Array, options?: ReadOptions) {
  const list = readWordList(Buffer.from(file), options);
  if (!list.ok) return list.message;
  const entries = list.entries.map(({ word, clue, note }) => [word, clue, note].filter(Boolean).join('='));
  return [entries.join(' | '), ...list.warnings.map(({ code }) => code)];
}

test.each([
  'stoat\ta hunter, small and quick\nwren\ta tiny bird',
  '#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nA\t<b>stoat</b>\ta hunter,<br>small and quick\tx\nA\twren&nbsp;\ta tiny bird[sound:wren.mp3]\tx',
  'stoat - a hunter, small and quick\nwren: a tiny bird',
  '1. **stoat** – a hunter, small and quick\n2. *wren* (a tiny bird)',
  'Unit 3\n- stoat = a hunter, small and quick\n- `wren` → a tiny bird',
  'stoat,a hunter, small and quick\nwren,a tiny bird',
  'stoat,a hunter, small and quick;wren,a tiny bird',
  'stoat - a hunter, small and quick; wren - a tiny bird',
  'stoat      a hunter, small and quick\nwren       a tiny bird',
  'stoat ..... a hunter, small and quick\nwren ……… a tiny bird',
  'stoat / a hunter, small and quick\nwren:a tiny bird',
  'Word;Clue\n<b>stoat</b>&nbsp;;a hunter, small and quick\nwren;a tiny bird',
  'Mot;Définition\nstoat;"a hunter,\nsmall and quick"\n;;\nwren;a tiny bird',
  'Class 4B, 2026\n\nNr,Meaning,Word\n1,"a hunter, small and quick",stoat\n2,a tiny bird,wren',
  'Animal report,\n,\nEnglish,Meaning\nstoat,"a hunter, small and quick"\nwren,a tiny bird',
  'Animal report\t\nstoat\ta hunter, small and quick\nwren\ta tiny bird',
  'angielski\tpolski\nstoat\ta hunter, small and quick\nwren\ta tiny bird',
  'Eläin;Selitys\nstoat;a hunter, small and quick\nwren;a tiny bird',
  '| beast | what |\n|---|---|\n| stoat | a hunter, small and quick |\n| wren | a tiny bird |',
  '{"entries": [{"word": "wren", "clue": "a tiny bird"}, {"word": "stoat", "clue": "a hunter, small and quick"}]}',
])('%j is the same two entries', (text) => {
  expect(read(text)).toEqual(['stoat=a hunter, small and quick | wren=a tiny bird']);
});

test.each([
  ['- **stoat**\n- _wren_\n*vole*', 'stoat | vole | wren'],
  ['1. desk    3. lamp\n2. ruler\t4. map', 'desk | lamp | map | ruler'],
  ['fire drill\nlunch box\nterm\npupil', 'fire drill | lunch box | pupil | term'],
  ['cat, a big red bus, dog\nfig, plum\nelm, oak', 'a big red bus | cat | dog | elm | fig | oak | plum'],
  ['ice   cream\nAC / DC\nfig\n<b>elm</b>', 'AC / DC | elm | fig | ice cream'],
  ['perro - dog, gato - cat', 'gato=cat | perro=dog'],
  ['perro–dog\ngato –cat', 'gato=cat | perro=dog'],
  ['Vor- und Nachteile = pros and cons\nder Hund- dog', 'der Hund=dog | Vor- und Nachteile=pros and cons'],
  ['back - la espalda\narm - el brazo', 'arm=el brazo | back=la espalda'],
  ['el trimestre - term\nel aula - classroom', 'el aula=classroom | el trimestre=term'],
  ['Vocabulary - Unit 3\narm - el brazo\nleg - la pierna', 'arm=el brazo | leg=la pierna'],
  ['perro - dog\ngato\tcat\nvaca = cow', 'gato=cat | perro=dog | vaca=cow'],
  [
    'der Hund, -e\tdog\nbonito, -a\tpretty\ndas Haus, ¨-er\thouse',
    'bonito=pretty=-a | das Haus=house=¨-er | der Hund=dog=-e',
  ],
  ['MÃ¤dchen\nMAÇÃ', 'MAÇÃ'],
  ['French, German, Welsh', 'French | German | Welsh'],
  ['Spanish,English\nperro (m),dog\ngato,', 'gato | perro=dog=m'],
  ['oso/osa - bear\nfast, quick - rápido\n(to) go - ir', '(to) go=ir | fast, quick=rápido | oso/osa=bear'],
  ['"salt, pepper" - sal\n"vinegar" - vinagre', '"salt, pepper"=sal | vinegar=vinagre'],
  [
    'rosa, -ae f. - rose\nTür f - door\namare (amo, -avi) - to love',
    'amare=to love=amo, -avi | rosa=rose=-ae f. | Tür=door=f',
  ],
  ['rosa, -ae f.\nlibro (m)', 'libro=m | rosa=-ae f.'],
  ['Spanish,English,Notes\npez,fish,plural: peces\noso,bear,', 'oso=bear | pez=fish=plural: peces'],
  [
    'Weg - path\nweg - away\nSchloss - lock\nSchloss - castle\nWEG - Path',
    'Schloss=lock | Schloss=castle | weg=away | Weg=path',
  ],
  ['oso,a big beast; furry\npez,it swims in water; wet', 'oso=a big beast; furry | pez=it swims in water; wet'],
  ['Unit 1;Unit 2\noak;cod\nelm;eel', 'cod | eel | elm | oak'],
  [
    '#html:true\n<ruby>犬<rt>いぬ</rt></ruby>小屋\t<h1>kennel</h1><!-- x -->\nA {{c1::wren::bird}} sings\t',
    'wren=A ___ sings | 犬小屋=kennel',
  ],
  ...[
    '{"name": "Zoo", "words": {"oso": "bear", "pez": "fish"}}',
    '[["oso", "bear"], ["pez", "fish"]]',
    '[{"oso": "bear"}, {"pez": "fish"}]',
    '[{"word": "oso", "meaning": "bear"}, {"word": "pez", "meaning": "fish"}]',
    '{"units": [{"name": "A", "cards": [{"id": 1, "es": "oso", "en": "bear"}]}, {"cards": [{"es": "pez", "en": "fish"}]}]}',
    '{"oso": {"meaning": "bear"}, "pez": {"meaning": "fish"}}',
    'oso###bear\npez###fish',
    'oso:bear\npez :fish\npez: fish',
    'oso,bear;pez,fish;',
    '# Zoo\n\n- **oso** `bear`\n- [**pez**](pez.md) fish',
    '- oso "bear"\n- pez “fish”',
  ].map((text) => [text, 'oso=bear | pez=fish']),
  ['perro\tdog\ngato\tcat\nvaca\tcow', 'gato=cat | perro=dog | vaca=cow'],
  ['Hund\tdog\nKatze\tcat\nKuh\tcow', 'Hund=dog | Katze=cat | Kuh=cow'],
])('%j leaves no doubt', (text, entries) => {
  expect(read(text)).toEqual([entries]);
});

test.each([
  ['perro,dog\ngato,cat', 'gato=cat | perro=dog', 'no-header'],
  ['1\thead\tcabeza\n2\tback\tespalda\n3\tarm\tbrazo', 'arm=brazo | back=espalda | head=cabeza', 'no-header'],
  ['Tier\tBeast\nHund\tDog\nKuh\tCow', 'Hund=Dog | Kuh=Cow | Tier=Beast', 'no-header'],
  ['angle, term, number\nsum, cube, axis', 'angle | axis | cube | number | sum | term', 'every-cell'],
  ['Birds\nwren - a tiny bird\nswift - a flier', 'Birds | swift=a flier | wren=a tiny bird', 'title-or-word'],
  ['vaca = cow\nAt sea\npez = fish', 'At sea | pez=fish | vaca=cow', 'title-or-word'],
  ['Word;Clue\nvaca;cow\nAt sea;\npez;fish', 'At sea | pez=fish | vaca=cow', 'title-or-word'],
  ['oso-bear\npez-fish\nvaca-cow', 'oso-bear | pez-fish | vaca-cow', 'kept-whole'],
  ['Artikel;Nomen;Perfekt;Englisch\nder;Hund;-;dog\nder;Bär;-;bear', 'Bär=bear | Hund=dog', 'unread-columns'],
  ['cat, a big red bus\nfig, plum', 'cat=a big red bus | fig=plum', 'no-header'],
  ['Trees: oak, elm\nFish: cod, eel', 'cod | eel | elm | oak', 'labels-or-words'],
  ['Jaws\nAlien\nMission: Impossible', 'Alien | Jaws | Mission: Impossible', 'kept-whole'],
  ['set,es,en\nzoo,oso,bear\nzoo,pez,fish', 'oso=bear | pez=fish', 'unread-columns'],
  ['oso - bear\npez - {fish}es\nave - bird', 'ave=bird | oso=bear | pez={fish}es', 'odd-entries'],
  ['{"trees": ["oak"], "fish": ["cod"]}', 'cod | oak', 'labels-in-json'],
  ['Word,Clue,Example\nwren,a bird,It sings', 'wren=a bird', 'unread-columns'],
  [`wren\t${'a bird '.repeat(50)}`, `wren=${'a bird '.repeat(50).slice(0, 299)}…`, 'clues-cut'],
])('%j is read with a warning', (text, entries, warning) => {
  expect(read(text)).toEqual([entries, warning]);
});

test.each<[ReadOptions, string | string[]]>([
  [{ word: 2 }, ['cat=gato | dog=perro']],
  [{ clue: 1 }, ['cat=gato | dog=perro']],
  [{ clue: null }, ['gato | perro']],
  [{ justWords: true }, ['cat | dog | gato | perro']],
  [{ header: true }, ['gato=cat']],
  [{ header: false }, ['gato=cat | perro=dog']],
  [{ word: 3 }, 'There is no column 3: this list has 2.'],
  [{ word: 1, clue: 1 }, 'The words and the clues need a column each.'],
])('the host can say %j', (options, result) => {
  expect(read('perro,dog\ngato,cat', options)).toEqual(result);
});

test.each<[ReadOptions, string | null]>([
  [{}, 'de'],
  [{ word: 2 }, 'es'],
  [{ justWords: true }, null],
])('the title of the words’ column gives their language (%j)', (options, language) => {
  expect(readWordList(Buffer.from('German word;Español\nJahr;año'), options)).toMatchObject({ language });
});

test('hyphens divide a list once the host chooses columns', () => {
  expect(read('oso-bear\npez-fish\nvaca-cow', { word: 1, clue: 2 })).toEqual(['oso=bear | pez=fish | vaca=cow']);
});

test('junk is refused, until the host names the separators', () => {
  const text = 'oso@bear$pez@fish, as food';
  expect(read('oso@bear\npez@fish')).toMatch(/do not look like words: “oso@bear”/);
  expect(read('{{oso}}\n{{pez}}')).toMatch(/do not look like words/);
  expect(read(text, { separator: '@', rowSeparator: '$' })).toEqual(['oso=bear | pez=fish, as food']);
  expect(read('oso\nbear\n\npez\nfish\n', { separator: '\\n', rowSeparator: '\\n\\n' })).toEqual([
    'oso=bear | pez=fish',
  ]);
});

test('a quote that is never closed is named', () => {
  expect(read('oso,bear\npez,"fish\nave,bird')).toMatch(/A quote in “pez,"fish” is never closed/);
});

test('broken JSON is refused, and not read as words', () => {
  expect(read('{"entries": [{"word": "wren", "clue": "a bird"},]}')).toMatch(/looks like JSON/);
});

test('a header alone is no list, and a row without a word is reported', () => {
  expect(read('Deutsch;Englisch\n')).toMatch(/^No words were found. "Deutsch;Englisch" was skipped/);
  expect(readWordList(Buffer.from('Word,Clue\n,a bird\nwren,'))).toMatchObject({ skipped: [{}, { text: 'a bird' }] });
});

test('bytes that could be other letters get a warning, until the host names the encoding', () => {
  const polish = iconv.encode('łąka\n', 'windows-1250');
  expect(read(polish)).toContain('guessed-encoding');
  expect(read(polish, { encoding: 'windows-1250' })).toEqual(['łąka']);
  expect(read(Buffer.from('\ufeffłąka', 'utf16le'))).toEqual(['łąka']);
});

test('the other way round, words that share a clue become one clue', () => {
  const clues = { auto: 'car', coche: 'Car', sol: null, luna: 'x'.repeat(61) };
  const entries = Object.entries(clues).map(([word, clue]) => ({ word, clue }));
  expect(swapSides(entries.filter(canReverse))).toEqual([{ word: 'car', clue: 'auto, coche' }]);
});

test.each([
  [false, { list: ['gato', 'sol'], clues: ['cat', ''] }],
  [true, { list: ['cat'], clues: ['gato'] }],
])('games get the clues beside the words (reversed: %s)', (reversed, given) => {
  const table = new Table({ game: 'hangman', settings: { source: 'list' } });
  must(
    table.input({
      type: 'setWordList',
      member: table.host,
      list: { words: ['gato', 'sol'], clues: ['cat', ''], reversed },
    }),
  );
  const { room } = table.start();
  expect(contextOf(room, room.match!, { now: 0, lexicons })).toMatchObject(given);
});

describe('a workbook', () => {
  test('gives its first sheet with anything on it, and says if there are more', async () => {
    const rows = [
      ['Wort', 'Bedeutung'],
      ['żółw', 'slow, "armoured"\nand old'],
      ['sieben', 7],
    ];
    const file = await unpackWorkbook(workbook({ Blank: [], Animals: rows, More: [['wren']] }));
    expect(file).toMatchObject({ warnings: [{ code: 'first-sheet', params: { sheet: 'Animals' } }] });
    expect(file.ok && read(file.bytes)).toEqual(['sieben=7 | żółw=slow, "armoured" and old']);
  });

  test('gives a visible sheet, the one asked for, and values as they are shown', async () => {
    const text = (place: string, value: string) => `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
    const shown = `<row r="1">${text('A1', 'half')}<c r="B1" s="1"><v>0.5</v></c>${text('C1', 'noon')}<c r="D1" s="2"><v>0.5</v></c></row>`;
    const styledOnly = '<row r="1048576"><c r="XFD1048576" s="1"/></row>';
    const file = workbook({ Lookup: [['noun']], Shown: shown + styledOnly, More: [['wren']] }, ['Lookup']);
    const sheet = { name: 'Shown', names: ['Shown', 'More'], rows: [['half', '50%', 'noon', '12:00']] };
    expect(await unpackWorkbook(file)).toMatchObject({ sheet });
    expect(await unpackWorkbook(file, 'More')).toMatchObject({ sheet: { rows: [['wren']] }, warnings: [] });
    expect(await unpackWorkbook(file, 'Lookup')).toMatchObject({ code: 'bad-sheet' });
  });

  test.each([
    ['unpacks to 9 MB', 'too-large', () => workbook({ A: ' '.repeat(9 * 2 ** 20) })],
    [
      'has cells far out',
      'too-large',
      () =>
        workbook({ A: Array.from({ length: 40 }, (_, at) => `<row><c r="XFD${at + 1}"><v>1</v></c></row>`).join('') }),
    ],
    ['is cut short', 'not-text', () => workbook({ A: [['wren']] }).subarray(0, 450)],
  ])('that %s is refused', async (_, code, make) => {
    expect(await unpackWorkbook(make())).toMatchObject({ code });
  });
});
