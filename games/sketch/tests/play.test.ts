import { foldingOf, LANGUAGES } from 'parlor/game';
import { expect, test } from 'vitest';
import { lexicons } from '../../../test/support/lexicon.ts';
import { must, Table } from '../../../test/support/table.ts';
import type { Mark, SketchTypes } from '../info.ts';
import { flattened, MAX_POINTS, MOVE_LIMITS, pointsIn } from '../ink.ts';
import { GUESSES } from '../rules.ts';
import sketch from '../server/index.ts';
import { deckOf, whyUnfit } from '../server/words.ts';

type Sketch = Table<SketchTypes>;

const DOT: Mark = { pen: [1, 1], points: [10, 10] };
const open = (more = {}) => new Table<SketchTypes>({ game: 'sketch', people: ['Ann', 'Bo', 'Cy'], ...more });
const draw = (table: Sketch, ...marks: Mark[]) => table.move('Ann', { type: 'draw', marks });
const guess = (table: Sketch, id: string, text: string) => table.move(id, { type: 'guess', text });
const pointsOf = (table: Sketch) => table.match.result!.scores.map(({ points }) => points);
const strike = (table: Sketch, item: number) => table.send('Ann', { type: 'strike', round: table.room.round, item });

function drawing(word = 'lighthouse', settings = {}, more = {}) {
  const table = open({ list: [word], settings: { source: 'list', ...settings }, ...more }).start();
  must(table.move('Ann', { type: 'pick', choice: 0 }));
  must(draw(table, DOT));
  return table;
}

test('sooner guesses score more, and the drawer gets their average', () => {
  const table = drawing();
  table.wait(16_000);
  expect(guess(table, 'Bo', 'A Light-house!')).toMatchObject({ reply: { correct: true } });
  expect(guess(table, 'Bo', 'it is a lighthouse')).toMatchObject({ code: 'done-guessing' });
  expect(guess(table, 'Ann', 'lighthouse')).toMatchObject({ code: 'drawer-guesses' });
  expect(JSON.stringify([table.view, table.you('Cy')])).not.toMatch(/light-?house/i);
  must(table.move('Cy', { type: 'giveUp' }));
  expect(pointsOf(table)).toEqual([45, 90, 0]);
});

test.each([
  ['lighthouse', 'lighthose', 'letter'],
  ['lighthouse', 'house', 'part'],
  ['cat', 'is it a cat', 'part'],
  ['ice cream', 'ice', 'part'],
  ['die Katze', 'der Katze', 'article'],
])('for “%s”, “%s” is near, and nobody else learns of it', (word, text, near) => {
  const table = drawing(word);
  const before = JSON.stringify([table.view, table.you('Cy'), table.you('Ann')]);
  expect(guess(table, 'Bo', text)).toMatchObject({ reply: { correct: false, near } });
  expect(JSON.stringify([table.view, table.you('Cy'), table.you('Ann')])).toBe(before);
  expect(table.you('Bo').own!.guesses).toMatchObject([{ text, near }]);
  table.waitFor(() => table.match.phase === 'reveal');
  expect(table.match.result!.review.guesses).toEqual([]);
});

test('wrong guesses are shown, unless they are rude, and there are only so many', () => {
  const table = drawing('cat');
  expect(guess(table, 'Bo', 'catalogue')).toMatchObject({ reply: { correct: false } });
  expect(guess(table, 'Bo', 'Catalogue')).toMatchObject({ code: 'already-guessed' });
  expect(guess(table, 'Bo', 'fuck')).toMatchObject({ code: 'rude-text' });
  expect(table.match.view!.guesses).toMatchObject([{ seat: 1, text: 'catalogue' }]);
  for (let made = 1; made < GUESSES; made++) must(guess(table, 'Bo', `number ${made}`));
  expect(guess(table, 'Bo', 'cat')).toMatchObject({ code: 'done-guessing' });
});

test('fewer than half of the letters appear, one at a time', () => {
  const table = drawing('ice cream');
  const masks = new Set<string>();
  while (table.match.phase === 'playing') {
    masks.add(table.match.view!.mask!.join(''));
    table.step();
  }
  expect([...masks].map((mask) => mask.match(/_/g)!.length)).toEqual([8, 7, 6, 5]);
  for (const mask of masks) expect('ice cream').toMatch(new RegExp(mask.replaceAll('_', '[a-z]')));
});

