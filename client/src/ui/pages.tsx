// The pages that a feature has, by path. The server's feature of the same name lists these paths too.

import type { ComponentType, VNode } from 'preact';

/** A path has no slash in front, and may have one `:id`. */
export type Pages = Record<string, ComponentType<{ id: string }>>;

export function pageAt(pages: Pages, path: string): VNode | null {
  for (const [pattern, Page] of Object.entries(pages)) {
    const found = new RegExp(`^${pattern.replace(':id', '([^/]+)')}$`).exec(path);
    if (found) return <Page key={path} id={found[1] ?? ''} />;
  }
  return null;
}
