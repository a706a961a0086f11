import type { ChallengeRules } from 'parlor/game';
import type { BoggleTypes } from '../info.ts';
import { pointsFor } from '../rules.ts';
import { dealAllDay } from './all-day.ts';
import { join, type Round } from './round.ts';

/** For words worth one point, two, three or four, and more. */
const SQUARES = ['⬜', '🟨', '🟩', '🟩', '🟪'];

export const challenge: ChallengeRules<BoggleTypes, Round, { board: string }> = {
  alone: (settings) => ({ ...settings, scoring: 'classic' }),
  daily: () => ({}),
  allDay: dealAllDay,
  dealOf: ({ board }) => ({ board }),

  replay({ board }, { players }) {
    const round: Round = { board, scoring: 'classic', hands: [] };
    for (const player of players) join(round, player);
    return round;
  },

  // Words that a rival cancelled or that counted double are scored afresh, or no two lists could be compared.
  runOf({ sheets, spellings = {} }, seat) {
    const sheet = sheets.find((each) => each.seat === seat);
    if (!sheet) return null;
    const spelled = new Map(Object.entries(spellings));
    const words = sheet.words.map((word) => ({ word: spelled.get(word) ?? word, points: pointsFor(word) }));
    let points = 0;
    const steps = words.map((word, index) => {
      points += word.points;
      return { at: 100 * (sheet.times[index] ?? 0), points };
    });
    const squares = words.map((word) => SQUARES[Math.min(word.points, SQUARES.length) - 1]);
    const counts = [...new Set(SQUARES)].flatMap((square) => {
      const count = squares.filter((each) => each === square).length;
      return count > 0 ? `${square}×${count}` : [];
    });
    return { points, ms: steps.at(-1)?.at ?? 0, steps, words, share: counts.join(' ') };
  },
};
