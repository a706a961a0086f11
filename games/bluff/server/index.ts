import {
  ANY_LINE_UP,
  type Answer,
  type Context,
  clockMs,
  clockSetting,
  copyWith,
  defineGame,
  drawWord,
  type Game,
  isFiltered,
  MAX_TYPED,
  plainWords,
  readWriting,
  strikeAction,
  voteAction,
  writingRefusals,
  z,
} from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import { type BluffMove, type BluffSettings, type BluffTypes, info } from '../info.ts';
import { MAX_MEANING, MAX_ROUNDS, WRITING_SECONDS } from '../rules.ts';
import { bot } from './bot.ts';
import { type Card, dealCards, deckOf, distinctCards, firstWords, tidy, whyUnfit } from './deck.ts';
import { finish, highlights, mark } from './finish.ts';
import { privacy } from './privacy.ts';
import { choicesOf, type Hand, handOf, isDone, layOut, MIN_MEANINGS, newHand, type Round } from './round.ts';

const ROUNDS_ERROR = `A match has 1 to ${MAX_ROUNDS} rounds.`;
const CHOOSING_SHARE = 2 / 3;

const bluff: Game<BluffTypes, Round, null> = defineGame<BluffTypes, Round, null>({
  info,
  settings: z.strictObject({
    source: z.enum(['builtin', 'list'], 'Words come from "builtin" or "list".'),
    rounds: z.int(ROUNDS_ERROR).min(1, ROUNDS_ERROR).max(MAX_ROUNDS, ROUNDS_ERROR),
    clock: clockSetting(WRITING_SECONDS.min, WRITING_SECONDS.max),
  }),
  move: z.discriminatedUnion('type', [
    z.object({ type: z.literal('write'), text: z.string().max(MAX_TYPED) }),
    z.object({ type: z.literal('borrow') }),
    z.object({ type: z.literal('pick'), item: z.int() }),
    z.object({ type: z.literal('favourite'), item: z.int().nullable() }),
  ]),

  lineUp: {
    ...ANY_LINE_UP,
    check(setup) {
      const deck = deckOf(setup);
      if (distinctCards(firstWords(deck), MIN_MEANINGS, deck, setup.lexicon.language).length === MIN_MEANINGS)
        return null;
      return (setup.settings.source === 'list' ? refusals.noWordsBluff : refusals.needsList)({ min: MIN_MEANINGS });
    },
    extraBots: (_, players) => Math.max(0, 2 - players),
  },
  wordList: {
    whyUnfit: (entry, setup) => whyUnfit(entry, deckOf(setup).clueOf(entry)),
    markOf: mark,
  },
  rounds: (settings) => settings.rounds,

  deal(context, _memory, drawn) {
    const { players, lexicon, random } = context;
    const deck = deckOf(context);
    const draw = drawWord(drawn, { entries: deck.words, suits: () => true }, random);
    if (!draw) throw new RangeError('Bluff was dealt from a list that `check` refuses.');
    const [card, ...spares] = dealCards(draw.word, players.length + MIN_MEANINGS, deck, lexicon.language, random);
    const { word, text: truth } = card as Card;
    const hands = players.map(newHand);
    return { word, truth, afresh: draw.afresh, spares, hands, items: null, truthItem: null, votes: {} };
  },

  roundMs(round, { settings, players }) {
    const ms = clockMs(settings.clock, WRITING_SECONDS.usual, players);
    return ms !== null && round.items ? Math.round(ms * CHOOSING_SHARE) : ms;
  },

  stages: {
    current: (round) => (round.items ? 1 : 0),
    advance(round, { lexicon, random }) {
      if (round.items) return false;
      Object.assign(round, layOut(round, lexicon.language, random));
      return true;
    },
    excuse(round, seat) {
      const hand = handOf(round, seat);
      if (round.items && isDone(round, hand)) hand.excused = true;
      return hand.excused ?? false;
    },
  },

  play(round, seat, move, context) {
    const hand = handOf(round, seat);
    const read = 'item' in move ? choose(round, hand, move) : write(round, hand, move, context);
    if (!read.ok) return read;
    if ('item' in move && move.item === (hand[move.type] ?? null)) return { ok: true, round, reply: null };
    const hands = round.hands.with(round.hands.indexOf(hand), copyWith(hand, read.change));
    return { ok: true, round: copyWith(round, { hands }), reply: null };
  },

  actions: {
    strike: strikeAction(
      strike,
      (review) => review.bluffs,
      ({ authors }) => authors,
    ),
    vote: voteAction<Round>(({ items }, item) => items?.[item]?.struck === false),
  },

  race: {
    isOn: () => true,
    join({ items, hands }, player) {
      if (items || hands.some(({ seat }) => seat === player.seat)) return false;
      hands.push(newHand(player));
      return true;
    },
  },

  progress: {
    leave(round, seat) {
      // Once it is on show a bluff stays until the reveal, since taking it away would unmask it.
      Object.assign(handOf(round, seat), { gone: true, pick: null }, round.items ? {} : { text: null, source: null });
      return 'out';
    },
    isFinished: (round, seat) => isDone(round, handOf(round, seat)),
  },

  isOver: (round) => round.hands.every((hand) => isDone(round, hand)),

  view: (round) => ({
    word: round.word,
    afresh: round.afresh,
    meanings: round.items?.map(({ text, struck }) => (struck ? null : text)) ?? null,
    players: round.hands.filter(({ gone }) => !gone).map((hand) => ({ seat: hand.seat, done: isDone(round, hand) })),
    votes: Object.keys(round.votes).length,
  }),

  own(round, seat) {
    const hand = handOf(round, seat);
    const isStruck = round.items?.[hand.item ?? -1]?.struck;
    const { text, pick, favourite = null } = hand;
    return {
      text: isStruck ? null : text,
      choices: choicesOf(round, hand),
      pick,
      ...(favourite !== null && { favourite }),
    };
  },

  finish,
  highlights,

  partOf: ({ word, truth, bluffs }, seat) => {
    const meanings = [truth, ...bluffs];
    const written = meanings.filter(({ authors }) => authors.includes(seat));
    const picked = meanings.find(({ pickers }) => pickers.includes(seat));
    return { word, written: written.map(({ text }) => text), pickedTruth: picked ? picked === truth : null };
  },
  privacy,
  bot,
});

