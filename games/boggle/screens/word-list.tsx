import { type ComponentChildren, Icon, useState, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';

interface WordListProps {
  label: string;
  title: ComponentChildren;
  note: string;
  /** At first. */
  open: boolean;
  /** Called only while open: a full room's lists come to thousands of buttons. */
  chips(): VNode[];
}

export function WordList({ label, title, note, chips, ...first }: WordListProps): VNode {
  const [open, setOpen] = useState(first.open);
  const items = open ? chips() : [];
  return (
    <details class="boggle-list" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title}
        <span class="hint">{note}</span>
        <Icon name={open ? 'up' : 'down'} />
      </summary>
      {items.length > 0 ? <ul aria-label={label}>{items}</ul> : <p class="hint">{t.noWords}</p>}
    </details>
  );
}
