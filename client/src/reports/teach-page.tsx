import * as t from '@parlor/shared/messages/teach';
import type { VNode } from 'preact';
import { href } from '../page/router.ts';
import { Page } from '../ui/page.tsx';
import { RecordsNav } from '../ui/record-parts.tsx';
import './teach-page.css';

const PLACES = [
  ['lists', t.lists, t.listsHint],
  ['groups', t.classes, t.classesHint],
  ['challenges', t.homework, t.homeworkHint],
  ['reports', t.reports, t.reportsHint],
] as const;

/** The one way in to all that a teacher has. */
export default function TeachPage(): VNode {
  return (
    <Page title={t.title}>
      <ul class="teach-places">
        {PLACES.map(([path, name, hint]) => (
          <li key={path} class="card">
            <a href={href(path)}>{name}</a>
            <p class="muted">{hint}</p>
          </li>
        ))}
      </ul>
      <RecordsNav />
    </Page>
  );
}
