import {
  type ChallengeRules,
  clockAsRaced,
  entriesFor,
  hasClues,
  type Question,
  questionIn,
  roughly,
  type Step,
} from 'parlor/game';
import type { HangmanTypes } from '../info.ts';
import { countHidden, shapeOf, USUAL_RACE_SECONDS } from '../rules.ts';
import { deal } from './deal.ts';
import { keysFor } from './keys.ts';
import { racePoints } from './play.ts';
import type { Round } from './round.ts';

export const challenge: ChallengeRules<HangmanTypes, Round, Question> = {
  alone: (settings, rounds, raced) => ({
    ...settings,
    rounds,
    mode: 'race',
    evil: false,
    ...(settings.together && { together: false }),
    source: settings.source === 'player' ? 'builtin' : settings.source,
    roundClock: clockAsRaced(settings.roundClock, USUAL_RACE_SECONDS, raced && settings.mode === 'race'),
  }),
  daily: () => ({ rounds: 3, roundClock: USUAL_RACE_SECONDS }),
  dealOf: (review) => (review.word === null ? null : questionIn(review.spelling ?? review.word, review)),
  entryOf: (deal) => deal,

  replay(question, context) {
    const settings = { ...context.settings, source: 'list' as const };
    const alone = { ...context, settings, list: [question.word] };
    const { question: asked, ...dealt } = deal(alone, { lead: -1 }, { used: '', earlier: '' }, question);
    // A built-in word has only its spelling.
    const round = hasClues(context.settings) ? { ...dealt, question: asked } : dealt;
    // The keys of a list of one would single out its accents.
    return { ...round, keys: keysFor(round.word, entriesFor(context), context) };
  },

  // At a shared gallows, each player's run is the table's, scored as a race.
  runOf(review, seat, { mode }) {
    const progress = review.progress.find((each) => each.seat === seat);
    if (!progress || review.word === null) return null;
    const guesses = review.guesses.filter((guess) => guess.text !== '' && (mode === 'turns' || guess.seat === seat));
    const solved = progress.status === 'solved';
    const points = solved ? racePoints(progress.left) : 0;
    const letters = countHidden(shapeOf(review.word));
    let found = 0;
    const steps = guesses.map((guess): Step => {
      found += guess.found;
      const step = { at: guess.at, points: 0, part: roughly(found / letters) };
      if (guess !== guesses.at(-1) || progress.status === 'playing') return step;
      return { ...step, points, end: solved ? 'solved' : 'failed' };
    });
    // Hits would tell how many different letters the word has.
    const share = '🟥'.repeat(guesses.filter(({ hit }) => !hit).length) + (solved ? '🟩' : '⬛');
    return {
      points,
      ms: steps.at(-1)?.at ?? 0,
      steps,
      words: [{ word: review.spelling ?? review.word, points }],
      share,
    };
  },
};
