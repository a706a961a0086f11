import type { GroupPage } from '@parlor/shared/group';
import * as t from '@parlor/shared/messages/groups';
import type { VNode } from 'preact';
import { spoken } from '../page/address.ts';
import { route } from '../page/router.ts';
import { Page } from '../ui/page.tsx';
import { Qr } from '../ui/qr.tsx';
import { Answered } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { spaced } from './members.tsx';
import { linkToGroup, PrintBar } from './parts.tsx';
import './cards.css';

export default function CardsPage({ id }: { id: string }): VNode {
  const { answer: page } = useAnswer<GroupPage>(`groups/${id}`);
  const fetched = useAnswer<{ cards: { id: string; name: string; code: string }[] }>(`groups/${id}/cards`);
  const only = route.value.query.get('member');
  const link = linkToGroup(id);
  return (
    <Page title={t.cards} width="wide">
      <PrintBar back={`g/${id}?tab=pupils`} />
      <Answered {...fetched}>
        {({ cards }) => (
          <ul class="group-cards">
            {cards
              .filter((card) => !only || card.id === only)
              .map((card) => (
                <li key={card.id}>
                  <Qr link={link} />
                  <div>
                    <p class="hint">
                      <bdi>{page?.ok && page.group.name}</bdi>
                    </p>
                    <h2>
                      <bdi>{card.name}</bdi>
                    </h2>
                    <p class="group-code">{spaced(card.code)}</p>
                  </div>
                  <small translate={false}>{spoken(link)}</small>
                </li>
              ))}
          </ul>
        )}
      </Answered>
    </Page>
  );
}
