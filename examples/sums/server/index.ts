import { defineGame, type Score, type Seat, z } from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import { info, type SumsTypes } from '../info.ts';

interface Round {
  terms: number[];
  winner: { seat: Seat; ms: number } | null;
}

const THINK_MS = { easy: 12_000, medium: 8000, hard: 4000 };
const sum = (terms: readonly number[]): number => terms.reduce((total, term) => total + term, 0);

export default defineGame<SumsTypes, Round>({
  info,
  settings: z.strictObject({ rounds: z.int().min(1).max(20) }),
  move: z.object({ answer: z.number() }),

  rounds: (settings) => settings.rounds,
  deal: ({ random }) => ({ terms: [10 + random.int(90), 10 + random.int(90)], winner: null }),
  roundMs: () => 20_000,
  play(round, seat, { answer }, { now, startedAt }) {
    if (answer !== sum(round.terms)) return refusals.wrongSum({ answer });
    return { ok: true, round: { ...round, winner: { seat, ms: now - startedAt } }, reply: null };
  },
  isOver: (round) => round.winner !== null,

  view: ({ terms }) => ({ terms }),
  own: () => null,
  finish({ terms, winner }, { players }) {
    const scores = players.map(({ seat }): Score => {
      if (seat !== winner?.seat) return { seat, outcome: 'lost', points: 0 };
      return { seat, outcome: 'won', points: 1, bests: { fastest: { value: winner.ms } } };
    });
    return { scores, review: { terms, total: sum(terms), winner: winner?.seat ?? null }, revealMs: 3000 };
  },

  bot: {
    pause: ({ level, random }) => THINK_MS[level] + random.int(5000),
    move: ({ view }) => ({ answer: sum(view.terms) }),
  },
});
