import * as t from '@parlor/shared/messages/night';
import type { NightView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { infoOf } from '../../member/viewer.ts';
import { PlayerName } from '../../ui/avatar.tsx';
import { legsOf } from './leads.ts';
import '../../ui/awards.css';

/** As many as fit across a TV. */
const MOST_CHANGES = 4;
const MOST_NAMED = 2;

/** Who took the lead, and in which game. */
export function LeadChanges({ night }: { night: NightView }): VNode | null {
  const changes = legsOf(night).filter(({ changed, leaders }) => changed && leaders.length > 0);
  if (changes.length === 0 || night.played < 2 || night.standings.length < 2) return null;
  return (
    <ol class="awards" aria-label={t.leadChanges}>
      {changes.slice(-MOST_CHANGES).map(({ number, game, leaders }) => (
        <li key={number}>
          <b>
            {(changes.length === 1 && number < night.played ? t.ledSince : t.ledAfter)({
              number,
              game: infoOf(game).name,
            })}
          </b>
          <span class="award-people">
            {leaders.length > MOST_NAMED
              ? t.tied({ count: leaders.length })
              : leaders.map((leader) => <PlayerName key={leader.id} person={leader} />)}
          </span>
        </li>
      ))}
    </ol>
  );
}
