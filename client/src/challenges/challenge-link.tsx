import * as t from '@parlor/shared/messages/challenges';
import type { VNode } from 'preact';
import { href } from '../page/router.ts';
import { Button } from '../ui/button.tsx';
import { CopyLink } from '../ui/copy-link.tsx';
import { Qr } from '../ui/qr.tsx';
import { linkTo } from './naming.ts';
import './challenge.css';

export function ChallengeLink({ id, homework }: { id: string; homework?: boolean }): VNode {
  const url = linkTo(id);
  // It rejects when the sheet is dismissed, which needs no word.
  const share = () => navigator.share({ url }).catch(() => {});
  return (
    <div class="challenge-invitation">
      <Qr link={url} />
      <div class="stack">
        <p class="hint">{homework ? t.homeworkPrivate : t.staysSecret}</p>
        <a class="challenge-link" href={href(`c/${id}`)} translate={false}>
          {url}
        </a>
        <div class="row">
          <CopyLink link={url} />
          {'share' in navigator && <Button onClick={share}>{t.share}</Button>}
        </div>
      </div>
    </div>
  );
}
