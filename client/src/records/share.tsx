import * as t from '@parlor/shared/messages/records';
import type { VNode } from 'preact';
import { Button } from '../ui/button.tsx';
import { CopyLink } from '../ui/copy-link.tsx';
import './match.css';

export function Share({ url }: { url: string }): VNode {
  // It rejects when the sheet is dismissed or already open, and neither needs a word.
  const share = () => navigator.share({ title: document.title, url }).catch(() => {});
  return (
    <div class="match-share">
      <CopyLink link={url} />
      {'share' in navigator && (
        <Button icon="leave" onClick={share}>
          {t.share}
        </Button>
      )}
    </div>
  );
}
