import { garbled, type Profile, type Seat } from 'parlor/game';
import { HIDDEN } from '../rules.ts';
import type { Round as HangmanRound } from '../server/round.ts';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

function boardOf(round: HangmanRound, seat: Seat | null) {
  return round.boards[round.shared ? 0 : (round.guessers.find((guesser) => guesser.seat === seat)?.board ?? -1)];
}

function knowsWord(round: HangmanRound, seat: Seat | null) {
  if (round.stage === 'setting') return false;
  return (seat !== null && round.setter === seat) || boardOf(round, seat)?.mask.includes(HIDDEN) === false;
}

export const profile: Profile<HangmanRound> = {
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
