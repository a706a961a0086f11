// From the room's memory to a word on the board.

import {
  clockMs,
  compose,
  type DrawMemory,
  drawWord,
  entriesFor,
  foldingOf,
  isFiltered,
  type MoveAnswer,
  type Player,
  type Pool,
  perFolding,
  type Question,
  questionFor,
  type Refusal,
  roundClue,
  type Seat,
  type Setup,
  tooRecent,
} from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import type { HangmanSettings } from '../info.ts';
import { missesAllowed, type Rules, rulesOf, shapeOf, whyUnfit } from '../rules.ts';
import { keysFor } from './keys.ts';
import { guesserAt, type HangmanContext, type Round, type StoredBoard } from './round.ts';
import { nextTurn } from './turns.ts';

const USUAL_SETTER_SECONDS = 60;

export interface Memory {
  /** The seat that last set the word or guessed first. Both go round the table, from one match into the next. */
  lead: Seat;
}

export function whyUnfitEntry(entry: string, rules: Rules): Refusal | null {
  return whyUnfit(rules.folding.expand(entry), rules);
}

export function suits(entry: string, rules: Rules): boolean {
  return whyUnfitEntry(entry, rules) === null;
}

const verdictsOf = perFolding(() => ({ classic: new Map<string, boolean>(), fragments: new Map<string, boolean>() }));

/** The entries that a round draws on. Each is judged only once, since a start can be refused again and again. */
function poolOf(setup: Setup<HangmanSettings>): Pool {
  const rules = rulesOf(setup.settings, setup.lexicon.language);
  const entries = entriesFor(setup);
  const verdicts = verdictsOf(entries, rules.folding)[rules.rules];
  const judge = (entry: string): boolean => {
    const verdict = verdicts.get(entry) ?? suits(entry, rules);
    verdicts.set(entry, verdict);
    return verdict;
  };
  return { entries, suits: judge };
}

export function check(setup: Setup<HangmanSettings>): Refusal | null {
  const { settings } = setup;
  const pool = poolOf(setup);
  if (pool.entries.some(pool.suits)) return null;
  if (pool.entries.length === 0) return refusals.noWordsHangman;
  return settings.rules === 'classic' ? refusals.noWordsClassic : refusals.noWordsFragments;
}

/** `given` is the question of a challenge, whose word is the only one in the list. */
export function deal(context: HangmanContext, memory: Memory, drawn: DrawMemory, given?: Question): Round {
  const { settings, random, now } = context;
  const playerSets = settings.source === 'player' && context.players.length > 1;
  const draw = drawWord(drawn, poolOf(context), random);
  if (!draw) throw new Error('A round was dealt although no word suits.');
  const { afresh } = draw;
  const { expand } = rulesOf(settings, context.lexicon.language).folding;
  const word = expand(draw.word);
  memory.lead = nextLead(memory.lead, context).seat;
  // An evil round has no word yet for a clue to describe.
  const question = !settings.evil && (given ?? questionFor(draw, context));
  const clue = question && roundClue(question, settings.clues, context.lexicon.language);
  const round: Round = {
    stage: 'setting',
    shared: settings.mode === 'turns',
    ...secretOf(draw.word, context),
    ...(clue && { clue }),
    ...(question && { question }),
    spent: settings.evil
      ? tooRecent(drawn, draw)
          .map(expand)
          .filter((used) => used.length === word.length)
      : [],
    afresh: afresh && !playerSets,
    setter: playerSets ? memory.lead : null,
    known: true,
    opener: memory.lead,
    absent: [],
    shape: '',
    keys: '',
    began: now,
    guessers: [],
    boards: [],
    outlooks: [],
    turn: null,
    lapses: 0,
  };
  if (playerSets) {
    const ms = clockMs(settings.setterClock, USUAL_SETTER_SECONDS, context.players);
    round.turn = { seat: memory.lead, number: 0, since: now, until: ms === null ? null : now + ms };
  } else {
    beginGuessing(round, keysFor(round.word, entriesFor(context), context), context);
  }
  return round;
}

