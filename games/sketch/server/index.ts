import {
  ANY_LINE_UP,
  type Context,
  clockMs,
  clockSetting,
  defineGame,
  difficultySetting,
  type Game,
  MAX_TYPED,
  OK,
  type Seat,
  strikeAction,
  z,
} from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import { type Guess, info, type SketchReview, type SketchSettings, type SketchTypes } from '../info.ts';
import { COLOURS, MOVE_LIMITS, PAPER, WIDTHS } from '../ink.ts';
import { DRAWING, DRAWING_SECONDS, MAX_ROUNDS, MAX_WORD, MIN_PEOPLE, PICKING_MS, roundsFor } from '../rules.ts';
import { bot } from './bot.ts';
import { finish, highlights, mark } from './finish.ts';
import { play } from './play.ts';
import { privacy } from './privacy.ts';
import {
  beginDrawing,
  guesserAt,
  isFinished,
  isOver,
  meetDeadlines,
  newGuesser,
  nextDeadline,
  own,
  type Round,
  secretOf,
  view,
} from './round.ts';
import { dealChoices, whyUnfit, wordsFor } from './words.ts';

interface Memory {
  /** The seat that drew last. The pencil goes round the table, from one match into the next. */
  drawer: Seat;
}

const ROUNDS_ERROR = `A match has 1 to ${MAX_ROUNDS} rounds, or "auto" for everyone to draw.`;

const placeIn = (list: readonly unknown[]) => z.int().min(0).lt(list.length);
const isOnPaper = (points: number[]): boolean =>
  points.length % 2 === 0 && points.every((value, at) => value <= (at % 2 === 0 ? PAPER.width : PAPER.height));
const line = z.object({
  pen: z.tuple([placeIn(COLOURS), placeIn(WIDTHS)]).optional(),
  points: z
    .array(z.int().min(0))
    .min(2)
    .max(2 * MOVE_LIMITS.points)
    .refine(isOnPaper),
});

const strikeGuess = strikeAction<Round, SketchReview, Guess>(
  (round, item) => {
    if (item === DRAWING && round.drawing) Object.assign(round, { ink: [], stopped: 'struck' });
    const guess = round.guesses.find((each) => each.item === item && !each.near && each.text !== '');
    if (guess) guess.text = null;
    return guess !== undefined || round.stopped === 'struck';
  },
  ({ guesses }) => guesses.filter(({ text }) => text !== ''),
  ({ seat }) => [seat],
);

const sketch: Game<SketchTypes, Round, Memory> = defineGame<SketchTypes, Round, Memory>({
  info,
  settings: z.strictObject({
    source: z.enum(['builtin', 'list'], 'Words come from "builtin" or "list".'),
    difficulty: difficultySetting,
    rounds: z.union(
      [z.literal('auto'), z.int(ROUNDS_ERROR).min(1, ROUNDS_ERROR).max(MAX_ROUNDS, ROUNDS_ERROR)],
      ROUNDS_ERROR,
    ),
    clock: clockSetting(DRAWING_SECONDS.min, DRAWING_SECONDS.max),
    together: z.boolean('Together is true or false.'),
    accentsCount: z.boolean('Whether accents count is true or false.').optional(),
    articleOptional: z.boolean('Whether the article may be left out is true or false.').optional(),
  }),
  move: z.discriminatedUnion('type', [
    z.object({ type: z.literal('pick'), choice: z.int() }),
    z.object({
      type: z.literal('draw'),
      marks: z
        .array(z.union([line, z.enum(['undo', 'clear'])]))
        .min(1)
        .max(MOVE_LIMITS.marks),
    }),
    z.object({ type: z.literal('guess'), text: z.string().max(MAX_TYPED) }),
    z.object({ type: z.literal('giveUp') }),
  ]),
  memory: { drawer: -1 },

  lineUp: {
    ...ANY_LINE_UP,
    check(setup) {
      if (setup.players.filter(({ bot }) => !bot).length < MIN_PEOPLE) return refusals.tooFewPeople;
      return wordsFor(setup).some((entry) => !whyUnfit(entry)) ? null : refusals.noWordsSketch({ max: MAX_WORD });
    },
    isCooperative: ({ together }) => together,
  },
  wordList: { whyUnfit, markOf: (review) => mark(review, review.guesses) },
  rounds: roundsFor,

  deal(context, memory, drawn) {
    const people = context.players.filter(({ bot }) => !bot).map(({ seat }) => seat);
    const drawer = people.find((seat) => seat > memory.drawer) ?? (people[0] as Seat);
    memory.drawer = drawer;
    return {
      drawer,
      ...dealChoices(context, drawn),
      picked: false,
      drawing: null,
      ink: [],
      guessers: context.players.filter(({ seat }) => seat !== drawer).map(newGuesser),
      guesses: [],
      stopped: null,
    };
  },

  roundMs(round, context) {
    const ms = drawingMs(context);
    return round.drawing || ms === null ? ms : PICKING_MS;
  },

  stages: {
    current: (round) => (round.drawing ? 1 : 0),
    advance(round, context) {
      if (round.drawing || round.stopped) return false;
      const question = secretOf(round);
      const ms = drawingMs(context);
      const { now, random } = context;
      const drawing = beginDrawing(question.word, now, ms ?? DRAWING_SECONDS.usual * 1000, ms !== null, random);
      Object.assign(round, { choices: [question], picked: true, drawing });
      return true;
    },
    excuse: (round, seat) => round.drawing !== null && isFinished(round, seat),
  },

  turns: {
    deadline: nextDeadline,
    expire: (round, { now }) => meetDeadlines(round, now),
    extend({ drawing }, ms) {
      if (drawing && drawing.idleAt !== null) drawing.idleAt += ms;
    },
  },

  play,

  actions: {
    strike: {
      ...strikeGuess,
      afterwards(review, fields: { item: number }) {
        if (fields.item !== DRAWING) return strikeGuess.afterwards?.(review, fields) ?? OK;
        review.ink = null;
        return OK;
      },
      withdraw(review, isRemoved) {
        strikeGuess.withdraw?.(review, isRemoved);
        if (isRemoved(review.drawer)) review.ink = null;
      },
    },
  },

  race: {
    isOn: () => true,
    join(round, player) {
      if (player.seat === round.drawer || guesserAt(round, player.seat)) return false;
      round.guessers.push(newGuesser(player));
      return true;
    },
  },

  progress: {
    isFinished,
    leave(round, seat) {
      const guesser = guesserAt(round, seat);
      if (guesser) Object.assign(guesser, { status: 'out', ms: null, gone: true });
      // A drawer who has drawn is excused on leaving, so any ink is that of someone whom the host has removed.
      else Object.assign(round, { ink: [], stopped: round.stopped ?? 'left' });
      return 'out';
    },
  },

  isOver,
  view,
  own,
  finish,
  highlights,
  partOf: ({ word, drawer, ink, guesses }, seat) =>
    drawer === seat
      ? { word, ink }
      : {
          word,
          guesses: guesses.filter((guess) => guess.seat === seat).map(({ text }) => (text === '' ? word : text)),
        },
  privacy,
  bot,
});

function drawingMs({ settings, players }: Context<SketchSettings>): number | null {
  return clockMs(settings.clock, DRAWING_SECONDS.usual, players);
}

export default sketch;
