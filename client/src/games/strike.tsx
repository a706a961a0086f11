// How whoever is in charge takes what a player wrote off every screen, in play or afterwards.

import type { Written } from '@parlor/shared/game';
import * as t from '@parlor/shared/messages/writing';
import type { MatchView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { act } from '../member/act.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import './strike.css';

export function StrikeButton({ match, items }: { match: MatchView; items: readonly Written[] }): VNode | null {
  const [open, setOpen] = useState(false);
  // Or it would open again by itself, over whatever has items next.
  useEffect(() => setOpen((was) => was && items.length > 0), [items.length]);
  if (items.length === 0) return null;
  return (
    <>
      <Button kind="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.strikeOne}
      </Button>
      {open && (
        <Dialog title={t.strikeOne} onClose={() => setOpen(false)}>
          <p class="hint">{match.result ? t.strikeLateHint : t.strikeHint}</p>
          <ul class="strike-list">
            {items.map(({ item, text }) => (
              <li key={item}>
                {text === null ? <span class="muted">{t.struck}</span> : <bdi lang={match.language}>{text}</bdi>}
                <Button
                  kind="danger"
                  aria-label={text === null ? undefined : t.strikeThis({ text })}
                  aria-disabled={text === null}
                  onClick={() => act({ type: 'strike', round: match.round, item })}
                >
                  {t.strike}
                </Button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