function secretOf(entry: string, { lexicon }: HangmanContext): Pick<Round, 'word' | 'spelling'> {
  const word = foldingOf(lexicon.language).expand(entry);
  const spelling = compose(entry);
  return spelling === word ? { word } : { word, spelling };
}

export function setWord(
  round: Round,
  seat: Seat,
  move: { word: string; confirm?: boolean },
  context: HangmanContext,
): MoveAnswer<Round, null> {
  if (round.stage !== 'setting') return refusals.wordAlreadySet;
  if (seat !== round.setter) return refusals.notTheSetter;
  const word = compose(
    move.word
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
  const unfit = whyUnfitEntry(word, rulesOf(context.settings, context.lexicon.language));
  if (unfit) return unfit;
  if (isFiltered(word, context)) {
    return refusals.rudeWord;
  }
  const known = context.lexicon.knows(word);
  if (!known && !move.confirm) {
    return refusals.unknownWord({ word });
  }
  const { spelling: _ofReserve, ...rest } = round;
  const next = { ...rest, ...secretOf(word, context), known };
  beginGuessing(next, keysFor(next.word, [], context), context);
  return { ok: true, round: next, reply: null };
}

/** The setter ran out of time: the reserve is played, and they guess with the others. */
export function playReserve(round: Round, context: HangmanContext): void {
  if (round.setter !== null) round.setterMishap ??= { seat: round.setter, kind: 'late' };
  round.setter = null;
  beginGuessing(round, keysFor(round.word, entriesFor(context), context), context);
}

/** Replaces fields of the round and changes nothing within them, so a shallow copy will do. */
function beginGuessing(round: Round, keys: string, context: HangmanContext): void {
  const players = context.players.filter((player) => player.seat !== round.setter);
  const shape = shapeOf(round.word);
  const misses = missesAllowed(round.word, rulesOf(context.settings, context.lexicon.language));
  const board = (allowed: number) => emptyBoard(shape, allowed);
  const { shared } = round;
  round.stage = 'guessing';
  round.shape = shape;
  round.keys = keys;
  round.began = context.now;
  round.turn = null;
  round.boards = shared ? [board(misses)] : players.map(({ handicap }) => board(misses + (handicap.extraTries ?? 0)));
  round.outlooks = round.boards.map(() => []);
  round.guessers = players.map(({ seat, bot, handicap }, index) => ({
    seat,
    bot,
    board: shared ? 0 : index,
    gone: round.absent.includes(seat),
    spare: shared ? (handicap.extraTries ?? 0) : 0,
    points: 0,
  }));
  if (shared) round.turn = nextTurn(round, round.opener, context);
}

/** Only into a race: a shared gallows has its order of turns. */
export function join(round: Round, { seat, bot, handicap }: Player, { settings, lexicon }: HangmanContext): boolean {
  if (round.shared || seat === round.setter || round.absent.includes(seat) || guesserAt(round, seat)) return false;
  // Whoever is there when the word is set gets a board then.
  if (round.stage === 'setting') return true;
  round.guessers.push({ seat, bot, board: round.boards.length, gone: false, spare: 0, points: 0 });
  round.boards.push(
    emptyBoard(
      round.shape,
      missesAllowed(round.word, rulesOf(settings, lexicon.language)) + (handicap.extraTries ?? 0),
    ),
  );
  round.outlooks.push([]);
  return true;
}

function emptyBoard(shape: string, allowed: number): StoredBoard {
  return { mask: shape, guesses: [], allowed, left: allowed };
}

/** A person leads the first round of a match, so that nobody begins by watching a bot. */
function nextLead(last: Seat, { players, number }: HangmanContext): Player {
  const people = players.filter((player) => !player.bot);
  const eligible = number === 1 && people.length > 0 ? people : players;
  return eligible.find((player) => player.seat > last) ?? (eligible[0] as Player);
}