test('undo takes back a stroke or a clearing, and ink is bounded until the paper is cleared', () => {
  const table = drawing();
  must(draw(table, { points: [20, 20] }, { pen: [2, 0], points: [5, 5] }, 'undo', 'clear', 'undo'));
  expect(flattened(table.match.view!.ink)).toEqual([{ pen: [1, 1], points: [10, 10, 20, 20] }]);
  expect(table.move('Bo', { type: 'draw', marks: [DOT] })).toMatchObject({ code: 'not-the-drawer' });
  for (const points of [[801, 0], [0, 601], [1], [1, 2, 3], [0.5, 1], [-1, 1]])
    expect(draw(table, { points })).toMatchObject({ code: 'bad-move' });

  const long = Array<Mark>(MOVE_LIMITS.marks).fill({ pen: [8, 2], points: Array(2 * MOVE_LIMITS.points).fill(600) });
  expect(JSON.stringify(long).length).toBeLessThan(3800);
  while (pointsIn(table.match.view!.ink) + pointsIn(long) <= MAX_POINTS) must(draw(table, ...long));
  expect(draw(table, ...long)).toMatchObject({ code: 'out-of-ink' });
  must(draw(table, 'clear', DOT));
  expect(table.match.view!.ink).toEqual(['clear', DOT]);
});

test('everyone draws equally often, bots never, and no word twice', () => {
  const table = open({ bots: ['hard'] }).start();
  const [drawers, words] = [[] as number[], new Set<string | null>()];
  while (!table.match.finished) {
    table.waitFor(() => table.match.phase === 'playing');
    const { drawer } = table.match.view!;
    const id = table.match.seats[drawer]!.id;
    const offered = table.you(id).own!.words.map(({ word }) => word);
    expect(new Set(offered).size).toBe(3);
    must(table.move(id, { type: 'pick', choice: 1 }));
    table.waitFor(() => table.match.phase === 'reveal');
    expect(table.match.result!.review.word).toBe(offered[1]);
    drawers.push(drawer);
    words.add(offered[1]!);
  }
  expect(drawers).toEqual([0, 1, 2, 0, 1, 2]);
  expect(table.room.drawn.used.split('\n')).toEqual([...words]);
});

test('one person and bots are told why they cannot start', () => {
  const table = open({ people: ['Ann'], bots: ['easy', 'hard'] });
  expect(table.send('Ann', { type: 'start' })).toMatchObject({ code: 'too-few-people' });
});

test('nobody waits long for a drawer who does nothing, or at all for one who has left', () => {
  const idle = open().start();
  idle.wait(47_000);
  expect(idle.match.result).toMatchObject({ review: { ink: [] } });
  const left = open().start();
  must(left.send('Ann', { type: 'leave' }));
  expect(left.match.result).toMatchObject({ review: { word: null } });
});

test('the drawing of someone who is removed goes at once', () => {
  const table = drawing();
  must(table.send('Ann', { type: 'handOver', member: 'Bo' }));
  must(table.send('Bo', { type: 'remove', member: 'Ann' }));
  expect(table.match).toMatchObject({ phase: 'reveal', result: { review: { ink: [] } } });
});

test('a newcomer does not shorten the match', () => {
  const table = open({ people: ['Ann', 'Bo', 'Cy', 'Di'] }).start();
  must(table.join('Ed'));
  table.waitFor(() => table.match.seats.length === 5);
  expect(table.match.rounds).toBe(8);
});

test('the host strikes a guess or the drawing, in play or afterwards', () => {
  const table = drawing();
  must(guess(table, 'Bo', 'a rude thing'));
  must(strike(table, 1));
  expect(table.match.view!.guesses).toMatchObject([{ text: null }]);
  must(guess(table, 'Bo', 'lighthouse'));
  expect(strike(table, 2)).toMatchObject({ code: 'no-such-answer' });
  must(strike(table, 0));
  expect(pointsOf(table)).toEqual([0, 100, 0]);
  expect(table.match.result!.review.ink).toBeNull();

  const later = drawing();
  later.waitFor(() => later.match.phase === 'reveal');
  const highlights = () => sketch.highlights!(later.match.result!.review);
  expect(highlights()).toMatchObject([{ caption: 'lighthouse', picture: [DOT], seats: [0] }]);
  must(strike(later, 0));
  expect(highlights()).toEqual([]);
});

test('a hard bot finds a built-in word by its letters, and earns the drawer nothing', () => {
  const table = open({ bots: ['hard'], settings: { clock: 300 } }).start();
  must(table.move('Ann', { type: 'pick', choice: 0 }));
  must(draw(table, DOT));
  table.waitFor(() => table.match.phase === 'reveal');
  expect(pointsOf(table).map((points) => points > 0)).toEqual([false, false, false, true]);
});

test.each(LANGUAGES)('%s has 400 different words to draw, all fit for a family', async (language) => {
  const lexicon = await lexicons.load(language);
  const { words } = deckOf(language, 'medium');
  expect(new Set(words.map(foldingOf(language).plain)).size).toBe(words.length);
  expect(words.length).toBeGreaterThanOrEqual(400);
  expect(words.filter((word) => whyUnfit(word) || lexicon.isRude(word))).toEqual([]);
});
