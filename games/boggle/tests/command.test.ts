import { expect, test } from 'vitest';
import { runParlor } from '../../../test/support/process.ts';

const QUIT = 'qitexxxxxxxxxxxx';

test('solves a board with the built-in dictionary, longest words first', async () => {
  const { code, stdout } = await runParlor(['solve', 'PERS', 'latg/sine', 'ters']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^11 {2}[a-z]{11,}\n/);
  expect(stdout).toContain('\n 2  plate\n');
  expect(stdout).toMatch(/\n\d{4} points in \d{4} words\n$/);
});

test("prints JSON, with a dictionary and a shortest length of one's own", async () => {
  const input = 'IT\r\nquit\r\nquite\r\nqi\r\ntie\r\n';
  const { stdout } = await runParlor(['solve', QUIT, '--words', '-', '--min-length', '2', '--json'], { input });
  expect(JSON.parse(stdout)).toEqual({
    score: 4,
    words: [
      { word: 'quite', points: 2, path: [0, 1, 2, 3] },
      { word: 'quit', points: 1, path: [0, 1, 2] },
      { word: 'it', points: 1, path: [1, 2] },
    ],
  });
});

test('takes a board as its dice show it, in any language, and spells the words properly', async () => {
  const { stdout } = await runParlor(['solve', '--language', 'de', 'F U\u0308 S S', 'X X X E', 'Qu A L X', 'X X X X']);
  expect(stdout).toMatch(/ 2 {2}Füße\n.* 1 {2}Qual\n/s);
});

test.each([
  [['quitexxxxxxxxxxxxx'], 'this one has 18. Write the face Qu as Qu or q.'],
  [['añosxxxxxxxxxxxx'], 'this one has "ñ". For Español, add --language es.'],
  [[QUIT, '--language', 'tlh'], '--language must be one of en, de, es, fr'],
  [['qit3xxxxxxxxxxxx'], 'this one has "3"'],
  [[QUIT, '--min-length', 'two'], '--min-length must be a whole number'],
  [[QUIT, '--words', 'absent.txt'], 'absent.txt: There is no such file.'],
])('refuses %j in one line', async (args, cause) => {
  const { code, stdout, stderr } = await runParlor(['solve', ...args]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});
