import type { ComponentChildren, VNode } from 'preact';

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="menu-section">
      <h2>{title}</h2>
      {children}
    </div>
  );
}
