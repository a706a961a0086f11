import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { act } from './act.ts';
import { ActButton } from './act-button.tsx';
import type { ViewerProps } from './viewer.ts';

/** Newcomers who wait for the host's word. */
export function Knocks({ viewer }: ViewerProps): VNode | null {
  const knocks = viewer.you?.knocks ?? [];
  if (knocks.length === 0) return null;
  async function admitAll(): Promise<void> {
    for (const { id } of knocks) await act({ type: 'admit', member: id, allow: true });
  }
  return (
    <section class="card stack knocks">
      <h2>At the door</h2>
      <ul class="stack">
        {knocks
          .map(({ id, name, tv }) => ({ id, name: tv ? 'A TV' : name }))
          .map(({ id, name }) => (
            <li key={id} class="row">
              <bdi>{name}</bdi>
              <ActButton aria-label={`Let in ${name}`} action={{ type: 'admit', member: id, allow: true }}>
                Let in
              </ActButton>
              <ActButton kind="danger" aria-label={`Turn away ${name}`} action={{ type: 'turnAway', member: id }}>
                Turn away
              </ActButton>
            </li>
          ))}
      </ul>
      {knocks.length > 1 && <Button onClick={admitAll}>Let everyone in</Button>}
    </section>
  );
}
