import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';

/** Over plain http there is no clipboard API, and the old way copies only what is selected. */
async function copy(text: string, near: HTMLElement): Promise<boolean> {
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
    toast(copied ? 'Link copied.' : 'This browser will not copy. Select the address and copy it by hand.');
  }
  return (
    <Button icon="copy" onClick={(event) => copyLink(event.currentTarget)}>
      Copy link
    </Button>
  );
}
