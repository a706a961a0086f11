export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

function animate(element: Element | null | undefined, keyframes: PropertyIndexedKeyframes, duration: number): void {
  if (!prefersStillness()) element?.animate(keyframes, { duration, easing: 'ease-out' });
}

/** Something was accepted. */
export function pop(element: Element | null | undefined): void {
  animate(element, { scale: [1, 1.14, 1] }, 120);
}

/** Something was refused. */
export function shake(element: Element | null | undefined): void {
  animate(element, { translate: ['0', '-6px', '6px', '-4px', '4px', '0'] }, 260);
}

/** Something has changed places, from so many pixels away. */
export function glide(element: Element, x: number, y: number): void {
  animate(element, { translate: [`${x}px ${y}px`, '0 0'] }, 450);
}
