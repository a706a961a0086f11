// How a client plays each game, and how it finds its own moves again in a round's review.

import type { GameTypes, Seat } from '@parlor/shared/game';
import type { BluffTypes } from '../../games/bluff/info.ts';
import type { BoggleTypes } from '../../games/boggle/info.ts';
import { solve } from '../../games/boggle/server/solver.ts';
import type { CategoriesTypes } from '../../games/categories/info.ts';
import type { HangmanTypes } from '../../games/hangman/info.ts';
import type { NimTypes } from '../../games/nim/info.ts';
import { mover } from '../../games/nim/rules.ts';
import type { QuipsTypes } from '../../games/quips/info.ts';
import type { ScrambleTypes } from '../../games/scramble/info.ts';
import type { Line, SketchTypes } from '../../games/sketch/info.ts';
import { lexicon } from '../support/lexicon.ts';

export const BOGGLE_SECONDS = 15;

export interface Script<T extends GameTypes = GameTypes> {
  game: string;
  settings: Partial<T['settings']>;
  /** The moves open to a seat, by their names in the ledger. */
  options(view: T['view'], own: T['own'], seat: Seat): string[];
  move(name: string, view: T['view']): T['move'];
  movesIn(review: T['review'], seat: Seat): string[];
  /** A move that keeps the round going, and that no review traces to its seat. */
  unaudited?(view: T['view'], own: T['own'], seat: Seat): T['move'] | null;
}

const solved = new Map<string, string[]>();

const boggle: Script<BoggleTypes> = {
  game: 'boggle',
  settings: { seconds: BOGGLE_SECONDS },
  options({ board }, { words, minLength }) {
    const all = solved.get(board) ?? solve(board, lexicon.board.all, minLength).map(({ word }) => word);
    solved.set(board, all);
    return all.filter((word) => !words.includes(word));
  },
  move: (word) => ({ word }),
  movesIn: ({ sheets }, seat) => sheets.find((sheet) => sheet.seat === seat)?.words ?? [],
};

const hangman = (mode: 'race' | 'turns'): Script<HangmanTypes> => ({
  game: 'hangman',
  settings: { mode, rounds: 2 },
  options({ keys, table, turn, progress }, { board }, seat) {
    const playing = progress.find((each) => each.seat === seat)?.status === 'playing';
    const guessed = (board ?? table)?.guesses.map(({ text }) => text) ?? [];
    return playing && (turn?.seat ?? seat) === seat ? [...keys].filter((key) => !guessed.includes(key)) : [];
  },
  move: (text) => ({ type: 'guess', text }),
  movesIn: ({ guesses }, seat) => guesses.filter((each) => each.seat === seat && each.text).map(({ text }) => text),
});

const scramble: Script<ScrambleTypes> = {
  game: 'scramble',
  settings: { rounds: 3 },
  options({ letters, players }, { guesses }, seat) {
    if (players.find((each) => each.seat === seat)?.status !== 'guessing') return [];
    const turned = letters.map((_, at) => [...letters.slice(at), ...letters.slice(0, at)].join(''));
    const tried = guesses.map((guess) => guess.letters.join(''));
    return [...turned, ...lexicon.anagrams(letters.join(''))].filter((guess) => !tried.includes(guess));
  },
  move: (guess) => ({ guess }),
  movesIn: ({ attempts }, seat) =>
    attempts.find((attempt) => attempt.seat === seat)?.guesses.map(({ letters }) => letters.join('')) ?? [],
};

// These moves leave out their turn, so that the rules would take one a second time if the room let it through.
const nim: Script<NimTypes> = {
  game: 'nim',
  settings: { rows: [5, 7, 9] },
  options({ tables }, { table }, seat) {
    const { seats, turn, winner, rows } = tables[table]!;
    if (winner !== null || mover(seats, turn) !== seat) return [];
    return rows.flatMap((size, row) => [1, 2, 3].filter((take) => take <= size).map((take) => `${row + 1} ${take}`));
  },
  move: (name) => ({ row: Number(name.split(' ')[0]), take: Number(name.split(' ')[1]) }),
  movesIn: ({ tables }, seat) =>
    tables.flatMap(({ seats, moves }) =>
      moves.filter(({ late }, turn) => !late && mover(seats, turn) === seat).map(({ row, take }) => `${row} ${take}`),
    ),
};