/** The truth is struck like any other, or a host who plays could find it by trying. */
function strike({ items, hands }: Round, item: number): boolean {
  const struck = items?.[item];
  if (!struck) return false;
  struck.struck = true;
  for (const hand of hands) if (hand.pick === item) hand.pick = null;
  return true;
}

type Change = Answer<{ change: Partial<Hand> }>;

function write(round: Round, hand: Hand, move: BluffMove, context: Context<BluffSettings>): Change {
  if (round.items) return writingRefusals.wrongStage;
  if (hand.text !== null) return refusals.alreadyWritten;
  if (move.type !== 'write') {
    // By place, not the next unused one, which would tell how many others have borrowed.
    const { word, text } = round.spares[round.hands.indexOf(hand) % round.spares.length] as Card;
    return { ok: true, change: { text, source: word } };
  }
  const read = readWriting(move.text, MAX_MEANING, context);
  if (!read.ok) return read;
  const text = tidy(read.text);
  if (plainWords(text) === '') return refusals.emptyBluff;
  // Tidying can close up what punctuation had kept apart.
  return isFiltered(text, context) ? writingRefusals.rudeText : { ok: true, change: { text } };
}

function choose(round: Round, hand: Hand, { type, item }: Extract<BluffMove, { item: unknown }>): Change {
  if (!round.items) return writingRefusals.wrongStage;
  if (item === null) return { ok: true, change: { favourite: null } };
  if (item === hand.item) return writingRefusals.ownAnswer;
  return choicesOf(round, hand).includes(item) ? { ok: true, change: { [type]: item } } : writingRefusals.noSuchAnswer;
}

export default bluff;
