import {
  ANY_LINE_UP,
  type Context,
  clockMs,
  clockSetting,
  clueSetting,
  compose,
  copyWith,
  type DrawMemory,
  defineGame,
  difficultySetting,
  drawWord,
  entriesFor,
  type Folding,
  foldingOf,
  type Game,
  markAnswer,
  type Player,
  planCallouts,
  pooled,
  type Question,
  questionFor,
  questionOf,
  type Revealed,
  type RoundClue,
  revealed,
  roundClue,
  type Seat,
  type Setup,
  shownClue,
  synonymsOf,
  z,
} from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import { type Attempt, info, type ScrambleSettings, type ScrambleTypes, type Status } from '../info.ts';
import { GUESSES, gapsOf, MAX_ROUNDS, MAX_TILES, MIN_TILES, ROUND_SECONDS, spelling, tilesOf } from '../rules.ts';
import { bot } from './bot.ts';
import { challengeRules } from './challenge.ts';
import { isWord } from './dictionary.ts';
import { entriesWith } from './families.ts';
import { placedIn, readGuess } from './guess.ts';
import { privacy } from './privacy.ts';
import { type Source, shuffle, suits, whyNoPuzzle } from './puzzle.ts';
import { bestFirst, filtered, mark, otherAnswers, scoreAttempt } from './review.ts';

export interface ScrambleRound {
  word: string;
  /** As it was listed, where `word` has its ß or œ written out. */
  spelling?: string;
  /** Spellings of the word and of the list's other entries with its letters, kept since the list may be edited. */
  listed: string[];
  letters: string[];
  gaps?: string[];
  clue?: RoundClue;
  /** From a list. */
  question?: Question;
  /** The tiles are kept from the players. */
  recall?: true;
  afresh: boolean;
  attempts: Attempt[];
  /** Seats that walked out. */
  gone: Seat[];
}

const MAX_LISTED = 50;
const ROUNDS_ERROR = `A match has 1 to ${MAX_ROUNDS} rounds, or null to go on until the host ends it.`;

const scramble: Game<ScrambleTypes, ScrambleRound, null> = defineGame<ScrambleTypes, ScrambleRound, null>({
  info,
  settings: z.strictObject({
    source: z.enum(['builtin', 'list'], 'Words come from "builtin" or "list".'),
    difficulty: difficultySetting,
    together: z.boolean('Together is true or false.').optional(),
    rounds: z.int(ROUNDS_ERROR).min(1, ROUNDS_ERROR).max(MAX_ROUNDS, ROUNDS_ERROR).nullable(),
    clock: clockSetting(ROUND_SECONDS.min, ROUND_SECONDS.max),
    accentsCount: z.boolean('Whether accents count is true or false.').optional(),
    articleOptional: z.boolean('Whether the article may be left out is true or false.').optional(),
    clues: clueSetting,
    recall: z.boolean('Recall is true or false.').optional(),
  }),
  move: z.object({ guess: z.string().max(200) }),

  lineUp: {
    ...ANY_LINE_UP,
    isCooperative: ({ together }) => together ?? false,
    check(setup) {
      const source = sourceOf(setup);
      if (source.entries.some((entry, at) => suits(entry, source, at))) return null;
      if (source.entries.length === 0) {
        return refusals.noWordsScramble;
      }
      return refusals.noWordsUnshuffled({ min: MIN_TILES, max: MAX_TILES });
    },
  },
  wordList: {
    whyUnfit: (entry, setup) =>
      whyNoPuzzle(entry, sourceOf({ ...setup, settings: { ...setup.settings, source: 'list' } })),
    markOf: mark,
  },
  rounds: (settings) => settings.rounds,

  deal: (context, _memory, drawn) => deal(context, drawn),

  roundMs: (_, { settings, players }) => clockMs(settings.clock, ROUND_SECONDS.usual, players),

  play(round, seat, { guess }, { settings, lexicon, now, startedAt }) {
    const folding = foldingOf(lexicon.language, settings);
    const attempt = attemptOf(round, seat);
    if (attempt.solved) return refusals.alreadySolved;
    if (statusOf(round, attempt) === 'out') return refusals.noGuessesLeft;
    const verdict = round.question && markAnswer(guess, round.question, lexicon.language, settings);
    const read = readGuess(guess, round.recall ? null : round.letters, verdict, folding);
    if (!read.ok) return read;
    const { letters, typed } = read;
    const word = spelling(letters, folding);
    if (verdict?.is !== 'right' && attempt.guesses.some((earlier) => spelling(earlier.letters, folding) === word)) {
      return refusals.alreadyGuessedScramble;
    }

    const secret = tilesOf(round.word).map(folding.fold);
    const anyWordCounts = !shownClue(round.clue, attempt.guesses.length > 0).clue;
    const isOtherAnswer = (): boolean => round.listed.includes(word) || (!round.gaps && isWord(word, lexicon, folding));
    const correct = verdict?.is === 'right' || word === secret.join('') || (anyWordCounts && isOtherAnswer());
    const slip = !correct && verdict?.slip && { slip: verdict.slip };
    const placed = correct ? letters.map(() => true) : placedIn(letters.map(folding.fold), secret, Boolean(slip));
    const guesses = [...attempt.guesses, { letters, placed, ...slip, ...(typed && { typed }), ms: now - startedAt }];
    const attempts = round.attempts.with(
      round.attempts.indexOf(attempt),
      copyWith(attempt, { guesses, solved: correct }),
    );
    const reply = { correct, placed, left: attempt.allowed - guesses.length, ...slip };
    return { ok: true, round: copyWith(round, { attempts }), reply };
  },

  race: {
    isOn: () => true,
    join({ attempts }, player) {
      if (attempts.some(({ seat }) => seat === player.seat)) return false;
      attempts.push(newAttempt(player));
      return true;
    },
  },

  progress: {
    leave(round, seat) {
      Object.assign(attemptOf(round, seat), { solved: false, guesses: [] });
      round.gone.push(seat);
      return 'out';
    },
    isFinished: (round, seat) => statusOf(round, attemptOf(round, seat)) !== 'guessing',
  },

  isOver: (round) => round.attempts.every((attempt) => statusOf(round, attempt) !== 'guessing'),

  view: (round) => ({
    letters: round.recall ? [] : round.letters,
    ...(round.gaps && !round.recall && { gaps: round.gaps }),
    ...shownClue(round.clue, false),
    afresh: round.afresh,
    players: round.attempts.map((attempt) => ({
      seat: attempt.seat,
      status: statusOf(round, attempt),
      used: attempt.guesses.length,
      allowed: attempt.allowed,
    })),
  }),

  own(round, seat) {
    const { guesses, solved } = attemptOf(round, seat);
    return { guesses, ...(round.clue?.afterMiss && shownClue(round.clue, guesses.length > Number(solved))) };
  },

  finish(round, context) {
    const { word, spelling, letters, attempts, gaps, gone, question, clue: shownAs } = round;
    const { settings, lexicon, now, startedAt } = context;
    const folding = foldingOf(lexicon.language, settings);
    const shown = attempts.map(
      (attempt): Attempt =>
        gone.includes(attempt.seat) ? { ...attempt, left: true } : filtered(attempt, word, folding, context),
    );
    const own = shown.map((attempt) => scoreAttempt(attempt, now - startedAt, gaps));
    const scores = settings.together ? pooled(own) : own;
    const asked = question ?? (settings.source === 'list' && questionOf(spelling ?? word, context));
    const entry: Revealed = asked ? revealed(asked) : {};
    const listed = settings.source === 'list' ? otherEntries(round, folding) : [];
    const typed = shown.map((attempt, at) => ({ ...attempt, guesses: attempts[at]?.guesses ?? [] }));
    return {
      scores,
      mark: mark({ word, spelling, ...entry, attempts: typed }),
      review: {
        word,
        ...(spelling && { spelling }),
        ...entry,
        definition: entry.clue ? null : lexicon.define(word.toLowerCase()),
        letters,
        others: gaps || shownAs ? [] : otherAnswers(word, lexicon, folding),
        ...(listed.length > 0 && { listed }),
        attempts: bestFirst(shown),
      },
      revealMs: planCallouts(scores).ms,
    };
  },

  partOf: ({ word, attempts }, seat) => ({ word, ...attempts.find((attempt) => attempt.seat === seat) }),
  privacy,
  bot,
  challenge: challengeRules((context, question) => deal(context, { used: '', earlier: '' }, question)),
});

