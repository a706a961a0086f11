// What the conformance suite needs to know of each game: settings worth trying, careless moves, and its secrets.

import type { Random } from '@parlor/server/game/random';
import type { Seat } from '@parlor/shared/game';
import type { Round as BluffRound } from '../../games/bluff/server/round.ts';
import type { Round as BoggleRound } from '../../games/boggle/server/round.ts';
import type { Round as CategoriesRound } from '../../games/categories/server/round.ts';
import { HIDDEN } from '../../games/hangman/rules.ts';
import type { Round as HangmanRound } from '../../games/hangman/server/round.ts';
import type { ScrambleRound } from '../../games/scramble/server/index.ts';

export interface Profile<Round = never> {
  /** Each is laid over the defaults. */
  variants: object[];
  /** For the entries of `LIST`, where the game needs them. */
  clues?: string[];
  /** A move that a careless player might send. It may happen to be legal. */
  careless?(round: Round, random: Random): unknown;
  secrets?: {
    /** Words that must not appear in the answers to a seat's moves. */
    words(round: Round, seat: Seat | null): string[];
    /** Changes, in place, everything that the seat must not know, and nothing that it may. Null is a spectator. */
    rewrite(round: Round, seat: Seat | null): void;
  };
}

export const LIST = ['Crème', 'listen', 'silent', 'Italy', 'ice cream', 'привет', 'θάλασσα', 'practice', 'on', 'aaa'];

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const garbled = (text: string) => text.replace(/\p{L}/gu, (letter) => (letter === 'z' ? 'x' : 'z'));

const boggle: Profile<BoggleRound> = {
  variants: [{ seconds: 45 }, { seconds: 30, size: 5, scoring: 'party' }, { seconds: 15, words: 'everyday' }],
  careless: ({ board }, random) => ({ word: board.slice(random.int(12)).slice(0, random.int(6)) }),
  secrets: {
    words({ hands, board }, seat) {
      const own = hands[seat ?? -1]?.words.join() ?? '';
      return hands.flatMap((hand) => hand?.words ?? []).filter((word) => !own.includes(word) && !board.includes(word));
    },
    rewrite({ hands }, seat) {
      for (const hand of hands.filter((_, index) => index !== seat)) {
        if (hand) Object.assign(hand, { words: hand.words.map(garbled), times: hand.times.map((time) => time + 1) });
      }
    },
  },
};

function boardOf(round: HangmanRound, seat: Seat | null) {
  return round.boards[round.shared ? 0 : (round.guessers.find((guesser) => guesser.seat === seat)?.board ?? -1)];
}

function knowsWord(round: HangmanRound, seat: Seat | null) {
  if (round.stage === 'setting') return false;
  return (seat !== null && round.setter === seat) || boardOf(round, seat)?.mask.includes(HIDDEN) === false;
}

const hangman: Profile<HangmanRound> = {
  variants: [
    { rounds: 2 },
    { rounds: 1, rules: 'fragments', caseSensitive: true, source: 'list' },
    { rounds: 2, mode: 'turns', source: 'list', turnClock: 5 },
    { rounds: 1, mode: 'turns', evil: true, turnClock: 'off' },
    { rounds: 2, source: 'player', setterClock: 15, roundClock: 30 },
    { rounds: 2, source: 'player', mode: 'turns', rules: 'fragments' },
  ],
  careless: (_, random) =>
    random.pick([
      { type: 'guess', text: random.pick(ALPHABET) },
      { type: 'guess', text: random.pick(['', '7', 'ing', 'é']), turn: random.int(4) },
      { type: 'set', word: random.pick(['enjoy', 'qwertyu', 'harmonic']) },
    ]),
  secrets: {
    words: (round, seat) => (knowsWord(round, seat) ? [] : [round.word]),
    rewrite(round, seat) {
      const seen = boardOf(round, seat);
      const kept = (index: number) => knowsWord(round, seat) || (seen !== undefined && seen.mask[index] !== HIDDEN);
      round.word = [...round.word].map((letter, index) => (kept(index) ? letter : garbled(letter))).join('');
      round.spent = round.spent.map(garbled);
      round.outlooks = round.outlooks.map((outlooks) => outlooks.map(({ fits }) => ({ fits: fits + 1, best: 'z' })));
      // Of another racer's board only the counts are public: not the letters, nor where they stand.
      for (const board of round.boards.filter((each) => each !== seen)) {
        board.mask = [...garbled(board.mask)].reverse().join('');
        board.guesses = board.guesses.map((guess) => ({ ...guess, text: garbled(guess.text) }));
      }
    },
  },
};

