import type { Wins } from '@parlor/shared/game';
import * as t from '@parlor/shared/messages/practice';
import type { GameRecord } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { count } from '../ui/record-parts.tsx';
import './profile.css';

/** Whom the rounds of these records were won against. */
export function WinsByRival({ records }: { records: GameRecord[] }): VNode | null {
  const sum = (of: (record: GameRecord) => number): number => records.reduce((all, record) => all + of(record), 0);
  const over = (rival: keyof Wins): number => sum(({ wins }) => wins?.[rival] ?? 0);
  const won = sum((record) => record.won);
  const untold = won - over('people') - over('bots') - over('nobody');
  if (won === 0) return null;
  const rivals = (['people', 'bots', 'nobody'] as const).filter((rival) => rival !== 'nobody' || over(rival) > 0);
  return (
    <>
      {untold < won && (
        <dl class="profile-facts">
          {rivals.map((rival) => (
            <div key={rival}>
              <dt>{t.winsOver[rival]}</dt>
              <dd>{count(over(rival))}</dd>
            </div>
          ))}
        </dl>
      )}
      {untold > 0 && <p class="hint">{t.untoldWins({ count: untold })}</p>}
    </>
  );
}