// A pick is final here, since the review keeps only the last.
const bluff: Script<BluffTypes> = {
  game: 'bluff',
  settings: { rounds: 2 },
  options({ meanings }, { text, choices, pick }, seat) {
    if (!meanings) return text === null ? [`write the bluff of seat ${seat}`] : [];
    return pick === null ? choices.map((item) => `pick ${meanings[item]}`) : [];
  },
  move(name, { meanings }) {
    const text = name.slice(name.indexOf(' ') + 1);
    return meanings ? { type: 'pick', item: meanings.indexOf(text) } : { type: 'write', text };
  },
  movesIn: ({ truth, bluffs }, seat) =>
    [truth, ...bluffs].flatMap(({ text, authors, pickers }) => [
      ...(authors.includes(seat) ? [`write ${text}`] : []),
      ...(pickers.includes(seat) ? [`pick ${text}`] : []),
    ]),
};

// Nobody says that they are done, so the clock ends every stage.
const categories: Script<CategoriesTypes> = {
  game: 'categories',
  settings: { rounds: 1, count: 2, clock: 15 },
  options: ({ stage, letter }, { answers }, seat) =>
    answers.flatMap((answer, category) => (answer || stage > 0 ? [] : `${letter}-${seat}-${category}`)),
  move: (text) => ({ type: 'write', category: Number(text.split('-')[2]), text }),
  movesIn: (review, seat) =>
    review.categories.flatMap(({ entries }) =>
      entries.flatMap(({ text, seats }) => (seats.includes(seat) ? text! : [])),
    ),
};

const quips: Script<QuipsTypes> = {
  game: 'quips',
  settings: { rounds: 2 },
  options: ({ stage }, { tasks }, seat) =>
    tasks.flatMap(({ number, text }) => (stage === 0 && text === null ? `${number} by seat ${seat}` : [])),
  move: (text) => ({ type: 'write', prompt: Number.parseInt(text, 10), text }),
  movesIn: ({ prompts }, seat) =>
    prompts.flatMap(({ quips }) => quips.flatMap((quip) => (quip.seat === seat ? quip.text! : []))),
  unaudited: (_, { ballot: [item], vote }) => (item !== undefined && vote === null ? { type: 'vote', item } : null),
};

// Every guess is wrong, since the review keeps the text of no other.
const sketch: Script<SketchTypes> = {
  game: 'sketch',
  settings: { rounds: 2, clock: 20 },
  options({ drawer, mask, ink, guessers }, { guesses }, seat) {
    if (!mask) return [];
    if (seat === drawer) return [`dot ${ink.length}`];
    return guessers.find((each) => each.seat === seat)?.status === 'guessing' ? [`qzxj ${guesses.length}`] : [];
  },
  move: (text) =>
    text.startsWith('dot')
      ? { type: 'draw', marks: [{ pen: [1, 1], points: [Number(text.slice(4)), 0] }] }
      : { type: 'guess', text },
  movesIn: ({ drawer, ink, guesses }, seat) =>
    seat === drawer
      ? (ink as Line[]).map(({ points }) => `dot ${points[0]}`)
      : guesses.flatMap((guess) => (guess.seat === seat ? guess.text! : [])),
  unaudited: ({ drawer, mask }, _, seat) => (seat === drawer && !mask ? { type: 'pick', choice: 0 } : null),
};

export const SCRIPTS: Script[] = [
  boggle,
  hangman('race'),
  scramble,
  nim,
  bluff,
  hangman('turns'),
  categories,
  quips,
  sketch,
];
