// Every level goes by how common letters are until it starts to think of words. They differ in how soon that is, how
// many words they know, and how steady their hand is.

import {
  type Bot,
  type BotLevel,
  capital,
  type Folding,
  findAtRandom,
  foldingOf,
  type Lexicon,
  type Sight,
} from 'parlor/game';
import type { Board, HangmanMove, HangmanTypes } from '../info.ts';
import { countHidden, HIDDEN, rulesOf } from '../rules.ts';
import { suits } from './deal.ts';
import { fitting, indexOf, outlook, type WordIndex } from './fitting.ts';
import { bestLetter, MOST_WORDS } from './lookahead.ts';
import { HUSHED } from './round.ts';

type Seen = Sight<HangmanTypes>;

interface Skill {
  /** The share of the letters that must show before it thinks of words. */
  thinksFrom: number;
  /** The share of the vocabulary that it knows, commonest first. */
  knows: number;
  /** Without a word in mind, it picks among this many of the commonest letters left. */
  spread: number;
  pauseMs: number;
}

const SKILLS: Record<BotLevel, Skill> = {
  easy: { thinksFrom: 0.6, knows: 0.4, spread: 8, pauseMs: 3200 },
  medium: { thinksFrom: 0.5, knows: 0.8, spread: 4, pauseMs: 2600 },
  hard: { thinksFrom: 0, knows: 1, spread: 1, pauseMs: 2000 },
};
const SETTING_MS = 2500;
const WARM_LENGTHS = [5, 6, 7, 8, 9];
const WARM_WORDS = 200;
/** For lists in another script than the room's language: Latin and Cyrillic letters, commonest first. */
const COMMONEST = 'eiarntoslcudpmghbyfvkwzxqjоеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъ';

export const bot: Bot<HangmanTypes> = {
  pause(sight) {
    const { view, seat, level, random } = sight;
    const setting = view.stage === 'setting' && view.setter === seat;
    if (!setting && !boardToPlay(sight)) return null;
    const usual = SKILLS[level].pauseMs;
    // A shared gallows has everyone waiting, and its shortest clock is five seconds.
    const ms = setting ? SETTING_MS : view.table ? usual / 2 : usual;
    return Math.round(ms * (1 + random.next()));
  },

  move(sight) {
    const { view, seat } = sight;
    if (view.stage === 'setting') return view.setter === seat ? chooseWord(sight) : null;
    const board = boardToPlay(sight);
    const text = board && (thinkOfWords(board, sight) ?? commonLetter(board, sight));
    if (!text) return null;
    return view.turn ? { type: 'guess', text, turn: view.turn.number } : { type: 'guess', text };
  },
};

/** Indexes the words of the built-in secrets' lengths, and runs the search often enough to have it compiled. */
export function warmUp(lexicon: Lexicon): void {
  for (const length of WARM_LENGTHS) {
    const index = indexOf(lexicon.vocabulary(length), length, foldingOf(lexicon.language));
    const mask = HIDDEN.repeat(length);
    const members = fitting(index, mask, ['e', 'a']);
    outlook(index, members, mask);
    const words = members.map((member) => index.words[member] as string);
    bestLetter(words.slice(0, WARM_WORDS), 'ea', 4);
  }
}

function boardToPlay({ view, own, seat }: Seen): Board | null {
  if (view.table) return view.turn?.seat === seat ? view.table : null;
  return own.board && own.board.left > 0 && own.board.mask.includes(HIDDEN) ? own.board : null;
}

function chooseWord({ lexicon, level, settings, random }: Seen): HangmanMove | null {
  const rules = rulesOf(settings, lexicon.language);
  const passes = (entry: string) => suits(entry, rules) && !lexicon.isRude(entry);
  const word =
    findAtRandom(lexicon.secrets(level), passes, random) ?? findAtRandom(lexicon.vocabulary(7), passes, random);
  return word === null ? null : { type: 'set', word, confirm: true };
}

