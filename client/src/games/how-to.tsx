import type { ComponentChildren, VNode } from 'preact';
import './how-to.css';

interface HowToProps {
  picture: ComponentChildren;
  /** What the picture shows. */
  caption: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every game's `HowToPlay`. */
export function HowTo({ picture, caption, children }: HowToProps): VNode {
  return (
    <div class="how-to">
      <figure>
        <div class="how-to-picture" aria-hidden="true">
          {picture}
        </div>
        <figcaption>{caption}</figcaption>
      </figure>
      {children}
    </div>
  );
}
