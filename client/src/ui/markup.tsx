import type { ComponentChildren, VNode } from 'preact';

/** For the `<b>` of a message. */
export function bold(inner: ComponentChildren): VNode {
  return <b>{inner}</b>;
}