function thinkOfWords(board: Board, sight: Seen): string | null {
  const { view, level, settings, lexicon } = sight;
  const skill = SKILLS[level];
  if (1 - countHidden(board.mask) / countHidden(view.shape) < skill.thinksFrom) return null;
  if (!view.keys.includes(lexicon.commonestLetters.charAt(0))) return null;
  const folding = foldingOf(lexicon.language, settings);
  const { caseless } = folding;
  const { fold } = caseless;

  const asked = board.guesses.map((guess) => guess.text);
  const spelling = folding.fold(board.mask);
  // When case counts, a word with capitals and no small letters showing is taken to be all capitals.
  const shouting = /\p{Lu}.*\p{Lu}/u.test(spelling) && !/\p{Ll}/u.test(spelling);
  const inCase = (text: string) => (shouting ? text.toUpperCase() : text);
  const tried = asked
    .filter((text) => text === inCase(text) && (shouting || text === fold(text)))
    .map((text) => fold(text));

  // A phrase is tackled one word at a time, and the word with the fewest possibilities first.
  const ideas = [...view.shape.matchAll(/_+/g)]
    .map(({ 0: shape, index: start }) => recall(spelling.slice(start, start + shape.length), tried, caseless, sight))
    .filter((idea) => idea.mask.includes(HIDDEN) && idea.words.length > 0)
    .sort((a, b) => a.words.length - b.words.length);
  const [idea] = ideas;
  if (!idea) return null;

  const { index, members, mask, words } = idea;
  const plain = mask === spelling;
  // A hushed guess might be this very word, which would then be refused for ever.
  const sure = words.length === 1 && settings.source !== 'list' && !asked.includes(HUSHED);
  if (plain && sure && !asked.includes(words[0] as string)) return words[0] as string;
  const looksAhead = plain && level === 'hard' && settings.rules === 'classic' && words.length <= MOST_WORDS;
  const letter = looksAhead
    ? bestLetter(words, tried.filter((text) => text.length === 1).join(''), board.left)
    : outlook(index, members, mask).best;
  return letter === null || asked.includes(inCase(letter)) ? null : inCase(letter);
}

interface Idea {
  index: WordIndex;
  members: number[];
  mask: string;
  words: string[];
}

/** The words that the bot knows and that fit one word of the board. */
function recall(shown: string, tried: string[], folding: Folding, { lexicon, level }: Seen): Idea {
  const index = indexOf(lexicon.vocabulary(shown.length), shown.length, folding);
  const mask = folding.fold(shown);
  const known = index.words.length * SKILLS[level].knows;
  const members = fitting(index, mask, tried).filter((member) => member < known);
  return { index, members, mask, words: members.map((member) => folding.fold(index.words[member] as string)) };
}

function commonLetter(board: Board, { view, level, settings, lexicon, random }: Seen): string | null {
  const keys = [...view.keys];
  const small = [
    ...[...(lexicon.commonestLetters + COMMONEST)].filter((letter) => keys.includes(letter)),
    ...random.shuffled(keys),
  ];
  const { mask } = board;
  // Only the first letter missing suggests a name.
  const capitalsFirst = mask.lastIndexOf(HIDDEN) === 0 || (/\p{Lu}/u.test(mask) && !/\p{Ll}/u.test(mask));
  const capitals = settings.caseSensitive ? small.map(capital) : [];
  // Built-in words have no capitals, unless the language gives them to its nouns.
  const mayHaveCapitals = (): boolean =>
    settings.source !== 'builtin' || lexicon.secrets(settings.difficulty).some((word) => /\p{Lu}/u.test(word));
  const order =
    capitalsFirst && settings.caseSensitive && mayHaveCapitals() ? [...capitals, ...small] : [...small, ...capitals];
  const fresh = [...new Set(order)].filter((letter) => !board.guesses.some((guess) => guess.text === letter));
  return fresh.length === 0 ? null : random.pick(fresh.slice(0, SKILLS[level].spread));
}
