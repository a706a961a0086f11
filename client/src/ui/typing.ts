// What the word games share about keys and text boxes.

import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

/** For a box whose text is a move: the browser must not complete, correct or capitalise it. */
export const VERBATIM = {
  autocomplete: 'off',
  // Spelled so, it sets the attribute. The property is a boolean, to which "off" means on.
  autoCorrect: 'off',
  autocapitalize: 'none',
  spellcheck: false,
  enterkeyhint: 'send',
} as const;

/** Safari ends the composition first, and then reports its Enter with this code. */
const COMPOSING_KEY = 229;

/** Whether the key belongs to an input method. If so, its Enter is kept from submitting the form. */
export function leftToComposition(event: KeyboardEvent): boolean {
  const composing = event.isComposing || event.keyCode === COMPOSING_KEY;
  if (composing && event.key === 'Enter') event.preventDefault();
  return composing;
}

/** On a button's mouse-down: keeps the caret in the text box, and a phone's keyboard as it is. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

export function editsWord(key: string): boolean {
  return /^(\p{L}|Backspace)$/u.test(key);
}

/** Hears plain key presses outside fields and dialogs, except in a pause. */
export function useKeysAnywhere(handler: (event: KeyboardEvent) => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const elsewhere = event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
      const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
      if (!elsewhere && !shortcut && !document.querySelector('[data-paused]')) latest.current(event);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

/** For the box that catches whatever is typed during a round. */
export function useWordBox(): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // On a phone this would raise the keyboard over a player who means to tap or swipe.
    if (matchMedia('(pointer: fine)').matches) input.current?.focus({ preventScroll: true });
  }, []);
  useKeysAnywhere(({ key }) => {
    if (editsWord(key)) input.current?.focus();
  });
  return input;
}