function sourceOf(setup: Setup<ScrambleSettings>): Source {
  const { lexicon, settings } = setup;
  const isClued = (which: number | string): boolean =>
    settings.source === 'list' && clueFor(questionOf(which, setup), setup)?.afterMiss === false;
  return { entries: entriesFor(setup), lexicon, folding: foldingOf(lexicon.language, settings), isClued };
}

function clueFor(question: Question, { settings, lexicon }: Setup<ScrambleSettings>): RoundClue | null {
  return roundClue(question, settings.recall ? 'start' : settings.clues, lexicon.language);
}

/** `given` is the question of a challenge, whose word is the only one in the list. */
function deal(context: Context<ScrambleSettings>, drawn: DrawMemory, given?: Question): ScrambleRound {
  const { settings, random } = context;
  const source = sourceOf(context);
  const draw = drawWord(drawn, { entries: source.entries, suits: (entry, at) => suits(entry, source, at) }, random);
  if (!draw) throw new RangeError('Scramble was dealt from a list that `check` refuses.');
  const word = source.folding.expand(draw.word);
  const tiles = tilesOf(word);
  const gaps = gapsOf(word);
  const question = given ?? questionFor(draw, context);
  const clue = question && clueFor(question, context);
  const recall = clue && settings.recall;
  const synonyms = recall && settings.source === 'list' ? synonymsOf(draw.at, context) : [];
  return {
    ...(word === compose(draw.word) ? { word: draw.word } : { word, spelling: draw.word }),
    listed: entriesWith(tiles, source.entries, source.folding),
    letters: shuffle(tiles, source, random),
    ...(gaps && { gaps }),
    ...(clue && { clue }),
    ...(question && { question: synonyms.length > 0 ? { ...question, synonyms } : question }),
    ...(recall && { recall: true }),
    afresh: draw.afresh,
    attempts: context.players.map(newAttempt),
    gone: [],
  };
}

function otherEntries({ word, listed, clue }: ScrambleRound, folding: Folding): string[] {
  const secret = spelling(tilesOf(word), folding);
  return clue && !clue.afterMiss ? [] : listed.filter((each) => each !== secret).slice(0, MAX_LISTED);
}

function newAttempt({ seat, handicap }: Player): Attempt {
  return { seat, allowed: GUESSES + (handicap.extraTries ?? 0), solved: false, guesses: [] };
}

function attemptOf(round: ScrambleRound, seat: Seat): Attempt {
  return round.attempts.find((attempt) => attempt.seat === seat) as Attempt;
}

function statusOf(round: ScrambleRound, { seat, solved, guesses, allowed }: Attempt): Status {
  if (solved) return 'solved';
  return guesses.length >= allowed || round.gone.includes(seat) ? 'out' : 'guessing';
}

export default scramble;
