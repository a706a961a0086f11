import type { GroupSummary } from '@parlor/shared/group';
import * as t from '@parlor/shared/messages/groups';
import type { VNode } from 'preact';
import { href } from '../page/router.ts';
import { HomeworkList } from './parts.tsx';

export default function MyGroups({ groups }: { groups: GroupSummary[] }): VNode {
  return (
    <section class="card stack home-challenges">
      <h2>{t.yourGroups}</h2>
      {groups.map(({ id, kind, name, size, homework }) => (
        <div class="group-summary" key={id}>
          <a href={href(`g/${id}`)}>
            <bdi>{name}</bdi>
            <small>{t.size({ kind, count: size })}</small>
          </a>
          {homework.length > 0 && <HomeworkList homework={homework} size={size} />}
        </div>
      ))}
    </section>
  );
}
