import { LANGUAGES } from '@parlor/shared/language';
import { expect, test } from 'vitest';
import { lexicons } from '../../../test/support/lexicon.ts';
import { must, Table } from '../../../test/support/table.ts';
import type { QuipsTypes } from '../info.ts';
import { MAX_PROMPTS, MAX_QUIP, quipsIn, SAMPLE, SECONDS } from '../rules.ts';
import { promptsIn, stockIn } from '../server/deal.ts';
import quips from '../server/index.ts';
import type { Round } from '../server/round.ts';

type Quips = Table<QuipsTypes>;

const crowd = (count: number) => Array.from({ length: count }, (_, at) => `P${at}`);
const open = (people = ['Ann', 'Bo', 'Cy'], more = {}) => new Table<QuipsTypes>({ game: 'quips', people, ...more });
const peopleAt = (table: Quips) => table.room.members.filter(({ bot }) => !bot).map(({ id }) => id);
const own = (table: Quips, id: string) => table.you(id).own!;
const view = (table: Quips) => table.match.view!;
const act = (table: Quips, id: string, type: string, item: number) =>
  table.send(id, { type, round: table.room.round, item });
const nextStage = (table: Quips, { stage } = view(table)) => table.waitFor(() => table.match.view?.stage !== stage);
const suggest = (table: Quips, id: string, text: string) => table.send(id, { type: 'suggest', game: 'quips', text });

/** Everyone answers with their own name. */
function answered(table: Quips, people = peopleAt(table)) {
  for (const id of people) {
    for (const { number } of own(table, id).tasks) must(table.move(id, { type: 'write', prompt: number, text: id }));
  }
  return table;
}

test('two answers meet unnamed, the third player and a spectator vote, and the verdict names them', () => {
  const table = open();
  must(table.join('Fan', { as: 'watcher' }));
  answered(table.start());
  const [[first, second]] = view(table).duels as any;
  expect(first).toEqual({ item: first.item, text: expect.any(String) });
  const judge = peopleAt(table).find((id) => id !== first.text && id !== second.text)!;
  expect(table.move(first.text, { type: 'vote', item: first.item })).toMatchObject({ code: 'own-answer' });
  expect(table.move(first.text, { type: 'vote', item: second.item })).toMatchObject({ code: 'no-such-answer' });
  must(table.move(judge, { type: 'vote', item: second.item }));
  must(table.move(judge, { type: 'vote', item: first.item }));
  // The only player has voted, and the spectator still has time to.
  table.wait(1000 * SECONDS.open - 1);
  must(act(table, 'Fan', 'vote', first.item));
  nextStage(table);
  expect(view(table).verdict).toMatchObject([
    { seat: table.you(first.text).seat, votes: 2, won: true, points: 150 },
    { seat: table.you(second.text).seat, votes: 0, won: false, points: 0 },
  ]);
  expect(act(table, 'Fan', 'vote', first.item)).toMatchObject({ code: 'no-such-answer' });
  must(act(table, 'Ann', 'strike', second.item));
  expect(view(table).verdict[0]).toMatchObject({ won: true, points: 150 });
});

test('a strike that leaves no duel goes straight on to the verdict', () => {
  const table = answered(open().start());
  must(act(table, 'Ann', 'strike', view(table).duels[0]![0]!.item));
  expect(view(table).verdict).toHaveLength(2);
});

test('someone who leaves and comes back cannot vote for their answer, which goes if the host removes them', () => {
  const table = answered(open(undefined, { settings: { rounds: 1 } }).start());
  const cys = () =>
    view(table)
      .duels.flat()
      .find(({ text }) => text === 'Cy');
  must(table.send('Cy', { type: 'leave' }));
  must(table.join('Cy'));
  expect(act(table, 'Cy', 'vote', cys()!.item)).toMatchObject({ ok: false });
  must(table.send('Ann', { type: 'remove', member: 'Cy' }));
  expect(cys()).toBeUndefined();
});

test.each([3, 8, 9, 17, 100])('with %i players every answer is judged, in at most eight votes', (count) => {
  const table = answered(open(crowd(count)).start());
  const judged = new Set<number>();
  let votes = 0;
  for (; table.match.phase === 'playing'; votes++) {
    for (const id of crowd(count)) {
      const { ballot } = own(table, id);
      const texts = view(table)
        .duels.flat()
        .filter(({ item }) => ballot.includes(item));
      expect(texts.map(({ text }) => text)).not.toContain(id);
      for (const item of ballot) judged.add(item);
      if (ballot.length > 0) must(table.move(id, { type: 'vote', item: ballot[0] }));
    }
    nextStage(table);
    nextStage(table);
  }
  expect(votes).toBeLessThanOrEqual(MAX_PROMPTS);
  expect(judged.size).toBe(count <= MAX_PROMPTS ? 2 * count : count);
});

test('the last round is one prompt for all, and each of a hundred answers is offered as often', () => {
  const table = answered(open(crowd(100), { settings: { rounds: 1 } }).start());
  const offered = crowd(100).flatMap((id) => own(table, id).ballot);
  const times = view(table)
    .duels.flat()
    .map(({ item }) => offered.filter((each) => each === item).length);
  expect(times).toEqual(Array(100).fill(SAMPLE));
  const [liked] = offered;
  for (const id of crowd(100)) table.move(id, { type: 'vote', item: liked });
  table.waitFor(() => table.match.phase === 'reveal');
  expect(quipsIn(table.match.result!.review)[0]).toMatchObject({ item: liked, votes: SAMPLE, points: 500 });
});

