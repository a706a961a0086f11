// Earlier players' progress, replayed against this round's clock.

import type { ChallengePage, Step } from '@parlor/shared/challenge';
import * as t from '@parlor/shared/messages/challenges';
import type { MatchView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { shownName } from '../page/given-names.ts';
import { colourOf } from '../ui/avatar.tsx';
import { useMatchNow } from '../ui/clock.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { someoneOf } from './naming.ts';
import './rivals.css';

const MOST_SHOWN = 3;
const NOT_BEGUN: Step = { at: 0, points: 0 };

export default function Rivals({ challenge, match }: { challenge: string; match: MatchView }): VNode | null {
  const { answer } = useAnswer<ChallengePage>(`challenges/${challenge}`);
  const elapsed = useMatchNow(match.clock, 250) - match.since;
  const rivals = answer?.ok ? answer.rivals.filter(({ runs }) => runs.some(({ steps }) => steps.length > 0)) : [];
  if (rivals.length === 0 || (match.phase !== 'playing' && match.phase !== 'countdown')) return null;
  const index = match.number - 1;
  const most = Math.max(1, ...rivals.map(({ runs }) => runs[index]?.points ?? 0));
  return (
    <div class="challenge-rivals">
      <small>{t.recorded}</small>
      <ul aria-label={t.earlierPlayers}>
        {rivals.slice(0, MOST_SHOWN).map((rival) => {
          const steps = match.phase === 'playing' ? (rival.runs[index]?.steps ?? []) : [];
          const { points, part = points / most, end } = steps.filter(({ at }) => at <= elapsed).pop() ?? NOT_BEGUN;
          const before = rival.runs.slice(0, index).reduce((sum, run) => sum + run.points, 0);
          return (
            <li key={rival.id}>
              <bdi>{shownName(rival)}</bdi>
              {end && (
                <span role="img" aria-label={t.ends[end]} data-end={end}>
                  {end === 'solved' ? '✓' : '✗'}
                </span>
              )}
              <b>{before + points}</b>
              <span class="challenge-track">
                <span style={{ width: `${100 * part}%`, background: colourOf(someoneOf(rival)) }} />
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
