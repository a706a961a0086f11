// A control that has just appeared or moved lets taps fall through, since they were aimed at whatever was there before.
// It is marked `data-settling` meanwhile, which base.css turns into `pointer-events: none`. Keys are never held back.

const CONTROLS = 'button, a, label, summary, dialog, [data-control]';
/** Longer than the gap in a double tap, and shorter than it takes to see a new button and reach it. */
const SETTLE_MS = 400;
/** Someone who is still tapping after this long has seen the control, and means it. */
const LONGEST_MS = 3000;

interface Place {
  box: DOMRect;
  /** A button whose words have changed is a new button. */
  words: string | null;
}

let places = new Map<Element, Place>();
const held = new Map<Element, { since: number; timer: ReturnType<typeof setTimeout> }>();
/** While the next tap could be the second half of a double tap. */
let lastTap: PointerEvent | null = null;

function covers({ left, top, right, bottom }: DOMRect, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Play must stay quick, so there only the control that comes up under a finger waits, and never for longer. */
function isInPlay(control: Element): boolean {
  return control.closest('dialog, .stage')?.matches('.stage') ?? false;
}

function hold(control: Element, since = performance.now()): void {
  clearTimeout(held.get(control)?.timer);
  control.toggleAttribute('data-settling', true);
  const release = (): void => {
    held.delete(control);
    control.removeAttribute('data-settling');
  };
  held.set(control, { since, timer: setTimeout(release, SETTLE_MS) });
}

function isNew({ box, words }: Place, before: Place | undefined): boolean {
  return words !== before?.words || !covers(before.box, box.x + box.width / 2, box.y + box.height / 2);
}

/** What lies under a dialog or a pause is out of reach, and so is new when it comes back. */
function controlsInReach(): Element[] {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  return [...document.querySelectorAll(CONTROLS)].filter((control) =>
    dialog ? dialog.contains(control) : !control.closest('[data-paused]'),
  );
}

function measure(): void {
  places = new Map(
    controlsInReach().map((control) => [
      control,
      { box: control.getBoundingClientRect(), words: control.matches('.button') ? control.textContent : null },
    ]),
  );
}

/** At once, and not before the next paint: a tap can arrive in between. */
function holdNewControls(): void {
  const before = places;
  measure();
  for (const [control, place] of places) {
    if (!isNew(place, before.get(control))) continue;
    if (!isInPlay(control) || (lastTap && covers(place.box, lastTap.x, lastTap.y))) hold(control);
  }
}

function onTap(event: PointerEvent): void {
  lastTap = event;
  setTimeout(() => {
    if (lastTap === event) lastTap = null;
  }, SETTLE_MS);
  // Someone who is still drumming on the dice has not seen the new screen yet.
  for (const [control, { since }] of held) {
    if (!isInPlay(control) && performance.now() - since < LONGEST_MS) hold(control, since);
  }
}

export function guardTaps(): void {
  new MutationObserver(holdNewControls).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['open', 'hidden'],
  });
  // Whoever scrolls or turns the phone knows that things have moved.
  addEventListener('scroll', measure, true);
  addEventListener('resize', measure);
  // Styles can move a control unnoticed. What a finger has come down on must not count as new before it lifts.
  addEventListener('pointerdown', measure, true);
  addEventListener('pointerdown', onTap, true);
  addEventListener('pointerup', onTap, true);
}
