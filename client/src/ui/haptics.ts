import { signal } from '@preact/signals';
import { recall } from '../page/storage.ts';

const PATTERNS = {
  tap: [8],
  accept: [20],
  refuse: [40, 50, 40],
  turn: [60, 60, 60],
  win: [60, 40, 60, 40, 200],
};

export const CAN_VIBRATE: boolean = 'vibrate' in navigator;

export const vibrationOn = signal(recall('vibration') !== 'off');

export function vibrate(name: keyof typeof PATTERNS): void {
  // Before the first touch, the browser would refuse and log an error.
  if (CAN_VIBRATE && vibrationOn.peek() && navigator.userActivation?.hasBeenActive) navigator.vibrate(PATTERNS[name]);
}