test('an answer with no rival needs no vote, and a stock one earns half', () => {
  const table = open().start();
  const [one, other] = own(table, 'Ann').tasks;
  must(table.move('Ann', { type: 'write', prompt: one!.number, text: '🦆' }));
  expect(table.move('Ann', { type: 'borrow', prompt: one!.number })).toMatchObject({ code: 'already-answered' });
  expect(table.move('Ann', { type: 'write', prompt: other!.number, text: 'bullshit' })).toMatchObject({
    code: 'rude-text',
  });
  must(table.move('Ann', { type: 'borrow', prompt: other!.number }));
  nextStage(table);
  expect(view(table)).toMatchObject({ duels: [], verdict: [{ text: '🦆', points: 100 }] });
  table.waitFor(() => table.match.phase === 'reveal');
  expect(table.match.result!.scores.map(({ points }) => points)).toEqual([150, 0, 0]);
});

test('a struck answer leaves every view and the highlights, in a vote or afterwards', () => {
  const table = answered(open(undefined, { settings: { rounds: 1 } }).start());
  const itemOf = (id: string) =>
    view(table)
      .duels.flat()
      .find(({ text }) => text === id)!.item;
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map(itemOf) as [number, number, number];
  must(table.move('Cy', { type: 'vote', item: bo }));
  must(act(table, 'Ann', 'strike', cy));
  expect(view(table).duels.flat()).toHaveLength(2);
  table.waitFor(() => table.match.phase === 'reveal');
  const review = () => table.match.result!.review;
  expect(quipsIn(review()).find(({ item }) => item === cy)).toMatchObject({ text: null, points: 0 });
  expect(quipsIn(review()).map(({ item }) => item)).toContain(ann);
  expect(quips.highlights!(review())).toMatchObject([{ text: 'Bo', seats: [1] }]);
  must(act(table, 'Ann', 'strike', bo));
  expect(quips.highlights!(review())).toEqual([]);
});

test('someone alone gets two bots, which vote only where no person can', () => {
  const table = answered(open(['Ann']).start());
  nextStage(table);
  for (let duel = 0; duel < 3; duel++) {
    expect(view(table).voters.all).toBe(1);
    const [item] = own(table, 'Ann').ballot;
    if (item !== undefined) must(table.move('Ann', { type: 'vote', item }));
    nextStage(table);
    nextStage(table);
  }
  expect(quipsIn(table.match.result!.review).filter(({ borrowed }) => borrowed)).toHaveLength(4);
});

test('even teams never meet themselves', () => {
  const table = open(crowd(6));
  must(table.send('P0', { type: 'setTeams', count: 2 }));
  const { entries } = table.start().room.match!.round as Round;
  expect(new Set(entries.map(({ duel, seat }) => `${duel} ${table.match.seats[seat]!.team}`)).size).toBe(12);
});

test('guests’ prompts come first and once, and only their author and the host see them', () => {
  const table = open(['Ann', 'Bo', 'Cy', 'Di']);
  must(suggest(table, 'Bo', '  Why {name}  hums '));
  must(suggest(table, 'Bo', 'Why {name} hums'));
  must(suggest(table, 'Cy', 'Withdrawn'));
  must(suggest(table, 'Di', 'Gone with its author'));
  expect(suggest(table, 'Cy', 'What bullshit is')).toMatchObject({ code: 'rude-text' });
  expect(suggest(table, 'Cy', '?')).toMatchObject({ code: 'empty-text' });
  expect(table.send('Cy', { type: 'suggest', game: 'nim', text: 'Hi' })).toMatchObject({ code: 'no-suggestions' });
  must(table.send('Cy', { type: 'withdrawSuggestion', game: 'quips', text: 'Why {name} hums' }));
  expect(['Ann', 'Bo', 'Cy'].map((id) => table.you(id).suggestions?.length)).toEqual([3, 1, 1]);
  expect(JSON.stringify(table.view)).not.toContain('hums');
  must(table.send('Ann', { type: 'withdrawSuggestion', game: 'quips', text: 'Withdrawn' }));
  must(table.send('Ann', { type: 'remove', member: 'Di' }));

  const { prompts } = table.start().room.match!.round as Round;
  const builtIn = promptsIn(lexicons.get('en'));
  expect(prompts.filter(({ text }) => !builtIn.includes(text))).toEqual([
    { text: 'Why {name} hums', about: expect.any(Number) },
  ]);
  expect(table.you('Ann').suggestions).toBeUndefined();
  expect(crowd(6).map((text) => suggest(table, 'Bo', text).ok)).toEqual([true, true, true, true, true, false]);
});

test('a public room takes no prompts', () => {
  const table = open();
  must(table.send('Ann', { type: 'setOptions', options: { listed: true } }));
  expect(suggest(table, 'Bo', 'Hello')).toMatchObject({ code: 'no-suggestions' });
});

test('the room remembers its prompts with its words, which a circle hands on', () => {
  const table = open().start();
  const { prompts } = table.room.match!.round as Round;
  expect(table.room.drawn.used.split('\n').sort()).toEqual(prompts.map(({ text }) => text).sort());
});

test.each(LANGUAGES)('%s has 300 clean prompts, some with a name, and stock answers', async (language) => {
  const lexicon = await lexicons.load(language);
  const [prompts, stock] = [promptsIn(lexicon), stockIn(lexicon)];
  expect(new Set(prompts).size).toBeGreaterThanOrEqual(300);
  expect(prompts.filter((text) => text.includes('{name}')).length).toBeGreaterThanOrEqual(30);
  expect(new Set(stock).size).toBeGreaterThanOrEqual(50);
  expect([...prompts, ...stock].filter((text) => text.length > MAX_QUIP || lexicon.isRude(text))).toEqual([]);
});
