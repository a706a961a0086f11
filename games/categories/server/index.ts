import {
  ANY_LINE_UP,
  clockMs,
  clockSetting,
  defineGame,
  type Game,
  isFiltered,
  MAX_TYPED,
  outcomeAmong,
  type Score,
  strikeAction,
  visibleText,
  z,
} from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import { type CategoriesOwn, type CategoriesTypes, info } from '../info.ts';
import {
  answersIn,
  COUNT,
  judgingSeconds,
  MAX_LENGTH,
  MAX_OWN,
  MAX_ROUNDS,
  POINTS,
  pointsIn,
  SETS,
  WRITING_SECONDS,
} from '../rules.ts';
import { bot } from './bot.ts';
import { contentOf } from './content.ts';
import { deal, type Memory } from './deal.ts';
import { play } from './play.ts';
import { privacy } from './privacy.ts';
import { entriesIn, type Group, groupsIn, newSheet, type Round, sheetOf } from './round.ts';

const ROUNDS_ERROR = `A match has 1 to ${MAX_ROUNDS} rounds.`;
const COUNT_ERROR = `A round has ${COUNT.min} to ${COUNT.max} categories.`;
const OWN_ERROR = `You can add up to ${MAX_OWN} categories, of 1 to ${MAX_LENGTH} characters each.`;
const REVEAL_MS = { category: 2000, scores: 2500 };

const ownName = z.string(OWN_ERROR).max(MAX_TYPED, OWN_ERROR).overwrite(visibleText);

