import type { CircleTable } from '@parlor/shared/group';
import * as figures from '@parlor/shared/messages/figures';
import * as t from '@parlor/shared/messages/groups';
import * as home from '@parlor/shared/messages/home';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as today from '@parlor/shared/messages/today';
import { formatDate } from '@parlor/shared/wording';
import type { VNode } from 'preact';
import { dayName } from '../challenges/naming.ts';
import { useRefreshed } from '../challenges/use-refreshed.ts';
import { speak } from '../lists/my-lists.ts';
import { enter, enterGivenRoom } from '../member/entry.ts';
import { href } from '../page/router.ts';
import { client } from '../page/session.ts';
import { mayHost } from '../page/site.ts';
import { Button } from '../ui/button.tsx';
import { listNames } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Answered, day, gameName, languageNote, Place } from '../ui/record-parts.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import { GroupSettings, Members } from './members.tsx';
import { type GroupProps, linkToGroup, Section, SharedLink } from './parts.tsx';

const DAY_MS = 86_400_000;

interface TableProps {
  table: CircleTable;
  you: string | undefined;
  nameOf(id: string): string;
}

export default function Circle(props: GroupProps): VNode {
  const { group, you, members, room } = props.page;
  const fetched = useRefreshed<CircleTable>(`groups/${group.id}/table`);
  const { busy, refusal, attempt } = useAttempt();
  const nameOf = (id: string): string => members.find((member) => member.id === id)?.name ?? '…';
  async function open() {
    const name = you?.name ?? '';
    const entered = await (room ? enter(room, 'player', name) : enterGivenRoom(`groups/${group.id}/room`, name));
    if (entered.ok && client().state.room?.members.length === 1) await speak(LANGUAGE);
    return entered;
  }
  return (
    <>
      <div class="group-actions">
        <a class="button primary" href={href('today')}>
          <Icon name="star" /> {home.today}
        </a>
        {(room || mayHost.value) && (
          <Button icon="play" aria-busy={busy} onClick={() => attempt(open)}>
            {room ? t.joinRoom : t.openRoom}
          </Button>
        )}
      </div>
      {refusal && (
        <p class="error" role="alert">
          {refusal.message}
        </p>
      )}
      <div class="group-columns">
        <div class="stack">
          <Answered {...fetched}>
            {(table) => {
              const shown = { table, you: you?.id, nameOf };
              return (
                <>
                  <Today {...shown} />
                  <Week {...shown} ids={members.filter(({ expected }) => !expected).map(({ id }) => id)} />
                  <History {...shown} />
                </>
              );
            }}
          </Answered>
        </div>
        <div class="stack">
          <Section title={t.circleLink}>
            <SharedLink link={linkToGroup(group.id)} hint={t.circleLinkHint} />
          </Section>
          <Section title={t.size({ kind: 'members', count: members.length })}>
            <Members {...props} />
          </Section>
          {you?.owns && <GroupSettings {...props} />}
        </div>
      </div>
    </>
  );
}

function Today({ table, you = '', nameOf }: TableProps): VNode {
  const played = table.today.filter(({ points }) => Object.keys(points).length > 0);
  return (
    <Section title={t.today}>
      {played.length === 0 && <p class="muted">{t.nobodyToday}</p>}
      {played.map(({ id, game, language, allDay, points }) => (
        <div class="group-daily" key={id} data-game={game}>
          <h3>
            {[allDay ? today.allDay({ game: gameName(game) }) : gameName(game), ...languageNote(game, language)].join(
              ' · ',
            )}
          </h3>
          {!(you in points) && (
            <a class="button" href={href(`c/${id}`)}>
              {t.playIt}
            </a>
          )}
          <p class="row">
            {Object.entries(points)
              .sort((a, b) => b[1] - a[1])
              .map(([member, score]) => (
                <span class="chip" key={member}>
                  <bdi>{nameOf(member)}</bdi> <b>{score}</b>
                </span>
              ))}
          </p>
        </div>
      ))}
    </Section>
  );
}

function Week({ table, you, nameOf, ids }: TableProps & { ids: string[] }): VNode {
  const weekday = (at: number) =>
    formatDate(Date.parse(table.monday) + at * DAY_MS, { weekday: 'short', timeZone: 'UTC' });
  const rows = table.week.filter(({ id }) => ids.includes(id));
  return (
    <Section title={t.thisWeek}>
      <table class="records-table group-week" aria-label={t.thisWeek}>
        <thead>
          <tr>
            <th class="place">#</th>
            <th class="who">{t.name}</th>
            {rows[0]?.days.map((_, at) => (
              <th class="spare" key={at}>
                {weekday(at)}
              </th>
            ))}
            <th>{t.points}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, rank, points, days }) => (
            <tr key={id} class={id === you ? 'yours' : undefined}>
              <td class="place">{points > 0 ? <Place rank={rank} /> : '–'}</td>
              <th class="who" scope="row">
                <bdi>{nameOf(id)}</bdi>
              </th>
              {days.map((each, at) => (
                <td class="spare" key={at}>
                  {each || ''}
                </td>
              ))}
              <td class="main">{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{t.weekHint}</p>
    </Section>
  );
}

function History({ table: { pastWeeks, nights }, nameOf }: TableProps): VNode {
  const crowned = (ids: string[]) => (
    <bdi>
      <Icon name="crown" /> {ids.length > 0 ? listNames(ids.map(nameOf)) : t.someoneElse}
    </bdi>
  );
  return (
    <>
      {pastWeeks.length > 0 && (
        <Section title={t.pastWeeks}>
          <ul class="group-list">
            {pastWeeks.map(({ monday, winners, points }) => (
              <li key={monday}>
                <span>
                  {crowned(winners)}
                  <small>{t.weekOf({ day: dayName(monday) })}</small>
                </span>
                <span class="hint">{figures.points({ count: points })}</span>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {nights.length > 0 && (
        <Section title={t.nights}>
          <ul class="group-list">
            {nights.map(({ id, at, games, champions, players }) => (
              <li key={id}>
                <span>
                  {crowned(champions)}
                  <small>{[day(at), [...new Set(games)].map(gameName).join(', ')].join(' · ')}</small>
                </span>
                <span class="hint">{figures.players({ count: players })}</span>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
