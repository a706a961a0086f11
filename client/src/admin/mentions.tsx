import * as t from '@parlor/shared/messages/admin';
import type { NamedPerson } from '@parlor/shared/site';
import type { VNode } from 'preact';
import { Answered } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { ManagePerson } from './person.tsx';

/** Names on homework, in lessons and in groups, whose people often have no record. */
export function Mentions({ query, version, onChange }: { query: string; version: number; onChange(): void }): VNode {
  const fetched = useAnswer<{ people: NamedPerson[]; more: boolean }>(
    `admin/names?q=${encodeURIComponent(query)}`,
    version,
  );
  return (
    <Answered {...fetched}>
      {({ people, more }) => (
        <section class="card stack">
          <h2>{t.mentions}</h2>
          {people.length === 0 && <p class="muted">{t.noMentions}</p>}
          <ul class="admin-rooms">
            {people.map((person) => (
              <li key={person.id + person.name}>
                <span>
                  <bdi>{person.name}</bdi>
                  {person.suspended && ` (${t.suspendedMark})`}
                  {person.places.map(({ kind, title }, at) => (
                    <small key={at}>
                      {t.kind({ kind })} · <bdi>{title}</bdi>
                    </small>
                  ))}
                </span>
                <ManagePerson person={person} onChange={onChange} />
              </li>
            ))}
          </ul>
          {more && <p class="hint">{t.moreMentions}</p>}
        </section>
      )}
    </Answered>
  );
}