const categories: Game<CategoriesTypes, Round, Memory> = defineGame<CategoriesTypes, Round, Memory>({
  info,
  settings: z.strictObject({
    set: z.enum(SETS, 'The sets are "mix", "classic", "children" and "party".'),
    rounds: z.int(ROUNDS_ERROR).min(1, ROUNDS_ERROR).max(MAX_ROUNDS, ROUNDS_ERROR),
    count: z.int(COUNT_ERROR).min(COUNT.min, COUNT_ERROR).max(COUNT.max, COUNT_ERROR),
    own: z.array(ownName.min(1, OWN_ERROR).max(MAX_LENGTH, OWN_ERROR), OWN_ERROR).max(MAX_OWN, OWN_ERROR),
    clock: clockSetting(WRITING_SECONDS.min, WRITING_SECONDS.max),
  }),
  move: z.discriminatedUnion('type', [
    z.object({ type: z.literal('write'), category: z.int().min(0), text: z.string().max(MAX_TYPED) }),
    z.object({ type: z.literal('object'), item: z.int(), objects: z.boolean() }),
    z.object({ type: z.literal('favourite'), item: z.int().nullable() }),
    z.object({ type: z.literal('done'), stage: z.int() }),
  ]),
  memory: { letters: { used: '', earlier: '' }, categories: { used: '', earlier: '' } },
  migrations: [{ settings: (old: object) => ({ set: 'mix', ...old }) }],

  lineUp: {
    ...ANY_LINE_UP,
    check(setup) {
      const { own } = setup.settings;
      const rude = own.find((name) => isFiltered(name, setup));
      if (rude) return refusals.rudeCategory({ name: rude });
      return own.length + contentOf(setup.lexicon).sets[setup.settings.set].length > 0 ? null : refusals.noCategories;
    },
    extraBots: (_, players) => Math.max(0, 2 - players),
  },
  rounds: (settings) => settings.rounds,
  deal,

  roundMs(round, { settings, players }) {
    const ms = clockMs(settings.clock, WRITING_SECONDS.usual, players);
    if (round.stage === 0 || (ms === null && hasPeople(round))) return ms;
    return 1000 * judgingSeconds(entriesIn(round, round.stage - 1).length);
  },

  stages: {
    current: (round) => round.stage,
    advance(round, { lexicon }) {
      // A category that nobody answered leaves nothing to go through.
      const isAnswered = (at: number): boolean => round.sheets.some(({ answers }) => answers[at]);
      const next = round.categories.findIndex((_, at) => at >= round.stage && isAnswered(at));
      if (next < 0) return false;
      for (const { item, needed } of entriesIn(round, round.stage - 1))
        Object.assign(round.groups[item] as Group, { needed });
      round.groups.push(...groupsIn(round, next, lexicon.language));
      round.stage = next + 1;
      for (const sheet of round.sheets) sheet.done = sheet.bot || sheet.gone;
      return true;
    },
    excuse(round, seat) {
      const sheet = sheetOf(round, seat);
      if (round.stage === 0 && !sheet.done) return false;
      Object.assign(sheet, { done: true, gone: true });
      // Those who have gone judge nothing.
      for (const group of round.groups) {
        if (group.category === round.stage - 1) group.objectors = group.objectors.filter((each) => each !== seat);
      }
      return true;
    },
  },

  play,

  actions: { strike: strikeAction(strike, answersIn, ({ seats }) => seats) },

  race: {
    isOn: () => true,
    join({ stage, sheets, categories: names }, player) {
      if (stage > 0 || sheets.some(({ seat }) => seat === player.seat)) return false;
      sheets.push(newSheet(player, names));
      return true;
    },
  },

  progress: {
    leave(round, seat) {
      Object.assign(sheetOf(round, seat), { answers: round.categories.map(() => ''), done: true, gone: true });
      for (const { seats, objectors, fans = [], needed } of round.groups) {
        // A vote that is closed stands.
        for (const list of [seats, needed ? [] : objectors, fans])
          if (list.includes(seat)) list.splice(list.indexOf(seat), 1);
      }
      return 'out';
    },
    isFinished: (round, seat) => sheetOf(round, seat).done,
  },

  // Among bots alone the clock paces the categories, so that those who watch can read them.
  isOver: (round) => round.sheets.every(({ done }) => done) && (round.stage === 0 || hasPeople(round)),

  view: (round) => ({
    letter: round.letter,
    categories: round.categories,
    stage: round.stage,
    entries: entriesIn(round, round.stage - 1),
    players: round.sheets
      .filter(({ gone }) => !gone)
      .map(({ seat, answers, done }) => ({ seat, filled: answers.filter(Boolean).length, done })),
  }),

  own(round, seat) {
    const own: CategoriesOwn = { answers: sheetOf(round, seat).answers, objections: [] };
    // This runs for every player after every move, so it looks at the latest category alone.
    for (let item = round.groups.length - 1; round.groups[item]?.category === round.stage - 1; item--) {
      if (round.groups[item]?.objectors.includes(seat)) own.objections.push(item);
      if (round.groups[item]?.fans?.includes(seat)) own.favourite = item;
    }
    return own;
  },

  finish(round, { players, lexicon }) {
    const unseen = round.categories.flatMap((_, at) => (at < round.stage ? [] : groupsIn(round, at, lexicon.language)));
    const whole = { ...round, groups: [...round.groups, ...unseen] };
    const judged = round.categories.map((name, at) => ({ name, entries: entriesIn(whole, at) }));
    const totals = pointsIn(judged);
    const all = totals.map(({ points }) => points);
    const answers = answersIn({ categories: judged });
    const scores = players.map(({ seat }): Score => {
      const points = totals.find((total) => total.seat === seat)?.points ?? 0;
      const own = answers.filter(({ seats }) => seats.includes(seat));
      const bests = Object.entries({
        originals: own.filter((entry) => entry.points >= POINTS.unique).length,
        favourite: Math.max(0, ...own.map(({ stars = 0 }) => stars)),
      }).flatMap(([key, value]) => (value > 0 ? [[key, { value }]] : []));
      return {
        seat,
        points,
        outcome: outcomeAmong(points, all),
        ...(bests.length > 0 && { bests: Object.fromEntries(bests) }),
      };
    });
    const revealMs = REVEAL_MS.category * judged.length + REVEAL_MS.scores;
    return { scores, review: { letter: round.letter, categories: judged }, revealMs };
  },

  highlights: ({ letter, categories }) =>
    categories.flatMap(({ name, entries }) =>
      entries.flatMap(({ text, seats, stars }) =>
        text !== null && stars ? { caption: `${name} (${letter})`, text, seats, merit: stars } : [],
      ),
    ),

  partOf: ({ letter, categories }, seat) => ({
    letter,
    answers: categories.flatMap(({ name, entries }) =>
      entries.filter(({ seats }) => seats.includes(seat)).map(({ text, points }) => ({ category: name, text, points })),
    ),
  }),
  privacy,
  bot,
});

function strike({ groups }: Round, item: number): boolean {
  const group = groups[item];
  if (group) group.struck = true;
  return group !== undefined;
}

function hasPeople({ sheets }: Round): boolean {
  return sheets.some((sheet) => !sheet.bot && !sheet.gone);
}

export default categories;