const scramble: Profile<ScrambleRound> = {
  variants: [{ rounds: 2 }, { rounds: 9, source: 'list', clock: 'off' }, { rounds: 2, difficulty: 'hard', clock: 10 }],
  careless: ({ letters }, random) => ({ guess: random.shuffled(letters).slice(random.int(2)).join('') }),
  secrets: {
    words({ word, attempts }, seat) {
      const own = attempts.find((attempt) => attempt.seat === seat);
      return own?.solved ? [] : [word];
    },
    rewrite(round, seat) {
      round.word = garbled(round.word);
      round.listed = [round.word];
      for (const { guesses } of round.attempts.filter((attempt) => attempt.seat !== seat)) {
        for (const guess of guesses) {
          guess.letters = guess.letters.map(garbled);
          guess.placed = guess.placed.map((placed) => !placed);
        }
      }
    },
  },
};

const nim: Profile = {
  variants: [
    {},
    { rows: 'random', limit: null, lastStick: 'wins', bestOf: 3, turnClock: 'off' },
    { rows: [1], bestOf: 5 },
    { rows: [2, 9, 4, 1, 1, 3, 6, 12], limit: 5, turnClock: 5 },
  ],
  careless: (_, random) => ({ row: random.int(5), take: random.pick([-1, 0, 1, 1.5, 2, 4, 99]) }),
};

const bluff: Profile<BluffRound> = {
  variants: [{ rounds: 2 }, { rounds: 7, source: 'list', clock: 'off' }, { rounds: 1, clock: 15 }],
  clues: ['Rich milk.', 'To pay heed', 'Making no sound', 'A peninsula', 'A cold dessert', 'Hello!'],
  careless: ({ truth }, random) =>
    random.pick([
      { type: 'write', text: random.pick(['', '?!', 'A kind of hat.', 'kind of hat', 'x'.repeat(101), truth]) },
      { type: 'pick', item: random.int(9) - 1 },
    ]),
  secrets: {
    words: ({ spares }) => spares.map(({ word }) => word),
    // The same meanings on show, with another of them true and other people behind the rest.
    rewrite(round, seat) {
      const moved = (item: number | null) => (item === null ? null : (item + 1) % round.items!.length);
      round.truthItem = moved(round.truthItem);
      round.truth = garbled(round.truth);
      round.spares = [];
      for (const item of round.items ?? []) item.source = item.source ? null : 'zarf';
      for (const hand of round.hands.filter((each) => each.seat !== seat)) {
        const text = hand.text && garbled(hand.text);
        Object.assign(hand, { text, source: null, item: moved(hand.item), pick: moved(hand.pick) });
        hand.sample = hand.sample.map((item) => moved(item)!);
      }
    },
  },
};

const categories: Profile<CategoriesRound> = {
  variants: [
    { rounds: 1 },
    { rounds: 2, count: 2, own: ['A smell'], clock: 'off' },
    { rounds: 1, count: 10, clock: 15 },
  ],
  careless: ({ letter, groups }, random) =>
    random.pick([
      {
        type: 'write',
        category: random.int(6),
        text: random.pick(['', letter, `${letter}oo`, `the ${letter}OO`, '7']),
      },
      { type: 'object', item: groups.length - random.int(4), objects: random.next() < 0.8 },
      { type: 'done', stage: random.int(3) },
    ]),
  secrets: {
    words: ({ sheets }, seat) => sheets.filter((sheet) => sheet.seat !== seat).flatMap(({ answers }) => answers),
    // Only the category in view is public, and of objections only their number.
    rewrite({ sheets, groups }, seat) {
      for (const sheet of sheets) if (sheet.seat !== seat) sheet.answers = sheet.answers.map(garbled);
      for (const group of groups) group.objectors = group.objectors.map((each) => (each === seat ? each : each + 100));
    },
  },
};

const PROFILES: Record<string, Profile> = { boggle, hangman, scramble, nim, bluff, categories };

/** A game that is not listed here is played with its defaults, and taken to have no secrets. */
export function profileOf(id: string) {
  return (PROFILES[id] ?? { variants: [{}] }) as Profile<unknown>;
}
