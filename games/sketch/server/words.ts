// What there is to draw, and how near a guess comes to it.

import {
  type Context,
  compose,
  type Difficulty,
  type DrawMemory,
  drawWord,
  entriesFor,
  type Language,
  type Lexicon,
  markAnswer,
  plainForm,
  plainWords,
  type Question,
  questionFor,
  type Refusal,
  type Setup,
  withoutArticle,
} from 'parlor/game';
import { linesOf } from '../generated/content.ts';
import * as refusals from '../generated/refusals.ts';
import type { Nearness, SketchSettings } from '../info.ts';
import { CHOICES, MAX_WORD } from '../rules.ts';

const FILES = { easy: ['easy'], medium: ['easy', 'hard'], hard: ['hard'] };
/** A shorter one is inside another word by chance. */
const MIN_PART = 4;

interface Deck {
  words: string[];
  /** With the other names of each, as in `sofa/couch`. */
  written: string[];
}

const decks = new Map<string, Deck>();

export function deckOf(language: Language, difficulty: keyof typeof FILES): Deck {
  const key = `${language} ${difficulty}`;
  if (!decks.has(key)) {
    const lines = FILES[difficulty].flatMap((file) => linesOf(`${language}-${file}.txt`));
    const written = lines.flatMap((line) => line.split(', '));
    decks.set(key, { words: written.map(plainForm), written });
  }
  return decks.get(key) as Deck;
}

export function builtInWords(lexicon: Lexicon, difficulty: Difficulty): readonly string[] {
  return difficulty === 'kids' ? lexicon.secrets(difficulty) : deckOf(lexicon.language, difficulty).words;
}

export function wordsFor(setup: Setup<SketchSettings>): readonly string[] {
  return setup.settings.source === 'list' ? entriesFor(setup) : builtInWords(setup.lexicon, setup.settings.difficulty);
}

export function whyUnfit(entry: string): Refusal | null {
  if (compose(entry).length > MAX_WORD) return refusals.wordTooLongSketch({ max: MAX_WORD });
  return /[\p{L}\p{N}]/u.test(entry) ? null : refusals.wordNotLettersSketch;
}

/** Only one is remembered as drawn: `Finish.endedOn` then puts the drawer's pick in its place. */
export function dealChoices(
  context: Context<SketchSettings>,
  drawn: DrawMemory,
): { choices: Question[]; afresh: boolean } {
  const pool = { entries: wordsFor(context), suits: (entry: string) => whyUnfit(entry) === null };
  const first = drawWord(drawn, pool, context.random);
  if (!first) throw new RangeError('Sketch was dealt from a list that `check` refuses.');
  const draws = [first];
  const offered = { ...drawn };
  for (let more = 1; more < CHOICES; more++) {
    const draw = drawWord(offered, pool, context.random);
    if (draw?.again === first.again && draws.every(({ word }) => word !== draw.word)) draws.push(draw);
  }
  return { choices: draws.map((draw) => asQuestion(draw, context)), afresh: first.afresh };
}

function asQuestion(draw: { word: string; at: number }, setup: Setup<SketchSettings>): Question {
  const { settings, lexicon } = setup;
  const { word, at } = draw;
  if (settings.source === 'list' || settings.difficulty === 'kids') return questionFor(draw, setup) as Question;
  const [, ...synonyms] = deckOf(lexicon.language, settings.difficulty).written[at]?.split('/') ?? [];
  return { word, clue: '', ...(synonyms.length > 0 && { synonyms }) };
}

/** Whatever would give the word away to those who read it is near. */
export function judge(text: string, question: Question, setup: Setup<SketchSettings>): Nearness | 'right' | 'wrong' {
  const { language } = setup.lexicon;
  const verdict = markAnswer(text, question, language, setup.settings.source === 'list' ? setup.settings : {});
  if (verdict.is !== 'wrong') return verdict.slip ?? 'right';
  const stem = (each: string): string => withoutArticle(plainWords(each), language);
  const holds = (whole: string, part: string): boolean =>
    part.length >= MIN_PART
      ? whole.replaceAll(' ', '').includes(part.replaceAll(' ', ''))
      : ` ${whole} `.includes(` ${part} `);
  const guess = stem(text);
  const names = [question.word, ...(question.synonyms ?? [])].map(stem);
  return names.some((name) => holds(guess, name) || (guess.length > 2 && holds(name, guess))) ? 'part' : 'wrong';
}
