import * as t from '@parlor/shared/messages/room';
import type { VNode } from 'preact';
import { act } from '../../member/act.ts';
import { ActButton } from '../../member/act-button.tsx';
import type { ViewerProps } from '../../member/viewer.ts';
import { Button } from '../../ui/button.tsx';

/** Newcomers who wait for the host's word. */
export function Knocks({ viewer }: ViewerProps): VNode | null {
  const knocks = viewer.you?.knocks ?? [];
  if (knocks.length === 0) return null;
  async function admitAll(): Promise<void> {
    for (const { id } of knocks) await act({ type: 'admit', member: id, allow: true });
  }
  return (
    <section class="card stack knocks">
      <h2>{t.atTheDoor}</h2>
      <ul class="stack">
        {knocks
          .map(({ id, name, tv }) => ({ id, name: tv ? t.aTv : name }))
          .map(({ id, name }) => (
            <li key={id} class="row">
              <bdi>{name}</bdi>
              <ActButton aria-label={t.letInName({ name })} action={{ type: 'admit', member: id, allow: true }}>
                {t.letIn}
              </ActButton>
              <ActButton kind="danger" aria-label={t.turnAwayName({ name })} action={{ type: 'turnAway', member: id }}>
                {t.turnAway}
              </ActButton>
            </li>
          ))}
      </ul>
      {knocks.length > 1 && <Button onClick={admitAll}>{t.letAllIn}</Button>}
    </section>
  );
}
