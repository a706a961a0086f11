import * as t from '@parlor/shared/messages/lobby';
import type { VNode } from 'preact';
import { toast } from '../page/toast.tsx';
import { Button } from './button.tsx';

/** Over plain http there is no clipboard API, and the old way copies only what is selected. */
export async function copy(text: string, near: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const holder = Object.assign(document.createElement('span'), { textContent: text, className: 'visually-hidden' });
    near.append(holder);
    getSelection()?.selectAllChildren(holder);
    const copied = document.execCommand('copy');
    holder.remove();
    return copied;
  }
}

export function CopyLink({ link }: { link: string }): VNode {
  async function copyLink(button: HTMLElement): Promise<void> {
    const copied = await copy(link, button.parentElement ?? button);
    toast(copied ? t.copied : t.notCopied);
  }
  return (
    <Button icon="copy" onClick={(event) => copyLink(event.currentTarget)}>
      {t.copy}
    </Button>
  );
}
