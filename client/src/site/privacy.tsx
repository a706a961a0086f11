import * as t from '@parlor/shared/messages/site';
import type { Retention } from '@parlor/shared/site';
import type { VNode } from 'preact';
import { href } from '../page/router.ts';
import { site } from '../page/site.ts';
import { Page } from '../ui/page.tsx';
import { Answered, RecordsNav } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';

export default function Privacy(): VNode {
  return (
    <Page title={t.privacy}>
      <p>{t.intro}</p>
      {site.privacyUrl && <a href={site.privacyUrl}>{t.ownNotice}</a>}
      <Answered {...useAnswer<Retention>('privacy')}>
        {(retention) =>
          sections(retention).map(([title, ...texts]) => (
            <section key={title} class="card stack">
              <h2>{title}</h2>
              {texts.map((text) => text && <p key={text}>{text}</p>)}
            </section>
          ))
        }
      </Answered>
      <a class="button" href={href('account')}>
        {t.toYourData}
      </a>
      <RecordsNav />
    </Page>
  );
}

function sections({
  matchDays,
  guestDays,
  privateRooms,
  backups,
  passedOn,
}: Retention): [string, ...(string | false)[]][] {
  return [
    [t.youTitle, t.guests({ days: guestDays }), t.accounts, Boolean(site.login) && t.logins],
    [t.playTitle, t.rooms, t.matches({ days: matchDays }), privateRooms ? t.allPrivate : t.whoSees],
    [t.schoolTitle, t.lists({ days: guestDays }), t.homework({ days: matchDays }), t.groups],
    [t.serverTitle, t.addresses, t.backups({ count: backups }), t.passedOn({ which: passedOn })],
    [t.rightsTitle, t.rights],
  ];
}
