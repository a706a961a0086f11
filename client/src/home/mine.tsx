// What someone who comes back has waiting for them.

import type { ChallengeSummary } from '@parlor/shared/challenge';
import { readCode } from '@parlor/shared/code';
import type { GroupSummary } from '@parlor/shared/group';
import * as t from '@parlor/shared/messages/home';
import type { Page } from '@parlor/shared/records';
import type { Today } from '@parlor/shared/today';
import { titleOf } from '../challenges/naming.ts';
import Answers from '../challenges/owned.tsx';
import MyGroups from '../groups/my-groups.tsx';
import { lastRoom } from '../member/entry.ts';
import { href } from '../page/router.ts';
import { request } from '../page/session.ts';
import { wordLanguage } from '../today/kept-boards.ts';
import type { Mine } from './use-mine.ts';
import type { Beaten } from './ways.tsx';

/** More would push the rest off a phone's screen. */
const MOST_FIRST = 4;

async function ask<T extends object>(path: string): Promise<Partial<T>> {
  const answer = await request<T>(path);
  return answer.ok ? answer : {};
}

/** Shows it all at once, so that the page moves only once. */
export async function loadMine(show: (mine: Mine) => void): Promise<void> {
  const [today, { beaten = {} }, { rows = [] }, { lists = [] }, { groups = [] }] = await Promise.all([
    request<Today>(`today?language=${wordLanguage()}`),
    ask<{ beaten: Beaten }>('beaten-bots'),
    ask<Page<ChallengeSummary>>('challenges'),
    ask<{ lists: unknown[] }>('lists'),
    ask<{ groups: GroupSummary[] }>('groups'),
  ]);
  const back = lastRoom();
  const joined = groups.filter(({ kind, owned }) => kind === 'circle' || !owned);
  const teaches = lists.length > 0 || joined.length < groups.length || rows.some(({ kind }) => kind === 'homework');
  const friendly = rows.filter(({ kind }) => kind !== 'homework');
  const due = joined.flatMap(({ homework }) => homework).filter(({ state }) => state !== 'done');
  const links = [
    ...(back ? [[back, t.backToRoom({ code: readCode(`/${back}`) ?? '' })]] : []),
    ...due
      .slice(0, 1)
      .map((homework) => [`c/${homework.id}`, t.toDo({ title: titleOf({ ...homework, kind: 'homework' }) })]),
    ...joined.map(({ id, name }) => [`g/${id}`, name]),
  ].slice(0, MOST_FIRST - Number(teaches));
  if (teaches) links.push(['teach', t.yourTeaching]);
  show({
    today: today.ok ? today : undefined,
    beaten,
    first: links.length > 0 && (
      <nav class="home-mine" aria-label={t.yours}>
        {links.map(([path = '', label]) => (
          <a key={path} class="button" href={href(path)}>
            <bdi>{label}</bdi>
          </a>
        ))}
      </nav>
    ),
    rest: [
      (joined.length > 2 || due.length > 0) && <MyGroups groups={joined} />,
      friendly.length > 0 && <Answers rows={friendly} />,
    ],
  });
}
